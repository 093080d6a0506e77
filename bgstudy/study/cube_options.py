"""What the cube panel assumes and plots."""

from dataclasses import asdict, dataclass, replace
from typing import NamedTuple, Self

from bgstudy.cube.double import ADAMS_HALF, check_efficiency
from bgstudy.cube.gammons import NO_GAMMONS, Gammons, Rates
from bgstudy.errors import CubeError
from bgstudy.formats.stored import Json, Stored
from bgstudy.match.scoreboard import Side


def check_wins(wins: float) -> float:
    if not 0 <= wins <= 1:
        raise CubeError("Winning chances are from 0 to 100%.")
    return wins


@dataclass(frozen=True)
class CubeOptions:
    """`taker` counts while either player could be doubled, and `wins` are the taker's.

    `gammons` are from your side, whoever takes.
    """

    taker: Side = Side.ME
    efficiency: float = ADAMS_HALF
    gammons: Gammons = NO_GAMMONS
    wins: float = 0.25

    def __post_init__(self) -> None:
        check_efficiency(self.efficiency)
        check_wins(self.wins)

    def flipped(self) -> Self:
        return replace(self, taker=self.taker.other, gammons=self.gammons.flipped())

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        def rates(whose: str) -> Rates:
            part = stored.part("gammons").part(whose)
            return Rates(part.get("gammon", float), part.get("backgammon", float))

        return cls(
            stored.one_of("taker", Side),
            stored.get("efficiency", float),
            Gammons(rates("mine"), rates("theirs")),
            stored.get("wins", float),
        )


class PositionSwitch(NamedTuple):
    """Whether the cube panel shows the chances of the position on the board, not the user's own.

    With `measured` it takes the position's efficiency too. `wins` are tried in place of its own.
    """

    on: bool = False
    measured: bool = False
    wins: float | None = None

    def to_json(self) -> Json:
        return self._asdict()

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        wins = check_wins(stored.get("wins", float)) if stored.has("wins") else None
        return cls(stored.get("on", bool), stored.get("measured", bool), wins)


OFF, ON = PositionSwitch(), PositionSwitch(on=True)


class PlotOptions(NamedTuple):
    """`key` names a plot. `held_range` keeps its axis still during a drag, and is not stored."""

    key: str = "take"
    zoomed: bool = True
    held_range: tuple[float, float] | None = None

    def to_json(self) -> Json:
        return {"key": self.key, "zoomed": self.zoomed}

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        return cls(stored.get("key", str), stored.get("zoomed", bool))

"""What the cube panel assumes and plots."""

from dataclasses import asdict, dataclass, replace
from typing import NamedTuple, Self

from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.cube.kinds import KINDS, RACE, Kind
from bgstudy.cube.recube import REAL, Efficiency, check_efficiency
from bgstudy.errors import CubeError
from bgstudy.formats.stored import Json, Stored
from bgstudy.match.scoreboard import Side


def check_wins(wins: float) -> None:
    if not 0 <= wins <= 1:
        raise CubeError("Winning chances are from 0 to 100%.")


@dataclass(frozen=True)
class CubeOptions:
    """`taker` counts while either player could be doubled, and `wins` are the taker's.

    The `rates` of a kind of position go with the roles of taker and doubler. Any others are from
    your side, and stay with the players.
    """

    taker: Side = Side.ME
    efficiency: Efficiency = REAL
    rates: Kind | Gammons = RACE
    wins: float = 0.25

    def __post_init__(self) -> None:
        check_efficiency(self.efficiency)
        check_wins(self.wins)

    @property
    def kind(self) -> Kind | None:
        return self.rates if isinstance(self.rates, Kind) else None

    def takers_gammons(self, taker: Side) -> Gammons:
        """The rates from the side of `taker`, when that player is doubled."""
        if isinstance(self.rates, Kind):
            return self.rates.gammons
        return self.rates if taker is Side.ME else self.rates.flipped()

    def flipped(self) -> Self:
        rates = self.rates if isinstance(self.rates, Kind) else self.rates.flipped()
        return replace(self, taker=self.taker.other, rates=rates)

    def to_json(self) -> Json:
        rates = {"kind": self.rates.key} if isinstance(self.rates, Kind) else asdict(self.rates)
        efficiency = None if self.efficiency == REAL else self.efficiency
        return {"taker": self.taker, "efficiency": efficiency, "rates": rates, "wins": self.wins}

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        efficiency = stored.optional("efficiency", float)
        return cls(
            stored.one_of("taker", Side),
            REAL if efficiency is None else efficiency,
            _rates_from_json(stored.part("rates")),
            stored.get("wins", float),
        )


def _rates_from_json(stored: Stored) -> Kind | Gammons:
    if stored.has("kind"):
        return KINDS[stored.one_of("kind", KINDS)]
    sides = (stored.part("mine"), stored.part("theirs"))
    return Gammons(*(Rates(s.get("gammon", float), s.get("backgammon", float)) for s in sides))


@dataclass(frozen=True)
class PositionSwitch:
    """Whether the cube panel shows the position on the board, in place of the user's own options.

    `efficiency` and `wins` are what-ifs, which are tried in place of the position's own.
    """

    on: bool = False
    efficiency: float | None = None
    wins: float | None = None

    def __post_init__(self) -> None:
        check_efficiency(self.efficiency or 0)
        check_wins(self.wins or 0)

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        what_ifs = stored.optional("efficiency", float), stored.optional("wins", float)
        return cls(stored.get("on", bool), *what_ifs)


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

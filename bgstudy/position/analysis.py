"""What a position is worth, from any source, and the cube action that follows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from bgstudy.cube.double import Double
from bgstudy.cube.gammons import NO_GAMMONS, Gammons, Rates
from bgstudy.cube.recube import REAL, Efficiency, Recube
from bgstudy.cube.take_line import measured_efficiency
from bgstudy.figures import percent
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table
from bgstudy.position.board import Checkers
from bgstudy.position.position import Position

CLOSE = 0.15  # normalised equity within which a take or a pass counts as close
_FAR_APART = 0.15  # in winning chances
TIE = 5e-7  # values this close are equal: a large bear-off is solved in single precision


class Source(StrEnum):
    PASTED = "pasted"
    FILE = "file"  # stored in the file of a match
    EXACT = "exact"
    ENGINE = "engine"


def at_plies(program: str, plies: int) -> str:
    return f"{program} at {plies} {'ply' if plies == 1 else 'plies'}"


class Action(StrEnum):
    NO_DOUBLE = "No double"
    TAKE = "Double, take"
    PASS = "Double, pass"
    TOO_GOOD = "Too good"


class Chances(NamedTuple):
    """Shares of all games, as engines print them: gammons inside wins, backgammons inside gammons."""

    wins: float
    gammons: float = 0.0
    backgammons: float = 0.0
    gammons_lost: float = 0.0
    backgammons_lost: float = 0.0

    @classmethod
    def within_range(cls, shares: Iterable[float]) -> "Chances":
        """A program's rounding can leave a share just outside 0 to 1."""
        return cls(*(min(1.0, max(0.0, share)) for share in shares))

    def flipped(self) -> "Chances":
        return Chances(1 - self.wins, *self[3:], *self[1:3])

    @property
    def rates(self) -> Gammons:
        def share(chances: Chances) -> Rates:  # rounding can leave a part above its whole
            gammons = min(chances.gammons, chances.wins)
            return Rates.from_games(chances.wins, gammons, min(chances.backgammons, gammons))

        return Gammons(share(self), share(self.flipped()))


class Values(NamedTuple):
    """What each cube action is worth to the mover. With no decision there is only `no_double`."""

    no_double: float
    double_take: float | None = None
    double_pass: float | None = None

    @property
    def takes(self) -> bool | None:
        if self.double_take is None or self.double_pass is None:
            return None
        return self.double_take <= self.double_pass + TIE

    @property
    def doubling(self) -> float | None:
        """What a double is worth against the right reply."""
        return self.double_take if self.takes else self.double_pass

    @property
    def action(self) -> Action | None:
        if self.doubling is None or self.double_pass is None:
            return None
        if self.no_double > self.double_pass + TIE:
            return Action.TOO_GOOD
        if not self.takes:  # even where waiting would be worth just as much
            return Action.PASS
        return Action.TAKE if self.doubling > self.no_double + TIE else Action.NO_DOUBLE


class RollLine(NamedTuple):
    """One roll of a bear-off, played best. `reply` is what the opponent then does with the cube."""

    dice: tuple[int, int]
    ways: int
    leaves: Checkers
    reply: Action | None
    opponent_wins: float
    value: float


ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


def ways_to_roll(dice: tuple[int, int]) -> int:
    return 1 if dice[0] == dice[1] else 2


class Exchange(NamedTuple):
    """The mover's roll and the reply, with what the mover is then worth, as normalised equities.

    `waited` is with no double now, and `doubled` after a double and a take now.
    """

    roll: tuple[int, int]
    reply: tuple[int, int]
    waited: float
    doubled: float

    @property
    def ways(self) -> int:
        """How many of the 36 × 36 exchanges this one stands for."""
        return ways_to_roll(self.roll) * ways_to_roll(self.reply)

    @property
    def loses_market(self) -> bool:
        """Whether a double after it would be passed."""
        return self.doubled > 1


@dataclass(frozen=True, eq=False)
class Analysis:
    """Figures for the player on roll: match-winning chances on `table`, or points for money."""

    position: Position
    table: Table
    source: Source
    by: str
    chances: Chances | None
    values: Values | None
    notes: tuple[str, ...] = ()
    rolls: tuple[RollLine, ...] = ()
    exchanges: tuple[Exchange, ...] = ()

    @property
    def stakes(self) -> Stakes:
        return self.position.stakes(self.table)

    @cached_property
    def equities(self) -> Values | None:
        """The values as normalised equities, unless the table is too coarse to give any."""
        cube, known = self.position.scoreboard.cube, self.values or ()
        scaled = [self.stakes.normalised(value, cube) for value in known if value is not None]
        found = [equity for equity in scaled if equity is not None]
        return Values(*found) if found else None

    def follows_edge(self, table: Table) -> bool:
        """Whether this is for the same players as the mover's `table`. Only the solver knows of an edge."""
        return self.position.scoreboard.score is None or self.table.elo == table.elo

    @property
    def action(self) -> Action | None:
        values, score = self.values, self.position.scoreboard.score
        if values is None or values.doubling is None:
            return None
        # After Crawford, waiting ties only because the trailer will double next turn.
        tied = abs(values.doubling - values.no_double) <= TIE
        if tied and score and score.post_crawford and values.action is Action.NO_DOUBLE:
            return Action.TAKE
        return values.action

    @cached_property
    def double(self) -> Double:
        """The mover's double, as the taker faces it."""
        taker = self.stakes.flipped()
        gammons = self.chances.rates.flipped() if self.chances else NO_GAMMONS
        return Double(taker.score, taker.table, self.position.scoreboard.cube, gammons)

    @property
    def taking(self) -> tuple[float, float] | None:
        """The taker's winning chances, and the true value of taking."""
        if not self.chances or not self.values or self.values.double_take is None:
            return None
        return 1 - self.chances.wins, self.stakes.opposite(self.values.double_take)

    @property
    def efficiency(self) -> float | None:
        return measured_efficiency(self.double, *self.taking) if self.taking else None

    @property
    def take_is_close(self) -> bool:
        values = self.values
        if values is None or values.double_take is None or values.double_pass is None:
            return False
        unit = self.stakes.unit(self.position.scoreboard.cube)
        return abs(values.double_take - values.double_pass) <= CLOSE * unit

    @cached_property
    def useful_efficiency(self) -> float | None:
        """The measured efficiency, where it is exact or the take is close.

        Other programs assume equal players, so on an unequal table their figures measure nothing.
        """
        trusted = self.source is Source.EXACT or (self.take_is_close and not self.table.unequal)
        return self.efficiency if trusted and self.double.recube is Recube.LIVE else None

    @property
    def own_efficiency(self) -> Efficiency:
        """The efficiency that explains this position best."""
        return REAL if self.useful_efficiency is None else self.useful_efficiency


def preferred(pasted: Analysis | None, own: Analysis | None) -> Analysis | None:
    """Pasted figures come first. If their equities could not be read, an exact answer is worth more."""
    if pasted is None or pasted.values:
        return pasted or own
    if own and (own.source is Source.EXACT or not pasted.chances):
        return replace(own, notes=(*pasted.notes, *own.notes))
    return pasted if pasted.chances else None


def doubted(pasted: Analysis, quick: Analysis | None) -> Analysis:
    """The pasted analysis, with a warning if a quick look at the board gives very different wins."""
    if not (
        quick and quick.chances and pasted.chances and quick.position.key == pasted.position.key
    ):
        return pasted
    if abs(quick.chances.wins - pasted.chances.wins) <= _FAR_APART:
        return pasted
    warning = (
        f"Take care: a quick evaluation has the player on roll winning {percent(quick.chances.wins, 0)}, "
        f"not {percent(pasted.chances.wins, 0)}. The analysis may be for another position or player."
    )
    return replace(pasted, notes=(warning, *pasted.notes))

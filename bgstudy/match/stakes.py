"""What each result of a game is worth: match-winning chances, or points for money."""

from dataclasses import dataclass
from math import inf

from bgstudy.errors import TableError
from bgstudy.figures import count, number, percent, signed
from bgstudy.match.score import Phase, Score
from bgstudy.match.table import Table


@dataclass(frozen=True, slots=True)
class Stakes:
    """One player's view of a game. With no score it is for money."""

    score: Score | None = None
    table: Table | None = None

    def __post_init__(self) -> None:
        if self.score is None:
            return
        if self.table is None:
            raise TableError("A match score needs a match equity table.")
        self.table.check_covers(self.score)

    @property
    def money(self) -> bool:
        return self.score is None

    @property
    def need(self) -> float:
        return inf if self.score is None else self.score.me

    @property
    def opponent_needs(self) -> float:
        return inf if self.score is None else self.score.opponent

    def can_double(self, cube: int) -> bool:
        """Whether turning a cube that I have access to is allowed, and could gain anything."""
        return self.score is None or (self.score.phase is not Phase.CRAWFORD and self.need > cube)

    def after(self, won: int) -> float:
        """My value once I win `won` points, or lose them if negative."""
        if self.score is None or self.table is None:
            return float(won)
        score = self.score.after(won)
        return float(won > 0) if score is None else self.table.equity(score)

    def flipped(self) -> "Stakes":
        if self.score is None or self.table is None:
            return self
        return Stakes(self.score.flipped(), self.table.flipped)

    def opposite(self, value: float) -> float:
        """The other player's value when one has `value`."""
        return -value if self.money else 1 - value

    def unit(self, cube: int) -> float:
        """What a normalised equity of 1 is worth: winning `cube` is +1 and losing it −1."""
        return (self.after(cube) - self.after(-cube)) / 2

    def normalised(self, value: float, cube: int) -> float | None:
        unit = self.unit(cube)
        return (value - self.after(cube)) / unit + 1 if unit > 0 else None

    def from_normalised(self, equity: float, cube: int) -> float:
        return self.after(cube) + (equity - 1) * self.unit(cube)

    def show(self, value: float, decimals: int = 1) -> str:
        return signed(value, 3) if self.money else percent(value, decimals)

    def cost(self, loss: float, cube: int, decimals: int = 1) -> str:
        """The price of a wrong choice, in both of the units that players use."""
        unit = self.unit(cube)
        if self.money:
            scaled = f" (equity {number(loss / unit, 3)})" if cube > 1 else ""
            return f"{number(loss, 3)} points{scaled}"
        scaled = f" (equity {number(loss / unit, 3)})" if unit > 0 else ""
        shown = percent(loss, decimals if loss >= 0.001 else max(decimals, 2))
        return f"{shown} of the match{scaled}"

    def leads_to(self, won: int) -> str:
        """Where a result leaves me, in words."""
        if self.score is None:
            return f"{'win' if won > 0 else 'lose'} {count(abs(won), 'point')}"
        return str(self.score.after(won) or f"match {'won' if won > 0 else 'lost'}")

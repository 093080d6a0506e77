"""Gammon rates, and what a gammon is worth."""

from dataclasses import dataclass

from bgstudy.errors import CubeError
from bgstudy.figures import brief
from bgstudy.match.stakes import Stakes

NOISE = 1e-12


def ratio(top: float, bottom: float) -> float | None:
    """A quotient, or None where a coarse table leaves nothing to divide by."""
    return top / bottom if bottom > NOISE else None


@dataclass(frozen=True, slots=True)
class Rates:
    """The shares of one player's wins that are gammons and, counted apart, backgammons."""

    gammon: float = 0.0
    backgammon: float = 0.0

    def __post_init__(self) -> None:
        if not (0 <= self.gammon <= 1 and 0 <= self.backgammon <= 1):
            raise CubeError("A gammon or backgammon rate is from 0 to 100% of a player's wins.")
        if self.total > 1 + 1e-9:
            raise CubeError("Gammons and backgammons together exceed 100% of a player's wins.")

    @property
    def total(self) -> float:
        """The share of the wins that are gammons or backgammons."""
        return self.gammon + self.backgammon

    @classmethod
    def from_games(cls, wins: float, gammons: float, backgammons: float) -> "Rates":
        """From shares of all games as engines print them, with backgammons inside gammons."""
        if gammons > wins + 1e-9:
            raise CubeError(
                f"Gammons in {brief(100 * gammons)}% of all games are more than that player's "
                f"wins, {brief(100 * wins)}%."
            )
        if backgammons > gammons + 1e-9:
            raise CubeError("As shares of all games, backgammons are counted inside gammons.")
        if wins <= 0:
            return cls()
        total = min(gammons / wins, 1.0)
        backgammon = min(backgammons / wins, total)
        return cls(total - backgammon, backgammon)

    def of_games(self, wins: float) -> tuple[float, float]:
        """Gammons (with backgammons inside) and backgammons, as shares of all games."""
        return wins * self.total, wins * self.backgammon

    def __bool__(self) -> bool:
        return bool(self.gammon or self.backgammon)

    def average(self, stakes: Stakes, won: int) -> float:
        """My value over singles, gammons and backgammons, where a single game wins me `won`."""
        single = stakes.after(won)
        if not self:
            return single
        return (
            single
            + self.gammon * (stakes.after(2 * won) - single)
            + self.backgammon * (stakes.after(3 * won) - single)
        )

    def __str__(self) -> str:
        extra = f" + {brief(100 * self.backgammon, 1)}% bg" if self.backgammon >= 5e-4 else ""
        return f"{brief(100 * self.gammon, 1)}%{extra}"


@dataclass(frozen=True, slots=True)
class Gammons:
    """Both players' rates, from my side."""

    mine: Rates = Rates()
    theirs: Rates = Rates()

    def flipped(self) -> "Gammons":
        return Gammons(self.theirs, self.mine)

    def __bool__(self) -> bool:
        return bool(self.mine or self.theirs)

    def described(self, mine: str = "you", theirs: str = "opponent") -> str:
        if not self:
            return "no gammons"
        return f"gammons: {mine} {self.mine}, {theirs} {self.theirs} of wins"


NO_GAMMONS = Gammons()


def gammon_value(stakes: Stakes, cube: int, multiple: int = 2) -> float | None:
    """What my gammon (or backgammon, with `multiple` 3) gains, against what losing would cost."""
    single = stakes.after(cube)
    return ratio(stakes.after(multiple * cube) - single, single - stakes.after(-cube))

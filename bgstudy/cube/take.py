"""A double, from the taker's side. docs/methods.md derives each figure."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from bgstudy.cube.gammons import NO_GAMMONS, NOISE, Gammons, gammon_value
from bgstudy.cube.recube import (
    ADAMS_HALF,
    REAL,
    REAL_SHARE,
    Efficiency,
    Recube,
    break_even,
    check_efficiency,
    recube_at,
)
from bgstudy.match.score import Phase, Score
from bgstudy.match.scoreboard import HIGHEST_CUBE, check_cube
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table


@dataclass(frozen=True)
class Take:
    """The taker's half of a `Double`, from which the doubler's window is worked out."""

    facing: Score | None
    table: Table | None = None
    cube: int = 1
    gammons: Gammons = NO_GAMMONS

    def __post_init__(self) -> None:
        check_cube(self.cube, 2 * HIGHEST_CUBE)  # the highest cube still has a recube
        self.stakes  # noqa: B018 (refuses a score beyond the table now, not at first use)

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.facing, self.table)

    @cached_property
    def why_impossible(self) -> str | None:
        """Why nobody would offer this double, or None if it can happen."""
        if self.facing is None:
            return None
        if self.facing.double_match_point:
            return "At double match point the cube means nothing, so nobody doubles."
        if self.facing.phase is Phase.CRAWFORD:
            return "Nobody may double in the Crawford game."
        if self.facing.opponent <= self.cube:
            return (
                f"The doubler needs only {self.facing.opponent}, so with the cube on {self.cube} "
                "it is dead: a double could gain nothing."
            )
        return None

    @cached_property
    def recube(self) -> Recube:
        return recube_at(self.facing, self.cube)

    def win_at(self, cube: int) -> float:
        return self.gammons.mine.average(self.stakes, cube)

    def lose_at(self, cube: int) -> float:
        return self.gammons.theirs.average(self.stakes, -cube)

    @cached_property
    def passing(self) -> float:
        return self.stakes.after(-self.cube)

    @cached_property
    def win(self) -> float:
        return self.win_at(2 * self.cube)

    @cached_property
    def lose(self) -> float:
        return self.lose_at(2 * self.cube)

    @cached_property
    def cash(self) -> float:
        return self.stakes.after(2 * self.cube)

    @property
    def risk(self) -> float:
        return self.passing - self.lose

    @cached_property
    def redouble(self) -> Self:
        """My recube, from the side of the player who has just doubled."""
        other = self.stakes.flipped()
        return type(self)(other.score, other.table, 2 * self.cube, self.gammons.flipped())

    @cached_property
    def naive_take_point(self) -> float | None:
        """The last-roll take point, risk ÷ (risk + gain), for when I get no use of the cube."""
        return None if self.why_impossible else break_even(self.risk, self.win - self.lose)

    @cached_property
    def recube_take_point(self) -> float | None:
        """The doubler's last-roll take point on my recube."""
        if self.why_impossible or self.recube is Recube.NONE:
            return None
        return self.redouble.naive_take_point

    @cached_property
    def ceiling(self) -> float | None:
        """The take point if I recube at once, where that puts the doubler's match on the game."""
        if self.recube is Recube.NONE or self.stakes.opponent_needs > 4 * self.cube:
            return None
        lose = self.lose_at(4 * self.cube)
        return break_even(self.passing - lose, self.win_at(4 * self.cube) - lose)

    def _with_cash_at(self, their_take_point: float | None) -> float | None:
        """My take point if I cash every game that reaches the doubler's take point."""
        to_cash = break_even(self.risk, self.cash - self.lose)
        if to_cash is None or their_take_point is None:
            return None
        return to_cash * (1 - their_take_point)

    @cached_property
    def best_take_point(self) -> float | None:
        """My take point if every recube is perfectly efficient; it is never above the last-roll one."""
        naive, best = self.naive_take_point, self._with_cash_at(self.recube_take_point)
        if naive is not None and naive <= NOISE:
            return 0.0
        return None if naive is None or best is None else min(naive, best)

    @cached_property
    def real_efficiency(self) -> float | None:
        """The efficiency of real games at this score, or None where efficiency changes nothing."""
        if self.why_impossible or self.recube is not Recube.LIVE:
            return None
        naive, best, live = self.naive_take_point, self.best_take_point, self.live_take_point
        if naive is None or best is None or live is None:
            return None
        return break_even(REAL_SHARE * (naive - live), naive - best)

    def efficiency_of(self, efficiency: Efficiency) -> float:
        """The number that an efficiency stands for here. Where none is real, any will do."""
        if efficiency != REAL:
            return efficiency
        return ADAMS_HALF if self.real_efficiency is None else self.real_efficiency

    def blended_take_point(self, efficiency: Efficiency) -> float | None:
        """Adams's formula, before the ceiling that a recube at once sets."""
        naive, share = self.naive_take_point, self.efficiency_of(efficiency)
        if naive is None or self.recube is not Recube.LIVE or share == 0:
            return naive
        best = self.best_take_point
        return None if best is None else naive + share * (best - naive)

    def take_point(self, efficiency: Efficiency = ADAMS_HALF) -> float | None:
        """The winning chances I need to take, at an efficiency from 0 to 1, or `"real"`."""
        check_efficiency(efficiency)
        if self.why_impossible:
            return None
        if self.recube is Recube.AUTOMATIC:
            return self.ceiling
        blended = self.blended_take_point(efficiency)
        if blended is None or self.ceiling is None:
            return blended
        return min(blended, self.ceiling)

    @cached_property
    def live_take_point(self) -> float | None:
        """The fully live take point, as eXtreme Gammon and GNU Backgammon print it."""
        if self.why_impossible:
            return None
        if self.facing is None:  # Janowski's closed form: for money the recubes never end
            win, loss = self.win_at(1), -self.lose_at(1)
            return (loss - 0.5) / (win + loss + 0.5)
        if self.recube is not Recube.LIVE:
            return self.take_point()
        return self._with_cash_at(self.redouble.live_take_point)

    @property
    def real_take_point(self) -> float | None:
        """My take point in real games."""
        return self.take_point(REAL)

    @property
    def gammon_value(self) -> float | None:
        """What my gammon is worth with the cube where it is, before the double."""
        return gammon_value(self.stakes, self.cube)

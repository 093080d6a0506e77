"""The same double from the doubler's side: when to double, to cash and to play on."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bgstudy.cube.gammons import NOISE
from bgstudy.cube.recube import ADAMS_HALF, Efficiency, Recube, break_even

if TYPE_CHECKING:
    from bgstudy.cube.double import Double

# How far up the window a double comes, with and without a recube for the taker.
UP_THE_WINDOW, UP_A_DEAD_WINDOW = 0.75, 0.6
RISK_THAT_COUNTS = 0.75  # in playing on, since the doubler can often still cash later


@dataclass(frozen=True)
class DoublingWindow:
    """Every figure is the doubler's. Under the Jacoby rule gammons count only once it is turned."""

    double: "Double"
    efficiency: Efficiency = ADAMS_HALF
    jacoby: bool = False

    def _results(self, cube: int) -> tuple[float, float]:
        """The doubler's values after winning and after losing, with the cube on `cube`."""
        double, opposite = self.double, self.double.stakes.opposite
        if self.jacoby and cube == double.cube:
            return opposite(double.passing), opposite(double.stakes.after(cube))
        return opposite(double.lose_at(cube)), opposite(double.win_at(cube))

    @property
    def holding(self) -> tuple[float, float]:
        """The values of winning and of losing with no double."""
        return self._results(self.double.cube)

    @property
    def cashing(self) -> float:
        return self.double.stakes.opposite(self.double.passing)

    def final_cube(self, last_roll: bool) -> int:
        automatic = self.double.recube is Recube.AUTOMATIC and not last_roll
        return self.double.cube * (4 if automatic else 2)

    def doubled(self, last_roll: bool) -> tuple[float, float]:
        """The values of winning and of losing after a double and a take."""
        return self._results(self.final_cube(last_roll))

    def opens(self, last_roll: bool = False) -> float | None:
        """The floor for a double. Only on the last roll does an automatic recube not come back."""
        if self.double.why_impossible:
            return None
        (win, lose), (win_doubled, lose_doubled) = self.holding, self.doubled(last_roll)
        risk, gain = lose - lose_doubled, win_doubled - win
        return break_even(risk, risk + gain)

    @property
    def cash_point(self) -> float | None:
        take_point = self.double.take_point(self.efficiency)
        return None if take_point is None else 1 - take_point

    @property
    def too_good(self) -> float | None:
        """Above this, playing on beats cashing even if the cube could never be turned later."""
        win, lose = self.holding
        play_on, cash_point = break_even(self.cashing - lose, win - lose), self.cash_point
        return None if play_on is None or cash_point is None else max(play_on, cash_point)

    @property
    def closed(self) -> bool:
        """Whether the window would open above the cash point, so that there is none."""
        opens, cash_point = self.opens(), self.cash_point
        return opens is not None and cash_point is not None and opens > cash_point + NOISE

    @property
    def at_once(self) -> bool:
        """Whether the doubler has nothing to lose, or it is the first double at 2-away 2-away."""
        facing, cube = self.double.facing, self.double.cube
        if facing is None or self.double.why_impossible:
            return False
        return facing.me <= cube or (cube == 1 and facing.me == facing.opponent == 2)

    @property
    def share_of_window(self) -> float:
        return UP_A_DEAD_WINDOW if self.double.recube is Recube.NONE else UP_THE_WINDOW

    @property
    def doubling_point(self) -> float | None:
        """The winning chances from which to double an ordinary position; 0 means at once."""
        if self.at_once:
            return 0.0
        opens, cash_point = self.opens(), self.cash_point
        if opens is None or cash_point is None:
            return None
        return min(cash_point, opens + self.share_of_window * (cash_point - opens))

    @property
    def play_on_point(self) -> float | None:
        """The winning chances above which to play on for a gammon; 1 where that never pays."""
        cash_point = self.cash_point
        if cash_point is None:
            return None
        win, lose = self.holding
        risk, gain = RISK_THAT_COUNTS * (self.cashing - lose), win - self.cashing
        play_on = break_even(risk, risk + gain) if gain > NOISE else None
        return 1.0 if play_on is None else max(play_on, cash_point)

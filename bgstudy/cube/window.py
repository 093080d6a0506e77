"""The same double from the doubler's side: the doubling window, cash point and too good."""

from dataclasses import dataclass

from bgstudy.cube.double import ADAMS_HALF, Double, Recube, break_even
from bgstudy.cube.gammons import NOISE


@dataclass(frozen=True)
class DoublingWindow:
    """Every figure is the doubler's. Under the Jacoby rule gammons count only once it is turned."""

    double: Double
    efficiency: float = ADAMS_HALF
    jacoby: bool = False

    def _results(self, cube: int) -> tuple[float, float]:
        """The doubler's values after winning and after losing, with the cube on `cube`."""
        double, opposite = self.double, self.double.stakes.opposite
        if self.jacoby and cube == double.cube:
            return opposite(double.passing), opposite(double.stakes.after(cube))
        return opposite(double.lose_at(cube)), opposite(double.win_at(cube))

    @property
    def holding(self) -> tuple[float, float]:
        """Win and loss with no double."""
        return self._results(self.double.cube)

    @property
    def cashing(self) -> float:
        return self.double.stakes.opposite(self.double.passing)

    def final_cube(self, last_roll: bool) -> int:
        automatic = self.double.recube is Recube.AUTOMATIC and not last_roll
        return self.double.cube * (4 if automatic else 2)

    def doubled(self, last_roll: bool) -> tuple[float, float]:
        """Win and loss after a double and a take."""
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
        """Above this, playing on for a gammon beats cashing."""
        win, lose = self.holding
        play_on, cash_point = break_even(self.cashing - lose, win - lose), self.cash_point
        return None if play_on is None or cash_point is None else max(play_on, cash_point)

    @property
    def closed(self) -> bool:
        """Whether the window would open above the cash point, so that there is none."""
        opens, cash_point = self.opens(), self.cash_point
        return opens is not None and cash_point is not None and opens > cash_point + NOISE

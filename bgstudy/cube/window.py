"""The same double from the doubler's side: when to double, to cash and to play on."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bgstudy.cube.gammons import NOISE, ratio
from bgstudy.cube.recube import ADAMS_HALF, Efficiency, Recube, break_even
from bgstudy.cube.take import Take

# These three were fitted to real matches.
FIRST_DOUBLE_WEIGHT, REDOUBLE_WEIGHT = 3.5, 2.5
LIVE_SHARE = 2 / 3  # of the play-on point's odds. The rest are those with a dead cube.


class Climb(NamedTuple):
    """The line along which the doubler's value rises with the wins, while the cube is live.

    It runs from the value `low` at the wins `start`, to the value of cashing at the cash point.
    """

    start: float
    low: float
    slope: float


@dataclass(frozen=True)
class DoublingWindow:
    """The winning chances between which to double. Every figure is the doubler's.

    Under the Jacoby rule gammons count only once the cube is turned.
    """

    double: Take
    efficiency: Efficiency = ADAMS_HALF
    jacoby: bool = False

    def _results(self, cube: int) -> tuple[float, float]:
        """The doubler's values after winning and after losing, with the cube on `cube`."""
        double, opposite = self.double, self.double.stakes.opposite
        if self.jacoby and cube == double.cube:
            return opposite(double.passing), opposite(double.stakes.after(cube))
        return opposite(double.lose_at(cube)), opposite(double.win_at(cube))

    @cached_property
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

    def risk_and_gain(self, last_roll: bool = False) -> tuple[float, float]:
        """What a double that is taken costs in a game that is lost, and adds to one that is won."""
        (win, lose), (win_doubled, lose_doubled) = self.holding, self.doubled(last_roll)
        return lose - lose_doubled, win_doubled - win

    def opens(self, last_roll: bool = False) -> float | None:
        """The floor for a double. Only on the last roll does an automatic recube not come back."""
        if self.double.why_impossible:
            return None
        risk, gain = self.risk_and_gain(last_roll)
        return break_even(risk, risk + gain)

    @cached_property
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
        """Whether the window would open at or above the cash point, so that there is none."""
        opens, cash_point = self.opens(), self.cash_point
        return opens is not None and cash_point is not None and opens > cash_point - NOISE

    @property
    def at_once(self) -> bool:
        """Whether the doubler has nothing to lose, or it is the first double at 2-away 2-away."""
        facing, cube = self.double.facing, self.double.cube
        if facing is None or self.double.why_impossible:
            return False
        return facing.me <= cube or (cube == 1 and facing.me == facing.opponent == 2)

    def _climb(self, start: float | None, low: float) -> Climb | None:
        cash_point = self.cash_point
        if start is None or cash_point is None:
            return None
        slope = ratio(self.cashing - low, cash_point - start)
        return None if slope is None else Climb(start, low, slope)

    @cached_property
    def climbs(self) -> tuple[Climb, Climb] | None:
        """The doubler's line after a double, and then the one after waiting."""
        double, opposite = self.double, self.double.stakes.opposite
        if double.recube is Recube.NONE:
            doubling = self._climb(0.0, opposite(double.win))
        else:
            doubling = self._climb(double.redouble.live_take_point, opposite(double.cash))
        if double.cube == 1:  # the other player can double too
            doubled_first = replace(double.redouble, cube=1)
            waiting = self._climb(doubled_first.live_take_point, doubled_first.passing)
        else:
            waiting = self._climb(0.0, self.holding[1])
        return (doubling, waiting) if doubling and waiting else None

    @property
    def weight_of_slopes(self) -> float:
        return FIRST_DOUBLE_WEIGHT if self.double.cube == 1 else REDOUBLE_WEIGHT

    @property
    def weight(self) -> float | None:
        """How much a double gives away, which is what moves it up the window."""
        if self.climbs is None:
            return None
        doubling, waiting = self.climbs
        return max(0.0, self.weight_of_slopes * (doubling.slope - waiting.slope))

    @property
    def share_of_window(self) -> float | None:
        """How far up the window a double comes, or None where it comes only at the cash point."""
        if self.closed or (weight := self.weight) is None:
            return None
        return ratio(weight, weight + sum(self.risk_and_gain()))

    @property
    def doubling_point(self) -> float | None:
        """The winning chances from which to double an ordinary position; 0 means at once."""
        if self.at_once:
            return 0.0
        opens, cash_point = self.opens(), self.cash_point
        if opens is None or cash_point is None:
            return None
        share = self.share_of_window
        return cash_point if share is None else opens + share * (cash_point - opens)

    @property
    def odds_to_play_on(self) -> tuple[float, float] | None:
        """The odds of winning that playing on needs with a dead cube, and with a fully live one."""
        (win, lose), take_point = self.holding, self.double.live_take_point or 0.0
        dead = ratio(max(0.0, self.cashing - lose), win - self.cashing)
        live = ratio(1 - take_point, take_point)
        return None if dead is None or live is None else (dead, live)

    @property
    def play_on_point(self) -> float | None:
        """The winning chances above which to play on for a gammon; 1 where that never pays."""
        cash_point, both = self.cash_point, self.odds_to_play_on
        if cash_point is None or both is None:
            return None if cash_point is None else 1.0
        odds = (1 - LIVE_SHARE) * both[0] + LIVE_SHARE * both[1]
        return max(odds / (1 + odds), cash_point)

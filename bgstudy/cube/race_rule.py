"""Walter Trice's rule for races, moved to any score by a ladder. docs/methods.md derives it.

A length is the count of the player on roll, and a lead is in pips. Both have the count's adjustments.
"""

from math import ceil, log2
from typing import NamedTuple

from bgstudy.cube.recube import REAL, Recube
from bgstudy.cube.take import Take
from bgstudy.cube.window import DoublingWindow

SHORTEST_RACE = 21  # pips, below which every formula does badly
LONGEST_RACE = 375
USUAL_RACE = 80  # the length for which pips are given where there is no board
WINS_AT_FIRST_PASS = 0.785  # money's cash point
_NEVER, _ANY = 0.95, 0.05  # a doubling point and a take point from which pips would mislead
_NARROW = 1.25  # a window whose ends are this close in odds is no wider than the count's error


def money_last_take(length: int) -> int:
    """The largest lead that is still a take for money."""
    return (length - 5) // 7


def step_in_pips(length: int) -> float:
    """Each such step of lead doubles the odds of the player on roll."""
    return length / 20 + 4


def _odds(wins: float) -> float:
    held = min(0.99, max(0.01, wins))
    return held / (1 - held)


def steps_to(wins: float) -> float:
    """The steps from money's first pass to the lead that has these wins."""
    return log2(_odds(wins) / _odds(WINS_AT_FIRST_PASS))


def wins_after(steps: float) -> float:
    """The winning chances of the player on roll, so many steps beyond money's first pass."""
    odds: float = _odds(WINS_AT_FIRST_PASS) * 2**steps
    return odds / (1 + odds)


def steps_at(length: int, lead: int) -> float:
    return (lead - money_last_take(length) - 1) / step_in_pips(length)


def race_wins(length: int, lead: int) -> float:
    return wins_after(steps_at(length, lead))


def _lead_for(wins: float, length: int) -> int:
    return ceil(round(money_last_take(length) + 1 + step_in_pips(length) * steps_to(wins), 9))


class Leads(NamedTuple):
    """The lead from which to double, which is None for at once, and that of the last take."""

    double_from: int | None
    last_take: int

    @property
    def only_to_cash(self) -> bool:
        """Whether the two leave no room for a double and a take."""
        return self.double_from is not None and self.double_from > self.last_take


class RaceRule(NamedTuple):
    """The rule for one score and cube, which rests on the two points of real games with no gammons."""

    doubling_point: float
    take_point: float
    cube: int
    recube: Recube

    def at(self, length: int) -> Leads:
        cash_point = 1 - self.take_point
        first_pass = _lead_for(cash_point, length)
        if not self.doubling_point:
            return Leads(None, first_pass - 1)
        narrow = _odds(cash_point) < _NARROW * _odds(self.doubling_point)
        if (
            narrow and cash_point > WINS_AT_FIRST_PASS
        ):  # an early double costs far more than a late one
            return Leads(first_pass, first_pass - 1)
        return Leads(_lead_for(self.doubling_point, length), first_pass - 1)

    @property
    def never_doubles(self) -> bool:
        return self.doubling_point >= _NEVER

    @property
    def takes_any(self) -> bool:
        """Whether to take any race that can still be won. With a recube, a wrong take costs too much."""
        return self.take_point < _ANY and self.recube is Recube.NONE

    @property
    def from_money(self) -> Leads:
        """The pips that this score adds to each of money's leads, in a race of the usual length."""
        here, money = self.at(USUAL_RACE), money_rule(self.cube).at(USUAL_RACE)
        assert money.double_from is not None  # for money nobody doubles at once
        later = None if here.double_from is None else here.double_from - money.double_from
        return Leads(later, here.last_take - money.last_take)


def race_rule(double: Take) -> RaceRule | None:
    """The rule for a double with no gammons, or None where nobody would offer it."""
    take_point, doubling_point = double.real_take_point, DoublingWindow(double, REAL).doubling_point
    if take_point is None or doubling_point is None:
        return None
    return RaceRule(doubling_point, take_point, double.cube, double.recube)


def money_rule(cube: int = 1) -> RaceRule:
    rule = race_rule(Take(None, cube=cube))
    assert rule is not None  # for money a double is always possible
    return rule

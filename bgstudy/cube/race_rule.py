"""Walter Trice's rule for races, moved to any score. Leads are in pips, after the count's adjustments."""

from math import ceil, floor
from typing import NamedTuple

from bgstudy.cube.double import Double

SHORTEST_RACE = 21  # pips, below which every formula does badly
LONGEST_RACE = 375
LONG_RACE = 62
WINS_AT_LAST_TAKE, WINS_FOR_A_PIP = 77, 2  # percent
_TRUSTED = (0.65, 0.85)  # the winning chances between which a pip is worth those 2 points


def money_last_take(length: int) -> int:
    """The largest lead that is still a take for money, when the player on roll counts `length`."""
    return ceil(length / 10) + 1 if length >= LONG_RACE else (length - 5) // 7


def race_wins(length: int, lead: int) -> float:
    """The winning chances of the player on roll."""
    return (
        min(100, max(0, WINS_AT_LAST_TAKE + WINS_FOR_A_PIP * (lead - money_last_take(length))))
        / 100
    )


def _pips_from_last_take(wins: float) -> float:
    return round((100 * wins - WINS_AT_LAST_TAKE) / WINS_FOR_A_PIP, 9)


class Leads(NamedTuple):
    """The lead from which to double, which is None for at once, and that of the last take."""

    double_from: int | None
    last_take: int


class RaceRule(NamedTuple):
    """The `leads` for one score and cube, counted from money's last take.

    It is `rough` where the cash point lies outside the range in which the rule is good.
    """

    leads: Leads
    rough: bool

    def at(self, length: int) -> Leads:
        start, (double_from, last_take) = money_last_take(length), self.leads
        return Leads(None if double_from is None else start + double_from, start + last_take)

    @property
    def from_money(self) -> Leads:
        """The pips that this score adds to each of money's leads."""
        (double_from, last_take), money = self.leads, money_rule().leads
        assert money.double_from is not None  # for money nobody doubles at once
        later = None if double_from is None else double_from - money.double_from
        return Leads(later, last_take - money.last_take)


def race_rule(double: Double) -> RaceRule | None:
    """The rule for a double with no gammons, or None where nobody would offer it."""
    take_point, doubling_point = double.real_take_point, double.doubling_point
    if take_point is None or doubling_point is None:
        return None
    double_from = ceil(_pips_from_last_take(doubling_point)) if doubling_point else None
    leads = Leads(double_from, floor(_pips_from_last_take(1 - take_point)))
    return RaceRule(leads, not _TRUSTED[0] <= 1 - take_point <= _TRUSTED[1])


def money_rule() -> RaceRule:
    rule = race_rule(Double(None))
    assert rule is not None  # for money a double is always possible
    return rule

"""The race rule's sums, and what a score does to it, in words."""

from bgstudy.cube.double import Double
from bgstudy.cube.doubler_working import AT_ONCE
from bgstudy.cube.race_rule import (
    LONG_RACE,
    WINS_AT_LAST_TAKE,
    WINS_FOR_A_PIP,
    Leads,
    money_last_take,
    race_rule,
)
from bgstudy.figures import number, points, signed
from bgstudy.working import Step, Working

ROUGH = "The rule is rough at a take point this far from money's."
MONEY_RULE = (
    f"For money the last take is at a lead of a tenth of the leader's count, rounded up, plus 1. Below "
    f"{LONG_RACE} it is a seventh of 5 less than the count, rounded down. Double from 2 pips fewer."
)


def lead_text(lead: int | None) -> str:
    return AT_ONCE if lead is None else number(lead, 0)


def leads_in_words(leads: Leads, double: str = "double") -> str:
    when = (
        AT_ONCE if leads.double_from is None else f"from a lead of {lead_text(leads.double_from)}"
    )
    return f"{double} {when}, last take at {lead_text(leads.last_take)}"


def money_step(length: int) -> Step:
    written = f"{length} ÷ 10, up, + 1" if length >= LONG_RACE else f"({length} − 5) ÷ 7, down"
    return Step("For money", written, lead_text(money_last_take(length)))


def last_take_working(double: Double, length: int, decimals: int = 1) -> Working:
    rule, take_point = race_rule(double), double.real_take_point
    if rule is None or take_point is None:
        return Working("Last take", note=double.why_impossible or "")
    # To one place, a take point just above a whole number of pips could look like that number.
    shown = points(take_point, max(decimals, 2))
    written = f"({100 - WINS_AT_LAST_TAKE} − {shown}) ÷ {WINS_FOR_A_PIP}, down"
    steps = (
        money_step(length),
        Step("Take point", "in a race", f"{shown}%"),
        Step("Pips that it adds", written, signed(rule.leads.last_take)),
        Step("Last take", "", lead_text(rule.at(length).last_take)),
    )
    note = f"Take when you trail by this many pips or fewer. A pip is worth {WINS_FOR_A_PIP} points of wins."
    return Working("Last take", steps, f"{note} {ROUGH}" if rule.rough else note)

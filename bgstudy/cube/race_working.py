"""The race rule's sums, and what a score does to it, in words."""

from math import ceil

from bgstudy.cube.double import Double
from bgstudy.cube.doubler_working import AT_ONCE
from bgstudy.cube.race_rule import (
    USUAL_RACE,
    RaceRule,
    money_last_take,
    race_rule,
    step_in_pips,
    steps_to,
    wins_after,
)
from bgstudy.cube.sums import as_printed
from bgstudy.figures import brief, mixed, number, percent, points, signed
from bgstudy.working import Step, Working

NEVER, ANY = "never", "any"  # these stand in a table in place of a lead
MONEY_RULE = (
    "For money, take 5 from the doubler's count, divide by 7 and round down. That lead is the last "
    f"take. In a race of {USUAL_RACE}, double from 3 pips fewer."
)


def _rung(steps: int) -> str:
    return points(wins_after(steps), 0) if steps else mixed(100 * wins_after(0))


LADDER = (
    f"At money's first pass the player on roll wins {_rung(0)}%. Each step more of lead doubles the "
    f"odds, to {_rung(1)}, {_rung(2)} and {_rung(3)}%. Each step less halves them, to {_rung(-1)} and "
    f"{_rung(-2)}%."
)


def lead_text(lead: int | None) -> str:
    return AT_ONCE if lead is None else number(lead, 0)


def leads_in_words(rule: RaceRule, length: int) -> str:
    """When to double and when to take, in a race of this length."""
    leads, double = rule.at(length), "double" if rule.cube == 1 else "redouble"
    doubling = f"{double} from a lead of {lead_text(leads.double_from)}"
    if leads.double_from is None:
        doubling = f"{double} {AT_ONCE}"
    elif rule.never_doubles:
        doubling = f"{NEVER} {double} in a race"
    elif leads.only_to_cash:
        doubling = f"{double} only to cash, from a lead of {lead_text(leads.double_from)}"
    if rule.takes_any:
        return f"{doubling}, and take any race that can still be won"
    return f"{doubling}, last take at {lead_text(leads.last_take)}"


def money_steps(length: int) -> tuple[Step, Step]:
    """What depends on the race's length alone: money's last take, and a step of the ladder."""
    return (
        Step("Last take for money", f"({length} − 5) ÷ 7, down", str(money_last_take(length))),
        Step("Pips in a step", f"{length} ÷ 20 + 4", brief(step_in_pips(length))),
    )


def last_take_working(double: Double, length: int, decimals: int = 1) -> Working:
    title, rule = "Last take", race_rule(double)
    if rule is None:
        return Working(title, note=double.why_impossible or "")
    if rule.takes_any:
        needed = Step("Take point", "in a race", percent(rule.take_point, decimals))
        return Working(title, (needed,), "Take any race that you can still win.")
    start, step = money_last_take(length) + 1, step_in_pips(length)
    rungs, last_take = steps_to(1 - rule.take_point), rule.at(length).last_take
    # The steps get as many decimals as the sum needs to come out right when it is rounded up.
    for places in range(1, 10):
        if ceil(round(start + step * as_printed(rungs, places), 9)) == last_take + 1:
            break
    written = (
        f"{start} {'−' if rungs < 0 else '+'} {number(abs(rungs), places)} × {brief(step)}, up"
    )
    steps = (
        *money_steps(length),
        Step("Cash point", "in a race", percent(1 - rule.take_point, decimals)),
        Step("Steps to it", "by the ladder", signed(rungs, places)),
        Step("First pass", written, lead_text(last_take + 1)),
        Step("Last take", "", lead_text(last_take)),
    )
    return Working(title, steps, f"Take when you trail by this many pips or fewer. {LADDER}")

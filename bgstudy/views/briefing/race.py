"""What a score does to the race rule, in pips."""

from bgstudy.cube.race_rule import USUAL_RACE, RaceRule
from bgstudy.cube.race_working import lead_text
from bgstudy.figures import count
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.figures import Briefing


def _doubling(rule: RaceRule, verb: str) -> str:
    later = rule.from_money.double_from
    if not later:
        return ""
    return f"{verb} {count(abs(later), 'pip')} {'later' if later > 0 else 'earlier'}"


def _taking(rule: RaceRule) -> str:
    further = rule.from_money.last_take
    if further > 0:
        return f"take {count(further, 'pip')} further behind"
    return f"pass {count(-further, 'pip')} sooner" if further else ""


def _rules(briefing: Briefing) -> tuple[RaceRule | None, RaceRule | None, str]:
    """The rule for your double and for your opponent's, and the word for yours."""
    offers = {} if briefing.stakes.money else briefing.levels[0].offers
    mine, theirs = (offers[side].race if side in offers else None for side in Side)
    return mine, theirs, "double" if briefing.cube == 1 else "redouble"


def pips_advice(briefing: Briefing) -> str:
    """The pips that the score adds to money's rule, or takes from it, for your next cube decisions."""
    (mine, theirs, verb), parts = _rules(briefing), []
    if theirs and theirs.takes_any:
        theirs = None
    if mine and (mine.never_doubles or not mine.doubling_point):
        mine = None
    elif mine and (leads := mine.at(USUAL_RACE)).only_to_cash:
        parts.append(f"{verb} only to cash, from a lead of {lead_text(leads.double_from)}")
        mine = None
    if moved := list(filter(None, (mine and _doubling(mine, verb), theirs and _taking(theirs)))):
        parts.append(f"{' and '.join(moved)} than for money")
    elif mine or theirs:
        same = filter(None, (mine and verb, theirs and "take"))
        parts.append(f"{' and '.join(same)} as for money")
    return f"In a race of {USUAL_RACE}, {', and '.join(parts)}." if parts else ""


def race_advice(briefing: Briefing) -> str:
    """The advice for which pips would mislead, and then the pips."""
    (mine, theirs, verb), told = _rules(briefing), []
    if mine and mine.never_doubles:
        told.append(f"Never {verb} in a race.")
    elif mine and not mine.doubling_point:
        told.append(f"In a race, {verb} at once.")
    if theirs and theirs.takes_any:
        told.append("Take any race that you can still win.")
    return " ".join(filter(None, (*told, pips_advice(briefing))))

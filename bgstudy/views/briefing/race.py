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


def race_advice(briefing: Briefing) -> str:
    """The pips that the score adds to money's rule, or takes from it, for your next cube decisions."""
    offers, verb = briefing.levels[0].offers, "double" if briefing.cube == 1 else "redouble"
    if briefing.stakes.money or not offers:
        return ""
    mine, theirs = (offers[side].race if side in offers else None for side in Side)
    plain, parts = [], []  # advice that needs no pips, and advice for a race of the usual length
    if theirs and theirs.takes_any:
        plain.append("Take any race that you can still win.")
        theirs = None
    if mine and not mine.doubling_point:
        plain.append(f"In a race, {verb} at once.")
        mine = None
    elif mine and mine.never_doubles:
        plain.insert(0, f"Never {verb} in a race.")
        mine = None
    elif mine and (leads := mine.at(USUAL_RACE)).only_to_cash:
        parts.append(f"{verb} only to cash, from a lead of {lead_text(leads.double_from)}")
        mine = None
    if moved := list(filter(None, (mine and _doubling(mine, verb), theirs and _taking(theirs)))):
        parts.append(f"{' and '.join(moved)} than for money")
    elif mine and theirs:
        parts.append("the pips are as for money")
    elif mine or theirs:
        parts.append(f"{verb if mine else 'take'} as for money")
    if parts:
        plain.append(f"In a race of {USUAL_RACE}, {', and '.join(parts)}.")
    return " ".join(plain)

"""What a score does to the race rule, in pips."""

from bgstudy.cube.race_rule import RaceRule
from bgstudy.cube.race_working import ROUGH
from bgstudy.figures import count
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.figures import Briefing


def _doubling(rule: RaceRule, verb: str) -> str:
    later = rule.from_money.double_from
    if later is None:
        return f"{verb} at once"
    return (
        f"{verb} {count(abs(later), 'pip')} {'later' if later > 0 else 'earlier'}" if later else ""
    )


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
    parts = list(filter(None, (mine and _doubling(mine, verb), theirs and _taking(theirs))))
    if not parts:
        return "In a race, the pips are as for money."
    against = "" if parts[-1].endswith("once") else " than for money"
    rough = f" {ROUGH}" if theirs and theirs.rough else ""
    return f"In a race, {', and '.join(parts)}{against}.{rough}"

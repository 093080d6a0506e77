"""What the players' difference in strength does at a score."""

from dataclasses import replace

from bgstudy.figures import percent
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.figures import Briefing, briefing


def _moves(what: str, before: float, after: float) -> str:
    decimals = 1 if percent(before, 0) == percent(after, 0) else 0
    if percent(before, decimals) == percent(after, decimals):
        return f"leaves your {what} at {percent(after, 0)}"
    way = "raises" if after > before else "lowers"
    return f"{way} your {what} from {percent(before, decimals)} to {percent(after, decimals)}"


def edge_advice(found: Briefing) -> str:
    """Your take point and doubling point in a race, against those of equal players."""
    stakes = found.stakes
    if stakes.score is None or stakes.table is None or not stakes.table.elo:
        return ""
    equal_table, being = (
        stakes.table.without_edge,
        "Being the stronger" if stakes.table.elo > 0 else "Being the weaker",
    )
    now, equal = (
        found.levels[0].offers,
        briefing(replace(stakes, table=equal_table), found.cube).levels[0].offers,
    )
    parts = []
    if Side.OPPONENT in now.keys() & equal.keys():
        parts.append(
            _moves("take point", equal[Side.OPPONENT].taking.race, now[Side.OPPONENT].taking.race)
        )
    if Side.ME in now.keys() & equal.keys() and not now[Side.ME].at_once:
        parts.append(
            _moves("doubling point", equal[Side.ME].doubling.race, now[Side.ME].doubling.race)
        )
    if parts:
        return f"In a race, {being.lower()} {', and '.join(parts)}."
    chances = (table.equity(stakes.score) for table in (equal_table, stakes.table))
    return f"{being} {_moves('match-winning chances', *chances)}."

"""The figures of a position that was kept, on the table that is now in use."""

from dataclasses import replace

from bgstudy.match.table import Table
from bgstudy.position import engine
from bgstudy.position.analysis import Analysis, Source
from bgstudy.position.evaluate import SOLVER, Request, best_evaluator
from bgstudy.position.report import Report


def figures_for(kept: Report, source: Source | None, table: Table) -> Analysis | Request:
    """The analysis that the Position tab would give, or the work that has to be done to get it."""
    position = kept.position
    if source is None or kept.equities is None:
        position.check_playable()
        return Request(best_evaluator(position), position, table)
    if source is Source.EXACT and not position.scoreboard.money:
        # An exact answer holds only for the table that it was solved on.
        return Request(SOLVER, position, table)
    if source is Source.ENGINE:  # its equities are on its own table, whichever was in use
        kept = replace(kept, table_name=engine.TABLE)
    return kept.on(table, source)

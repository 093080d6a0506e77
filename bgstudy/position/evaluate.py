"""Choosing where a position's figures come from."""

from collections.abc import Callable
from dataclasses import replace

from bgstudy.errors import PositionError
from bgstudy.match.table import Table
from bgstudy.position import engine
from bgstudy.position.analysis import Analysis, Source
from bgstudy.position.bearoff.size import why_not_exact
from bgstudy.position.position import Position


def by_engine(position: Position, table: Table) -> Analysis:
    position.stakes(table)  # refuses a score beyond the table before the engine is loaded
    return engine.evaluate(position).on(table, Source.ENGINE)


def evaluate(
    position: Position, table: Table, progress: Callable[[float], None] = lambda _: None
) -> Analysis:
    """Exactly where that is possible, and else by the engine."""
    reason = why_not_exact(position.board)
    if reason is None:
        from bgstudy.position.bearoff.solve import solve  # loads NumPy

        return solve(position, table, progress)
    if not engine.installed():
        raise PositionError(f"{reason} {engine.MISSING}")
    analysis = by_engine(position, table)
    if position.board.bearoff:
        return replace(analysis, notes=(reason, *analysis.notes))
    return analysis


def needs_evaluating(position: Position, pasted: Analysis | None) -> bool:
    """A roll already made has no cube verdict. Beside pasted figures, only exact ones add anything."""
    return position.dice is None and (pasted is None or why_not_exact(position.board) is None)

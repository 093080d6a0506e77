"""A position that the user has kept."""

from dataclasses import replace
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Evaluation, Source
from bgstudy.engine import sage
from bgstudy.engine.evaluate import SOLVER, Request, best_evaluator
from bgstudy.game.plays import legal_plays
from bgstudy.game.position import Position
from bgstudy.match.table import Table
from bgstudy.study.state import Study


class SavedPosition(NamedTuple):
    """A position with the user's note, and the evaluation that was on view when it was saved."""

    key: str
    note: str
    saved_at: str
    evaluation: Evaluation

    @property
    def position(self) -> Position:
        return self.evaluation.position

    @property
    def has_decision(self) -> bool:
        return has_decision(self.position)

    @property
    def pasted(self) -> Evaluation | None:
        """Only another program's figures go back on the board. Our own are worked out again."""
        return self.evaluation if self.evaluation.is_anothers else None

    def is_same(self, other: Evaluation) -> bool:
        """Whether this is the same decision, with the same figures if they are another program's."""
        if (self.position.key, self.position.doubled) != (
            other.position.key,
            other.position.doubled,
        ):
            return False
        if not (self.pasted or other.is_anothers):
            return True
        return bool(self.pasted) == other.is_anothers and self.evaluation.equities == other.equities

    @property
    def label(self) -> str:
        return position_label(self.position)


def has_decision(position: Position) -> bool:
    if position.dice:
        return len(legal_plays(position.board, position.dice)) > 1
    return not position.why_no_cube


def position_label(position: Position) -> str:
    scoreboard = position.scoreboard
    cube = f", cube {scoreboard.cube}" if scoreboard.cube > 1 else ""
    if position.doubled:
        return f"{scoreboard.flipped().score or 'Money'}, doubled to {2 * scoreboard.cube}"
    dice = ", {}-{} to play".format(*position.dice) if position.dice else ""
    return f"{scoreboard.score or 'Money'}{cube}{dice}"


def snapshot(study: Study) -> Evaluation:
    """The position on the board, with its figures."""
    position, analysis = replace(study.position, top_on_roll=False), study.revealing().analysis
    position.check_playable()
    if position.dice and study.pasted and study.pasted.plays:
        analysis = study.pasted
    if analysis is None:
        return Evaluation(position)
    if analysis.evaluation.is_anothers and (given := study.setup.evaluation):
        return replace(given, position=replace(given.position, doubled=position.doubled))
    return replace(analysis.normalised, position=position)


def figures_for(kept: Evaluation, table: Table) -> Analysis | Request:
    """The analysis that the Position tab would give, or the work that has to be done to get it."""
    position = kept.position
    if not (kept.plays if position.dice else kept.equities):
        position.check_playable()
        return Request(best_evaluator(position), position, table)
    if kept.source is Source.EXACT and not position.scoreboard.money:
        # An exact answer holds only for the table that it was solved on.
        return Request(SOLVER, position, table)
    if kept.source is Source.ENGINE:  # older files name the table that was in use, not its own
        kept = replace(kept, table_name=sage.TABLE)
    return Analysis.checked(kept, table)

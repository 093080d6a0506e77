"""Judging a match's turns. The engine looks deeply only where a shallow look leaves room for an error."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import islice

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.engine import sage
from bgstudy.engine.bearoff.size import count_reachable
from bgstudy.engine.evaluate import SOLVER
from bgstudy.engine.sage_in_bulk import bulk_engine
from bgstudy.engine.sage_setup import why_not_installed
from bgstudy.engine.task import Effort, Progress
from bgstudy.figures import count
from bgstudy.game.position import Position
from bgstudy.match.table import Table
from bgstudy.record.match import Match, Turn
from bgstudy.review.decision import OBVIOUS, decisions_at

# The positions that the two sides of a small bear-off can reach together, and that either can alone.
# Solving one then takes about as long as the engine's 3 plies.
_MOST_PAIRS, _MOST_FOR_A_SIDE = 100_000, 1_000
# A no-double is taken a ply deeper if a double would gain more than this, at 1 ply and at 2.
# Of 656 real positions where doubling gains 0.02 at 3 plies, the least was −0.121 and −0.015.
_DOUBT = {1: -OBVIOUS, 2: -0.02}


class Judge(StrEnum):
    """Who works a turn out."""

    SOLVER = "solver"
    ENGINE = "engine"


def _needs_money_figures(turn: Turn) -> bool:
    if turn.for_money or turn.position.scoreboard.money:
        return False
    return any(decision.error for decision in decisions_at(turn))


def _is_small_bearoff(position: Position, table: Table) -> bool:
    score, board = position.scoreboard.score, position.board
    if position.why_no_cube or (score and score.trailer_needs > table.size):
        return False
    if not board.bearoff:
        return False
    mine, theirs = count_reachable(board.mine), count_reachable(board.theirs)
    return mine * theirs <= _MOST_PAIRS and max(mine, theirs) <= _MOST_FOR_A_SIDE


def judge_needed(turn: Turn, table: Table) -> Judge | None:
    """Who has work to do on a turn: to judge it, or to see whether its error was right for money."""
    if turn.passed_over or (turn.evaluation and not _needs_money_figures(turn)):
        return None
    return Judge.SOLVER if _is_small_bearoff(turn.position, table) else Judge.ENGINE


def within_reach(match: Match) -> Match:
    """The match without the turns that have no figures and lie beyond the engine's table."""

    def reached(turn: Turn) -> bool:
        score = turn.position.scoreboard.score
        return (
            bool(turn.evaluation or turn.passed_over)
            or score is None
            or score.trailer_needs <= sage.FURTHEST
        )

    turns = tuple(filter(reached, match.turns))
    if turns == match.turns:
        return match
    note = (
        f"The engine stops at {sage.FURTHEST}-away, so this review leaves out "
        f"{count(len(match.turns) - len(turns), 'turn')} beyond that."
    )
    return match._replace(turns=turns, notes=(*match.notes, note))


def cube_figures(
    position: Position, table: Table, in_full: bool, plies: int = sage.PLIES
) -> Evaluation:
    """Unless it is wanted `in_full`, the engine stops once a double is plainly wrong."""
    if _is_small_bearoff(position, table):
        return SOLVER.evaluate(position, table).normalised
    for look in islice(bulk_engine().looks(position), plies):
        doubt = _DOUBT.get(look.plies or 0)
        if doubt is not None and not in_full and look.gain_by_doubling <= doubt:
            break
    return look


def judged(turn: Turn, table: Table) -> Turn:
    """The turn with all that `judge_needed` asks for. Run it in a worker if that is the engine."""
    if turn.evaluation is None:
        turn = turn._replace(evaluation=cube_figures(turn.position, table, turn.doubled))
    if _needs_money_figures(turn):
        turn = turn._replace(for_money=cube_figures(turn.position.for_money, table, True))
    return turn


@dataclass(frozen=True)
class Review:
    """A worker's task: some turns to judge. Reviews with the same `key` are the same task."""

    key: Hashable
    turns: tuple[Turn, ...] = field(compare=False)
    table: Table

    @property
    def effort(self) -> Effort:
        return Effort.ORDINARY

    def run(self, progress: Progress) -> list[Turn]:
        done: list[Turn] = []
        for turn in self.turns:
            progress(len(done) / len(self.turns))
            done.append(turn if turn.problem else judged(turn, self.table))
        return done

    def without(self, done: float) -> "Review":
        """The review without the turn at which the engine keeps dying."""
        turns = list(self.turns)
        turn = turns[at := round(done * len(turns))]
        what = "its cause is not known" if turn.evaluation else "it is left out of the review"
        problem = f"The engine stopped twice on a turn of game {turn.game}, so {what}."
        turns[at] = turn._replace(passed_over=True, problem=problem)
        return replace(self, turns=tuple(turns))


def problems_in(turns: Iterable[Turn]) -> list[str]:
    return [turn.problem for turn in turns if turn.problem]


def why_no_review() -> str:
    return (
        f"{why_not_installed()} Without it a match must be analysed first, in eXtreme Gammon or GNU "
        "Backgammon, and saved as .xg or .sgf."
    )

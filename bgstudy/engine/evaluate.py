"""The ways to get a position's figures, behind one protocol."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.plays import Across, PlainScore
from bgstudy.engine import sage
from bgstudy.engine.bearoff.size import pairs, why_not_exact
from bgstudy.engine.ranking import Ranking
from bgstudy.engine.sage_setup import INSTEAD, why_not_installed
from bgstudy.engine.task import Effort, Progress, no_progress
from bgstudy.errors import PositionError
from bgstudy.game.board import Board
from bgstudy.game.position import Position
from bgstudy.match.table import Table
from bgstudy.reading import Weights

_INSTANT_PAIRS, _HEAVY_PAIRS = 2_000, 1_000_000  # under 10 ms; over 60 MiB


class Evaluator(Protocol):
    """An evaluator is a hashable value that can be pickled, so that a worker can run it."""

    def effort(self, position: Position) -> Effort: ...

    def evaluate(self, position: Position, table: Table, progress: Progress) -> Analysis: ...


@dataclass(frozen=True, eq=False)
class Request:
    """One position to evaluate. Requests are equal if they must have the same answer."""

    evaluator: Evaluator
    position: Position
    table: Table

    def __post_init__(self) -> None:
        if isinstance(self.evaluator, Engine):  # it plays both sides alike, whatever the edge
            object.__setattr__(self, "table", self.table.without_edge)

    @cached_property
    def _key(self) -> tuple[object, ...]:
        return self.evaluator, self.position.key, self.table

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Request) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def effort(self) -> Effort:
        return self.evaluator.effort(self.position)

    def run(self, progress: Progress) -> Analysis:
        return self.evaluator.evaluate(self.position, self.table, progress)


@dataclass(frozen=True)
class Solver:
    def effort(self, position: Position) -> Effort:
        size = pairs(position.board)
        if size <= _INSTANT_PAIRS:
            return Effort.INSTANT
        return Effort.HEAVY if size > _HEAVY_PAIRS else Effort.ORDINARY

    def evaluate(
        self, position: Position, table: Table, progress: Progress = no_progress
    ) -> Analysis:
        from bgstudy.engine.bearoff.solve import solve  # loads NumPy

        return solve(position, table, progress)


@dataclass(frozen=True)
class Engine:
    """Run it in a worker only: it holds Python's lock, and can take its process down with it."""

    def effort(self, position: Position) -> Effort:
        return Effort.ORDINARY

    def evaluate(
        self, position: Position, table: Table, progress: Progress = no_progress
    ) -> Analysis:
        position.stakes(table)  # refuses a score beyond the table before the engine is loaded
        analysis = Analysis(sage.evaluate(position), table)
        if position.board.bearoff and (reason := why_not_exact(position.board)):
            return analysis.with_notes(reason)
        return analysis


@dataclass(frozen=True)
class LookAhead(Engine):
    """The engine, listing the exchanges that can follow a cube decision as well."""

    def evaluate(
        self, position: Position, table: Table, progress: Progress = no_progress
    ) -> Analysis:
        return Analysis(sage.look_ahead(position), table)


@dataclass(frozen=True)
class QuickLook(Engine):
    """The engine's winning chances alone, to hold pasted ones against."""

    def evaluate(
        self, position: Position, table: Table, progress: Progress = no_progress
    ) -> Analysis:
        return Analysis(sage.quick_look(position), table)


@dataclass(frozen=True)
class Plays(Engine):
    """The engine, ranking the plays of a roll. Those that leave the boards in `also` get its full depth."""

    deep: bool = True
    also: frozenset[Board] = frozenset()

    def evaluate(
        self, position: Position, table: Table, progress: Progress = no_progress
    ) -> Analysis:
        position.stakes(table)
        ranking = Ranking(position)
        return Analysis((ranking.in_full(self.also) if self.deep else ranking).evaluation(), table)


@dataclass(frozen=True)
class AcrossScores:
    """The task of ranking a roll at its own score and the four plain ones, with each best play at all."""

    position: Position
    also: frozenset[Board] = frozenset()
    effort = Effort.ORDINARY

    def run(self, progress: Progress) -> Across:
        rankings: dict[PlainScore | None, Ranking] = {}
        for at in (None, *PlainScore):
            progress(len(rankings) / 6)
            rankings[at] = Ranking(at.of(self.position) if at else self.position).in_full(self.also)
        bests: set[Board] = set()
        while bests < (
            bests := bests | {each.rivals(sage.PLIES, 1, 0)[0] for each in rankings.values()}
        ):
            for ranking in rankings.values():
                ranking.in_full(bests)
        return {at: ranking.evaluation() for at, ranking in rankings.items()}


@dataclass(frozen=True)
class Weighing:
    """The task of finding which of a board's features matter."""

    board: Board
    effort = Effort.ORDINARY

    def run(self, progress: Progress) -> Weights:
        return sage.weights(self.board)


def weighings(*boards: Board) -> list[Weighing]:
    """A race has nothing to weigh, and with no engine the reasons are chosen without weights."""
    return [Weighing(board) for board in boards if board.contact and sage.installed()]


SOLVER, ENGINE, LOOK_AHEAD, QUICK_LOOK = Solver(), Engine(), LookAhead(), QuickLook()
PLAYS = Plays()


def best_evaluator(position: Position) -> Evaluator:
    """The solver where it can give an exact answer, and else the engine. Only the engine ranks plays."""
    if position.dice:
        if not sage.installed():
            raise PositionError(
                f"Ranking the plays needs the engine. {why_not_installed()} {INSTEAD}"
            )
        return PLAYS
    reason = why_not_exact(position.board)
    if reason is None:
        return SOLVER
    if not sage.installed():
        raise PositionError(f"{reason} {why_not_installed()} {INSTEAD}")
    return ENGINE


def needs_evaluating(position: Position, pasted: Analysis | None) -> bool:
    """A roll already made has no cube verdict. Beside pasted figures, only exact ones add anything."""
    has_figures = pasted is not None and bool(pasted.chances or pasted.values)
    return position.dice is None and (not has_figures or why_not_exact(position.board) is None)


def quick_look_at(pasted: Analysis | None) -> Request | None:
    """The request that checks a pasted analysis, if it has chances before a roll to check."""
    if pasted and pasted.chances and not pasted.position.dice and sage.installed():
        return Request(QUICK_LOOK, pasted.position, pasted.table)
    return None

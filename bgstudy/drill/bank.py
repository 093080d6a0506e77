"""The close cube decisions that ship with bgstudy. `tools/make_bank.py` made them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Chances, Evaluation
from bgstudy.game.board import Board
from bgstudy.game.kind import BoardKind
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.table import Table


class Problem(NamedTuple):
    """One board at one score, as the engine evaluated it from the doubler's side."""

    xgid: str
    evaluation: Evaluation
    score: Score
    kind: BoardKind

    @property
    def position(self) -> Position:
        return self.evaluation.position

    @property
    def chances(self) -> Chances:
        assert self.evaluation.chances is not None  # the bank has them for every board
        return self.evaluation.chances

    def analysis(self, table: Table) -> Analysis:
        return Analysis(self.evaluation, table)


class Bank:
    """All of the problems. A board that is here twice is at two scores, with a different action at each."""

    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        self.by_xgid = {problem.xgid: problem for problem in problems}
        self._by_board: dict[Board, list[Problem]] = defaultdict(list)
        for problem in self.by_xgid.values():
            self._by_board[problem.position.board].append(problem)

    def boards(self, reach: int | None = None) -> list[Problem]:
        """Each board once, at the first of its scores at which nobody needs more than `reach`."""
        within = (
            [each for each in problems if reach is None or each.score.trailer_needs <= reach]
            for problems in self._by_board.values()
        )
        return [problems[0] for problems in within if problems]

    def at_other_score(self, problem: Problem) -> Problem | None:
        others = self._by_board[problem.position.board]
        return next((other for other in others if other is not problem), None)

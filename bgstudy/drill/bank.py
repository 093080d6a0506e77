"""The close cube decisions that ship with bgstudy. `tools/make_bank.py` made them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.position import engine
from bgstudy.position.analysis import Analysis, Chances, Source, Values
from bgstudy.position.board import Board
from bgstudy.position.kind import BoardKind
from bgstudy.position.position import Position
from bgstudy.position.report import Report


class Problem(NamedTuple):
    """One board at one score, from the doubler's side. `equities` are normalised."""

    xgid: str
    position: Position
    score: Score
    kind: BoardKind
    chances: Chances
    equities: Values

    @property
    def report(self) -> Report:
        return Report(
            self.position, engine.NAME, self.chances, self.equities, table_name=engine.TABLE
        )

    def analysis(self, table: Table) -> Analysis:
        return self.report.on(table, Source.ENGINE)


class Bank:
    """A board that is here twice is at two scores, with a different action at each."""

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

"""Choosing from the bank by kind, score and action, and making up the number from other scores."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bgstudy.analysis.choices import Role, margin
from bgstudy.analysis.evaluation import Action, Evaluation
from bgstudy.display.rows import Column, Field, Row, Rows, RowsOnDemand
from bgstudy.drill.alike import CLOSE, moved
from bgstudy.drill.bank import Bank, Problem
from bgstudy.errors import PositionError
from bgstudy.figures import percent
from bgstudy.game.board import OPENING
from bgstudy.game.kind import BoardKind
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.match.table import Table
from bgstudy.review.decision import ERROR

_COLUMNS = (
    Column("Kind", gives_way=True),
    Column("Score", tip="The doubler's points away come first."),
    Column("Cube", True),
    Column("Action"),
    Column("Wins", True),
    Column("Gammons", True, spare=True),
)
_WITHOUT_ANSWERS = 3  # columns


class Filter(NamedTuple):
    """What is wanted of the bank. None is any, and the score is the doubler's."""

    kind: BoardKind | None = None
    score: Score | None = None
    action: Action | None = None

    @property
    def name(self) -> str:
        kind = self.kind.in_words if self.kind else "Boards"
        where = f"{kind} at {self.score}" if self.score else kind
        return f"{where}: {self.action.lower()}" if self.action else where

    def check(self, table: Table) -> None:
        """Refuse a score at which nobody can double, or which the table does not reach."""
        if self.score:
            position = Position(OPENING, Scoreboard(7).at(self.score))
            if position.why_no_cube:
                raise PositionError(position.why_no_cube)
            position.stakes(table)

    def problems(self, bank: Bank) -> list[Problem]:
        return [
            each
            for each in bank.by_xgid.values()
            if self.kind in (None, each.kind)
            and self.score in (None, each.score)
            and self.action in (None, each.action)
        ]

    def from_other_scores(self, bank: Bank, table: Table, random: Random) -> Iterator[Position]:
        """Boards of the kind at the score, for the engine to judge, that are likely to be `suited`."""
        if self.score:
            there = {each.board_id for each in self._replace(action=None).problems(bank)}
            others = [
                p for p in bank.boards() if self.kind in (None, p.kind) and p.board_id not in there
            ]
            actions = [self.action] if self.action else list(Action)
            random.shuffle(others)
            yield from moved(others, Scoreboard(7).at(self.score), table, actions)

    def suited(self, judged: Evaluation) -> bool:
        """Whether it has the action, and is as close a decision as the bank's own."""
        nearest = min(abs(margin(judged.equities, role) or 0) for role in Role)
        action = judged.equities and judged.equities.action
        return self.action in (None, action) and ERROR <= nearest <= CLOSE


def _row(problem: Problem) -> Row:
    texts = (
        problem.kind.in_words,
        str(problem.score),
        "2" if problem.redouble else "1",
        str(problem.action),
        *(percent(share, 0) for share in problem.chances[:2]),
    )
    return tuple(map(Field, texts))


def problem_rows(problems: list[Problem], hides_verdicts: bool) -> Rows:
    shown = _WITHOUT_ANSWERS if hides_verdicts else len(_COLUMNS)
    return Rows(_COLUMNS[:shown], RowsOnDemand(problems, lambda each: _row(each)[:shown]))

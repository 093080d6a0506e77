"""From a set of positions to a quiz, by way of the analyses that it still needs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Evaluation
from bgstudy.engine.evaluate import Request, Weighing, weighings
from bgstudy.errors import BgstudyError, PositionError
from bgstudy.figures import count
from bgstudy.game.board import Board
from bgstudy.match.table import Table
from bgstudy.reading import Weights
from bgstudy.study.entry import check_covered
from bgstudy.study.quiz import Question, Quiz
from bgstudy.study.saved import figures_for, has_decision
from bgstudy.study.state import Study
from bgstudy.working import Working


class Candidate(NamedTuple):
    """A position with any figures that it has, its note, and the board that a wrong play left."""

    figures: Evaluation
    note: str
    played: Board | None = None


class QuizDraft:
    """A quiz whose answers may still have to be worked out."""

    def __init__(
        self,
        name: str,
        candidates: Iterable[Candidate],
        table: Table,
        totals: tuple[Working, ...] = (),
    ) -> None:
        self._name, self._totals, self._left_out = name, totals, 0
        self._parts: list[tuple[Analysis | Request, Candidate]] = []
        for number, candidate in enumerate(candidates, 1):
            figures = candidate.figures
            if not has_decision(figures.position):
                self._left_out += 1
                continue
            try:
                check_covered(table, figures.position.scoreboard.score)
                self._parts.append((figures_for(figures, table), candidate))
            except BgstudyError as error:
                raise PositionError(f"Position {number} cannot be printed. {error}") from None

    @property
    def requests(self) -> list[Request]:
        return [part for part, _ in self._parts if isinstance(part, Request)]

    @property
    def weighings(self) -> list[Weighing]:
        """These choose the reasons. A quiz can be printed without them."""
        return weighings(
            *(part.position.board for part, _ in self._parts if not part.position.dice)
        )

    @property
    def remark(self) -> str:
        if not self._left_out:
            return ""
        return f"It leaves out {count(self._left_out, 'position')} with no decision."

    def in_study(
        self,
        study: Study,
        answers: Mapping[Request, Analysis],
        weights: Mapping[Weighing, Weights | None],
    ) -> Study:
        """The study with this quiz among its findings, once every request has its answer."""

        def question(part: Analysis | Request, candidate: Candidate) -> Question:
            analysis = answers[part] if isinstance(part, Request) else part
            # An answer may be shared with the same points away in another length of match.
            position = replace(part.position, top_on_roll=False)
            return Question(
                analysis.but(position=position),
                candidate.note,
                weights.get(Weighing(position.board)),
                candidate.played,
            )

        quiz = Quiz(self._name, tuple(question(*part) for part in self._parts), self._totals)
        return replace(study, findings=study.findings._replace(quiz=quiz))

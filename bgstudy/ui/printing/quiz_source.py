"""The choice of what goes in a quiz, and the wait for its analyses."""

from typing import Any

from PySide6.QtCore import Signal

from bgstudy.engine.evaluate import Weighing
from bgstudy.engine.task import AnyTask
from bgstudy.errors import BgstudyError, SheetError
from bgstudy.formats.positions.sets import MOST_POSITIONS
from bgstudy.match.table import Table
from bgstudy.review.totals import MINE, Selection, Whose
from bgstudy.store.matches import mine, plays
from bgstudy.store.sets import SavedSet
from bgstudy.study.state import Study
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets.controls import Choice
from bgstudy.views.matches.decision import as_candidate
from bgstudy.views.matches.headings import owner, totals_on_paper
from bgstudy.views.position.quiz import Candidate, QuizDraft

_WORST = 12  # which fills its pages with four boards or with six
_ALL_SAVED = "All saved positions"


class StillWorking(BgstudyError):
    """The quiz cannot be shown yet, and nothing is wrong."""


class QuizSource(Choice):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        choices: dict[SavedSet | Whose | str, str] = {}
        with desk.model.reporting():
            choices = {each: f"Set: {each.name}" for each in desk.home.sets.all()}
        choices |= {MINE: "My worst errors, with my totals", _ALL_SAVED: _ALL_SAVED}
        super().__init__("Positions", "What the quiz asks.", choices, lambda _: self._ask_afresh())
        self.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._desk, self._problem, self.remark = desk, "", ""
        self._choices = choices
        self._answers: dict[Any, Any] = {}
        self._weighing: list[Weighing] = []
        self.order = desk.analyses.order(Priority.AWAITED)
        self.order.produced.connect(self._take)
        self.order.failed.connect(self._failed)

    def show_source(self, source: SavedSet | Whose) -> None:
        if isinstance(source, Whose) and source != MINE:
            name = owner(source) if source.spellings else "My practice's"
            self.offer({source: f"{name} worst errors, with the totals"} | self._choices)
        self.show_key(source)
        self.order.cancel()

    def _errors_of(self, whose: Whose, table: Table) -> QuizDraft:
        home = self._desk.home
        selection = Selection(whose=whose)
        worst = plays.worst_of_all(home.matches, selection, _WORST) if home.has_matches else []
        if not worst:
            raise SheetError("There are no errors yet. Open your matches on the Matches tab.")
        totals = mine.totals(home.matches, whose), plays.totals(home.matches, whose)
        name = f"{owner(whose)} errors" if whose.spellings else "Errors"
        candidates = (as_candidate(entry, table) for entry in worst)
        return QuizDraft(f"{name} to try again", candidates, table, totals_on_paper(*totals, whose))

    def _draft(self, table: Table) -> QuizDraft:
        home, chosen = self._desk.home, self.key
        if isinstance(chosen, Whose):
            return self._errors_of(chosen, table)
        saved = home.positions.all() if chosen == _ALL_SAVED else home.sets.members(chosen)
        if len(saved) > MOST_POSITIONS:
            raise SheetError(f"A quiz can have {MOST_POSITIONS} positions at most. Make a set.")
        name = "" if chosen == _ALL_SAVED else chosen.name
        return QuizDraft(name, [Candidate(each.evaluation, each.note) for each in saved], table)

    def in_study(self, study: Study) -> Study:
        """The study with the quiz in it. Until its positions are analysed this raises `StillWorking`."""
        if self._problem:
            raise SheetError(self._problem)
        draft = self._draft(study.table.without_edge)
        self.remark = draft.remark
        requests = [each for each in draft.requests if each not in self._answers]
        weighings = [each for each in draft.weighings if each not in self._answers]
        if requests or weighings:
            if not self.order.busy:
                self._weighing = [] if requests else weighings
                self.order.start(requests or weighings)
            raise StillWorking("The positions are being analysed…")
        return draft.in_study(study, self._answers, self._answers)

    def _take(self, task: AnyTask, answer: object) -> None:
        self._answers[task] = answer
        if not self.order.busy:
            self.changed.emit()

    def _failed(self, problem: str) -> None:
        """An engine that cannot weigh the features leaves the plain reasons, and stops no quiz."""
        self._answers = dict.fromkeys(self._weighing) | self._answers
        self._ask_afresh("" if self._weighing else problem)

    def _ask_afresh(self, problem: str = "") -> None:
        self.order.cancel()
        self._problem = problem
        self.changed.emit()

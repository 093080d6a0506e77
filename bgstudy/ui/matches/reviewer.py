"""Has the workers judge the turns that wait, a game at a time, and keeps each result as it comes."""

from PySide6.QtCore import QObject, Signal

from bgstudy.engine import sage
from bgstudy.engine.queue import MOST_WORKERS
from bgstudy.errors import BgstudyError
from bgstudy.record.match import Turn
from bgstudy.review.judge import Judge, Review, problems_in, why_no_review
from bgstudy.store.matches.kept import TurnsKey
from bgstudy.ui.matches.intake import Intake
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk


class Reviewer(QObject):
    """The review of the kept matches. It goes on whichever tab is on view."""

    progressed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._kept = desk, desk.home.matches
        self.intake = Intake(desk)
        self.intake.kept_one.connect(self._wake)
        self.intake.kept_one.connect(desk.matches_changed)
        self.intake.progressed.connect(self.progressed)
        desk.closing.connect(self.pause)
        self.paused = False
        self.why_no_engine = "" if sage.installed() else why_no_review()
        self._first: int | None = None
        self._order = desk.analyses.order(Priority.BACKGROUND)
        self._order.produced.connect(self._keep)
        self._order.failed.connect(self._failed)

    @property
    def busy(self) -> bool:
        return self._order.busy or self.intake.busy

    @property
    def judges(self) -> list[Judge]:
        return [Judge.SOLVER] if self.why_no_engine else list(Judge)

    def resume(self) -> None:
        self.paused = False
        self.why_no_engine = "" if sage.installed() else why_no_review()
        self.intake.resume()
        self._ask()

    def pause(self) -> None:
        self.paused = True
        self.intake.pause()
        self._order.cancel()
        self.progressed.emit()

    def put_first(self, match: int) -> None:
        self._first = match
        self._ask()

    def _wake(self) -> None:
        if len(self._order.waiting) < MOST_WORKERS:
            self._ask()

    def _ask(self) -> None:
        """Games that are being judged come out of the store again, and so stay wanted."""
        if self.paused:
            return
        try:
            self._order.start(self._kept.next_reviews(self.judges, self._first, MOST_WORKERS))
        except BgstudyError as error:
            self._stop(str(error))
        self.progressed.emit()

    def _keep(self, review: Review, turns: list[Turn]) -> None:
        assert isinstance(review.key, TurnsKey)
        try:
            self._kept.keep(review.key, turns)
        except BgstudyError as error:
            self._stop(str(error))
            return
        self._ask()
        self._desk.matches_changed.emit()
        for problem in problems_in(turns):
            self._desk.model.refused.emit(problem)

    def _failed(self, problem: str) -> None:
        """If it was the engine that could not run, the solver still can."""
        if self.why_no_engine:
            self._stop(problem)
        else:
            self.why_no_engine = problem
            self._ask()

    def _stop(self, problem: str) -> None:
        self.pause()
        self._desk.model.refused.emit(f"The review of your matches has stopped. {problem}")


def reviewer_of(desk: Desk) -> Reviewer:
    """The window's one reviewer, which is made when it is first wanted."""
    return desk.findChild(Reviewer) or Reviewer(desk)

"""Has the workers judge the turns that wait, a game at a time, and keeps each result as it comes."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from bgstudy.engine import sage
from bgstudy.engine.queue import MOST_WORKERS
from bgstudy.engine.task import AnyTask
from bgstudy.errors import BgstudyError
from bgstudy.review.judge import Judge, Review, problems_in, why_no_review
from bgstudy.review.plays import PlayReview
from bgstudy.store.matches import plays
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

    @property
    def judges_plays(self) -> bool:
        return self._desk.home.preferences.reviews_plays and not self.why_no_engine

    def review_plays(self, wanted: bool) -> None:
        self._desk.prefer(self._desk.home.preferences._replace(reviews_plays=wanted))
        self._ask()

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
        if sum(isinstance(each, Review) for each in self._order.waiting) < MOST_WORKERS:
            self._ask()

    def _ask(self) -> None:
        """Games that are being judged come out of the store again, and so stay wanted."""
        if self.paused:
            return
        try:
            reviews: list[AnyTask] = [
                *self._kept.next_reviews(self.judges, self._first, MOST_WORKERS)
            ]
            if self.judges_plays and len(reviews) < MOST_WORKERS:
                reviews += plays.next_reviews(self._kept, self._first, MOST_WORKERS - len(reviews))
            self._order.start(reviews)
        except BgstudyError as error:
            self._stop(str(error))
        self.progressed.emit()

    def _keep(self, review: Review | PlayReview, judged: list[Any]) -> None:
        try:
            if isinstance(review, PlayReview):
                plays.keep(self._kept, review, judged)
            else:
                assert isinstance(review.key, TurnsKey)
                self._kept.keep(review.key, judged)
        except BgstudyError as error:
            self._stop(str(error))
            return
        self._ask()
        self._desk.matches_changed.emit()
        for problem in problems_in(judged if isinstance(review, Review) else ()):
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

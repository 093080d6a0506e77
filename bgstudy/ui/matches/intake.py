"""Reads the files that the user has opened, a match at a time, so that the window keeps answering."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bgstudy.errors import BgstudyError
from bgstudy.review.judge import within_reach
from bgstudy.store.match_files import files_at, matches_in, problem_line
from bgstudy.store.matches.kept import Outcome
from bgstudy.ui.shell.desk import Desk
from bgstudy.views.matches.words import matches_text

_MOST_LINES = 1000
_DONE = object()


class Intake(QObject):
    """The reading of match files into the store.

    `opened` gives the first match that comes of what the user opened. `problems` has a line for each refusal.
    """

    opened = Signal(int)
    kept_one = Signal()
    progressed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._kept = desk, desk.home.matches
        self._texts: list[str] = []
        self._work: Iterator[None] | None = None
        self._show_first = False
        self._outcomes: Counter[Outcome] = Counter()
        self.problems: list[str] = []
        self._refused = 0
        self._ticker = QTimer(self, interval=0)
        self._ticker.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return self._ticker.isActive()

    def open_paths(self, paths: Sequence[Path]) -> None:
        files, problems = files_at(paths)
        self._begin(show_first=len(files) <= len(paths))  # a folder is better seen in the totals
        for problem in problems:
            self._refuse(problem)
        self._kept.queue_files(files)
        self.resume()

    def open_text(self, text: str) -> None:
        self._begin(show_first=True)
        self._texts.append(text)
        self.resume()

    def _begin(self, show_first: bool) -> None:
        self._show_first = show_first
        if not self.busy:
            self.dismiss()

    def dismiss(self) -> None:
        self._outcomes.clear()
        self.problems, self._refused = [], 0

    def resume(self) -> None:
        self._work = self._work or self._read_all()
        self._ticker.start()
        self.progressed.emit()

    def pause(self) -> None:
        self._ticker.stop()

    def forget_files(self) -> None:
        self._work = None
        self._kept.forget_files()

    def _step(self) -> None:
        """A failure to keep a match stops the work, and leaves its file in the queue."""
        work, self._work = self._work, None
        try:
            with self._desk.model.reporting():
                if work and next(work, _DONE) is not _DONE:
                    self._work = work
        finally:
            if self._work is None:
                self.pause()
            self.progressed.emit()

    def _read_all(self) -> Iterator[None]:
        while source := self._texts.pop(0) if self._texts else self._kept.next_file():
            for found in matches_in(source):
                if isinstance(found, BgstudyError):
                    self._refuse(problem_line(source, found))
                else:
                    self._note(*self._kept.add(within_reach(found), date.today()))
                yield
            if isinstance(source, Path):
                self._kept.forget_files(source)

    def _note(self, match: int, outcome: Outcome) -> None:
        self._outcomes[outcome] += 1
        self.kept_one.emit()
        if self._show_first:
            self._show_first = False
            self.opened.emit(match)

    def _refuse(self, line: str) -> None:
        self._refused += 1
        if len(self.problems) < _MOST_LINES:
            self.problems.append(line)

    @property
    def summary(self) -> str:
        """What came of the files. One match that was simply added needs no words."""
        if self._outcomes == {Outcome.ADDED: 1} and not self._refused:
            return ""
        said = {
            Outcome.ADDED: "{matches} {was} added.",
            Outcome.REPLACED: "{matches} replaced a copy that had less in it.",
            Outcome.GAINED_PLAYS: "{matches} {was} here already, and can now be replayed.",
            Outcome.ALREADY_HERE: "{matches} {was} here already.",
        }
        sentences = [
            sentence.format(matches=matches_text(number), was="was" if number == 1 else "were")
            for outcome, sentence in said.items()
            if (number := self._outcomes[outcome])
        ]
        if self._refused:
            sentences.append(
                f"{self._refused:,} could not be read:"
                if sentences or self._refused > 1
                else "That could not be read:"
            )
        return " ".join(sentences)

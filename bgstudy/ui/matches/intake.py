"""Reads the files that the user has opened, a match at a time, so that the window keeps answering."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bgstudy.errors import BgstudyError, FileError, NotAMatch
from bgstudy.formats.positions.sets import MOST_POSITIONS, Member
from bgstudy.record.match import Match
from bgstudy.review.judge import within_reach
from bgstudy.store.match_files import as_a_set, files_at, matches_in, problem_line
from bgstudy.store.matches.kept import Outcome
from bgstudy.store.matches.watched import Arrival, arrivals, mark_read
from bgstudy.study.on_view import POSITION_TAB
from bgstudy.ui.position.set_offer import SetOffer
from bgstudy.ui.shell.desk import Desk
from bgstudy.views.matches.words import matches_text

_MOST_LINES = 1000
_LOOK_EVERY = 2000  # milliseconds
_DONE = object()


class Intake(QObject):
    """The reading of match files into the store.

    `opened` gives the first match that comes of what the user opened. `problems` has a line for each refusal.
    Saved positions among the files are offered as a set at the end.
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
        self._positions: list[Member] = []
        self._set_name = "Saved positions"
        self._arrivals: list[Arrival] = []
        self._watch = QTimer(self, interval=_LOOK_EVERY)
        self._watch.timeout.connect(self._look)
        self._ticker = QTimer(self, interval=0)
        self._ticker.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return self._ticker.isActive()

    def open_paths(self, paths: Sequence[Path]) -> None:
        files, problems = files_at(paths)
        self._begin(show_first=len(files) <= len(paths))  # a folder is better seen in the totals
        self._set_name = (paths[0].parent if paths[1:] else paths[0]).absolute().stem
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
        self._watch.start()
        self.progressed.emit()

    def pause(self) -> None:
        self._ticker.stop()
        self._watch.stop()

    def _look(self) -> None:
        folder = self._desk.home.preferences.watched_folder
        if folder and not self.busy:
            self._watch.stop()  # a store that fails is told of once
            with self._desk.model.reporting():
                self._arrivals = arrivals(self._kept, Path(folder))
                self._watch.start()
                if self._arrivals:
                    self.resume()

    def forget_files(self) -> None:
        self._work = None
        self._kept.forget_files()

    def _step(self) -> None:
        """A failure to keep a match stops the work, and leaves its file in the queue."""
        work, self._work = self._work, None
        try:
            with self._desk.model.reporting():
                self._watch.stop()
                if work and next(work, _DONE) is not _DONE:
                    self._work = work
                self._watch.start()
        finally:
            if self._work is None:
                self._ticker.stop()
            self.progressed.emit()

    def _read_all(self) -> Iterator[None]:
        """What the user has opened comes before the watched folder."""
        added = 0
        while True:
            if source := self._texts.pop(0) if self._texts else self._kept.next_file():
                yield from self._read(source)
            elif self._positions:
                self._offer_positions()
            elif self._arrivals:
                added += yield from self._read_arrival(self._arrivals.pop(0))
            else:
                break
        if added:
            told = f"Your watched folder had {matches_text(added)} to add to the Matches tab."
            self._desk.model.told.emit(told)

    def _read(self, source: Path | str) -> Iterator[None]:
        for found in matches_in(source):
            if isinstance(found, BgstudyError):
                self._refuse(problem_line(source, found))
            elif isinstance(found, Match):
                self._note(*self._kept.add(within_reach(found), date.today()))
            elif len(self._positions) <= MOST_POSITIONS:
                self._positions.append(found)
            yield
        if isinstance(source, Path):
            self._kept.forget_files(source)

    def _offer_positions(self) -> None:
        found, self._positions = as_a_set(self._set_name, self._positions), []
        if not self._outcomes:  # there is nothing to see among the matches
            found = found._replace(problems=(*found.problems, *self.problems))
            self.dismiss()
            self._desk.model.show_tab(POSITION_TAB)
        SetOffer(self._desk, found).open()

    def _read_arrival(self, arrival: Arrival) -> Generator[None, None, int]:
        """How many matches it added. Only a file that is itself a match is worth a refusal."""
        added = 0
        for found in matches_in(arrival.path):
            if isinstance(found, Match):
                _, outcome = self._kept.add(within_reach(found), date.today())
                added += outcome is not Outcome.ALREADY_HERE
                self.kept_one.emit()
            elif isinstance(found, FileError):  # the browser may still hold it
                return added
            elif (
                not isinstance(found, NotAMatch | Member) and arrival.path.suffix.lower() != ".zip"
            ):
                self._refuse(problem_line(arrival.path, found))
            yield
        mark_read(self._kept, arrival)
        return added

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

"""Holds the current study, and tells every view when it changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from bgstudy.errors import BgstudyError
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.study.state import Study
from bgstudy.study.trail import Trail


class Model(QObject):
    changed = Signal()
    refused = Signal(str)
    told = Signal(str)
    tables_changed = Signal()

    def __init__(self, study: Study, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.study = study
        self.trail = Trail()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Bad input inside this block becomes a message."""
        try:
            yield
        except BgstudyError as error:
            self.changed.emit()  # puts back any control that shows the refused value
            self.refused.emit(str(error))

    def apply(self, change: Callable[[Study], Study]) -> None:
        with self.reporting():
            study = change(self.study)
            self.trail.record(self.study, study)
            self._show(study)

    def set(self, **fields: Any) -> None:
        self.apply(lambda study: replace(study, **fields))

    def change_scoreboard(self, change: Callable[[Scoreboard], Scoreboard]) -> None:
        self.apply(lambda study: study.showing(change(study.scoreboard)))

    def retrace(self, back: bool) -> None:
        with self.reporting():
            if visited := self.trail.step(self.study.scoreboard, back):
                self._show(self.study.showing(visited))

    def undo_board(self) -> None:
        with self.reporting():
            self._show(self.trail.undone(self.study))

    def _show(self, study: Study) -> None:
        self.study = study
        self.changed.emit()

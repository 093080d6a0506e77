"""Saves the settings soon after each change, in case the window is never closed."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QMessageBox

from bgstudy.errors import FileError
from bgstudy.study.state import Study
from bgstudy.ui.shell.desk import Desk

_DELAY_MS = 2000


class Autosave(QObject):
    """The saving of the settings, soon after a change and on closing.

    `study` gives the user's own study, which during the course is not the one on view.
    """

    def __init__(self, desk: Desk, study: Callable[[], Study]) -> None:
        super().__init__(desk)
        self._desk, self._study = desk, study
        self._failing = False
        self.last_word: QMessageBox | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._save_and_carry_on)
        desk.model.acted.connect(self._timer.start)
        desk.preferences_changed.connect(self._timer.start)

    def _save(self) -> str | None:
        """Save, and return a message only for the first of a run of failures."""
        home, told = self._desk.home, self._failing
        geometry = bytes(self._desk.window.saveGeometry().toHex().data()).decode()
        home.preferences = home.preferences._replace(geometry=geometry)
        try:
            home.save(self._study())
        except FileError as error:
            self._failing = True
            return None if told else f"Your settings are not being saved. {error}"
        self._failing = False
        return None

    def _save_and_carry_on(self) -> None:
        if problem := self._save():
            self._desk.model.refused.emit(problem)

    def save_to_close(self) -> None:
        """A failure does not keep the window open, so its message needs a box of its own."""
        self._timer.stop()
        if problem := self._save():
            self.last_word = QMessageBox(QMessageBox.Icon.Warning, "bgstudy", problem)
            self.last_word.setTextFormat(Qt.TextFormat.PlainText)
            self.last_word.show()

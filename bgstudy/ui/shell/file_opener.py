"""macOS does not put a file on the command line. It sends an event, even to a running app."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from bgstudy.ui.shell.window import MainWindow


class FileOpener(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_file(event.file())
        return isinstance(event, QFileOpenEvent)

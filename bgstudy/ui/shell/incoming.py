"""The ways in for text and files. `opening` loads every reader, so it waits until something comes."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.widgets.dialog import file_to_open


def take_text(desk: Desk, text: str) -> None:
    from bgstudy.ui.shell.opening import open_text

    open_text(desk, text)


def take_paths(desk: Desk, paths: Sequence[Path]) -> None:
    from bgstudy.ui.shell.opening import open_paths

    open_paths(desk, paths)


def take_mime(desk: Desk, given: QMimeData | None) -> None:
    """Take what was dropped or pasted, which is files if they were copied in a file manager."""
    files = [
        Path(url.toLocalFile()) for url in (given.urls() if given else ()) if url.isLocalFile()
    ]
    if files:
        take_paths(desk, files)
    else:
        take_text(desk, given.text() if given else "")


def _open_position(desk: Desk) -> None:
    if path := file_to_open(
        desk.window, "Open a position or a set", "Positions (*.txt *.xgp *.sgf *.zip)"
    ):
        take_paths(desk, [path])


OPEN = Command("&Open Position or Set…", _open_position, "Ctrl+O")
PASTE = Command(
    "&Paste",
    lambda desk: take_mime(desk, QGuiApplication.clipboard().mimeData()),
    "Ctrl+V",
)

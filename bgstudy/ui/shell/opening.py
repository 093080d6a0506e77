"""Text and files that are pasted, dropped, typed or opened, whatever they hold."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication

from bgstudy.formats.tables.any import looks_like_table
from bgstudy.store.files import read_text
from bgstudy.study.entry import with_text
from bgstudy.ui.library.commands import preview_table
from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.widgets.dialog import file_to_open


class Opener(NamedTuple):
    """`open` is given the text, and the name of its file if it came from one."""

    recognises: Callable[[str], bool]
    open: Callable[[Desk, str, str | None], object]


# The first that recognises a text opens it. The last takes a position or a score, or says why not.
OPENERS = (
    Opener(looks_like_table, preview_table),
    Opener(lambda _: True, lambda desk, text, _: desk.model.apply(lambda s: with_text(s, text))),
)


def take_text(desk: Desk, text: str, name: str | None = None) -> None:
    with desk.model.reporting():
        next(opener for opener in OPENERS if opener.recognises(text)).open(desk, text, name)


def take_file(desk: Desk, path: Path) -> None:
    with desk.model.reporting():
        take_text(desk, read_text(path), path.stem)


def _open_position(desk: Desk) -> None:
    if path := file_to_open(desk.window, "Open a position", "Text (*.txt)"):
        take_file(desk, path)


OPEN = Command("&Open Position…", _open_position, "Ctrl+O")
PASTE = Command(
    "&Paste Position, Score or Table",
    lambda desk: take_text(desk, QGuiApplication.clipboard().text()),
    "Ctrl+V",
)

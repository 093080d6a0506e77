"""Copying and saving the position on the board."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from bgstudy.formats.positions.gnubg_id import format_gnubg_id
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.position.position import Position
from bgstudy.ui.position.saved_dialog import PositionsDialog
from bgstudy.ui.shell.desk import Command, Desk


def copy_text(desk: Desk, text: str) -> None:
    QGuiApplication.clipboard().setText(text)
    desk.model.told.emit(f"Copied {text}")


def _copy_id(desk: Desk, write: Callable[[Position], str]) -> None:
    position = desk.model.study.position
    position.check_playable()
    copy_text(desk, write(position))


def _show_saved(desk: Desk) -> None:
    PositionsDialog(desk.window, desk.model, desk.home.positions).open()


COPY_XGID = Command("XGID", lambda desk: _copy_id(desk, format_xgid))
COPY_GNUBG_ID = Command("GNUbg id", lambda desk: _copy_id(desk, format_gnubg_id))
SAVED = Command("&Saved Positions…", _show_saved, "Ctrl+S")

"""Checks that turn a Qt that cannot start into one line of explanation."""

import os
import sys
from importlib import import_module

from bgstudy.errors import BgstudyError

_REMEDY = "`python3 packaging/launch.py` installs what Qt needs, or prints the command that will."


def require_qt() -> None:
    try:
        import_module("PySide6.QtGui")
    except ImportError as error:
        raise BgstudyError(f"Qt cannot be loaded ({error}). {_REMEDY}") from None


def require_display() -> None:
    if sys.platform in ("win32", "darwin"):
        return
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and not chosen.startswith(("xcb", "wayland")):
        return
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise BgstudyError(
            "There is no display to open the window on; the other commands work without one "
            "(see bgstudy --help)."
        )


def explain_fatal_errors() -> None:
    """Qt aborts when it cannot reach the display. Until it has started, exit with the cause instead."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    causes: list[str] = []

    def handle(kind: QtMsgType, _context: object, message: str) -> None:
        causes.append(message.splitlines()[0] if message else "")
        if kind == QtMsgType.QtFatalMsg:
            print(
                f"bgstudy: The display cannot be opened: {causes[0].strip()}",
                file=sys.stderr,
                flush=True,
            )
            os._exit(2)

    qInstallMessageHandler(handle)

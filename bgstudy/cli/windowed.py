"""The `bgstudy-window` command. It has no console, so a failure to start is shown in a dialog."""

import sys
import traceback

from bgstudy.cli import main as command
from bgstudy.cli.common import tell
from bgstudy.cli.qt import require_display, require_qt
from bgstudy.errors import BgstudyError

_ERROR_ICON = 0x10


def _show(message: str) -> None:
    if sys.platform == "win32":  # this works even when it is Qt that cannot be loaded
        from ctypes import windll

        windll.user32.MessageBoxW(None, message, "bgstudy", _ERROR_ICON)
        return
    try:
        require_display()
        require_qt()
    except BgstudyError:
        tell(message)
        return
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    _application = QApplication.instance() or QApplication(["bgstudy"])
    box = QMessageBox(QMessageBox.Icon.Critical, "bgstudy", message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def main() -> int:
    try:
        return command.main(refuse=_show)
    except Exception:  # noqa: BLE001 (there is nowhere else for it to be seen)
        details = traceback.format_exc(limit=-3)
        _show(f"bgstudy could not start. Installing it again may help.\n\n{details}")
        return 1

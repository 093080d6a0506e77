"""An unexpected error is logged and shown, and the app carries on."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.dialog import Dialog
from bgstudy.ui.widgets.layout import STRETCH, column, row
from bgstudy.version import VERSION

_LONGEST_LOG = 1024 * 1024


class ErrorDialog(Dialog):
    def __init__(self, parent: QWidget, details: str, log: Path) -> None:
        super().__init__(parent, "bgstudy: something went wrong", (50, 30))
        said = f"That was bgstudy's fault, not yours, and you can carry on. The details are also in {log}."
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName("Details")
        self.copy = button("&Copy details", lambda: QGuiApplication.clipboard().setText(details))
        buttons = row(self.copy, STRETCH, button("Close", self.reject))
        self.setLayout(column(label(said, wrap=True), self.details, buttons, margin=theme.WIDE))


def report_error(window: QWidget, log: Path, error: BaseException) -> None:
    versions = f"bgstudy {VERSION}, Python {platform.python_version()}, Qt {qVersion()}"
    versions += f", {platform.platform()}"
    details = f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}\n{''.join(traceback.format_exception(error))}"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LONGEST_LOG:
            log.replace(log.with_suffix(".old"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{details}\n")
    # A fault in painting comes again at every repaint, and one dialog is enough.
    if not any(dialog.isVisible() for dialog in window.findChildren(ErrorDialog)):
        ErrorDialog(window, details, log).open()

"""The commands that print."""

from typing import TYPE_CHECKING

from bgstudy.ui.shell.desk import Command, Desk

if TYPE_CHECKING:
    from bgstudy.ui.printing.dialog import SheetDialog


def preview_sheet(desk: Desk) -> "SheetDialog":
    from bgstudy.ui.printing.dialog import SheetDialog  # loads the sheets and Qt's printing

    dialog = SheetDialog(desk)
    dialog.open()
    return dialog


PREVIEW = Command("Print Pre&view…", preview_sheet, "Ctrl+P")
PRINT = Command("&Print…", lambda desk: preview_sheet(desk).send_to_printer(), "Ctrl+Shift+P")
EXPORT_PDF = Command("&Export PDF…", lambda desk: preview_sheet(desk).export_pdf(), "Ctrl+E")

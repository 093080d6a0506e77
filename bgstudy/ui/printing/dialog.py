"""One dialog for every sheet: choose, see, and print or save."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox, QWidget

from bgstudy.errors import BgstudyError
from bgstudy.figures import count
from bgstudy.sheets.compose import Sheet, compose, local_paper
from bgstudy.sheets.layouts import LAYOUTS
from bgstudy.sheets.output import FILE_FORMATS, page_layout, paint_pages, sheet_files
from bgstudy.store.files import write_file
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, button, describe, label
from bgstudy.ui.widgets.dialog import Dialog, confirm, file_to_save
from bgstudy.ui.widgets.layout import STRETCH, column, holding, row, steady
from bgstudy.views.sheet_options import BLANKS, LONGEST_TITLE, PAPERS, SheetOptions

_FORMATS = {suffix: file_format.name for suffix, file_format in FILE_FORMATS.items()}


class Preview(QWidget):
    """The pages side by side, painted by the code that prints them."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.sheet: Sheet | None = None
        self.setMinimumSize(theme.em(18), theme.em(18))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colours(self).tint(0.25))
            pages = self.sheet.pages if self.sheet else []
            for index, page in enumerate(pages):
                slot = QRectF(
                    index * self.width() / len(pages), 0, self.width() / len(pages), self.height()
                )
                scale = min(
                    (slot.width() - 2 * theme.GAP) / page.width,
                    (slot.height() - 2 * theme.GAP) / page.height,
                )
                paper = QRectF(0, 0, page.width * scale, page.height * scale)
                painter.save()
                painter.translate(slot.center() - paper.center())
                painter.fillRect(paper, page.colours.background)
                page.paint(painter, scale)
                painter.restore()


class SheetDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "Print a cheat sheet", (72, 52))
        self._desk = desk
        options, reach = desk.home.preferences.sheet, desk.model.study.table.size
        layouts = {key: layout.name for key, layout in LAYOUTS.items()}
        self.layouts = self._choice("Layout", layouts, options.layout)
        self.blanks = self._choice("Leave blank", BLANKS, options.blanks)
        self.reach = QSpinBox(minimum=1, maximum=reach, suffix="-away")
        self.reach.setSpecialValueText("Automatic")
        describe(
            self.reach,
            "Up to",
            "Automatic is the usual size for the layout, or the most that stays legible.",
        )
        self.reach.setValue(options.size if 0 < options.size <= reach else 1)
        self.reach.valueChanged.connect(self._choose)
        decimals = {0: "None: 65", 1: "One: 64.8", 2: "Two: 64.77"}
        self.decimals = self._choice("Decimals", decimals, options.decimals)
        self.paper = self._choice("Paper", PAPERS, options.paper or local_paper())
        self.grey = self._choice("Ink", {False: "Colour", True: "Grey"}, options.grey)
        self.title = QLineEdit(options.title, maxLength=LONGEST_TITLE, placeholderText="Optional")
        describe(self.title, "Title", "Printed in place of the usual title.")
        self.title.textEdited.connect(self._choose)
        self.preview, self.summary = Preview(), label(role=theme.MUTED, wrap=True)
        self.done_note = label(role=theme.TAKE, wrap=True)
        steady(self.done_note)
        self.save = button("&Save…", self.save_as, "Save as PDF, SVG or PNG.")
        self.print = button("&Print…", self.send_to_printer)
        self._form = QFormLayout()
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        for field in (
            self.layouts,
            self.blanks,
            self.reach,
            self.decimals,
            self.paper,
            self.grey,
            self.title,
        ):
            self._form.addRow(field.accessibleName(), field)
        buttons = row(button("Close", self.reject), STRETCH, self.save, self.print)
        side = holding(
            column(self._form, self.summary, self.done_note, self.problem, STRETCH, buttons)
        )
        side.setFixedWidth(max(self.layouts.sizeHint().width(), buttons.sizeHint().width()))
        self.setLayout(row(side, self.preview, gap=theme.WIDE, margin=theme.WIDE))
        self._choose()

    def _choice(self, name: str, choices: Mapping[Any, str], chosen: object) -> Choice:
        choice = Choice(name, "", choices, lambda _: self._choose())
        if chosen in choices:
            choice.show_key(chosen)
        return choice

    def _choose(self) -> None:
        preferences, size = self._desk.home.preferences, self.reach.value()
        # The paper goes on following the locale until the user chooses another.
        by_locale = not preferences.sheet.paper and self.paper.key == local_paper()
        options = SheetOptions(
            self.layouts.key,
            size if size > 1 else 0,
            self.decimals.key,
            "" if by_locale else self.paper.key,
            self.grey.key,
            self.title.text(),
            self.blanks.key,
        )
        self._desk.prefer(preferences._replace(sheet=options))
        self._form.setRowVisible(self.blanks, LAYOUTS[options.layout].has_blanks)
        self.problem.clear()
        self.summary.clear()
        self.done_note.clear()
        try:
            sheet = self.preview.sheet = compose(self._desk.model.study, options)
            self.summary.setText(
                f"{count(len(sheet.pages), 'page')}, to {sheet.size}-away.\n\n{sheet.assumes}"
            )
        except BgstudyError as error:
            self.preview.sheet = None
            self.problem.setText(str(error))
        self.save.setEnabled(self.preview.sheet is not None)
        self.print.setEnabled(self.preview.sheet is not None)
        self.preview.update()

    def save_as(self, formats: dict[str, str] = _FORMATS, title: str = "Save the sheet") -> None:
        sheet = self.preview.sheet
        if sheet and (path := file_to_save(self, title, f"bgstudy-{self.layouts.key}", formats)):
            self.attempt(lambda: self._save_if_allowed(sheet_files(sheet, path)))

    def _save_if_allowed(self, files: dict[Path, bytes]) -> None:
        """The file dialog has asked about the first file, but knows nothing of the others."""
        if taken := [path.name for path in list(files)[1:] if os.path.lexists(path)]:
            question = f"Each page needs a file, and {' and '.join(taken)} already exists."
            confirm(self, question, "Replace", lambda: self.attempt(lambda: self._save(files)))
        else:
            self._save(files)

    def _save(self, files: dict[Path, bytes]) -> None:
        for path, data in files.items():
            write_file(path, data)
        self.done_note.setText(f"Saved {' and '.join(map(str, files))}.")

    def export_pdf(self) -> None:
        self.save_as({"pdf": "PDF"}, "Export PDF")

    def send_to_printer(self) -> None:
        sheet = self.preview.sheet
        if sheet is None:
            return
        if not QPrinterInfo.availablePrinterNames():
            self.summary.setText("No printer was found. Save a PDF to print elsewhere.")
            self.save_as({"pdf": "PDF"}, "No printer was found: save a PDF")
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(sheet.title)
        printer.setPageLayout(page_layout(sheet))
        printer.setFullPage(True)
        if LAYOUTS[self.layouts.key].two_sided:
            printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
        dialog = QPrintDialog(printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        if dialog.exec() and self.attempt(lambda: paint_pages(sheet.pages, printer)):
            self._desk.model.told.emit("The sheet has been sent to the printer.")
            self.accept()

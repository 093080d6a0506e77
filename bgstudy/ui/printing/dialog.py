"""One dialog for every sheet: choose, see, and print or save."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox, QWidget

from bgstudy.errors import BgstudyError
from bgstudy.figures import count
from bgstudy.sheets.compose import Sheet, compose, local_paper
from bgstudy.sheets.output import page_layout, paint_pages, save_sheet
from bgstudy.store.settings import Preferences
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, button, describe, label
from bgstudy.ui.widgets.dialog import Dialog, file_to_save
from bgstudy.ui.widgets.layout import STRETCH, column, holding, row
from bgstudy.views.sheet_options import BLANKS, LAYOUTS, LONGEST_TITLE, PAPERS

_FORMATS = {"pdf": "PDF", "svg": "SVG", "png": "PNG"}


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
    def __init__(self, parent: QWidget, model: Model, preferences: Preferences) -> None:
        super().__init__(parent, "Print a cheat sheet", (72, 52))
        self._model, self._preferences = model, preferences
        if preferences.sheet.size > model.study.table.size:
            preferences.sheet = replace(preferences.sheet, size=0)
        options = preferences.sheet
        self.layouts = self._choice("layout", "Layout", LAYOUTS)
        self.blanks = self._choice("blanks", "Leave blank", BLANKS)
        self.reach = QSpinBox(minimum=1, maximum=model.study.table.size, suffix="-away")
        self.reach.setSpecialValueText("Automatic")
        describe(self.reach, "Up to", "Automatic is 11-away, or the most that stays legible.")
        self.reach.setValue(options.size or 1)
        self.reach.valueChanged.connect(lambda size: self._choose(size=size if size > 1 else 0))
        self.decimals = self._choice(
            "decimals", "Decimals", {0: "None: 65", 1: "One: 64.8", 2: "Two: 64.77"}
        )
        self.paper = self._choice("paper", "Paper", PAPERS)
        self.paper.show_key(options.paper or local_paper())
        self.grey = self._choice("grey", "Ink", {False: "Colour", True: "Grey"})
        self.title = QLineEdit(options.title, maxLength=LONGEST_TITLE, placeholderText="Optional")
        describe(self.title, "Title", "Printed in place of the usual title.")
        self.title.textEdited.connect(lambda title: self._choose(title=title))
        self.preview, self.summary = Preview(), label(role=theme.MUTED, wrap=True)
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
        side = holding(column(self._form, self.summary, self.problem, STRETCH, buttons))
        side.setFixedWidth(max(self.layouts.sizeHint().width(), buttons.sizeHint().width()))
        self.setLayout(row(side, self.preview, gap=theme.WIDE, margin=theme.WIDE))
        self._choose()

    def _choice(self, field: str, name: str, choices: dict[Any, str]) -> Choice:
        choice = Choice(name, "", choices, lambda key: self._choose(**{field: key}))
        choice.show_key(getattr(self._preferences.sheet, field))
        return choice

    def _choose(self, **changes: Any) -> None:
        options = self._preferences.sheet = replace(self._preferences.sheet, **changes)
        self._form.setRowVisible(self.blanks, options.layout == "worksheet")
        self.problem.clear()
        self.summary.clear()
        try:
            sheet = self.preview.sheet = compose(self._model.study, options)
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
        sheet, name = self.preview.sheet, f"bgstudy-{self._preferences.sheet.layout}"
        if sheet and (path := file_to_save(self, title, name, formats)):
            self.attempt(
                lambda: self._finish(f"Saved {' and '.join(map(str, save_sheet(sheet, path)))}.")
            )

    def _finish(self, message: str) -> None:
        self._model.told.emit(message)
        self.accept()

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
        if self._preferences.sheet.layout == "wallet":
            printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
        dialog = QPrintDialog(printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        if dialog.exec() and self.attempt(lambda: paint_pages(sheet.pages, printer)):
            self._finish("The sheet has been sent to the printer.")

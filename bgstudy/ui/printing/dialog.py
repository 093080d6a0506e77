"""One dialog for every sheet: choose, see, and print or save."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox

from bgstudy.errors import BgstudyError, SheetError
from bgstudy.figures import count
from bgstudy.review.totals import Whose
from bgstudy.sheets.compose import Sheet, compose, local_paper
from bgstudy.sheets.layouts import LAYOUTS
from bgstudy.sheets.layouts.quiz import QUIZ
from bgstudy.sheets.layouts.view import VIEW
from bgstudy.sheets.output import FILE_FORMATS, page_layout, paint_pages, sheet_files
from bgstudy.sheets.page import Page
from bgstudy.store.files import write_file
from bgstudy.store.sets import SavedSet
from bgstudy.study.on_view import POSITION_TAB
from bgstudy.ui.printing.preview import Preview
from bgstudy.ui.printing.quiz_source import QuizSource, StillWorking
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, button, describe, label
from bgstudy.ui.widgets.dialog import Dialog, confirm, file_to_save
from bgstudy.ui.widgets.layout import STRETCH, column, holding, row, steady
from bgstudy.views.sheet_options import (
    BLANKS,
    BOARDS_ON_A_PAGE,
    LONGEST_TITLE,
    PAPERS,
    SheetOptions,
)

_FORMATS = {suffix: file_format.name for suffix, file_format in FILE_FORMATS.items()}


def pages_wanted(sheet: Sheet, printer: QPrinter) -> list[Page]:
    """The pages in the range that was chosen, where no range means all of them."""
    ranges = printer.pageRanges()
    pages = [
        page for n, page in enumerate(sheet.pages, 1) if ranges.isEmpty() or ranges.contains(n)
    ]
    if not pages:
        raise SheetError(f"The sheet has only {count(len(sheet.pages), 'page')}.")
    return pages


class SheetDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, "Print a sheet", (72, 52))
        self._desk = desk
        options, reach = desk.home.preferences.sheet, desk.model.study.table.size
        layouts = {key: layout.name for key, layout in LAYOUTS.items()}
        self._offered = VIEW.key if desk.model.study.tab == POSITION_TAB else None
        self.layouts = self._choice("Layout", layouts, self._offered or options.layout)
        self.blanks = self._choice("Leave blank", BLANKS, options.blanks)
        self.positions = QuizSource(desk)
        self.positions.changed.connect(self._show_sheet)
        self.finished.connect(lambda: desk.analyses.dismiss(self.positions.order))
        desk.model.changed.connect(self._catch_up)
        boards = {number: f"{number} boards" for number in BOARDS_ON_A_PAGE}
        self.boards = self._choice("On each page", boards, options.boards)
        self.reach = QSpinBox(minimum=1, maximum=reach, suffix="-away")
        self.reach.setSpecialValueText("Automatic")
        describe(
            self.reach,
            "Up to",
            "Automatic is the most that stays legible, or for Scores the match that you train for.",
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
            self.positions,
            self.boards,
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
            self.boards.key,
        )
        # A layout that was only offered for a position does not replace the user's own.
        kept = preferences.sheet.layout if options.layout == self._offered else options.layout
        self._desk.prefer(preferences._replace(sheet=replace(options, layout=kept)))
        self._options = options
        layout = LAYOUTS[options.layout]
        self._form.setRowVisible(self.blanks, layout.has_blanks)
        for field in (self.positions, self.boards, self.reach, self.decimals):
            is_for_a_quiz = field in (self.positions, self.boards)
            self._form.setRowVisible(field, is_for_a_quiz is layout.of_positions)
        self._show_sheet()

    def _show_sheet(self) -> None:
        for text in (self.problem, self.summary, self.done_note):
            text.clear()
        study, sheet = self._desk.model.study, None
        layout = LAYOUTS[self._options.layout]
        is_quiz, options = layout.of_positions, self._options
        if layout.of_a_match and not options.size:
            planned = self._desk.home.preferences.longest_match
            options = replace(options, size=min(planned, study.table.size))
        try:
            sheet = compose(self.positions.in_study(study) if is_quiz else study, options)
            pages = count(len(sheet.pages), "page")
            self.summary.setText(
                f"{pages}, with the answers last. {self.positions.remark}"
                if is_quiz
                else f"{pages}, to {sheet.size}-away. {layout.remark}\n\n{sheet.assumes}"
            )
        except StillWorking as wait:
            self.summary.setText(str(wait))
        except BgstudyError as error:
            self.problem.setText(str(error))
        self.preview.show_sheet(sheet)
        self.save.setEnabled(sheet is not None)
        self.print.setEnabled(sheet is not None)

    def _catch_up(self) -> None:
        """What the sheet was waiting for, such as a score map, may have come."""
        if self.preview.sheet is None:
            self._show_sheet()

    def show_quiz(self, chosen: SavedSet | Whose) -> None:
        self.layouts.show_key(QUIZ.key)
        self.positions.show_source(chosen)
        self._choose()

    def save_as(self, formats: dict[str, str] = _FORMATS, title: str = "Save the sheet") -> None:
        sheet = self.preview.sheet
        if sheet and (path := file_to_save(self, title, f"bgstudy-{self.layouts.key}", formats)):
            self.attempt(lambda: self._save_if_allowed(sheet_files(sheet, path)))

    def _save_if_allowed(self, files: dict[Path, bytes]) -> None:
        """The file dialog has asked about the first file, but knows nothing of the others."""
        if taken := [path.name for path in list(files)[1:] if os.path.lexists(path)]:
            question = f"Each page needs a file, and {taken[0]} already exists."
            confirm(self, question, "Replace", lambda: self.attempt(lambda: self._save(files)))
        else:
            self._save(files)

    def _save(self, files: dict[Path, bytes]) -> None:
        for path, data in files.items():
            write_file(path, data)
        first, *more = files
        others = (
            f" and {count(len(more), 'more page')}"
            if len(more) > 1
            else "".join(f" and {path}" for path in more)
        )
        self.done_note.setText(f"Saved {first}{others}.")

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
        dialog.setMinMax(1, len(sheet.pages))
        if dialog.exec() and self.attempt(
            lambda: paint_pages(pages_wanted(sheet, printer), printer)
        ):
            self._desk.model.told.emit("The sheet has been sent to the printer.")
            self.accept()

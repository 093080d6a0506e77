"""What the menus, a paste and a drop do. Each loads its dialog only when it is asked for."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.files import read_text, write_file
from bgstudy.store.home import Home
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets.theme import apply_theme
from bgstudy.views.table.grids import grid_view

if TYPE_CHECKING:
    from bgstudy.ui.printing.dialog import SheetDialog


class Commands(QObject):
    tour_wanted = Signal()
    entry_wanted = Signal()
    history_changed = Signal()

    def __init__(self, window: QWidget, model: Model, home: Home) -> None:
        super().__init__(window)
        self._window, self._model, self._home = window, model, home

    def take_text(self, text: str, name: str = "Pasted table") -> None:
        """A score, a position or a table, whichever it is."""
        from bgstudy.study.entry import looks_like_table, with_text

        if looks_like_table(text):
            self._preview_table(text, name)
        else:
            self._model.apply(lambda study: with_text(study, text))

    def take_file(self, path: Path) -> None:
        with self._model.reporting():
            self.take_text(read_text(path), path.stem)

    def paste(self) -> None:
        self.take_text(QGuiApplication.clipboard().text())

    def _front(self) -> QWidget:
        return QApplication.activeModalWidget() or self._window

    def _preview_table(self, text: str, name: str) -> None:
        from bgstudy.formats.tables.any import parse_table
        from bgstudy.ui.library.import_dialog import ImportDialog

        with self._model.reporting():
            table = parse_table(text, name, builtin(DEFAULT))
            ImportDialog(self._front(), self._model, self._home.library, table).open()

    def import_table(self) -> None:
        from bgstudy.ui.widgets.dialog import file_to_open

        kinds = "Match equity tables (*.xml *.met *.csv *.tsv *.txt)"
        if path := file_to_open(self._front(), "Import a table", kinds):
            with self._model.reporting():
                self._preview_table(read_text(path), path.stem)

    def export_table(self) -> None:
        from bgstudy.ui.library.tables_dialog import export_table

        with self._model.reporting():
            export_table(self._window, self._model.study.table)

    def manage_tables(self) -> None:
        from bgstudy.ui.library.tables_dialog import TablesDialog

        dialog = TablesDialog(self._window, self._model, self._home.library, self.import_table)
        self._model.refused.connect(dialog.problem.setText)
        dialog.open()

    def open_position(self) -> None:
        from bgstudy.ui.widgets.dialog import file_to_open

        if path := file_to_open(self._window, "Open a position", "Text (*.txt)"):
            self.take_file(path)

    def saved_positions(self) -> None:
        from bgstudy.ui.position.saved_dialog import PositionsDialog

        PositionsDialog(self._window, self._model, self._home.positions).open()

    def copy(self) -> None:
        if self._model.study.tab == "position":
            self.copy_id(xg=True)
        elif self._model.study.tab == "table":
            self._copy_grid()

    def copy_id(self, xg: bool) -> None:
        from bgstudy.formats.positions.gnubg_id import format_gnubg_id
        from bgstudy.formats.positions.xgid import format_xgid

        with self._model.reporting():
            position = self._model.study.position
            position.check_playable()
            text = format_xgid(position) if xg else format_gnubg_id(position)
            QGuiApplication.clipboard().setText(text)
            self._model.told.emit(f"Copied {text}")

    def _copy_grid(self) -> None:
        from bgstudy.export.grid_text import as_spreadsheet

        text = as_spreadsheet(grid_view(self._model.study), "\t", QLocale().decimalPoint())
        QGuiApplication.clipboard().setText(text)
        self._model.told.emit("The grid has been copied, ready to paste into a spreadsheet.")

    def preview_sheet(self) -> "SheetDialog":
        from bgstudy.ui.printing.dialog import SheetDialog

        dialog = SheetDialog(self._window, self._model, self._home.preferences)
        dialog.open()
        return dialog

    def print_sheet(self) -> None:
        self.preview_sheet().send_to_printer()

    def export_pdf(self) -> None:
        self.preview_sheet().export_pdf()

    def send_to_drill(self) -> None:
        """The selected cell, or on the Position tab the position, which is saved for it."""
        from bgstudy.drill.decks import card_for_cell

        study = self._model.study
        with self._model.reporting():
            card = (
                self._home.positions.card_for(study)
                if study.tab == "position"
                else card_for_cell(study)
            )
            self._home.history.pin(card, date.today())
            self._model.told.emit("It will come up in your next round on the Drill tab.")

    def load_mastery(self) -> None:
        from bgstudy.drill.progress import mastery

        self._model.apply(
            lambda study: replace(study, mastery=mastery(self._home.history.memories()))
        )

    def export_history(self) -> None:
        from bgstudy.ui.widgets.dialog import file_to_save

        if path := file_to_save(
            self._window, "Export the history", "bgstudy-history.csv", {"csv": "CSV"}
        ):
            with self._model.reporting():
                write_file(path, self._home.history.as_csv().encode("utf-8-sig"))
                self._model.told.emit(f"Saved {path}.")

    def reset_history(self) -> None:
        from bgstudy.ui.widgets.dialog import confirm

        def reset() -> None:
            with self._model.reporting():
                self._home.history.reset()
                self.history_changed.emit()

        confirm(
            self._window,
            "Forget every answer and the whole schedule? This cannot be undone.",
            "Reset",
            reset,
        )

    def export_anki(self) -> None:
        from bgstudy.export.anki import write_deck
        from bgstudy.ui.widgets.dialog import file_to_save

        if path := file_to_save(
            self._window, "Export an Anki deck", "bgstudy.apkg", {"apkg": "Anki"}
        ):
            with self._model.reporting():
                self._model.told.emit(
                    f"Saved {write_deck(path, self._model.study.table)} cards to {path}."
                )

    def quit(self) -> None:
        self._window.close()

    def set_theme(self, name: str) -> None:
        self._home.preferences.theme = name
        apply_theme(name)

    def show_glossary(self) -> None:
        from bgstudy.ui.course.help import glossary

        glossary(self._window).open()

    def show_about(self) -> None:
        from bgstudy.ui.course.help import about

        about(self._window).open()

"""The row under the scoreboard: the tabs, the table in use, and the table's controls."""

from PySide6.QtWidgets import QWidget

from bgstudy.store.library import Library
from bgstudy.study.state import TABS
from bgstudy.ui.shell.commands import Commands
from bgstudy.ui.shell.model import Model
from bgstudy.ui.table.controls import TableControls
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, Tabs, button
from bgstudy.ui.widgets.layout import STRETCH, row


class Bar(QWidget):
    def __init__(self, model: Model, library: Library, commands: Commands) -> None:
        super().__init__()
        self._model, self._library = model, library
        self.tabs = Tabs("Tabs", TABS, lambda tab: model.set(tab=tab), theme.LARGE)
        self.controls = TableControls(model, library)
        self.tables = Choice(
            "Match equity table", "The table that every figure comes from.", {}, self._use_table
        )
        self.tables.narrow(15)
        self.print = button("Print…", commands.preview_sheet, "Cheat sheets to print or save.")
        self.tour = button(
            "Start here",
            commands.tour_wanted.emit,
            "A short tour, for anyone new to match equities.",
        )
        self.setLayout(row(self.tabs, STRETCH, self.controls, self.tables, self.print, self.tour))
        model.changed.connect(self.refresh)
        model.tables_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        study = self._model.study
        # A table given by its file at launch is in use without being in the library.
        self.tables.offer(self._library.names() | {study.table.key: study.table.name})
        self.tables.show_key(study.table.key)
        self.tabs.show_key(study.tab)
        self.controls.setVisible(study.tab == "table")

    def _use_table(self, key: str) -> None:
        if key != self._model.study.table.key:
            self._model.apply(lambda study: study.with_table(self._library.table(key)))

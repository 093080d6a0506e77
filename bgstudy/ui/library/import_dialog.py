"""Shows what was understood of a table before anything is kept."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit

from bgstudy.formats.tables.any import FORMATS, parse_table
from bgstudy.match.table import Table
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.files import read_text
from bgstudy.store.library import LONGEST_NAME
from bgstudy.study.grid_options import GridOptions
from bgstudy.study.setting import TableChoice
from bgstudy.study.state import Study
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, caption, describe, label
from bgstudy.ui.widgets.dialog import Dialog, file_to_open
from bgstudy.ui.widgets.grid_table import GridTable
from bgstudy.ui.widgets.layout import STRETCH, column, row
from bgstudy.views.table.overlays.equities import HEAT
from bgstudy.views.table.shown import grid_view


class ImportDialog(Dialog):
    def __init__(self, desk: Desk, table: Table) -> None:
        super().__init__(desk.front, "Import a table", (54, 40))
        self._desk, self._table, library = desk, table, desk.home.library
        self.name = QLineEdit(library.free_name(table.name), maxLength=LONGEST_NAME)
        describe(self.name, "Name", "What the table is called in the list.")
        self.summary = label(
            " ".join([f"Read to {table.size}-away, with you down the side.", *table.notes]),
            wrap=True,
        )
        self.preview = GridTable("The table as it was read")
        options = GridOptions(overlay=HEAT.key, size=table.size, decimals=2)
        self.preview.show_view(grid_view(replace(Study.of(table), grid=options)))
        self.keep = button(
            "Import", lambda: self.attempt(self._keep), "Keep this table, and use it."
        )
        self.keep.setDefault(True)
        layout = column(
            row(caption("&Name", self.name), self.name),
            self.summary,
            self.preview,
            self.problem,
            row(STRETCH, button("Cancel", self.reject), self.keep),
            margin=theme.WIDE,
        )
        layout.setStretchFactor(self.preview, 1)
        self.setLayout(layout)

    def _keep(self) -> None:
        table = self._desk.home.library.add(self._table, self.name.text())
        self._desk.tables_changed.emit()
        self._desk.model.apply(lambda study: study.moved_to(TableChoice.of(table)))
        self.accept()


def preview_table(desk: Desk, text: str, name: str | None) -> None:
    ImportDialog(desk, parse_table(text, name or "Pasted table", builtin(DEFAULT))).open()


def choose_a_file(desk: Desk) -> None:
    patterns = " ".join(f"*.{suffix}" for each in FORMATS for suffix in each.suffixes)
    if path := file_to_open(desk.front, "Import a table", f"Match equity tables ({patterns})"):
        preview_table(desk, read_text(path), path.stem)

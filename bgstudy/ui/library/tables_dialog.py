"""Every table with its source and notice, and what can be done with it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QWidget

from bgstudy.formats.tables.spreadsheet import format_csv
from bgstudy.match.table import Table
from bgstudy.store.builtin import BUILTIN, DEFAULT
from bgstudy.store.files import write_file
from bgstudy.store.library import LONGEST_NAME, Library
from bgstudy.study.state import Study
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe
from bgstudy.ui.widgets.dialog import Dialog, confirm, file_to_save
from bgstudy.ui.widgets.layout import STRETCH, column, row


def export_table(parent: QWidget, table: Table) -> None:
    if path := file_to_save(
        parent, "Export the table", f"{table.key or 'table'}.csv", {"csv": "CSV"}
    ):
        write_file(path, format_csv(table).encode("utf-8-sig"))


class TablesDialog(Dialog):
    def __init__(
        self, parent: QWidget, model: Model, library: Library, import_table: Callable[[], None]
    ) -> None:
        super().__init__(parent, "Tables", (56, 30))
        self._model, self._library = model, library
        self.list = QListWidget()
        describe(self.list, "Tables")
        self.list.setFixedWidth(theme.em(15))
        self.list.currentRowChanged.connect(self._show_table)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        describe(self.name, "Name", "An imported table can be renamed.")
        self.about = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.about.setAccessibleName("Source and notice")
        self.rename = button(
            "&Rename", lambda: self.attempt(self._rename), "Give the table the name typed here."
        )
        self.remove = button("Re&move…", self._ask_to_remove)
        self.use = button("&Use this table", self._use)
        self.export = button(
            "&Export CSV…", lambda: self.attempt(lambda: export_table(self, self._table))
        )
        self.setLayout(
            column(
                row(self.list, column(row(self.name, self.rename, self.remove), self.about)),
                self.problem,
                row(
                    button("&Import…", import_table),
                    self.export,
                    STRETCH,
                    self.use,
                    button("Close", self.reject),
                ),
                margin=theme.WIDE,
            )
        )
        model.tables_changed.connect(self._list_tables)
        self._list_tables()

    @property
    def _table(self) -> Table:
        return self._library.table(list(self._library.names())[max(self.list.currentRow(), 0)])

    def _list_tables(self, key: str = "") -> None:
        names = self._library.names()
        key = key or self._model.study.table.key
        self.list.clear()
        self.list.addItems(list(names.values()))
        self.list.setCurrentRow(list(names).index(key) if key in names else 0)

    def _show_table(self) -> None:
        table = self._table
        imported = table.key not in BUILTIN
        self.name.setText(table.name)
        self.name.setReadOnly(not imported)
        self.rename.setEnabled(imported)
        self.remove.setEnabled(imported)
        parts = (
            table.source,
            " ".join([f"It reaches {table.size}-away.", *table.notes]),
            table.notice,
        )
        self.about.setPlainText("\n\n".join(filter(None, parts)))

    def _use(self) -> None:
        self._model.apply(lambda study: study.with_table(self._table))
        self.accept()

    def _replaced(self, key: str, table: Table | None) -> None:
        """Follow a renamed table in the study, or let go of a removed one."""

        def change(study: Study) -> Study:
            if study.compared and study.compared.key == key:
                study = replace(study, compared=table)
            return (
                study.moved_to(table or self._library.table(DEFAULT))
                if study.table.key == key
                else study
            )

        self._model.tables_changed.emit()
        self._model.apply(change)
        self._list_tables(table.key if table else "")

    def _rename(self) -> None:
        key = self._table.key
        self._replaced(key, self._library.rename(key, self.name.text()))

    def _ask_to_remove(self) -> None:
        table = self._table

        def remove() -> None:
            self._library.remove(table.key)
            self._replaced(table.key, None)

        confirm(
            self, f"Remove “{table.name}” from bgstudy?", "Remove", lambda: self.attempt(remove)
        )

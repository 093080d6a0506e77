"""Every table with its source and notice, and what can be done with it."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QWidget

from bgstudy.formats.tables.spreadsheet import format_csv
from bgstudy.match.table import Origin, Table
from bgstudy.store.files import write_file
from bgstudy.store.library import LONGEST_NAME
from bgstudy.ui.library.following import follow_library, use_table
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe
from bgstudy.ui.widgets.dialog import Dialog, confirm, file_to_save
from bgstudy.ui.widgets.layout import STRETCH, column, row


def export_table(parent: QWidget, table: Table) -> None:
    name = table.id.key if table.id.origin is Origin.BUILT_IN else "table"
    if path := file_to_save(parent, "Export the table", f"{name}.csv", {"csv": "CSV"}):
        write_file(path, format_csv(table).encode("utf-8-sig"))


class TablesDialog(Dialog):
    def __init__(self, desk: Desk, import_table: Callable[[], None]) -> None:
        super().__init__(desk.window, "Tables", (56, 30))
        self._desk, self._library = desk, desk.home.library
        self._listed: list[Table] = []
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
        desk.tables_changed.connect(self._list_tables)
        self._list_tables()

    @property
    def _table(self) -> Table:
        return self._listed[max(self.list.currentRow(), 0)]

    def _list_tables(self) -> None:
        """The selection stays where it was, unless it goes to a table that has just been added."""
        tables = [self._library.table(table_id) for table_id in self._library.names()]
        if tables == self._listed:
            return
        ids, known = [table.id for table in tables], [table.id for table in self._listed]
        added = [table_id for table_id in ids if table_id not in known]
        wanted = [*added, self._table.id] if known else [self._desk.model.study.table.id]
        self._listed = tables
        self.list.clear()
        self.list.addItems([table.name for table in tables])
        self.list.setCurrentRow(ids.index(wanted[0]) if wanted[0] in ids else 0)

    def _show_table(self) -> None:
        table = self._table
        imported = table.id.origin is Origin.IMPORTED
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
        use_table(self._desk, self._table.id)
        self.accept()

    def _rename(self) -> None:
        self._library.rename(self._table.id, self.name.text())
        follow_library(self._desk)

    def _ask_to_remove(self) -> None:
        table = self._table

        def remove() -> None:
            self._library.remove(table.id)
            follow_library(self._desk)

        confirm(
            self, f"Remove “{table.name}” from bgstudy?", "Remove", lambda: self.attempt(remove)
        )

"""Choosing, importing and exporting tables."""

from bgstudy.formats.tables.any import FORMATS, parse_table
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.files import read_text
from bgstudy.ui.library.following import follow_library
from bgstudy.ui.library.import_dialog import ImportDialog
from bgstudy.ui.library.tables_dialog import TablesDialog, export_table
from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.widgets.dialog import file_to_open


def preview_table(desk: Desk, text: str, name: str | None) -> None:
    ImportDialog(desk, parse_table(text, name or "Pasted table", builtin(DEFAULT))).open()


def _import_table(desk: Desk) -> None:
    patterns = " ".join(f"*.{suffix}" for each in FORMATS for suffix in each.suffixes)
    if path := file_to_open(desk.front, "Import a table", f"Match equity tables ({patterns})"):
        preview_table(desk, read_text(path), path.stem)


def _manage_tables(desk: Desk) -> None:
    follow_library(desk)
    dialog = TablesDialog(desk, lambda: desk.run(IMPORT))
    desk.model.refused.connect(dialog.problem.setText)
    dialog.open()


MANAGE = Command("&Tables…", _manage_tables, "Ctrl+T")
IMPORT = Command("&Import Table…", _import_table, "Ctrl+I")
EXPORT = Command(
    "Export Table as &CSV…",
    lambda desk: export_table(desk.window, desk.model.study.table.without_edge),
)

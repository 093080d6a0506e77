"""The commands for tables. Their dialogs load every reader of tables, so they wait until asked for."""

from bgstudy.ui.library.following import follow_library
from bgstudy.ui.shell.desk import Command, Desk


def _import_table(desk: Desk) -> None:
    from bgstudy.ui.library.import_dialog import choose_a_file

    choose_a_file(desk)


def _manage_tables(desk: Desk) -> None:
    from bgstudy.ui.library.tables_dialog import TablesDialog

    follow_library(desk)
    dialog = TablesDialog(desk, lambda: desk.run(IMPORT))
    desk.model.refused.connect(dialog.problem.setText)
    dialog.open()


def _export_table(desk: Desk) -> None:
    from bgstudy.ui.library.tables_dialog import export_table

    export_table(desk.window, desk.model.study.table.without_edge)


MANAGE = Command("&Tables…", _manage_tables, "Ctrl+T")
IMPORT = Command("&Import Table…", _import_table, "Ctrl+I")
EXPORT = Command("Export Table as &CSV…", _export_table)

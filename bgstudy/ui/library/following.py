"""Keeping the study in step with the library of tables."""

from dataclasses import replace

from bgstudy.match.table import Origin, Table, TableId
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.library import Library
from bgstudy.study.state import Study
from bgstudy.ui.shell.desk import Desk


def use_table(desk: Desk, table_id: TableId) -> None:
    if table_id != desk.model.study.table.id:
        table, had_edge = desk.home.library.table(table_id), desk.model.study.table.elo
        desk.model.apply(lambda study: study.with_table(study.setting.choice.changed_to(table)))
        if had_edge and desk.model.study.table.id == table_id and table.unequal:
            desk.model.told.emit(
                f"{table.name} is already for unequal players, so your edge is cleared."
            )


def _as_it_is_now(table: Table | None, library: Library) -> Table | None:
    """An imported table may have been renamed or removed."""
    if table is None or table.id.origin is not Origin.IMPORTED:
        return table
    return library.table(table.id) if table.id in library.names() else None


def _followed(study: Study, library: Library) -> Study:
    choice = study.setting.choice
    table = _as_it_is_now(choice.written, library) or builtin(DEFAULT)
    grid = replace(study.grid, compared=_as_it_is_now(study.grid.compared, library))
    return replace(study, grid=grid).moved_to(choice.changed_to(table))


def follow_library(desk: Desk) -> None:
    """Read the library again, and follow a table that was renamed or removed, here or elsewhere."""
    library, before = desk.home.library, desk.model.study
    library.refresh()
    desk.tables_changed.emit()
    after = _followed(before, library)
    if after != before:
        desk.model.apply(lambda _: after)
    if after.table.id != before.table.id:
        desk.model.told.emit(
            f"“{before.table.name}” has been removed, so {after.table.name} is in use."
        )

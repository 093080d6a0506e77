"""The tables on offer: the built-in ones, and those that the user has imported."""

import os
from dataclasses import replace
from pathlib import Path

from bgstudy.errors import BgstudyError, FileError, TableError, quoted
from bgstudy.formats.tables.native import format_native, parse_native
from bgstudy.formats.text import one_line
from bgstudy.match.table import Origin, Table, TableId
from bgstudy.store.builtin import BUILTIN, builtin, table_in_file
from bgstudy.store.files import files_in, read_own_text, remove_file, write_file

LONGEST_NAME = 80


class Library:
    """The user's tables. Each imported one is a file, which if unreadable is left and reported."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._imported: dict[TableId, Table] = {}
        self.problems: list[str] = []
        self.refresh()

    def refresh(self) -> None:
        """Read the folder again, since another window may have changed it."""
        try:
            paths = sorted(map(Path, files_in(self.folder, ".txt")))
        except FileError as error:
            self.problems = [str(error)]
            return
        self._imported, self.problems = {}, []
        for path in paths:
            table_id = TableId(Origin.IMPORTED, path.stem)
            try:
                self._imported[table_id] = parse_native(read_own_text(path), table_id)
            except BgstudyError as error:
                self.problems.append(f"{path}: {error}")

    def names(self) -> dict[TableId, str]:
        built_in = {TableId(Origin.BUILT_IN, key): name for key, name in BUILTIN.items()}
        imported = sorted(self._imported.values(), key=lambda table: table.name.casefold())
        return built_in | {table.id: table.name for table in imported}

    def table(self, table_id: TableId) -> Table:
        if table_id.origin is Origin.BUILT_IN and table_id.key in BUILTIN:
            return builtin(table_id.key)
        if table_id.origin is Origin.FILE:
            return table_in_file(table_id.key)
        if table_id not in self._imported:
            raise TableError("That table is no longer among the imported ones.")
        return self._imported[table_id]

    def free_name(self, wanted: str) -> str:
        taken = {name.casefold() for name in self.names().values()}
        names = (wanted, *(f"{wanted[:70]} ({n})" for n in range(2, len(taken) + 3)))
        return next(name for name in names if name.casefold() not in taken)

    def add(self, table: Table, name: str) -> Table:
        self.refresh()
        table_id = TableId(Origin.IMPORTED, f"imported-{os.urandom(6).hex()}")
        return self._keep(replace(table, id=table_id), name)

    def rename(self, table_id: TableId, name: str) -> Table:
        self.refresh()
        return self._keep(self.table(table_id), name)

    def _keep(self, table: Table, name: str) -> Table:
        name = one_line(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise TableError(f"A table needs a name of 1 to {LONGEST_NAME} characters.")
        for table_id, other in self.names().items():
            if table_id != table.id and other.casefold() == name.casefold():
                raise TableError(f"There is already a table called {quoted(name)}.")
        table = replace(table, name=name)
        write_file(self._path(table.id), format_native(table).encode(), make_folder=True)
        self._imported[table.id] = table
        return table

    def remove(self, table_id: TableId) -> None:
        remove_file(self._path(table_id))
        self._imported.pop(table_id, None)

    def _path(self, table_id: TableId) -> Path:
        return self.folder / f"{table_id.key}.txt"

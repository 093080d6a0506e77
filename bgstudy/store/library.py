"""The tables on offer: the built-in ones, and those that the user has imported."""

import os
from dataclasses import replace
from pathlib import Path

from bgstudy.errors import BgstudyError, TableError, quoted
from bgstudy.formats.tables.native import format_native, parse_native
from bgstudy.formats.text import one_line
from bgstudy.match.table import Table
from bgstudy.store.builtin import BUILTIN, builtin
from bgstudy.store.files import read_text, remove_file, write_file

LONGEST_NAME = 80


class Library:
    """Each imported table is one file. One that cannot be read is left alone, and reported."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._imported: dict[str, Table] = {}
        self.problems: list[str] = []
        for path in sorted(folder.glob("*.txt")):
            try:
                self._imported[path.stem] = parse_native(read_text(path), path.stem)
            except BgstudyError as error:
                self.problems.append(f"{path}: {error}")

    def names(self) -> dict[str, str]:
        """Every table's name by its key."""
        imported = sorted(self._imported.values(), key=lambda table: table.name.casefold())
        return BUILTIN | {table.key: table.name for table in imported}

    def table(self, key: str) -> Table:
        if key in BUILTIN:
            return builtin(key)
        if key not in self._imported:
            raise TableError("That table is no longer among the imported ones.")
        return self._imported[key]

    def free_name(self, wanted: str) -> str:
        taken = {name.casefold() for name in self.names().values()}
        names = (wanted, *(f"{wanted[:70]} ({n})" for n in range(2, len(taken) + 3)))
        return next(name for name in names if name.casefold() not in taken)

    def add(self, table: Table, name: str) -> Table:
        return self._keep(replace(table, key=f"imported-{os.urandom(6).hex()}"), name)

    def rename(self, key: str, name: str) -> Table:
        return self._keep(self._imported[key], name)

    def _keep(self, table: Table, name: str) -> Table:
        name = one_line(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise TableError(f"A table needs a name of 1 to {LONGEST_NAME} characters.")
        for key, other in self.names().items():
            if key != table.key and other.casefold() == name.casefold():
                raise TableError(f"There is already a table called {quoted(name)}.")
        table = replace(table, name=name)
        write_file(self._path(table.key), format_native(table).encode(), make_folder=True)
        self._imported[table.key] = table
        return table

    def remove(self, key: str) -> None:
        remove_file(self._path(key))
        del self._imported[key]

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.txt"

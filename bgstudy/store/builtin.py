"""The built-in tables, and tables named by their file."""

import os
from dataclasses import replace
from functools import cache

from bgstudy.errors import TableError, quoted
from bgstudy.formats.tables.native import parse_native
from bgstudy.match.table import Origin, Table, TableId
from bgstudy.store.resources import resource

DEFAULT = "rockwell-kazaross"
BUILTIN = {
    DEFAULT: "Rockwell-Kazaross",
    "kazaross-xg2": "Kazaross-XG2",
    "snowie": "Snowie",
    "woolsey": "Woolsey",
    "g11": "g11",
    "jacobs-trice": "Jacobs-Trice",
    "fish-50": "Jacobs-Trice +50",
    "fish-100": "Jacobs-Trice +100",
}


@cache
def builtin(key: str) -> Table:
    with open(resource("tables", f"{key}.txt"), encoding="utf-8") as file:
        return parse_native(file.read(), TableId(Origin.BUILT_IN, key))


def load_table(name: str | os.PathLike[str] = DEFAULT) -> Table:
    """A built-in table by its name, in any letter case, or the table in a file."""
    if isinstance(name, str) and name.lower() in BUILTIN:
        return builtin(name.lower())
    if not os.path.exists(name):
        raise TableError(
            f"{quoted(os.fspath(name), 200)} is neither a file nor a built-in table "
            f"({', '.join(BUILTIN)})."
        )
    return table_in_file(name)


def table_in_file(name: str | os.PathLike[str]) -> Table:
    # Loaded at the top, the readers would add a fifth to the time that a command takes.
    from pathlib import Path

    from bgstudy.formats.tables.any import parse_table
    from bgstudy.store.files import read_text

    path = Path(name)
    table = parse_table(read_text(path), path.stem, builtin(DEFAULT))
    return replace(table, id=TableId(Origin.FILE, os.path.abspath(path)))

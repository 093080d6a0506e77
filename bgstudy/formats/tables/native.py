"""bgstudy's own table file, for the built-in tables and the imported ones.

After the version line come `field: value` lines. A field that has several lines is repeated.
"""

import re
from collections import defaultdict
from collections.abc import Callable

from bgstudy.errors import DamageError, TableError
from bgstudy.formats.stored import latest_version, migrated
from bgstudy.match.table import UNKEPT, Row, Table, TableId

HEADER = "bgstudy table, format"
# Each takes the lines after the first, and returns them as the next version would write them.
MIGRATIONS: tuple[Callable[[list[str]], list[str]], ...] = ()
_ROW_PLAYER, _COLUMN_PLAYER = (f"post-crawford ({who} player trails)" for who in ("row", "column"))
_DAMAGED, _CUT_OFF = "it is damaged", "it has been cut off"


def parse_native(text: str, table_id: TableId = UNKEPT) -> Table:
    try:
        return _parse(text, table_id)
    except DamageError as error:
        raise TableError(f"The table cannot be read: {error}.") from None


def _parse(text: str, table_id: TableId) -> Table:
    first, *lines = text.splitlines() or [""]
    version = re.fullmatch(rf"{HEADER} ([0-9]{{1,6}})", first.strip())
    if version is None:
        raise DamageError(_DAMAGED)
    fields: dict[str, list[str]] = defaultdict(list)
    for line in migrated(lines, int(version[1]), MIGRATIONS):
        label, _, value = line.partition(":")
        fields[label.partition(" ")[0]].append(value.strip())
    rows, trailing = _figures(fields["row"]), _figures(fields["post-crawford"])
    if len(trailing) != (2 if f"\n{_ROW_PLAYER}" in text else 1):
        raise DamageError(_CUT_OFF)
    # We end every line of a file that we keep. Text that was pasted may lose its last line end.
    if not text.endswith(("\n", "\r")) and (table_id != UNKEPT or len(trailing[-1]) < len(rows)):
        raise DamageError(_CUT_OFF)
    if not (fields["name"] and rows and all(len(row) == len(rows) for row in rows)):
        raise DamageError(_DAMAGED)
    name, source, notice = (
        fields["name"][0],
        " ".join(fields["source"]),
        "\n".join(fields["notice"]),
    )
    notes = tuple(fields["note"])
    return Table(name, rows, (trailing[0], trailing[-1]), source, notice, notes, table_id)


def _figures(lines: list[str]) -> tuple[Row, ...]:
    try:
        rows = tuple(tuple(map(float, line.split())) for line in lines)
    except ValueError:
        raise DamageError(_DAMAGED) from None
    if not all(0 <= cell <= 1 for row in rows for cell in row):
        raise DamageError(_DAMAGED)
    return rows


def format_native(table: Table) -> str:
    def figures(row: Row) -> str:
        return " ".join(f"{cell!r:8}" for cell in row).rstrip()

    mine, theirs = table.trailing
    lines = [
        f"{HEADER} {latest_version(MIGRATIONS)}",
        f"name: {table.name}",
        f"source: {table.source}",
    ]
    lines += [f"notice: {line}".rstrip() for line in table.notice.splitlines()]
    lines += [f"note: {note}" for note in table.notes]
    lines += [
        "",
        "# The row player's chances, from 1-away. Row and column 1 are the Crawford game.",
    ]
    lines += [f"row {away:2}: {figures(row)}" for away, row in enumerate(table.rows, 1)]
    lines += ["", "# The trailer's chances after the Crawford game, from 1-away."]
    if mine == theirs:
        lines.append(f"post-crawford: {figures(mine)}")
    else:
        lines.append(f"{_ROW_PLAYER}: {figures(mine)}")
        lines.append(f"{_COLUMN_PLAYER}: {figures(theirs)}")
    return "\n".join(lines) + "\n"

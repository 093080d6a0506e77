"""bgstudy's own table file, for the built-in tables and the imported ones.

After the version line come `field: value` lines. A field that has several lines is repeated.
"""

from collections import defaultdict

from bgstudy.errors import TableError
from bgstudy.match.table import Row, Table

HEADER = "bgstudy table, format"
VERSION = 1


def parse_native(text: str, key: str = "") -> Table:
    first, *lines = text.splitlines() or [""]
    if first.strip() != f"{HEADER} {VERSION}":
        cause = "a newer bgstudy wrote it" if first.startswith(HEADER) else "it is damaged"
        raise TableError(f"The table cannot be read: {cause}.")
    fields: dict[str, list[str]] = defaultdict(list)
    for line in lines:
        label, _, value = line.partition(":")
        fields[label.partition(" ")[0]].append(value.strip())
    try:
        rows, trailing = (
            tuple(tuple(map(float, row.split())) for row in fields[name])
            for name in ("row", "post-crawford")
        )
        name = fields["name"][0]
        mine, theirs = trailing[0], trailing[-1]
    except (ValueError, IndexError):
        raise TableError("The table cannot be read: it is damaged.") from None
    square = rows and all(len(row) == len(rows) for row in rows)
    if not square or not all(0 <= cell <= 1 for row in rows + trailing for cell in row):
        raise TableError("The table cannot be read: it is damaged.")
    source, notice = " ".join(fields["source"]), "\n".join(fields["notice"])
    return Table(name, rows, (mine, theirs), source, notice, tuple(fields["note"]), key)


def format_native(table: Table) -> str:
    def figures(row: Row) -> str:
        return " ".join(f"{cell!r:8}" for cell in row).rstrip()

    mine, theirs = table.trailing
    lines = [f"{HEADER} {VERSION}", f"name: {table.name}", f"source: {table.source}"]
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
        lines.append(f"post-crawford (row player trails): {figures(mine)}")
        lines.append(f"post-crawford (column player trails): {figures(theirs)}")
    return "\n".join(lines) + "\n"

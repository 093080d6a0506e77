"""What every imported table must pass, and the notes on one that is odd but usable."""

import re
from dataclasses import replace
from statistics import median

from bgstudy.errors import TableError, quoted
from bgstudy.figures import brief, percent
from bgstudy.formats.text import one_line
from bgstudy.match.table import LARGEST_TABLE, Row, Table

_MOST_ASYMMETRY = 0.1  # beyond this a cell is mistyped, not rounded
_FIGURE = re.compile(r"[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[+-]?[0-9]{1,3})?", re.I)


def read_figure(text: str) -> float | None:
    """`0.677`, `.700` or `67,7 %` as the number written, or None if it is no number."""
    bare = text.strip().removeprefix("'").removesuffix("%").strip()
    if len(bare) > 40 or not _FIGURE.fullmatch(bare):
        return None
    return float(bare.replace(",", "."))


def share(text: str, where: str, scale: int = 1) -> float:
    """One cell as a fraction of 1. `where` names its row and column."""
    if not text.strip():
        raise TableError(f"The figure at {where} is missing.")
    value = read_figure(text)
    if value is None:
        raise TableError(f"{quoted(text)} at {where} is not a number.")
    if "%" in text:
        scale = 100
    if not 0 <= value <= scale:
        raise TableError(f"{quoted(text)} at {where} is out of range: it must be 0 to {scale}.")
    return value if scale == 1 else round(value / scale, 15)


def check_length(size: int) -> None:
    if size > LARGEST_TABLE:
        raise TableError(f"The table goes to {size}-away, and the limit is {LARGEST_TABLE}-away.")
    if size < 2:
        raise TableError("A table must reach at least 2-away.")


def square(cells: list[list[str]], size: int) -> tuple[Row, ...]:
    """The rows of a file that states its size. Figures beyond that size are not part of it."""
    check_length(size)

    def cell(row: int, column: int) -> float:
        text = cells[row][column] if row < len(cells) and column < len(cells[row]) else ""
        return share(text, f"row {row + 1}, column {column + 1}")

    return tuple(tuple(cell(row, column) for column in range(size)) for row in range(size))


def post_crawford_row(cells: list[str], size: int) -> Row:
    return tuple(
        share(text, f"the post-Crawford row, column {away}")
        for away, text in enumerate(cells[:size], 1)
    )


def finished(table: Table, fallback: Table) -> Table:
    """Check a table that has been read, fill in what it lacks, and note what is odd."""
    for away, row in enumerate(table.rows, 1):
        if not 0.1 < row[away - 1] < 0.9:
            raise TableError(
                f"Row {away}, column {away} is a level score, yet holds {percent(row[away - 1])}: "
                "the file is cut off, or is no match equity table."
            )
    if table.rows[0][1] <= table.rows[1][0]:
        raise TableError("Row 1, column 2 must be above row 2, column 1: it is the leader's.")
    notes, oddities = list(table.notes), _oddities(table)
    _check_diagonal(table)
    _check_post_crawford(table)
    mine, theirs = (
        (table.trailing[0] or table.trailing[1]),
        (table.trailing[1] or table.trailing[0]),
    )
    if not mine:
        mine = theirs = fallback.trailing[0][: table.size]
        notes.append(f"It has no post-Crawford figures, so those of {fallback.name} are used.")
    if (reach := min(len(mine), len(theirs))) < table.size:
        notes.append(f"The post-Crawford figures stop at {reach}-away.")
    return replace(
        table,
        name=one_line(table.name)[:80],
        source=one_line(table.source),
        trailing=(mine, theirs),
        notes=(*notes, *oddities),
    )


def _check_diagonal(table: Table) -> None:
    """A level score shows the same edge for one player as the pair of scores beside it."""
    rows, last = table.rows, table.size - 1
    edges = [(rows[a][a + 1] + rows[a + 1][a]) / 2 for a in range(last)]
    equal = abs(median(edges) - 0.5) < 0.002
    for a, row in enumerate(rows):
        wanted = 0.5 if equal else edges[min(a, last - 1)]
        if abs(row[a] - wanted) > (0.003 if equal else 0.03):
            raise TableError(
                f"Row {a + 1}, column {a + 1} is a level score, yet holds {percent(row[a])} where the "
                f"cells around it give about {percent(wanted, 0)}. It is mistyped, or the table lacks "
                "its diagonal and needs labels."
            )


def _check_post_crawford(table: Table) -> None:
    """The trailer doubles at once, and so has about the Crawford figure for the even number below."""
    crawford = ([row[0] for row in table.rows], [1 - cell for cell in table.rows[0]])
    for figures in table.trailing:
        for away, figure in enumerate(figures[1:], 2):
            wanted = [column[max(1, (away - 1) // 2 * 2) - 1] for column in crawford]
            room = 0.015 + 0.12 * max(wanted)
            if not min(wanted) - room <= figure <= max(wanted) + room:
                raise TableError(
                    f"The post-Crawford figure for a trailer {away}-away is {percent(figure)}, where "
                    f"the rest of the table gives about {percent(wanted[0], 0)}. It looks mistyped."
                )


def _oddities(table: Table) -> list[str]:
    rows, places, notes = table.rows, range(table.size), []
    gap, row, column = max(
        (abs(rows[a][b] + rows[b][a] - 1), -a, -b) for a in places for b in places
    )
    if table.unequal:
        notes.append("It is for unequal players: level scores are not 50%.")
    elif gap > _MOST_ASYMMETRY:
        raise TableError(
            f"Row {1 - row}, column {1 - column} and its mirror cell must add up to about 100%, but "
            f"are {percent(rows[-row][-column])} and {percent(rows[-column][-row])}."
        )
    elif gap > 1e-4:
        notes.append(
            f"It is off symmetry by up to {brief(100 * gap)} points, at row {1 - row}, "
            f"column {1 - column}."
        )
    if all(abs(100 * cell - round(100 * cell)) < 1e-9 for line in rows for cell in line):
        notes.append("It has whole percentages only, so take points from it are rough.")
    for a in places:
        for b in places[1:]:
            if rows[a][b] < rows[a][b - 1] - 0.003:
                return [*notes, f"Row {a + 1}, column {b + 1} is below the figure to its left."]
    return notes

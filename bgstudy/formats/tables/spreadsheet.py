"""Tables pasted or saved from a spreadsheet: CSV, TSV and aligned text."""

import csv
import io
from statistics import median

from bgstudy.errors import TableError, quoted
from bgstudy.figures import percent
from bgstudy.formats.tables.cells import (
    NO_FIGURE,
    POST_CRAWFORD,
    Block,
    column_labels,
    find_blocks,
    label,
    labels,
)
from bgstudy.formats.tables.checks import check_length, read_figure, share
from bgstudy.match.score import Score
from bgstudy.match.table import Row, Table

_LEAST_CRAWFORD_GAP = 0.28  # tables have about 0.36, and 0.2 between 2a3a and 3a2a
Cells = dict[tuple[int, int], str]


def parse_spreadsheet(text: str, name: str) -> Table:
    titles, blocks = find_blocks(text)
    if not blocks:
        raise TableError("No table was found: it needs rows of figures, one for each score.")
    cells, size = _placed(blocks[0])
    check_length(size)
    figures = [value for cell in cells.values() if (value := read_figure(cell)) is not None]
    scale = 100 if figures and median(figures) > 1 else 1
    rows, notes = _square(cells, size, scale)
    across = [cells.get((POST_CRAWFORD, away), "") for away in range(1, size + 1)]
    down = [cells.get((away, POST_CRAWFORD), "") for away in range(1, size + 1)]
    _check_starts_at_one_away(rows, blocks[0])
    if rows[0][1] < rows[1][0]:
        rows, across, down = tuple(zip(*rows, strict=True)), down, across
        notes.append("Its figures were the column player's, so it has been turned.")
    for index, block in enumerate(blocks[1:3]):  # GNU Backgammon lists each trailer below the table
        if len(block.lines) > 1:
            raise TableError("There is more than one table here: give one at a time.")
        listed = [cell for cell in block.lines[0] if cell][-len(column_labels(block.header)) :]
        down, across = (listed, across) if index == 0 else (down, listed)
    trailing = (_trailing(down, rows[0][0], scale), _trailing(across, 1 - rows[0][0], scale))
    return _titled(Table(name, rows, trailing, notes=tuple(notes)), titles)


def _check_starts_at_one_away(rows: tuple[Row, ...], block: Block) -> None:
    """Labels can be missing or wrong, but only the scores 1a2a and 2a1a are so far apart."""
    sketch = len(rows) <= 3 and block.header and labels(block.starts)  # its labels are trusted
    if not sketch and abs(rows[0][1] - rows[1][0]) < _LEAST_CRAWFORD_GAP:
        raise TableError(
            f"Its first scores are worth {percent(rows[0][1])} and {percent(rows[1][0])}, so it "
            "does not start at 1-away. It may start at 2-away, run backwards, lack its diagonal or "
            "go by points won: label its rows and columns with points away."
        )


def _titled(table: Table, titles: list[str]) -> Table:
    """Name the table after the line above it, and keep what an export wrote under that."""
    lines = [title.removeprefix("'") for title in titles if not title.lower().startswith("sep=")]
    stated = [
        line.partition(":")[2].strip() for line in lines if line.startswith("Match equity table:")
    ]
    name = next(iter(stated or lines), table.name)
    source = " ".join(line[8:] for line in lines if line.startswith("Source: "))
    notice = "\n".join(line[8:] for line in lines if line.startswith("Notice:"))
    return Table(name, table.rows, table.trailing, source, notice, table.notes)


def _placed(block: Block) -> tuple[Cells, int]:
    """Each cell under its row's and its column's points away, and the table's size."""
    lines, columns = block.lines, column_labels(block.header)
    indent = min(next(i for i, cell in enumerate(line) if cell) for line in lines)
    named = labels([line[indent] for line in lines])
    if named is None and block.header:
        _check_row_labels(block, indent, len(columns))
    if named and (twice := next((a for a in named if named.count(a) > 1), None)) is not None:
        raise TableError(f"Row {twice or 'PC'} is given twice.")
    start = indent + 1 if named else indent
    if not named and block.header and not block.aligned:  # a half table may start with blanks
        start = min(
            start, next(i for i, cell in enumerate(block.header) if label(cell) is not None)
        )
    values = [_trimmed(line[start:]) for line in lines]
    widest = max(map(len, values))
    columns = columns or list(range(1, max(widest, len(values)) + 1))
    rows = named or [*columns, *range(max(columns) + 1, len(values) + 2)][: len(values)]
    # Aligned text shows the leader's half flush right, each line one shorter than the last.
    counts = [len(line) for away, line in zip(rows, values, strict=True) if away != POST_CRAWFORD]
    flush_right = len(counts) > 1 and counts == list(range(counts[0], counts[0] - len(counts), -1))
    flush_right = flush_right and counts[-1] <= 1
    cells: Cells = {}
    for away, line in zip(rows, values, strict=True):
        if len(line) > len(columns):
            raise _too_long(away or "PC", line, len(columns))
        places = columns[len(columns) - len(line) :] if flush_right else columns
        if block.aligned and len(line) < len(columns) and not flush_right:
            places = _beside_post_crawford(away, columns, len(line))
        for column, cell in zip(places, line, strict=False):
            if cell.lower() not in NO_FIGURE:
                cells[away, column] = cell
    return cells, max(rows + columns)


def _check_row_labels(block: Block, indent: int, width: int) -> None:
    """Under a header, lines too long to be figures alone must start with labels."""
    lines = [_trimmed(line[indent:]) for line in block.lines]
    labelled = 2 * sum(len(line) > width for line in lines) > len(lines)
    for number, line in enumerate(lines, 1):
        if len(line) <= width or label(line[0]) is not None:
            continue
        if read_figure(line[0]) is not None and not labelled:
            raise _too_long(number, line, width)
        raise TableError(
            f"Row {number} starts with {quoted(line[0])}, which is not a number of points away."
        )


def _too_long(row: int | str, cells: list[str], columns: int) -> TableError:
    for cell in cells:
        if read_figure(cell) is None and cell.lower() not in NO_FIGURE:
            return TableError(f"Row {row} has {quoted(cell)}, which is not a figure.")
    return TableError(
        f"Row {row} has {len(cells)} figures, but there are {columns} columns. It ends "
        f"{quoted(' | '.join(cells[-4:]))}. Either a column has no heading, or a decimal comma or a "
        "blank has split a figure in two."
    )


def _beside_post_crawford(away: int, columns: list[int], count: int) -> list[int]:
    """Aligned text leaves out the cells where the post-Crawford and Crawford edges meet."""
    blank = {POST_CRAWFORD: (1, POST_CRAWFORD), 1: (POST_CRAWFORD,)}.get(away, ())
    skipped = [column for column in blank if column in columns][: len(columns) - count]
    return [column for column in columns if column not in skipped]


def _trimmed(line: list[str]) -> list[str]:
    while line and not line[-1]:
        line = line[:-1]
    return line


def _square(cells: Cells, size: int, scale: int) -> tuple[tuple[Row, ...], list[str]]:
    given = [(a, b) for a, b in cells if POST_CRAWFORD not in (a, b)]
    upper, lower = any(a < b for a, b in given), any(a > b for a, b in given)
    half = upper != lower
    diagonal = any(a == b for a, b in given)

    def cell(a: int, b: int) -> float:
        if a == b and not diagonal:
            return 0.5
        if half and a != b and (a < b) != upper:
            return round(1 - cell(b, a), 15)
        return share(cells.get((a, b), ""), f"row {a}, column {b}", scale)

    aways = range(1, size + 1)
    rows = tuple(tuple(cell(a, b) for b in aways) for a in aways)
    return rows, ["Only one half was given: the other is 100 minus it."] if half else []


def _trailing(cells: list[str], level: float, scale: int) -> Row:
    """The trailer's post-Crawford chances, from a line that may give the leader's."""
    figures = [
        share(cell, f"the post-Crawford figures, column {away}", scale)
        for away, cell in enumerate(_trimmed(cells)[1:], 2)
    ]
    if figures and median(figures) > 0.5:
        figures = [round(1 - figure, 15) for figure in figures]
    return (round(level, 15), *figures) if figures else ()


def format_csv(table: Table) -> str:
    """The whole table as fractions of 1, with its name and notice, in a form that reads back."""

    def cell(me: int, opponent: int) -> str:
        post = POST_CRAWFORD in (me, opponent)
        if post and 1 in (me, opponent):
            return ""
        try:
            return repr(round(table.equity(Score(me or 1, opponent or 1, post)), 15))
        except TableError:
            return ""

    # Each line of text starts with its label, so that a spreadsheet never runs one as a formula.
    out = io.StringIO()
    words = csv.writer(out, quoting=csv.QUOTE_ALL)  # whole, whichever separator it expects
    words.writerow([f"Match equity table: {table.name}"])
    words.writerow([f"Source: {table.source}"])
    words.writerows([f"Notice: {line}"] for line in table.notice.splitlines())
    writer = csv.writer(out)
    aways = range(table.size + 1)
    writer.writerow(["away", *(away or "PC" for away in aways)])
    writer.writerows([me or "PC", *(cell(me, opponent) for opponent in aways)] for me in aways)
    return out.getvalue()

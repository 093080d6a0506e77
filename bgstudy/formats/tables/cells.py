"""Finding the block of figures, and its labels, in text from a spreadsheet or a page."""

import csv
import re
from itertools import dropwhile, pairwise
from typing import NamedTuple

from bgstudy.errors import TableError, quoted
from bgstudy.formats.tables.checks import check_length, read_figure
from bgstudy.formats.text import plain
from bgstudy.match.table import LARGEST_TABLE

POST_CRAWFORD = 0  # stands where the points away would, among a table's labels
_CRAWFORD = -1
_MOST_LINES = 400
_MOST_DIGIT_RUNS = 3 * (LARGEST_TABLE + 2)  # on a line: 6.77e-01 is three
_ONE_AWAY = r"(?:-?1[ -]?(?:a(?:way)?)?[ ,]*)?\(?"
_POST = re.compile(rf"{_ONE_AWAY}(?:pc|p/c|post[ _-]?crawford|post)\)?:?|-?1a? ?\*")
_DURING = re.compile(rf"{_ONE_AWAY}(?:c|cr|crawford)\)?")
NO_FIGURE = ("", "-", "--", "x", "*", ".")


class Block(NamedTuple):
    """Lines of cells under one header. `aligned` text has lost its empty cells."""

    header: list[str]
    lines: list[list[str]]
    aligned: bool

    @property
    def starts(self) -> list[str]:
        return [next(filter(None, line)) for line in self.lines]


def label(cell: str) -> int | None:
    """The points away that a heading stands for."""
    text = cell.lower().removeprefix("'")
    if _POST.fullmatch(text):
        return POST_CRAWFORD
    if _DURING.fullmatch(text):
        return _CRAWFORD
    away = read_figure(re.sub(r"[ _-]?a(?:way)?$", "", text))
    if away is None or "%" in text or not away.is_integer() or not 0 < abs(away) < 1000:
        return None
    return int(abs(away))


def labels(cells: list[str]) -> list[int] | None:
    """The headings along one edge, or None if these cells are not headings."""
    found = [label(cell) for cell in cells]
    # Beside a Crawford heading, a bare 1 can only be the post-Crawford one.
    meaning = {_CRAWFORD: 1, 1: POST_CRAWFORD} if _CRAWFORD in found else {}
    aways = [meaning.get(away, away) for away in found if away is not None]
    if len(aways) < len(cells) or not aways:
        return None
    # Whole percentages look like headings too, but do not count up from 1.
    counts_up = min(aways) <= 2 and max(aways) <= len(aways) + 2
    return aways if counts_up or any(read_figure(cell) is None for cell in cells) else None


def _split(lines: list[str], separator: str | None) -> list[list[str]]:
    if separator is None:
        unruled = (re.sub("[|│¦]", " ", line) for line in lines)
        joined = (re.sub(r"(?i) (?=%)|(?<=\d) (?=away\b)", "", line) for line in unruled)
        return [re.sub(r"(?i)post crawford", "PC", line).split() for line in joined]
    try:
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            for line in lines
        ]
    except csv.Error:
        return []
    return [[cell.strip() for cell in row] for row in rows]


def _figure_count(row: list[str]) -> int:
    return sum(read_figure(cell) is not None for cell in row)


def column_labels(row: list[str]) -> list[int]:
    """The labels 1, 2, 3… of a header, after any corner cell; none if the row is no header."""
    cells = list(dropwhile(lambda cell: label(cell) is None, filter(None, row)))
    aways = labels(cells) or []
    numbered = sorted(away for away in aways if away != POST_CRAWFORD)
    first = min(numbered, default=0)
    if len(aways) > 1 and first <= 2 and numbered == list(range(first, first + len(numbered))):
        return aways
    return []


def _check_not_a_broken_header(row: list[str]) -> None:
    counted = [label(cell) for cell in row]
    if sum(a is not None and b == a + 1 for a, b in pairwise(counted)) > max(2, len(row) / 2 - 1):
        raise TableError(
            f"The column headings must count 1, 2, 3 and so on, but are {quoted(' '.join(row), 80)}."
        )


def _is_data(row: list[str]) -> bool:
    filled = [cell for cell in row if cell.lower() not in NO_FIGURE]
    if len(filled) == 1 and (label(filled[0]) or 0) > 0:
        return filled[0] == next(cell for cell in row if cell) and len(filled[0]) < 9
    return _figure_count(row) > 0 and 2 * _figure_count(row) >= len(filled)


def find_blocks(text: str) -> tuple[list[str], list[Block]]:
    """The lines of words above the figures, and each block of figures."""
    typed = [line for line in text.split("\n") if line.strip()]
    lines = [plain(line) for line in typed[: _MOST_LINES + 1]]
    if len(lines) > _MOST_LINES or any(
        len(line) > 8000 or len(re.findall("[0-9]+", line)) > _MOST_DIGIT_RUNS for line in lines
    ):
        raise TableError(f"That is too large for a table: the limit is {LARGEST_TABLE}-away.")
    splits = {separator: _split(lines, separator) for separator in ("\t", ";", "|", ",", None)}
    separator = max(splits, key=lambda s: _fit(splits[s]))
    rows = splits[separator]
    headed = any(map(column_labels, rows))
    titles: list[str] = []
    blocks: list[Block] = []
    for row, line in zip(rows, typed, strict=False):
        if not any(row):
            continue
        if column_labels(row):
            check_length(max(label(cell) or 0 for cell in row))
            blocks.append(Block(row, [], separator is None))
        elif blocks and (_is_data(row) or (headed and (label(row[0]) or 0) > 0)):
            blocks[-1].lines.append(row)
        elif not blocks and not headed and _is_data(row) and not _is_year(row):
            _check_not_a_broken_header(row)
            blocks.append(Block([], [row], separator is None))
        elif not blocks:
            titles.append(_title(line, separator))
    blocks = [block for block in blocks if block.lines]
    if blocks:
        _check_not_points_won(blocks[0])
    return titles, blocks


def _title(line: str, separator: str | None) -> str:
    """A title keeps its characters as they were typed."""
    cells = line.split() if separator is None else next(iter(_split([line], separator)), [])
    return " ".join(filter(None, cells))


def _check_not_points_won(block: Block) -> None:
    """A 0 may fill the corner, but then no row has it for a label."""
    header, starts = (
        (block.header, block.starts) if block.header else (block.lines[0], block.starts[1:])
    )
    edges = ([read_figure(cell) for cell in cells] for cells in (header, starts))
    across, down = ([figure for figure in edge if figure is not None] for edge in edges)
    if 0 in across and len(down) > 1 and sorted(down) == list(range(len(down))):
        raise TableError(
            "Its labels start from 0, so they seem to be points won. Label its rows and columns by "
            "points away, which is the match length less the points won."
        )


def _is_year(row: list[str]) -> bool:
    """A title such as "Woolsey 1992" is half figures, but not of the kind a table holds."""
    words = [cell for cell in row if cell and read_figure(cell) is None and label(cell) is None]
    return bool(words) and _figure_count(row) == 1 and words[0].lower() not in NO_FIGURE


def _fit(rows: list[list[str]]) -> int:
    """How well a separator works: cells that are figures, less cells that are several run together."""
    cells = [cell for row in rows if _figure_count(row) for cell in row if cell]
    return 2 * _figure_count(cells) - len(cells)

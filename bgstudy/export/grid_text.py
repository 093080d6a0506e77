"""A grid as text, for the terminal, the clipboard and CSV."""

import csv
import io

from bgstudy.display.grid import Cell, GridView
from bgstudy.figures import DASH
from bgstudy.formats.text import spreadsheet_text


def as_table(view: GridView) -> str:
    def written(text: str, mark: str) -> str:
        return f"{text} {mark}" if mark else text

    rows = [["", *view.headings]] + [
        [heading, *(written(cell.text, cell.look.mark) for cell in row)]
        for heading, row in zip(view.headings, view.cells, strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    key = "Rows: your points away. Columns: your opponent's. C: Crawford game. PC: post-Crawford."
    return "\n".join(line for line in (view.full_title, *lines, key, view.legend.note) if line)


def as_spreadsheet(view: GridView, separator: str = ",", decimal_point: str = ".") -> str:
    """Bare figures, so that a spreadsheet takes each for a number."""

    def figure(cell: Cell) -> str:
        text = f"{cell.value:g}" if cell.text.isalpha() and cell.value is not None else cell.text
        return (
            "" if text == DASH else text.replace("−", "-").lstrip("+").replace(".", decimal_point)
        )

    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    headings = ["PC", *range(1, len(view.cells))]
    writer.writerow([spreadsheet_text(view.full_title), *headings])
    for heading, row in zip(headings, view.cells, strict=True):
        writer.writerow([heading, *map(figure, row)])
    return out.getvalue()

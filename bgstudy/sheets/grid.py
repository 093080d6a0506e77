"""A grid and its legend on paper."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF

from bgstudy.display.grid import Cell, GridView, Legend
from bgstudy.sheets.page import CENTRE, LEADING, SMALLEST_TEXT, NoRoom, Page, text_width

_LARGEST_TEXT = 13.0
_PADDING = 1.6


class _Fit(NamedTuple):
    """The size of the figures and of their marks, which go beneath them or else beside them."""

    figure: float
    mark: float
    stacked: bool
    widths: list[float]


def _measured(cells: list[Cell]) -> set[tuple[float, float]]:
    """The widths of a column's figures and marks at size 1. Digits are all alike, so few differ."""
    zeros = str.maketrans("123456789", "0" * 9)
    kinds = {(cell.text.translate(zeros), cell.look.mark.translate(zeros)) for cell in cells}
    return {(text_width(text, 1), text_width(mark, 1, bold=True)) for text, mark in kinds}


def _fit(columns: list[list[Cell]], width: float, height: float) -> _Fit:
    """The largest type that fits equal columns, or failing that the smallest in unequal ones."""
    cells = [cell for column in columns for cell in column]
    widths, equal = _measured(cells), [width] * len(columns)
    marked = any(cell.look.mark for cell in cells)
    initials = all(
        len(cell.look.mark) < 2 for cell in cells
    )  # beside a figure, −1 looks like a sum
    for tenths in range(int(10 * _LARGEST_TEXT), 59, -2):
        size = max(SMALLEST_TEXT, tenths / 10)
        small = max(SMALLEST_TEXT, 0.72 * size)
        room = width - _PADDING - 1.5 * (size - SMALLEST_TEXT)
        spare = height - 1.2 - size - 0.6 * (size - SMALLEST_TEXT)
        beneath = spare >= marked * small and all(
            max(a * size, b * small) <= room for a, b in widths
        )
        beside = spare >= 0 and all(a * size + b * small + 1 <= room for a, b in widths)
        if beneath or beside:
            return _Fit(size, small, beneath and not (beside and initials), equal)
    heading = text_width("PC", 1, bold=True)
    needs = [
        SMALLEST_TEXT * max(heading, *map(sum, _measured(column))) + 1 + _PADDING
        for column in columns
    ]
    left_over = width - sum(needs) / len(needs)
    if spare < 0 or left_over < 1:
        raise NoRoom
    return _Fit(SMALLEST_TEXT, SMALLEST_TEXT, False, [need + left_over for need in needs])


def draw_swatch(page: Page, box: QRectF, shade: float) -> None:
    page.rect(box, page.colours.shade(shade))
    if page.colours.grey and shade < 0:  # in grey, a frame tells minus from plus
        page.rect(box.adjusted(0.5, 0.5, -0.5, -0.5), stroke=page.colours.text, width=0.6)


def _draw_cell(page: Page, box: QRectF, cell: Cell, fit: _Fit) -> None:
    x, y, mark = box.center().x(), box.center().y(), cell.look.mark
    colour = page.colours.faint if cell.look.faded else None
    if cell.look.shade:
        draw_swatch(page, box, cell.look.shade)
    if not mark:
        page.text(x, y, cell.text, fit.figure, CENTRE, colour=colour)
    elif fit.stacked:
        page.text(x, y - fit.mark / 2, cell.text, fit.figure, CENTRE)
        page.text(x, y + fit.figure / 2, mark, fit.mark, CENTRE, bold=True)
    else:
        left = x - (text_width(cell.text, fit.figure) + 1 + text_width(mark, fit.mark, True)) / 2
        page.text(page.text(left, y, cell.text, fit.figure) + 1, y, mark, fit.mark, bold=True)


def draw_grid(
    page: Page,
    room: QRectF,
    view: GridView,
    places: Sequence[int] | None = None,
    selected: tuple[int, int] | None = None,
) -> float:
    """Fill the width of `room`, and as much of its height as looks right. Returns the bottom."""
    places = range(len(view.cells)) if places is None else places
    colours, count = page.colours, len(places)
    headings = [view.headings[place].replace(" ", "") for place in places]
    side = max(text_width("PC", SMALLEST_TEXT, True) + 3, min(26, 0.6 * room.width() / (count + 1)))
    width = (room.width() - side) / count
    height = min(room.height() / (count + 1), max(0.8 * width, 16), 46)
    fit = _fit([[view.cells[row][column] for row in places] for column in places], width, height)
    top = min(height, 18)
    body = QRectF(room.left() + side, room.top() + top, width * count, height * count)
    lefts = list(accumulate(fit.widths, initial=body.left()))
    size = max(SMALLEST_TEXT, min(0.85 * fit.figure, (side - 3) / text_width("PC", 1, True)))
    for index, heading in enumerate(headings):
        x, y = lefts[index] + fit.widths[index] / 2, body.top() + (index + 0.5) * height
        page.text(x, room.top() + top / 2, heading, size, CENTRE, bold=True)
        page.text(room.left() + side / 2, y, heading, size, CENTRE, bold=True)
    edge = sum(place < 2 for place in places)
    page.rect(QRectF(body.left(), body.top(), body.width(), edge * height), colours.wash)
    page.rect(QRectF(body.left(), body.top(), lefts[edge] - lefts[0], body.height()), colours.wash)
    chosen = None
    for down, row in enumerate(places):
        for across, column in enumerate(places):
            box = QRectF(lefts[across], body.top() + down * height, fit.widths[across], height)
            _draw_cell(page, box, view.cells[row][column], fit)
            chosen = box if (row, column) == selected else chosen
    for index in range(count + 1):
        colour = colours.muted if index in (0, edge, count) else colours.rule
        x, y = lefts[index], body.top() + index * height
        page.line(x, body.top(), x, body.bottom(), colour)
        page.line(body.left(), y, body.right(), y, colour)
    if chosen:
        page.rect(chosen, stroke=colours.text, width=1.4)
    return body.bottom()


def draw_legend(
    page: Page, x: float, top: float, width: float, legend: Legend, size: float
) -> float:
    at, height = x, 1.5 * size
    if legend.swatches and legend.caption:
        at = page.text(x, top + height / 2, f"{legend.caption}:", size) + size / 2
    for shade, text in legend.swatches:
        box = QRectF(at, top, max(2.6 * size, text_width(text, size, True) + size), height)
        if box.right() > x + width:
            top += height + 2
            box.moveTo(x, top)
        draw_swatch(page, box, shade)
        page.text(box.center().x(), box.center().y(), text, size, CENTRE, bold=True)
        at = box.right() + 2
    if legend.swatches and text_width(legend.note, size) <= x + width - at - size:
        page.text(at + size, top + height / 2, legend.note, size, colour=page.colours.muted)
        return top + height
    top += (height + size * (LEADING - 1)) * bool(legend.swatches)
    return page.paragraph(x, top, width, legend.note, size, colour=page.colours.muted)

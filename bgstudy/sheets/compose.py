"""Choosing a sheet's paper, its way up and its size of table."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

from bgstudy.errors import SheetError, quoted
from bgstudy.paint.colours import Colours
from bgstudy.sheets.layouts import LAYOUTS
from bgstudy.sheets.page import NoRoom, Page
from bgstudy.study.grid_options import DEFAULT_SIZE
from bgstudy.study.state import Study
from bgstudy.views.cube.answer import assumptions
from bgstudy.views.sheet_options import PAPERS, SheetOptions

_PAPER_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI", "PR"}
_TURN_FROM, _SHORT_MATCH = 19, 5


class Sheet(NamedTuple):
    pages: list[Page]
    paper: QPageSize
    size: int
    title: str
    assumes: str


def local_paper() -> str:
    country = QLocale.territoryToCode(QLocale().territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"


def _attempt(study: Study, options: SheetOptions, size: int) -> Sheet | None:
    layout, paper = LAYOUTS[options.layout], QPageSize(_PAPER_SIZES[options.paper])
    short, long = paper.sizePoints().width(), paper.sizePoints().height()
    shapes = [(short, long)]
    if layout.may_turn and size >= _TURN_FROM:
        shapes.insert(0, (long, short))
    sized = replace(study, grid=replace(study.grid, size=size, decimals=options.decimals))
    for shape in shapes:
        with suppress(NoRoom):
            pages = layout.draw(Page(*shape, Colours.paper(options.grey)), sized, options)
            title = options.title or f"bgstudy {options.layout} sheet"
            return Sheet(pages, paper, size, title, assumptions(study))
    return None


def _largest_below(study: Study, options: SheetOptions, too_large: int) -> Sheet | None:
    fits, low, high = None, 2, too_large - 1
    while low <= high:
        size = (low + 3 * high + 3) // 4  # the answer is usually just below, and a miss is quick
        if sheet := _attempt(study, options, size):
            fits, low = sheet, size + 1
        else:
            high = size - 1
    return fits


def compose(study: Study, options: SheetOptions) -> Sheet:
    options = replace(options, paper=options.paper or local_paper())
    if options.layout not in LAYOUTS:
        raise SheetError(f"{quoted(options.layout)} is not one of {', '.join(LAYOUTS)}.")
    layout, usual = LAYOUTS[options.layout], study.size
    if not layout.as_on_screen:
        usual = _SHORT_MATCH if layout.of_a_match else DEFAULT_SIZE
        study, usual = study.switched(on=False), min(usual, study.table.size)
    size = options.size or usual
    if sheet := _attempt(study, options, size):
        return sheet
    smaller = _largest_below(study, options, size)
    if smaller and not options.size:
        return smaller
    refusal = f"The {options.layout} sheet does not fit on {PAPERS[options.paper]} at {size}-away"
    if smaller is None:
        raise SheetError(f"{refusal}, or at any size: shorten the title.")
    raise SheetError(f"{refusal}: the largest size that fits is {smaller.size}.")

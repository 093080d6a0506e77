"""The cube sheet: take points, doubling points and gammon values, on 2 and on 4."""

from contextlib import suppress

from PySide6.QtCore import QRectF

from bgstudy.cube.double import Double
from bgstudy.cube.head import HEAD_METHOD
from bgstudy.cube.head_working import head_working
from bgstudy.cube.kinds import MIDDLE_GAME
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.display.grid import Legend
from bgstudy.match.score import Score
from bgstudy.sheets.blocks import (
    Block,
    above,
    columns,
    head_and_foot,
    heading,
    numbered,
    prose,
    steps,
)
from bgstudy.sheets.grid import draw_grid, draw_legend
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import NoRoom, Page
from bgstudy.study.state import Study
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table.cube_facts import doubling_points, gammon_values, take_points

_TEXT = 7
_EXAMPLE_WINS = 0.33
_AXES = "Your points away down the side, your opponent's along the top. PC: post-Crawford."
_MARKS = (
    "A colour gives the points above or below money. Under a take point, in bold, is the last-roll "
    "one: from 30 to 24, the recube's share is 20%. The doubler's figures are in the mirror cell, "
    "and the gap is from there to 100 less the take point. The mark “d” is a dead cube, “f” a free "
    "drop, and “a” an automatic recube, where the values are those on twice the cube. A gammon "
    "value's colour deepens at 0.05, 0.15 and 0.3 from money's."
)
_ROWS = [
    (take_points, "Take point (%), when you are doubled to {}"),
    (doubling_points, "Doubling point (%), when you double to {}"),
    (gammon_values, "Your gammon's value on a {}-cube"),
]


def _legend(legend: Legend) -> Block:
    return lambda page, x, top, width, size: 3 + draw_legend(page, x, top, width, legend, size)


def _explained(study: Study) -> list[list[Block]]:
    score = Score(min(5, study.table.size), min(4, study.table.size))
    window = DoublingWindow(Double(score, study.table, 1, MIDDLE_GAME.gammons), REAL)
    example = head_working(window, _EXAMPLE_WINS)
    colours = take_points(study, 1).legend._replace(caption="", note="")
    return [
        [heading("In your head"), numbered(HEAD_METHOD)],
        [heading(f"Example: doubled at {score}"), steps(example)],
        [heading("Colours and marks"), _legend(colours), prose(_MARKS)],
    ]


def _draw_grids(page: Page, study: Study, room: QRectF, rows: slice) -> float:
    width, height, top = (
        (room.width() - 2 * _TEXT) / 2,
        room.height() / len(_ROWS[rows]),
        room.top(),
    )
    ordinary = range(2, study.size + 1)
    # Nobody doubles in the Crawford game, and nobody redoubles after it.
    sides = ((room.left(), 1, [0, *ordinary]), (room.right() - width, 2, [*ordinary]))
    for make, title in _ROWS[rows]:
        bottoms = []
        for left, cube, places in sides:
            under = page.paragraph(left, top, width, title.format(2 * cube), _TEXT + 0.5, bold=True)
            box = QRectF(left, under, width, top + height - under - 5)
            bottoms.append(draw_grid(page, box, make(study, cube), places))
        top = 5 + max(bottoms)
    return top


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    """Where the grids are large, the gammon values and the explanation go on a second page."""
    title, stacks = options.title or f"Cube play: {study.table.title}", _explained(study)

    def with_explanation(sheet: Page, rows: slice) -> Page:
        room = head_and_foot(sheet, study, title, _AXES)
        bottom = _draw_grids(sheet, study, above(sheet, room, stacks, _TEXT), rows)
        columns(sheet, room, stacks, _TEXT, bottom)
        return sheet

    with suppress(NoRoom):
        return [with_explanation(page.blank(), slice(None))]
    _draw_grids(page, study, head_and_foot(page, study, title, _AXES), slice(2))
    return [page, with_explanation(page.blank(), slice(2, None))]


CUBE = Layout("cube", "Cube: when to take and when to double", _draw, may_turn=False)

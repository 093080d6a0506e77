"""The cube sheet: take points and gammon values."""

from PySide6.QtCore import QRectF

from bgstudy.cube.working import take_point_working
from bgstudy.display.grid import GridView, Legend
from bgstudy.match.score import Score
from bgstudy.sheets.blocks import AXES, Block, above, columns, head_and_foot, heading, prose, steps
from bgstudy.sheets.grid import draw_grid, draw_legend
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import Page
from bgstudy.study.state import Study, double_at
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table.facts import cube_grid
from bgstudy.views.table.grids.cube import GAMMON_VALUE, LAST_ROLL, TAKE_POINT

INITIALS = "d: dead cube, no recube · a: automatic recube · f: free drop · –: no double"
_TEXT = 7.2
_GRIDS = (
    (LAST_ROLL, 1), (TAKE_POINT, 1),
    (LAST_ROLL, 2), (TAKE_POINT, 2),
    (GAMMON_VALUE, 1), (GAMMON_VALUE, 2),
)  # fmt: skip


def with_initials(view: GridView) -> GridView:
    """Small grids have room for only the first letter of each mark."""
    cells = tuple(
        tuple(cell._replace(look=cell.look._replace(mark=cell.look.mark[:1])) for cell in row)
        for row in view.cells
    )
    return view._replace(cells=cells)


def _legend(legend: Legend) -> Block:
    return lambda page, x, top, width, size: 3 + draw_legend(page, x, top, width, legend, size)


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    room = head_and_foot(page, study, options.title or f"Cube play: {study.table.title}", AXES)
    views = [with_initials(cube_grid(study, grid, value)) for grid, value in _GRIDS]
    score = Score(min(5, study.table.size), min(4, study.table.size))
    example = double_at(score, study.table, 1, study.gammons)
    explained = [
        heading("Adams's formula"),
        prose(
            "Take point = N − N × O × x. N is your last-roll take point, risk ÷ (risk + gain). "
            "O is the doubler's on your recube. x is your recube efficiency: 0 on the last roll, "
            "about ½ in a long race, 1 at best."
        ),
        heading("Colours and marks"),
        _legend(views[1].legend._replace(caption="Take point less money's", note="")),
        _legend(views[4].legend._replace(caption="Value less 0.50")),
        prose(INITIALS),
    ]
    worked = take_point_working(example, study.efficiency, max(study.decimals, 1))
    stacks = [explained, [heading(f"Example: doubled at {score.in_words}"), steps(worked)]]
    grids = above(page, room, stacks, _TEXT)
    width, height, top = (grids.width() - 2 * _TEXT) / 2, grids.height() / 3, grids.top()
    for row in range(3):
        pair = views[2 * row : 2 * row + 2]
        lefts = (grids.left(), grids.right() - width)
        under = max(
            page.paragraph(left, top, width, view.full_title, _TEXT, bold=True)
            for left, view in zip(lefts, pair, strict=True)
        )
        # Nobody doubles in the Crawford game, so only the gammon values need its row.
        places = [place for place in range(study.size + 1) if place != 1 or row == 2]
        top = 5 + max(
            draw_grid(page, QRectF(left, under, width, top + height - under - 5), view, places)
            for left, view in zip(lefts, pair, strict=True)
        )
    columns(page, room, stacks, _TEXT, top)
    return [page]


CUBE = Layout("cube", "Cube: take points and gammon values", _draw, may_turn=False)

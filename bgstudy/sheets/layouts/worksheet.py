"""A table to fill in, and its answers."""

from bgstudy.display.grid import Cell, GridView
from bgstudy.errors import SheetError
from bgstudy.sheets.blocks import AXES, above, columns, head_and_foot, heading, prose, strip
from bgstudy.sheets.grid import draw_grid, draw_legend
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import Page
from bgstudy.study.state import Study
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table import facts

_TEXT = 8.5


def _with_blanks(view: GridView, blanks: str) -> GridView:
    """Blank the cells asked for, and strike out their mirrors, which would give them away."""
    leading = [cell for row in view.cells for cell in row if cell.score and cell.score.lead > 0]
    asked = {cell.score for cell in leading if blanks == "half" or cell.look.mark}
    if not asked:
        raise SheetError("No cell has a correction at this size, so there is nothing to fill in.")

    def shown(cell: Cell) -> Cell:
        if cell.score in asked:
            return Cell(cell.score)
        if cell.score and cell.score.flipped() in asked:
            return Cell(cell.score, text="·")
        return Cell(cell.score, cell.value, cell.text)

    return view._replace(cells=tuple(tuple(map(shown, row)) for row in view.cells))


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    title = options.title or f"Worksheet: {study.table.title}"
    answers, view = page.blank(), facts.corrected_table(study)
    task = "Fill in the empty cells to the nearest whole percent. A dot is 100 minus one of them."
    stacks = [[heading("To do"), prose(task)]]
    if not study.table.unequal:
        stacks.append([heading("Neil's numbers"), strip("Neil", facts.neils_numbers(study.size))])
    room = head_and_foot(page, study, title, AXES)
    bottom = draw_grid(page, above(page, room, stacks, _TEXT), _with_blanks(view, options.blanks))
    columns(page, room, stacks, _TEXT, bottom)

    room = head_and_foot(answers, study, f"{title} (answers)", AXES)
    bottom = draw_grid(answers, room.adjusted(0, 0, 0, -4 * _TEXT), view)
    draw_legend(answers, room.left(), bottom + 6, room.width(), view.legend, _TEXT)
    return [page, answers]


WORKSHEET = Layout("worksheet", "Worksheet, with answers", _draw, has_blanks=True)

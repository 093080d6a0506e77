"""What the window shows: the grid, the selected score's working and the plot."""

from PySide6.QtCore import QRectF

from bgstudy.display.grid import place_of
from bgstudy.sheets.blocks import AXES, Block, above, columns, head_and_foot, heading, prose, steps
from bgstudy.sheets.grid import draw_grid, draw_legend
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import Page
from bgstudy.sheets.plot import draw_plot
from bgstudy.study.state import Study
from bgstudy.views.cube.answer import cube_view, cube_working, plot_of, why_no_plot
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table.shown import grid_view, inspect


def _score(study: Study) -> list[Block]:
    inspection = inspect(study)
    blocks = [heading(f"{inspection.heading}: {inspection.figure}"), prose(inspection.words)]
    for section in inspection.sections[:2]:
        blocks += [heading(section.title), steps(section)] if section.title else [steps(section)]
    return blocks


def _cube(study: Study, plot_height: float) -> tuple[list[Block], list[Block]]:
    """The answer with its plot, and the working."""
    view = cube_view(study)
    if reason := why_no_plot(study):
        return [heading(f"{view.heading}: {view.figure.lower()}"), prose(reason)], []

    def plot(page: Page, x: float, top: float, width: float, _: float) -> float:
        draw_plot(page, QRectF(x, top + 4, width, plot_height), plot_of(study).draw(study))
        return top + plot_height + 6

    answer = [heading(f"{view.heading}: {view.figure}"), prose(f"{view.assumes}. {view.beneath}.")]
    working = cube_working(study)
    return [*answer, plot, prose(view.verdict.alone)], [heading(working.title), steps(working)]


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    grid = grid_view(study)
    room = head_and_foot(
        page,
        study,
        options.title or grid.full_title,
        f"{grid.full_title}. {AXES}" if options.title else AXES,
    )
    turned = page.width > page.height
    answer, working = _cube(study, 130 if turned else 170)
    stacks = [_score(study), answer, working] if turned else [_score(study), answer + working]
    size = 6.8 if turned else 8
    selected = place_of(study.score) if study.score else None
    grid_room = above(page, room, stacks, size).adjusted(0, 0, 0, -4 * size)
    bottom = draw_grid(page, grid_room, grid, selected=selected)
    bottom = draw_legend(page, room.left(), bottom + 0.7 * size, room.width(), grid.legend, size)
    columns(page, room, stacks, size, bottom)
    return [page]


VIEW = Layout("view", "What the window shows", _draw, as_on_screen=True)

"""The cube's grids as the sheets print them."""

from collections.abc import Callable

from bgstudy.cube.head import head_figures
from bgstudy.cube.recube import Recube
from bgstudy.cube.sums import as_printed
from bgstudy.display.grid import Cell, GridView, Look
from bgstudy.figures import number
from bgstudy.study.state import Study
from bgstudy.views.briefing.figures import CLEAR, CLEAR_VALUE
from bgstudy.views.table.grids.cube import (
    DOUBLING_POINT,
    GAMMON_VALUE,
    TAKE_POINT,
    AgainstMoney,
    taking,
)

_SCALES = {True: (100, 0, CLEAR), False: (1, 1, CLEAR_VALUE)}  # for percentages, and for values


def _each_cell(view: GridView, change: Callable[[Cell], Cell]) -> GridView:
    return view._replace(cells=tuple(tuple(map(change, row)) for row in view.cells))


def _by_money(grid: AgainstMoney, study: Study) -> GridView:
    """A sheet's marks and its key stay the same when there is an edge."""
    return grid.view(study, grid.by_money(study))


def _marked(cell: Cell, mark: str) -> Cell:
    return cell._replace(look=cell.look._replace(mark=mark))


def _on_cube(study: Study, cube: int) -> Study:
    return study.showing(study.scoreboard.with_cube(cube))


def take_points(study: Study, cube: int) -> GridView:
    """Where the recube is live, a cell is marked with the figure that the head method starts from.

    Elsewhere it has the initial of its usual mark.
    """
    study = _on_cube(study, cube)

    def mark(cell: Cell) -> Cell:
        if cell.value is not None and (double := taking(study, cell.score)).recube is Recube.LIVE:
            figures = head_figures(double)
            return _marked(cell, str(figures.start) if figures else "")
        return _marked(cell, cell.look.mark[:1])

    return _each_cell(_by_money(TAKE_POINT, study), mark)


def doubling_points(study: Study, cube: int) -> GridView:
    return _each_cell(
        _by_money(DOUBLING_POINT, _on_cube(study, cube)), lambda cell: _marked(cell, "")
    )


def gammon_values(study: Study, cube: int) -> GridView:
    """The values on the cube after a double, to the tenth that the head method uses."""

    def to_a_tenth(cell: Cell) -> Cell:
        return cell if cell.value is None else cell._replace(text=number(cell.value, 1))

    return _each_cell(_by_money(GAMMON_VALUE, _on_cube(study, 2 * cube)), to_a_tenth)


def unlike_money(grid: AgainstMoney, view: GridView, study: Study) -> tuple[GridView, str]:
    """The view with no marks, and with a blank wherever money's figure will do. That figure comes too."""
    money, (scale, decimals, clear) = grid.value(study, None) or 0, _SCALES[grid.percent]

    def thinned(cell: Cell) -> Cell:
        if (
            cell.value is not None
            and abs(as_printed(scale * cell.value, decimals) - as_printed(scale * money, decimals))
            < clear
        ):
            return cell._replace(text="", look=Look())
        return _marked(cell, "")

    return _each_cell(view, thinned), number(scale * money, decimals)

"""The grids, in the order that the window lists them."""

from bgstudy.views.table.grid import Grid
from bgstudy.views.table.grids import cube, equity, races

GRIDS: dict[str, Grid] = {
    grid.key: grid
    for grid in (
        equity.EQUITY,
        cube.TAKE_POINT,
        cube.DOUBLING_POINT,
        races.LAST_TAKE,
        cube.LAST_ROLL,
        cube.FULLY_LIVE,
        cube.WINDOW_OPENS,
        cube.CASH_POINT,
        cube.GAMMON_VALUE,
        equity.CORRECTION,
    )
}

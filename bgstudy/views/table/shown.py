"""The grid that a study has on view, and its selected cell."""

from collections.abc import Hashable

from bgstudy.display.grid import GridView
from bgstudy.study.state import Study
from bgstudy.views.cube.rates import rates_in_words
from bgstudy.views.table.grid import Grid
from bgstudy.views.table.grids import GRIDS
from bgstudy.views.table.inspection import Inspection
from bgstudy.views.table.overlay import Uses


def grid_of(study: Study) -> Grid:
    return GRIDS[study.grid.key]


def grid_view(study: Study) -> GridView:
    return grid_of(study).view(study)


def grid_uses(study: Study, what: Uses) -> bool:
    return what in grid_of(study).uses(study)


def grid_inputs(study: Study) -> Hashable:
    """All that a grid may read, so that the window can tell when it need not draw it again."""
    efficiency = study.efficiency if grid_uses(study, Uses.EFFICIENCY) else None
    cube = study.scoreboard.cube, study.in_use.rates, rates_in_words(study), efficiency
    return study.table, study.grid, study.findings.mastery, study.findings.errors, cube


def inspect(study: Study) -> Inspection:
    if study.scoreboard.finished:
        won = study.scoreboard.mine > study.scoreboard.theirs
        words = "Click a score in the table to carry on."
        return Inspection("The match is over", "You won" if won else "You lost", words)
    return grid_of(study).inspect(study)

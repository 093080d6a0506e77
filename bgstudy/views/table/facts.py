"""The lists that a player learns, made from the table in use."""

from dataclasses import replace

from bgstudy.display.grid import GridView
from bgstudy.figures import brief, mixed, points
from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.recall.estimate import correction, leading_scores
from bgstudy.recall.formulas import FURTHEST, neils_number
from bgstudy.recall.ladder import rung
from bgstudy.study.grid_options import GridOptions
from bgstudy.study.state import Study
from bgstudy.views.table.grids.equity import EQUITY
from bgstudy.views.table.overlays.estimates import CORRECTIONS


def neils_numbers(size: int) -> dict[int, str]:
    return {away: mixed(neils_number(away)) for away in range(3, min(max(size, 3), FURTHEST) + 1)}


def crawford_ladder(size: int) -> dict[int, str]:
    return {away: brief(rung(away)) for away in range(2, min(size, FURTHEST) + 1)}


def post_crawford_figures(table: Table, size: int, decimals: int) -> dict[int, str]:
    """Your chances when you trail after Crawford, by your points away."""
    return {
        away: points(table.equity(Score(away, 1, post_crawford=True)), decimals)
        for away in range(2, min(size, len(table.trailing[0])) + 1)
    }


def corrected_scores(table: Table, size: int) -> dict[int, list[Score]]:
    """The leader's scores under each correction, the largest first."""
    found: dict[int, list[Score]] = {}
    for score in leading_scores(size):
        if fix := correction(score, table):
            found.setdefault(fix, []).append(score)
    return dict(sorted(found.items(), reverse=True))


def corrected_table(study: Study) -> GridView:
    """The equity table with Neil's corrections, whatever the window shows."""
    options = GridOptions(EQUITY.key, CORRECTIONS.key, study.size, study.decimals)
    return EQUITY.view(replace(study, grid=options))

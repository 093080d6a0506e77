"""The grid on which the whole pattern of corrections is painted."""

from collections.abc import Mapping

from bgstudy.display.grid import Cell, GridView, Legend, Look, score_at
from bgstudy.drill.keys import Pattern
from bgstudy.figures import signed
from bgstudy.match.score import Score
from bgstudy.views.table.overlays.estimates import correction_look


def can_paint(score: Score) -> bool:
    return score.lead > 0 and score.me > 1


def next_colour(fix: int, key: Pattern) -> int:
    """What a click turns a cell into: +1, +2, −1, −2 and back to none."""
    most = max([2, *map(abs, key.corrections.values())])
    cycle = [0, *range(1, most + 1), *range(-1, -most - 1, -1)]
    return cycle[(cycle.index(fix) + 1) % len(cycle)] if fix in cycle else 0


def painting_view(key: Pattern, painted: Mapping[Score, int], marked: bool) -> GridView:
    """A marked grid shows the right pattern, with what was painted under each wrong cell."""

    def cell(score: Score | None) -> Cell:
        if score is None:
            return Cell()
        if not can_paint(score):
            return Cell(score, text="·", look=Look(faded=True))
        given = painted.get(score, 0)
        fix = key.corrections.get(score, 0) if marked else given
        wrong = f"not {signed(given)}" if fix != given else ""
        return Cell(
            score, fix, signed(fix) if fix or wrong else "", Look(correction_look(fix).shade, wrong)
        )

    places = range(key.size + 1)
    return GridView(
        "",
        tuple(tuple(cell(score_at(row, column)) for column in places) for row in places),
        Legend(),
    )

"""The user's errors at each score, ready for the My errors overlay."""

from collections.abc import Mapping

from bgstudy.display.grid import Look, banded
from bgstudy.figures import count, number
from bgstudy.match.score import Score
from bgstudy.review.totals import AtScore
from bgstudy.study.findings import ErrorsAt
from bgstudy.views.matches.words import MISTAKES, pr_text
from bgstudy.views.table.overlays.my_errors import BANDS, ENOUGH
from bgstudy.working import Step, Working


def _errors_at(score: Score, found: AtScore) -> ErrorsAt:
    tally, enough = found.tally, found.tally.decisions >= ENOUGH
    shade = -banded(tally.pr or 0, BANDS) if enough else 0.0
    steps = tuple(
        Step(MISTAKES[mistake][0], f"cube on {cube}" if cube > 1 else "", number(loss, 3))
        for mistake, cube, loss in found.worst
    )
    note = f"You made {count(tally.errors, 'error')} in {count(tally.decisions, 'decision')} here"
    note += f", for a cube PR of {pr_text(tally)}." if enough else ", which is too few to judge by."
    if tally.errors > len(steps):
        note += f" These are the worst {len(steps)}."
    look = Look(shade, f"{tally.errors}/{tally.decisions}")
    return ErrorsAt(score, tally.errors, look, Working("Your errors at this score", steps, note))


def errors_on_the_table(scores: Mapping[Score, AtScore]) -> tuple[ErrorsAt, ...]:
    return tuple(_errors_at(score, found) for score, found in scores.items())

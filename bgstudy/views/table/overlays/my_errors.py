"""The overlay that colours each score by how much the user loses there in their own matches."""

from bgstudy.display.grid import Legend, Look, banded
from bgstudy.match.score import Score
from bgstudy.study.state import Study
from bgstudy.views.table.overlay import Overlay, Uses
from bgstudy.working import Working

BANDS = (5, 15, 30)  # of cube PR
ENOUGH = 10  # decisions, for a cell to be coloured
_NONE_YET = "Open your matches on the Matches tab, and your errors will show here."


def _look(study: Study, score: Score) -> Look:
    found = study.findings.errors_at(score)
    return found.look if found else Look(faded=True)


def _legend(study: Study) -> Legend:
    note = f"2/14 is 2 errors in 14 decisions. A colour needs {ENOUGH} decisions."
    swatches = tuple((-banded(band, BANDS), f"{band}+") for band in BANDS)
    return Legend("Your cube PR", swatches, note if study.findings.errors else _NONE_YET)


def _explain(study: Study, score: Score, _recall: Working) -> tuple[Working, ...]:
    if found := study.findings.errors_at(score):
        return (found.working,)
    return (Working("Your errors at this score", note="Your matches have no cube decision here."),)


MY_ERRORS = Overlay(
    "my-errors",
    "My errors",
    "The cube errors that you have made at each score, in the matches on the Matches tab.",
    _look,
    _legend,
    Uses.MY_ERRORS,
    _explain,
)

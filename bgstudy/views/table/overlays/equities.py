"""The overlays that colour the table by its own figures."""

from bgstudy.cube.sums import in_points
from bgstudy.display.grid import PLAIN, Legend, Look, band_swatches, banded_look
from bgstudy.errors import TableError
from bgstudy.figures import percent, signed
from bgstudy.match.score import Score
from bgstudy.study.state import Study
from bgstudy.views.table.overlay import Overlay, Uses
from bgstudy.working import Step, Working

_DIFFERENCES = (0.1, 0.25, 0.5, 1)


def _difference(study: Study, score: Score) -> float | None:
    """This table less the other, in points as both are printed, where the other has the score."""
    compared = study.grid.compared
    if compared is None:
        return None
    try:
        return in_points(study.table.equity(score), 2) - in_points(compared.equity(score), 2)
    except TableError:
        return None


def _difference_legend(study: Study) -> Legend:
    if study.grid.compared is None:
        return Legend(note="Choose a table to compare with.")
    return Legend(f"Less {study.grid.compared.name}", band_swatches(_DIFFERENCES))


def _explain_difference(study: Study, score: Score, recall: Working) -> tuple[Working, ...]:
    compared, difference = study.grid.compared, _difference(study, score)
    if compared is None or difference is None:
        return (recall,)
    ours, theirs = study.table.equity(score), compared.equity(score)
    steps = (
        Step(study.table.title, "", percent(ours, 2)),
        Step(compared.name, "", percent(theirs, 2)),
        Step("Difference", "", signed(difference, 2)),
    )
    return Working("Two tables", steps), recall


HEAT = Overlay(
    "heat",
    "Heat map",
    "The deeper the colour, the further from even.",
    lambda study, score: Look(round(2 * study.table.equity(score) - 1, 2)),
    lambda _: Legend("Your chances", tuple((n / 50 - 1, f"{n}%") for n in range(0, 101, 25))),
    rare=True,
)
DIFFERENCE = Overlay(
    "difference",
    "Difference",
    "This table less another one, in percentage points.",
    lambda study, score: banded_look(_difference(study, score), _DIFFERENCES, 2),
    _difference_legend,
    Uses.OTHER_TABLE,
    _explain_difference,
    rare=True,
)
NONE = Overlay("none", "None", "No colours.", lambda *_: PLAIN, lambda _: Legend())

"""The equity table itself, and the corrections that recall it."""

from bgstudy.display.grid import Look
from bgstudy.figures import DASH, percent
from bgstudy.match.score import Score
from bgstudy.recall.estimate import correction
from bgstudy.recall.working import recall_working
from bgstudy.study.state import Study
from bgstudy.views.table.grid import Colouring, Grid
from bgstudy.views.table.inspection import Inspection, equity_words, standing
from bgstudy.views.table.overlay import Overlay
from bgstudy.views.table.overlays import OVERLAYS
from bgstudy.views.table.overlays.estimates import CORRECTIONS, correction_look
from bgstudy.working import Working


def _recall(study: Study, score: Score | None) -> Working:
    if score is None:
        note = "There is no match to win. Click a score to go back to one."
        return Working("Money play", note=note)
    if study.table.elo:  # the edge's own bar says that Neil's numbers do not follow it
        return Working("")
    return recall_working(score, study.table, study.grid.method, study.decimals)


class _Recalled(Grid):
    """A grid whose selected cell shows the match equity, and how to recall it."""

    def inspect(self, study: Study) -> Inspection:
        score, overlay, recall = study.score, self.overlay(study), _recall(study, study.score)
        if score is None:
            return Inspection(recall.title, DASH, recall.note)
        equity = study.table.equity(score)
        sections = overlay.explain(study, score, recall) if overlay else (recall,)
        figure = percent(equity, study.decimals)
        return Inspection(
            standing(score), figure, equity_words(equity), (*self.against_equals(study), *sections)
        )


class _Equities(_Recalled):
    @property
    def title(self) -> str:
        return "Your match-winning chances (%)"

    def overlay(self, study: Study) -> Overlay:
        return OVERLAYS[study.grid.overlay]

    def colouring(self, study: Study) -> Colouring:
        overlay = self.overlay(study)
        return lambda score, _: overlay.look(study, score), overlay.legend(study)


class _Corrections(_Recalled):
    def colours(self, study: Study) -> str:
        return "By correction"

    def colouring(self, study: Study) -> Colouring:
        return lambda _, value: Look(correction_look(int(value)).shade), CORRECTIONS.legend(study)


EQUITY = _Equities(
    "equity",
    "Equity",
    "Your chance of winning the match from the start of a game at this score.",
    lambda study, score: study.table.equity(score) if score else None,
    _recall,
)
CORRECTION = _Corrections(
    "correction",
    "Correction",
    "The whole points to add to the estimate, from your side.",
    lambda study, score: correction(score, study.table, study.grid.method) if score else None,
    _recall,
    percent=False,
    rare=True,
)

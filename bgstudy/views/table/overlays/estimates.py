"""The overlays that compare the table with a rule of thumb."""

from contextlib import suppress

from bgstudy.cube.recube import efficiency_in_words
from bgstudy.cube.sums import in_points
from bgstudy.display.grid import PLAIN, Legend, Look, band_swatches, banded_look
from bgstudy.errors import TableError
from bgstudy.figures import number, percent, signed
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.recall.estimate import accuracy, correction, error, estimated_table, why_no_estimate
from bgstudy.recall.formulas import FURTHEST, METHODS, NEIL
from bgstudy.study.state import Study, double_at
from bgstudy.views.cube.rates import rates_in_words
from bgstudy.views.table.overlay import Overlay, Uses
from bgstudy.working import Step, Working

_CORRECTIONS = (1, 2, 3)
_ERRORS = (0.25, 0.5, 1, 2)
_MOVES = (1, 2, 4)


def correction_look(fix: int | None) -> Look:
    return banded_look(fix or None, _CORRECTIONS, 0)


def _coloured(study: Study, score: Score) -> bool:
    return score.lead > 0 or (study.grid.both_halves and score.lead < 0)


def _correction(study: Study, score: Score) -> Look:
    if not _coloured(study, score):
        return PLAIN
    return correction_look(correction(score, study.table, study.grid.method))


def _error(study: Study, score: Score) -> Look:
    if not _coloured(study, score):
        return PLAIN
    return banded_look(error(score, study.table, study.grid.method), _ERRORS, 1)


def _to_learn(study: Study, score: Score) -> Look:
    if study.table.unequal:
        return PLAIN
    return _correction(study, score) if score.lead > 0 else Look(faded=True)


def _take_points(study: Study, score: Score) -> tuple[float, float] | None:
    """Your take point from the uncorrected estimates, and then from the table."""
    if why_no_estimate(score, study.table):
        return None
    gammons = study.in_use.takers_gammons(Side.ME)
    recalled, true = (
        double_at(score, table, study.scoreboard.cube, gammons).take_point(study.efficiency)
        for table in (estimated_table(study.table, study.grid.method), study.table)
    )
    return None if recalled is None or true is None else (recalled, true)


def _shift(study: Study, score: Score) -> Look:
    found = _take_points(study, score)
    return banded_look(100 * (found[0] - found[1]), _MOVES, 1) if found else PLAIN


def _legend(study: Study, caption: str, swatches: tuple[tuple[float, str], ...]) -> Legend:
    if reason := why_no_estimate(Score(2, 3), study.table):
        return Legend(note=reason)
    name = study.grid.method.name
    warning = f"{name}'s estimate fails in long matches." if study.size > 13 else ""
    return Legend(caption.format(name), swatches, warning)


def _corrections_legend(study: Study) -> Legend:
    swatches = ((-1.0, "≤ −3"), *band_swatches(_CORRECTIONS)[1:-1], (1.0, "≥ +3"))
    return _legend(study, "Add to {}", swatches)


def _learn_legend(study: Study) -> Legend:
    legend = _corrections_legend(study)
    if not legend.swatches:
        return legend
    return legend._replace(note="Faded cells come free: 50, or 100 minus the mirror cell.")


def _matter_legend(study: Study) -> Legend:
    legend = _legend(study, "Take point moves", band_swatches(_MOVES))
    if not legend.swatches:
        return legend
    setting = f"{efficiency_in_words(study.efficiency)}, {rates_in_words(study)}"
    return legend._replace(
        note=f"Doubled to {2 * study.scoreboard.cube}, from {study.grid.method.name} and the "
        f"ladder uncorrected; {setting}."
    )


def _method_errors(study: Study) -> tuple[Working, ...]:
    """Each formula's mean and worst error over the cells on view, where the formulas apply."""
    steps = []
    for method in METHODS.values():
        if found := accuracy(study.table, study.size, method):
            worst = f"worst {number(found.worst, 2)} at {found.worst_at}"
            steps.append(Step(method.name, worst, number(found.mean, 2)))
    title = f"Mean error to {min(study.size, FURTHEST)}-away"
    return (Working(title, tuple(steps)),) if steps else ()


def _explain_correction(study: Study, look: Look, recall: Working) -> tuple[Working, ...]:
    if look.mark:
        recall = recall._replace(note=f"{recall.note.removesuffix('.')}, hence the colour.")
    return (recall,) if study.grid.method is NEIL else (recall, *_method_errors(study))


def _explain_shift(study: Study, score: Score, recall: Working) -> tuple[Working, ...]:
    sections, decimals = (recall, *_method_errors(study)), max(study.decimals, 1)
    with suppress(TableError):
        if found := _take_points(study, score):
            recalled, true = found
            steps = (
                Step("Uncorrected", "", percent(recalled, decimals)),
                Step("From the table", "", percent(true, decimals)),
                Step(
                    "It moves by",
                    "",
                    signed(in_points(recalled, decimals) - in_points(true, decimals), decimals),
                ),
            )
            return (Working(f"Your take point, {rates_in_words(study)}", steps), *sections)
    return sections


CORRECTIONS = Overlay(
    "corrections",
    "Neil corrections",
    "The whole points to add to the estimate to come within half a point of the table.",
    _correction,
    _corrections_legend,
    Uses.BOTH_HALVES,
    lambda study, score, recall: _explain_correction(study, _correction(study, score), recall),
)
ERROR = Overlay(
    "error",
    "Exact error",
    "The table less the estimate, in percentage points.",
    _error,
    lambda study: _legend(study, "Table less {}", band_swatches(_ERRORS)),
    Uses.BOTH_HALVES,
    lambda study, _, recall: (recall, *_method_errors(study)),
    rare=True,
)
LEARN = Overlay(
    "learn",
    "What to learn",
    "The cells that symmetry gives for free fade out.",
    _to_learn,
    _learn_legend,
    Uses.NOTHING,
    lambda study, score, recall: _explain_correction(study, _to_learn(study, score), recall),
)
MATTER = Overlay(
    "matter",
    "Which ones matter",
    "How far your take point moves if you work it out without the corrections.",
    _shift,
    _matter_legend,
    Uses.EFFICIENCY,
    _explain_shift,
    rare=True,
)

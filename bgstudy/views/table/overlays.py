"""Ways to colour the equity table. A new overlay is one new entry in OVERLAYS."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bgstudy.display.grid import PLAIN, Legend, Look, band_swatches, banded
from bgstudy.figures import number, signed
from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.recall.estimate import correction, error, estimated_table, why_no_estimate
from bgstudy.study.state import Study, double_at

_CORRECTIONS = (1, 2, 3)
_ERRORS = (0.25, 0.5, 1, 2)
_MOVES = (1, 2, 4)
_MASTERY = ((0, -2 / 3, "under 2"), (2, -1 / 3, "2+"), (7, 1 / 3, "7+"), (30, 2 / 3, "30+"))
_DIFFERENCES = (0.1, 0.25, 0.5, 1)


class Overlay(NamedTuple):
    name: str
    tip: str
    look: Callable[[Study, Score], Look]
    legend: Callable[[Study], Legend]
    halved: bool = False
    by_method: bool = False


def _banded_look(distance: float | None, bands: Sequence[float], decimals: int) -> Look:
    if distance is None:
        return PLAIN
    return Look(banded(distance, bands), signed(distance, decimals))


def correction_look(fix: int | None) -> Look:
    return _banded_look(fix or None, _CORRECTIONS, 0)


def _coloured(study: Study, score: Score) -> bool:
    return score.lead > 0 or (study.both_halves and score.lead < 0)


def _corrections(study: Study, score: Score) -> Look:
    if not _coloured(study, score):
        return PLAIN
    return correction_look(correction(score, study.table, study.method))


def _errors(study: Study, score: Score) -> Look:
    if not _coloured(study, score):
        return PLAIN
    return _banded_look(error(score, study.table, study.method), _ERRORS, 1)


def _to_learn(study: Study, score: Score) -> Look:
    if study.table.unequal:
        return PLAIN
    return _corrections(study, score) if score.lead > 0 else Look(faded=True)


def take_point_shift(study: Study, score: Score) -> float | None:
    """How many points higher your take point comes out from the uncorrected estimates."""
    if why_no_estimate(score, study.table):
        return None

    def take_point(table: Table) -> float | None:
        double = double_at(score, table, study.scoreboard.cube, study.gammons)
        return double.take_point(study.efficiency)

    true, recalled = take_point(study.table), take_point(estimated_table(study.table, study.method))
    return None if true is None or recalled is None else 100 * (recalled - true)


def difference(study: Study, score: Score) -> float | None:
    """This table less the other, in points."""
    if study.compared is None:
        return None
    return 100 * (study.table.equity(score) - study.compared.equity(score))


def _mastery(study: Study, score: Score) -> Look:
    days = next((days for drilled, days in study.mastery if drilled == score), None)
    if days is None:
        return Look(faded=True)
    shade = next(shade for least, shade, _ in reversed(_MASTERY) if days >= least)
    return Look(shade, f"{min(int(days), 999)}d")


def _estimate_legend(
    caption: str, swatches: tuple[tuple[float, str], ...]
) -> Callable[[Study], Legend]:
    def legend(study: Study) -> Legend:
        if reason := why_no_estimate(Score(2, 3), study.table):
            return Legend(note=reason)
        warning = (
            f"{study.method.name}'s estimate fails in long matches." if study.size > 13 else ""
        )
        return Legend(caption.format(study.method.name), swatches, warning)

    return legend


_CORRECTION_SWATCHES = ((-1.0, "≤ −3"), *band_swatches(_CORRECTIONS)[1:-1], (1.0, "≥ +3"))


def _learn_legend(study: Study) -> Legend:
    legend = OVERLAYS["corrections"].legend(study)
    if not legend.swatches:
        return legend
    return legend._replace(note="Faded cells come free: 50, or 100 minus the mirror cell.")


def _matter_legend(study: Study) -> Legend:
    legend = _estimate_legend("Take point moves", band_swatches(_MOVES))(study)
    if not legend.swatches:
        return legend
    setting = f"efficiency {number(study.efficiency, 2)}, {study.gammons.described()}"
    return legend._replace(
        note=f"Doubled to {2 * study.scoreboard.cube}, from {study.method.name} and the ladder "
        f"uncorrected; {setting}."
    )


def _difference_legend(study: Study) -> Legend:
    if study.compared is None:
        return Legend(note="Choose a table to compare with.")
    return Legend(f"Less {study.compared.name}", band_swatches(_DIFFERENCES))


OVERLAYS = {
    "corrections": Overlay(
        "Neil corrections",
        "The whole points to add to the estimate to come within half a point of the table.",
        _corrections,
        _estimate_legend("Add to {}", _CORRECTION_SWATCHES),
        halved=True,
        by_method=True,
    ),
    "error": Overlay(
        "Exact error",
        "The table less the estimate, in percentage points.",
        _errors,
        _estimate_legend("Table less {}", band_swatches(_ERRORS)),
        halved=True,
        by_method=True,
    ),
    "learn": Overlay(
        "What to learn",
        "The cells that symmetry gives for free fade out.",
        _to_learn,
        _learn_legend,
        by_method=True,
    ),
    "matter": Overlay(
        "Which ones matter",
        "How far your take point moves if you work it out without the corrections.",
        lambda study, score: _banded_look(take_point_shift(study, score), _MOVES, 1),
        _matter_legend,
        by_method=True,
    ),
    "heat": Overlay(
        "Heat map",
        "The deeper the colour, the further from even.",
        lambda study, score: Look(round(2 * study.table.equity(score) - 1, 2)),
        lambda _: Legend("Your chances", tuple((n / 50 - 1, f"{n}%") for n in range(0, 101, 25))),
    ),
    "difference": Overlay(
        "Difference",
        "This table less another one, in percentage points.",
        lambda study, score: _banded_look(difference(study, score), _DIFFERENCES, 2),
        _difference_legend,
    ),
    "mastery": Overlay(
        "Mastery",
        "How many days you will remember each score's weakest card in the drill.",
        _mastery,
        lambda _: Legend(
            "Days remembered",
            tuple((shade, name) for _, shade, name in _MASTERY),
            "Faded cells have not come up in the drill yet.",
        ),
    ),
    "none": Overlay("None", "No colours.", lambda *_: PLAIN, lambda _: Legend()),
}

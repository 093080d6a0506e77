"""The overlay that colours each score by how well the drill says that you know it."""

from bgstudy.display.grid import Legend, Look
from bgstudy.match.score import Score
from bgstudy.study.state import Study
from bgstudy.views.table.overlay import Overlay, Uses

_LEVELS = ((0, -2 / 3, "under 2"), (2, -1 / 3, "2+"), (7, 1 / 3, "7+"), (30, 2 / 3, "30+"))


def _look(study: Study, score: Score) -> Look:
    days = next((days for drilled, days in study.findings.mastery if drilled == score), None)
    if days is None:
        return Look(faded=True)
    shade = next(shade for least, shade, _ in reversed(_LEVELS) if days >= least)
    return Look(shade, f"{min(int(days), 999)}d")


MASTERY = Overlay(
    "mastery",
    "Mastery",
    "How many days you will remember each score's weakest card in the drill.",
    _look,
    lambda _: Legend(
        "Days remembered",
        tuple((shade, name) for _, shade, name in _LEVELS),
        "Faded cells have not come up in the drill yet.",
    ),
    Uses.MASTERY,
)

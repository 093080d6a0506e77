"""What the window has worked out or looked up for the views. None of it is stored."""

from typing import NamedTuple

from bgstudy.match.score import Score
from bgstudy.position.analysis import Analysis


class Findings(NamedTuple):
    """`evaluated` is the last answer of the solver or the engine, which may be for another position.

    `looked_ahead` is the engine's last list of exchanges, and `quick_look` its last check on
    pasted chances. `mastery` gives the days for which each
    score that has been drilled will be remembered.
    """

    evaluated: Analysis | None = None
    looked_ahead: Analysis | None = None
    quick_look: Analysis | None = None
    mastery: tuple[tuple[Score, float], ...] = ()

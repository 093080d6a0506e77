"""What the window has worked out or looked up for the views. None of it is stored."""

from collections.abc import Hashable
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.plays import Across
from bgstudy.display.grid import GridView, Look
from bgstudy.game.board import Board
from bgstudy.match.score import Score
from bgstudy.reading import Weights
from bgstudy.study.quiz import Quiz
from bgstudy.working import Working


class ErrorsAt(NamedTuple):
    """The user's errors at one score: how many, the look of its cell, and their list."""

    score: Score
    errors: int
    look: Look
    working: Working


class Findings(NamedTuple):
    """`evaluated` is the last answer of the solver or the engine, which may be for another position.

    `looked_ahead` is the engine's last list of exchanges, and `quick_look` its last check on
    pasted chances. `mastery` gives the days for which each score that has been drilled will be
    remembered. `score_map` is the last map that was finished, with its key, and `weighed` the last
    board whose features were weighed. `ranked` has the engine's last list of plays, `across` that of
    a roll at the plain scores, and `chosen` the board after the play that the user last picked.
    """

    evaluated: Analysis | None = None
    looked_ahead: Analysis | None = None
    quick_look: Analysis | None = None
    mastery: tuple[tuple[Score, float], ...] = ()
    errors: tuple[ErrorsAt, ...] = ()
    score_map: tuple[Hashable, GridView] | None = None
    quiz: Quiz = Quiz()
    weighed: tuple[Board, Weights] | None = None
    ranked: Analysis | None = None
    across: Across | None = None
    chosen: Board | None = None

    def errors_at(self, score: Score | None) -> ErrorsAt | None:
        return next((found for found in self.errors if found.score == score), None)

"""Positions to print as a quiz."""

from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.game.board import Board
from bgstudy.reading import Weights
from bgstudy.working import Working


class Question(NamedTuple):
    """The `note` is printed with the answer, which it may give away.

    The best play is set against the one that was `played`, or else against the second best.
    """

    analysis: Analysis
    note: str = ""
    weights: Weights | None = None
    played: Board | None = None


class Quiz(NamedTuple):
    """A quiz of one player's errors ends with that player's `totals`."""

    name: str = ""
    questions: tuple[Question, ...] = ()
    totals: tuple[Working, ...] = ()

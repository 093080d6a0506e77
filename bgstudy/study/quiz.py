"""Positions to print as a quiz."""

from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.reading.features import Weights
from bgstudy.working import Working


class Question(NamedTuple):
    """The `note` is printed with the answer, which it may give away."""

    analysis: Analysis
    note: str = ""
    weights: Weights | None = None


class Quiz(NamedTuple):
    """A quiz of one player's errors ends with that player's `totals`."""

    name: str = ""
    questions: tuple[Question, ...] = ()
    totals: tuple[Working, ...] = ()

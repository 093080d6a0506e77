"""Positions to print as a quiz."""

from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis


class Question(NamedTuple):
    """The `note` is printed with the answer, which it may give away."""

    analysis: Analysis
    note: str = ""


class Quiz(NamedTuple):
    name: str = ""
    questions: tuple[Question, ...] = ()

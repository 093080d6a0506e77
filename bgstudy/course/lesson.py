"""What the course is made of: chapters, and their lessons."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bgstudy.drill.card import CardId
from bgstudy.drill.keys import Away, Figure, Pick
from bgstudy.figures import brief
from bgstudy.match.table import Table
from bgstudy.study.state import Study

Tables = Callable[[str], Table]  # the built-in tables, by their keys


class Spot(Enum):
    """A part of the window that a lesson can point at."""

    SCOREBOARD = auto()
    GRID = auto()
    NEILS_NUMBERS = auto()
    SCORES_WORKING = auto()
    BRIEFING = auto()
    CUBE_PANEL = auto()
    EFFICIENCY = auto()
    KIND_OF_POSITION = auto()
    BOARD = auto()
    VERDICT = auto()
    DETAILS = auto()
    MATCHES = auto()


class Lesson(NamedTuple):
    """A state of the window, words about one `spot` in it, and a question that it does not answer.

    `working` is shown once the question has been answered, or given up.
    """

    title: str
    text: str
    study: Study
    spot: Spot
    question: str
    key: Figure | Pick | Away
    working: str


class Chapter(NamedTuple):
    """`lessons` are made from the course's opening study. The `key` is stored, and must never change.

    The chapter ends by offering its `cards`, and some from its `decks`, which it calls its `practice`.
    An `optional` chapter is reached only from the contents.
    """

    key: str
    name: str
    lessons: Callable[[Study, Tables], list[Lesson]]
    practice: str
    decks: tuple[str, ...] = ()
    cards: tuple[CardId, ...] = ()
    optional: bool = False


def percentage(value: float, within: float = 0.6) -> Figure:
    return Figure(value, f"{brief(value, 1)}%", within)


def figure(value: float, within: float = 0) -> Figure:
    return Figure(value, brief(value), within, percentage=False)

"""What a way of colouring the equity table is made of."""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from bgstudy.display.grid import Legend, Look
from bgstudy.match.score import Score
from bgstudy.study.state import Study
from bgstudy.working import Working


class Uses(Flag):
    """What an overlay reads besides the table, so that the window offers it and follows it."""

    NOTHING = 0
    BOTH_HALVES = auto()
    OTHER_TABLE = auto()
    EFFICIENCY = auto()
    MASTERY = auto()
    MY_ERRORS = auto()
    RACE_LENGTH = auto()


class Overlay(NamedTuple):
    """A way to colour the equity table.

    `explain` is given the steps for recalling a cell, and returns all that explains its colour. A
    `rare` overlay is offered under More.
    """

    key: str
    name: str
    tip: str
    look: Callable[[Study, Score], Look]
    legend: Callable[[Study], Legend]
    uses: Uses = Uses.NOTHING
    explain: Callable[[Study, Score, Working], tuple[Working, ...]] = lambda _, __, recall: (
        recall,
    )
    rare: bool = False

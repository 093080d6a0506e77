"""Races made up for the drill, which look like those of real games."""

from collections.abc import Callable
from random import Random

from bgstudy.game.board import CHECKERS, Board, Checkers, checkers_on

# How often a checker stands on each point from the ace up: while bringing them home, and after.
_COMING_HOME = (1, 2, 4, 6, 7, 9, 1.5, 2.5, 1.2, 1, 0.8, 0.4)
_BEARING_OFF = (3, 4, 4, 4, 4, 4)
_FEWEST = 9


def _side(random: Random, bearing_off: bool) -> Checkers:
    weights = _BEARING_OFF if bearing_off else _COMING_HOME
    checkers = random.randint(_FEWEST, CHECKERS) if bearing_off else CHECKERS
    return checkers_on(*random.choices(range(1, len(weights) + 1), weights, k=checkers))


def random_race(random: Random, suits: Callable[[Board], bool]) -> Board:
    """Deal races until one suits. A third of those dealt are bear-offs."""
    while True:
        bearing_off = random.random() < 1 / 3
        board = Board(_side(random, bearing_off), _side(random, bearing_off))
        if suits(board):
            return board

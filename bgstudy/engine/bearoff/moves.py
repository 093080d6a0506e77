"""Every position that one side can reach, and every way to play each roll from it."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bgstudy.engine.bearoff.size import at_or_above
from bgstudy.game.board import HOME, Checkers
from bgstudy.game.plays import ROLLS, ways_to_roll

Ints = NDArray[np.integer[Any]]
WAYS = [ways_to_roll(roll) for roll in ROLLS]
_POINTS = np.arange(1, HOME + 1)
_DIGITS = 16 ** np.arange(HOME)  # a position as one number, with a digit for each point
_AT_ONCE = 2048  # positions whose plays are listed together, which bounds the memory used


class Moves(NamedTuple):
    """Positions are numbered by rising pip count: 0 is all off, and the last is the start.

    The plays of a roll are `plays[first[position, roll]:][:choices[position, roll]]`.
    """

    checkers: Ints
    pips: Ints
    plays: Ints
    first: Ints
    choices: Ints

    def of(self, position: int, roll: int) -> Ints:
        return self.plays[self.first[position, roll] :][: self.choices[position, roll]]


def _reachable(start: Checkers) -> Ints:
    found = np.zeros((1, 0), dtype=np.int64)
    for limit in at_or_above(start):
        room = limit + 1 - found.sum(axis=1)
        added = np.arange(room.sum()) - np.repeat(np.cumsum(room) - room, room)
        found = np.column_stack([added, np.repeat(found, room, axis=0)])
    return found[np.argsort(found @ _POINTS, kind="stable")]


def _one_die(checkers: Ints, die: int) -> Ints:
    """Where one die leads from each position. A move that is not legal repeats one that is."""
    keys = checkers @ _DIGITS
    order = np.argsort(keys)
    highest = ((checkers > 0) * _POINTS).max(axis=1)[:, None]
    legal = (checkers > 0) & ((die <= _POINTS) | (highest == _POINTS))
    source = np.where(legal, _POINTS, highest)
    worth = np.concatenate([[0], _DIGITS])  # of a checker on each point; 0 is off
    moved = keys[:, None] - worth[source] + worth[np.maximum(source - die, 0)]
    return _distinct(order[np.searchsorted(keys, moved, sorter=order)].astype(np.int32))[0]


def _distinct(rows: Ints) -> tuple[Ints, Ints]:
    """Each row's different values, padded with repeats, and how many there are."""
    rows = np.sort(rows, axis=1)
    repeated = np.zeros(rows.shape, dtype=bool)
    repeated[:, 1:] = rows[:, 1:] == rows[:, :-1]
    count = rows.shape[1] - repeated.sum(axis=1)
    front = np.argsort(repeated, axis=1, kind="stable")[:, : count.max()]
    return np.take_along_axis(rows, front, axis=1), count


def _one_roll(dice: dict[int, Ints], part: slice, high: int, low: int) -> tuple[Ints, Ints]:
    def then(positions: Ints, die: int) -> Ints:
        return dice[die][positions].reshape(len(positions), -1)

    if high != low:
        return _distinct(np.hstack([then(dice[high][part], low), then(dice[low][part], high)]))
    positions = dice[high][part]
    for _ in range(3):
        positions, count = _distinct(then(positions, high))
    return positions, count


@lru_cache(maxsize=2)
def moves_from(start: Checkers) -> Moves:
    checkers = _reachable(start)
    dice = {die: _one_die(checkers, die) for die in range(1, 7)}
    first = np.empty((len(checkers), len(ROLLS)), dtype=np.int32)
    counts = np.empty_like(first)
    plays, listed = [], 0
    for begin in range(0, len(checkers), _AT_ONCE):
        part = slice(begin, begin + _AT_ONCE)
        for roll, (high, low) in enumerate(ROLLS):
            padded, count = _one_roll(dice, part, high, low)
            plays.append(padded[np.arange(padded.shape[1]) < count[:, None]])
            first[part, roll], counts[part, roll] = listed + np.cumsum(count) - count, count
            listed += len(plays[-1])
    return Moves(checkers, checkers @ _POINTS, np.concatenate(plays), first, counts)

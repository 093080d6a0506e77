"""Solves every pair of positions, whole arrays at a time. docs/methods.md explains the order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bgstudy.engine.bearoff.games import Doubling, Subgame
from bgstudy.engine.bearoff.moves import WAYS, Ints, Moves
from bgstudy.engine.task import Progress
from bgstudy.game.board import CHECKERS
from bgstudy.game.plays import ROLLS

Floats = NDArray[np.floating[Any]]
_DOUBLE_PRECISION_PAIRS = 100_000  # above this, single precision halves the time and the memory
_BATCH_BYTES = 2 * 1024 * 1024  # few calls into NumPy, on arrays that still fit in the cache
_BLOCK_VALUES = 2_000_000


class Solved(NamedTuple):
    """With the opponent at the start, by [the first mover's position, game], for the first mover."""

    rolling: Floats  # I roll without doubling first
    opponent_rolls: Floats  # the opponent does
    opponent_decides: Floats  # the opponent may double first


class _Batch(NamedTuple):
    """A few positions' plays. Layer n has the nth play of each roll, for the rolls with that many."""

    positions: slice
    layers: list[Ints]
    unsorted: Ints


def _batches(moves: Moves, positions: range, size: int) -> Iterator[_Batch]:
    for begin in range(positions.start, positions.stop, size):
        part = slice(begin, min(begin + size, positions.stop))
        choices = moves.choices[part].T.ravel()
        order = np.argsort(-choices, kind="stable")
        first = moves.first[part].T.ravel()[order]
        lengths = len(choices) - np.cumsum(np.bincount(choices))[:-1]
        layers = [moves.plays[first[:length] + n] for n, length in enumerate(lengths.tolist())]
        offset = slice(part.start - positions.start, part.stop - positions.start)
        yield _Batch(offset, layers, np.argsort(order))


def _batch_size(width: int, dtype: np.dtype[Any]) -> int:
    return max(1, _BATCH_BYTES // (len(ROLLS) * width * dtype.itemsize))


def _roll(after: Floats, batches: Sequence[_Batch]) -> Floats:
    """For each position and column of `after`: the best play of each roll, averaged over the rolls."""
    weights = np.array(WAYS, after.dtype)  # whole numbers: 1/36 would round, and bias every roll
    rolled = np.empty((batches[-1].positions.stop, after.shape[1]), after.dtype)
    best, other = np.empty((2, len(batches[0].unsorted), after.shape[1]), after.dtype)
    for positions, (first, *layers), unsorted in batches:
        count = len(first)
        after.take(first, 0, best[:count], "clip")  # "clip" spares a copy; no index is out of range
        for layer in layers:
            so_far = best[: len(layer)]
            np.maximum(so_far, after.take(layer, 0, other[: len(layer)], "clip"), out=so_far)
        by_roll = best.take(unsorted, 0, other[:count], "clip").reshape(len(ROLLS), -1)
        np.dot(weights, by_roll, out=rolled[positions].reshape(-1))
    return np.divide(rolled, 36, out=rolled)


def _decide(rolled: Floats, doublings: Sequence[Doubling | None]) -> Floats:
    """Double where that is better. Returns the other player's values, by [position, game, position]."""
    decided = rolled.copy()
    for game, doubling in enumerate(doublings):
        if doubling:
            doubled = np.minimum(doubling.scale * rolled[:, doubling.taken], doubling.passed)
            np.maximum(decided[:, game], doubled, out=decided[:, game])
    return np.negative(decided, out=decided)


def _blocks(pips: Ints, most: int) -> list[range]:
    """Runs of positions with one pip count, none of which can lead to another."""
    edges = [*(np.flatnonzero(np.diff(pips)) + 1).tolist(), len(pips)]
    return [
        range(begin, min(begin + most, end))
        for start, end in pairwise(edges)
        for begin in range(start, end, most)
    ]


def _final(payoffs: list[tuple[float, float]], loser: Moves) -> Floats:
    """By [game, the loser's position]: a gammon where the loser has not borne off a checker."""
    return np.array(payoffs, dtype=float)[:, (loser.checkers.sum(axis=1) == CHECKERS).astype(int)]


def sweep(mine: Moves, theirs: Moves, games: Sequence[Subgame], progress: Progress) -> Solved:
    my_count, their_count, depth = len(mine.pips), len(theirs.pips), len(games)
    dtype = np.dtype(
        np.float64 if my_count * their_count <= _DOUBLE_PRECISION_PAIRS else np.float32
    )
    blocks = _blocks(mine.pips, max(1, _BLOCK_VALUES // (depth * their_count)))
    their_size = _batch_size(depth * max(map(len, blocks)), dtype)
    their_batches = list(_batches(theirs, range(their_count), their_size))
    my_size = _batch_size(depth * their_count, dtype)
    their_wins = -_final([game.losses for game in games], mine)

    after_mine = np.empty((my_count, depth, their_count), dtype)  # my value once I have moved
    after_mine[0] = _final([game.wins for game in games], theirs)
    rolling, opponent_rolls = np.zeros((2, my_count, depth))
    for block in blocks:
        progress(block.start / my_count)
        part, shape = slice(block.start, block.stop), (len(block), depth, their_count)
        i_roll = _roll(after_mine.reshape(my_count, -1), list(_batches(mine, block, my_size)))
        i_roll = i_roll.reshape(shape)
        after_theirs = np.ascontiguousarray(_decide(i_roll, [game.mine for game in games]).T)
        after_theirs[0] = their_wins[:, part]
        they_roll = _roll(after_theirs.reshape(their_count, -1), their_batches)
        they_roll = they_roll.reshape(shape[::-1]).T
        after_mine[part] = _decide(they_roll, [game.theirs for game in games])
        rolling[part], opponent_rolls[part] = i_roll[:, :, -1], -they_roll[:, :, -1]
    return Solved(rolling, opponent_rolls, after_mine[:, :, -1].astype(float))

"""Moving the checkers as a transcript says. Boards here are seen by the player who moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bgstudy.errors import MatchError
from bgstudy.game.board import BAR, HOME, Board

OFF = 0
Move = tuple[int, int]  # from and to, in the mover's own points
Dice = tuple[int, int]


class Play(NamedTuple):
    """One way to play a roll: a move for each die that is used, and the board that they leave."""

    moves: tuple[Move, ...]
    board: Board


def _opposing(theirs: Sequence[int], point: int) -> int:
    """How many of the opponent's checkers stand on one of the mover's points."""
    return 0 if point == OFF else theirs[BAR - point - 1]


def _routes(move: Move, dice: Dice) -> Iterator[list[int]]:
    """The points on which a checker may have touched down, for a move that spans several dice."""
    start, end = move
    if start - end <= max(dice) and (end == OFF or start - end in dice):
        return
    if dice[0] == dice[1]:
        yield list(range(start - dice[0], end, -dice[0]))
    elif end == OFF or start - end == sum(dice):
        yield from ([start - die] for die in dice if start - die > end)


def _hits_on_the_way(move: Move, dice: Dice, theirs: Sequence[int]) -> list[int]:
    """A hit in passing is written out, unless the checker had no other way to go."""
    blots = [
        [point for point in route if _opposing(theirs, point)]
        for route in _routes(move, dice)
        if all(_opposing(theirs, point) < 2 for point in route)
    ]
    if not blots or not all(blots):
        return []
    if len(blots) > 1:
        raise MatchError("{}/{} could have hit on either of two points".format(*move))
    return blots[0]


def after_play(board: Board, dice: Dice, moves: Sequence[Move]) -> Board:
    """The board after the moves, in whatever order they are written.

    A play that the dice do not allow stands, as it does in a real game that goes on from it.
    """
    mine, theirs = list(board.mine), list(board.theirs)

    def hit(point: int) -> None:
        if _opposing(theirs, point) > 1:
            raise MatchError(f"a checker is moved to the {point}-point, which is blocked")
        if _opposing(theirs, point):
            theirs[BAR - point - 1] = 0
            theirs[-1] += 1

    for start, end in moves:
        if not OFF <= end < start <= BAR:
            raise MatchError(f"{start}/{end} is no move")
        mine[start - 1] -= 1
        if end != OFF:
            mine[end - 1] += 1
        hit(end)
    for move in moves:
        for point in _hits_on_the_way(move, dice, theirs):
            hit(point)
    if min(mine) < 0:
        point = mine.index(min(mine)) + 1
        where = "bar" if point == BAR else f"{point}-point"
        raise MatchError(f"a checker is moved from the {where}, where there is none")
    return Board(tuple(mine), tuple(theirs))


def can_move(board: Board, dice: Dice) -> bool:
    points = [point for point, count in enumerate(board.mine, 1) if count]
    highest = max(points, default=OFF)

    def is_open(start: int, die: int) -> bool:
        if start > die:
            return _opposing(board.theirs, start - die) < 2
        return highest <= HOME and start in (die, highest)

    starts = [BAR] if highest == BAR else points
    return any(is_open(start, die) for start in starts for die in dice)


def too_far(dice: Dice, moves: Sequence[Move]) -> bool:
    """Whether the moves take more pips than the dice give."""
    pips = sum(dice) * (2 if dice[0] == dice[1] else 1)
    return sum(start - end for start, end in moves) > pips


ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


def ways_to_roll(dice: tuple[int, int]) -> int:
    return 1 if dice[0] == dice[1] else 2

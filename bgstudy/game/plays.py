"""The plays that a roll allows. Every board here is seen by the player who moves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bgstudy.errors import MatchError
from bgstudy.game.board import BAR, HOME, Board, Checkers

OFF = 0
Move = tuple[int, int]  # from and to, in the mover's own points
Dice = tuple[int, int]
_Sides = tuple[Checkers, Checkers]  # a board without its checks, which would double the time
ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


class Play(NamedTuple):
    """One way to play a roll: its moves, and the board that they leave. Each hit ends a move."""

    moves: tuple[Move, ...]
    board: Board


def ways_to_roll(dice: Dice) -> int:
    return 1 if dice[0] == dice[1] else 2


def _opposing(theirs: Sequence[int], point: int) -> int:
    """How many of the opponent's checkers stand on one of the mover's points."""
    return 0 if point == OFF else theirs[BAR - point - 1]


def _moves_with(sides: _Sides, die: int) -> Iterator[Move]:
    mine, theirs = sides
    starts = [BAR] if mine[-1] else [point for point in range(BAR - 1, OFF, -1) if mine[point - 1]]
    for start in starts:
        if start > die:
            if _opposing(theirs, start - die) < 2:
                yield start, start - die
        elif starts[0] <= HOME and start in (die, starts[0]):
            yield start, OFF


def _moved(sides: _Sides, move: Move) -> _Sides:
    (start, end), mine, theirs = move, list(sides[0]), list(sides[1])
    mine[start - 1] -= 1
    if end != OFF:
        mine[end - 1] += 1
        theirs[-1] += theirs[BAR - end - 1]
        theirs[BAR - end - 1] = 0
    return tuple(mine), tuple(theirs)


def steps_with(board: Board, die: int) -> dict[Move, Board]:
    """Each move that one die allows, whatever it leaves for the other, with the board after it."""
    sides = board.mine, board.theirs
    return {move: Board(*_moved(sides, move)) for move in _moves_with(sides, die)}


def _furthest(sides: _Sides, dice: Sequence[int]) -> tuple[int, dict[_Sides, tuple[Move, ...]]]:
    """How many of these dice can be played in this order, and each board that doing so leaves."""
    reached: dict[_Sides, tuple[Move, ...]] = {sides: ()}
    for used, die in enumerate(dice):
        further: dict[_Sides, tuple[Move, ...]] = {}
        for before, moves in reached.items():
            for move in _moves_with(before, die):
                further.setdefault(_moved(before, move), (*moves, move))
        if not further:
            return used, reached
        reached = further
    return len(dice), reached


def legal_plays(board: Board, dice: Dice) -> list[Play]:
    """A play for each board that the roll can leave. If nothing can move, the one play has no moves."""
    sides, high, low = (board.mine, board.theirs), max(dice), min(dice)
    used, found = _furthest(sides, [high] * 4 if high == low else [high, low])
    if high != low:
        used_otherwise, otherwise = _furthest(sides, [low, high])
        # Both dice must be played if they can be, and if only one can, the higher.
        if used_otherwise > used:
            found = otherwise
        elif used_otherwise == 2:
            found |= {left: moves for left, moves in otherwise.items() if left not in found}
    return [Play(moves, Board(*left)) for left, moves in found.items()]


def _uses_every_die(sides: _Sides, dice: list[int], moves: Sequence[Move]) -> bool:
    if not (moves and dice):
        return not (moves or dice)
    (start, end), *later = moves
    for die in set(dice):
        step = start, max(OFF, start - die)
        if step[1] >= end and step in _moves_with(sides, die):
            left = dice.copy()
            left.remove(die)
            rest = later if step[1] == end else [(step[1], end), *later]
            if _uses_every_die(_moved(sides, step), left, rest):
                return True
    return False


def is_legal(board: Board, dice: Dice, play: Play) -> bool:
    """Most plays can be followed die by die as they are written, which is far quicker than a list."""
    if _uses_every_die((board.mine, board.theirs), [*dice] * (3 - ways_to_roll(dice)), play.moves):
        return True
    return any(play.board == each.board for each in legal_plays(board, dice))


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


def as_written(board: Board, dice: Dice, moves: Sequence[Move]) -> Play:
    """The play that a player means by these moves, in whatever order they are written.

    One that the dice do not allow stands, as it does in a real game that goes on from it.
    """
    sides = board.mine, board.theirs
    for start, end in moves:
        if start == end or not (OFF <= end < BAR and OFF < start <= BAR):
            raise MatchError(f"{start}/{end} is no move")
        if _opposing(sides[1], end) > 1:
            raise MatchError(f"a checker is moved to the {end}-point, which is blocked")
        sides = _moved(sides, (start, end))
    steps: list[Move] = []
    for start, end in moves:
        hits = _hits_on_the_way((start, end), dice, sides[1])
        for point in hits:
            sides = _moved(sides, (point, point))
        steps += pairwise((start, *hits, end))
    if min(sides[0]) < 0:
        point = sides[0].index(min(sides[0])) + 1
        where = "bar" if point == BAR else f"{point}-point"
        raise MatchError(f"a checker is moved from the {where}, where there is none")
    return Play(tuple(steps), Board(*sides))

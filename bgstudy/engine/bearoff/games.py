"""A bear-off as a few zero-sum games, one for each state of the cube that can come about.

Values are the first mover's, and the opponent's are their negatives: points for money, and
2 × match-winning chances − 1 in a match.
"""

from typing import NamedTuple

from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes


class Doubling(NamedTuple):
    """A double leads to `scale` times the game numbered `taken`, or wins the doubler `passed`."""

    taken: int
    scale: float
    passed: float


class Subgame(NamedTuple):
    """The bear-off with the cube in one state. `wins` and `losses` are for a single game and for a gammon."""

    wins: tuple[float, float]
    losses: tuple[float, float]
    mine: Doubling | None = None
    theirs: Doubling | None = None


WINNING = Subgame((1, 1), (-1, -1))
MY_GAMMONS = Subgame((0, 1), (0, 0))
THEIR_GAMMONS = Subgame((0, 0), (0, -1))


def cube_games(position: Position, stakes: Stakes) -> tuple[list[Subgame], int]:
    """The games, of which the first is WINNING, and the number of the one being played."""
    scoreboard = position.scoreboard
    if stakes.money:
        return _money_games(scoreboard.cube, scoreboard.owner, position.jacoby)
    games = [WINNING]

    def value(won: int) -> float:
        return 2 * stakes.after(won) - 1

    def number(cube: int, owner: Side | None) -> int:
        mine = theirs = None
        if owner is not Side.OPPONENT and stakes.can_double(cube):
            mine = Doubling(number(2 * cube, Side.OPPONENT), 1, value(cube))
        if owner is not Side.ME and stakes.flipped().can_double(cube):
            theirs = Doubling(number(2 * cube, Side.ME), 1, -value(-cube))
        game = Subgame(
            (value(cube), value(2 * cube)), (value(-cube), value(-2 * cube)), mine, theirs
        )
        if game not in games:
            games.append(game)
        return games.index(game)

    return games, number(scoreboard.cube, scoreboard.owner)


def _money_games(cube: int, owner: Side | None, jacoby: bool) -> tuple[list[Subgame], int]:
    """For money a higher cube only scales the game, so each owner needs just one."""
    wins, losses = (cube, 2 * cube), (-cube, -2 * cube)
    mine, theirs = Doubling(2, 2, cube), Doubling(1, 2, cube)
    games = [WINNING, Subgame(wins, losses, mine=mine), Subgame(wins, losses, theirs=theirs)]
    if owner is not None:
        return games, 1 if owner is Side.ME else 2
    if jacoby:
        wins, losses = (cube, cube), (-cube, -cube)
    return [*games, Subgame(wins, losses, mine, theirs)], 3

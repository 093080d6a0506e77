"""A game as it stands, from its first roll to its result. Each action gives the next value."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from bgstudy.errors import MatchError
from bgstudy.game.board import BAR, CHECKERS, HOME, OPENING, Board
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.plays import ROLLS, Dice, Play, is_legal, legal_plays
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side


class Throw(NamedTuple):
    """The dice as they fall. At the opening roll the first die is mine, and the higher one starts."""

    dice: Dice


class Awaited(Enum):
    """What has to happen next."""

    ROLL = auto()  # or a double, from a player who may turn the cube
    REPLY = auto()
    PLAY = auto()
    NOTHING = auto()


class Result(NamedTuple):
    """How a game ended. `points` may be more than the winner needed."""

    winner: Side
    points: int


GameAction = Throw | Play | CubeChoice


@dataclass(frozen=True)
class Game:
    """The board and the scoreboard are from my side, whoever is on roll. The latter has the cube.

    Nobody is `on_roll` before the opening roll. `to_answer` is the player who has been doubled.
    """

    scoreboard: Scoreboard
    board: Board = OPENING
    on_roll: Side | None = None
    dice: Dice | None = None
    to_answer: Side | None = None
    result: Result | None = None
    beavers: bool = False

    @property
    def awaited(self) -> Awaited:
        if self.result:
            return Awaited.NOTHING
        return Awaited.REPLY if self.to_answer else Awaited.PLAY if self.dice else Awaited.ROLL

    @property
    def position(self) -> Position:
        """The game as the player on roll sees it."""
        board, scoreboard = self.board, self.scoreboard
        if self.on_roll is Side.OPPONENT:
            board, scoreboard = board.flipped(), scoreboard.flipped()
        return Position(board, scoreboard, self.dice, doubled=self.to_answer is not None)

    @property
    def why_no_double(self) -> str | None:
        """Why the rules forbid the player on roll to double. They do allow turning a dead cube."""
        if self.on_roll is None:
            return "a player doubles before the opening roll"
        if self.scoreboard.owner is self.on_roll.other:
            return "a player doubles who does not own the cube"
        return "a player doubles in the Crawford game" if self.scoreboard.crawford else None

    def legal_actions(self) -> list[GameAction]:
        """A player does not double by rolling, so that choice is not listed."""
        if self.result:
            return []
        if self.to_answer:
            return [
                CubeChoice.TAKE,
                CubeChoice.PASS,
                *([CubeChoice.DOUBLE] if self.beavers else []),
            ]
        if self.dice:
            return [*legal_plays(self.position.board, self.dice)]
        if self.on_roll is None:
            return [Throw((mine, theirs)) for mine, theirs in permutations(range(1, 7), 2)]
        return [*map(Throw, ROLLS), *([] if self.why_no_double else [CubeChoice.DOUBLE])]

    def after(self, action: GameAction) -> "Game":
        """The game once this has been done. A `MatchError` says why it cannot be."""
        if self.result:
            raise MatchError("the game was already over")
        if isinstance(action, Play):
            if self.dice is None or not is_legal(self.position.board, self.dice, action):
                raise MatchError("the dice do not allow that play")
            return self.after_any_play(action)
        if self.dice:
            raise MatchError("the roll before it has not been played")
        if isinstance(action, Throw):
            return self._rolled(action.dice)
        if self.to_answer:
            return self._answered(self.to_answer, action)
        if action is not CubeChoice.DOUBLE:
            raise MatchError("a player answers who has not been doubled")
        if self.why_no_double or self.on_roll is None:
            raise MatchError(self.why_no_double)
        return replace(self, to_answer=self.on_roll.other)

    def _rolled(self, dice: Dice) -> "Game":
        if self.to_answer:
            raise MatchError("a double has no answer")
        if self.on_roll is None and dice[0] == dice[1]:
            return self  # the opening roll is thrown again
        starts = Side.ME if dice[0] > dice[1] else Side.OPPONENT
        return replace(self, dice=dice, on_roll=self.on_roll or starts)

    def after_any_play(self, play: Play) -> "Game":
        """The game after a play that stands whether it is legal or not, as in a real game."""
        assert self.on_roll is not None  # there is no play before the opening roll
        board = play.board if self.on_roll is Side.ME else play.board.flipped()
        result = Result(self.on_roll, self._points_for(play.board)) if board.game_over else None
        return replace(self, board=board, on_roll=self.on_roll.other, dice=None, result=result)

    def _points_for(self, winners: Board) -> int:
        cube = self.scoreboard.cube
        if self.position.jacoby or sum(winners.theirs) < CHECKERS:
            return cube
        return 3 * cube if any(winners.theirs[BAR - HOME - 1 :]) else 2 * cube

    def _answered(self, side: Side, answer: CubeChoice) -> "Game":
        if answer is CubeChoice.PASS:
            return replace(self, to_answer=None, result=Result(side.other, self.scoreboard.cube))
        if answer not in self.legal_actions():
            raise MatchError("a double has no answer")
        # However often the cube is turned back, it ends with the player who was first doubled.
        assert self.on_roll is not None
        taken = replace(self.scoreboard, cube=2 * self.scoreboard.cube, owner=self.on_roll.other)
        beavered = answer is CubeChoice.DOUBLE
        return replace(self, scoreboard=taken, to_answer=side.other if beavered else None)

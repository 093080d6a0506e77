"""One game played through, to find each turn at which the cube could be turned."""

from dataclasses import replace
from typing import assert_never

from bgstudy.errors import MatchError
from bgstudy.game.board import CHECKERS, OPENING, Board
from bgstudy.game.game import CubeChoice
from bgstudy.game.plays import after_play, can_move, too_far
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side, check_cube
from bgstudy.record.match import Seat, Turn
from bgstudy.record.transcript import (
    CubeAction,
    Event,
    Roll,
    SetBoard,
    SetCube,
    Transcript,
    Unreadable,
)

_THEIR_HOME = 18  # a loser's checker beyond this point makes a backgammon


class GameReplay:
    """`follow` raises a `BgstudyError` for an event that cannot be, and the turns so far stand.

    `scoreboard` is the left player's. `result` is the winner and the points, if the play shows them.
    """

    def __init__(self, number: int, scoreboard: Scoreboard, rules: Transcript) -> None:
        self._number, self._scoreboard, self._rules = number, scoreboard, rules
        self._board: Board | None = (
            OPENING  # from the left, and None after a play that is not shown
        )
        self._cube = 1
        self._owner: Seat | None = None
        self._last_mover: Seat | None = None
        self._to_answer: Seat | None = None
        self.rolls = 0
        self.turns: list[Turn] = []
        self.result: tuple[Seat, int] | None = None
        self.has_illegal_play = self.has_beaver = False

    def follow(self, event: Event) -> None:
        match event:
            case Unreadable(why):
                raise MatchError(why)
            case SetBoard(board):
                self._board, self._last_mover = board, None
            case SetCube(value, owner):
                check_cube(value)
                self._cube, self._owner = value, owner
            case Roll():
                self._roll(event)
            case CubeAction(choice=CubeChoice.DOUBLE) if self._to_answer is None:
                self._double(event)
            case CubeAction():
                self._answer(event)
            case _:
                assert_never(event)

    def _position(self, seat: Seat) -> Position:
        """The position as a player is about to roll or to double."""
        if self._board is None:
            raise MatchError("the play before it is missing")
        if self.result or self._board.game_over:
            raise MatchError("the game was already over")
        board, scoreboard = self._board, self._scoreboard
        if seat is Seat.RIGHT:
            board, scoreboard = board.flipped(), scoreboard.flipped()
        # Some programs leave out the rolls of a player who cannot enter from the bar.
        if seat is self._last_mover and not board.theirs[-1]:
            raise MatchError("one player has two turns in a row")
        if self._cube > 1:
            owner = {None: None, seat: Side.ME, seat.other: Side.OPPONENT}[self._owner]
            scoreboard = replace(scoreboard, cube=self._cube, owner=owner)
        return Position(board, scoreboard, beavers=scoreboard.money and self._rules.beavers)

    def _roll(self, roll: Roll) -> None:
        if self._to_answer and not self.turns[-1].reply:
            raise MatchError("a double has no answer")
        if self._to_answer:  # a beaver is accepted by playing on
            self._take()
        position, limit = self._position(roll.seat), self._rules.cube_limit
        opening_roll = self.rolls == 0 and position.board == OPENING
        allowed = not opening_roll and (limit is None or self._cube < limit)
        if allowed and not position.why_no_cube:
            turn = Turn(
                self._number,
                roll.seat,
                position,
                evaluation=roll.figures and roll.figures(position),
            )
            self.turns.append(turn._replace(passed_over=roll.passed_over))
        self._move(position.board, roll)
        self.rolls += 1
        self._last_mover = roll.seat

    def _move(self, board: Board, roll: Roll) -> None:
        if roll.moves is None or (not roll.moves and can_move(board, roll.dice)):
            self._board = None  # as when a player rolls and then resigns
            return
        board = after_play(board, roll.dice, roll.moves)
        self.has_illegal_play |= too_far(roll.dice, roll.moves)
        self._board = board if roll.seat is Seat.LEFT else board.flipped()
        if board.game_over:
            self.result = roll.seat, self._cube * self._size_of_win(board)

    def _size_of_win(self, board: Board) -> int:
        jacoby = self._scoreboard.money and self._scoreboard.jacoby and self._owner is None
        if jacoby or sum(board.theirs) < CHECKERS:
            return 1
        return 3 if any(board.theirs[_THEIR_HOME:]) else 2

    def _double(self, double: CubeAction) -> None:
        position = self._position(double.seat)
        if self._owner is double.seat.other:
            raise MatchError("a player doubles who does not own the cube")
        if self._scoreboard.crawford:
            raise MatchError("a player doubles in the Crawford game")
        # For money, automatic doubles can leave the written cube above ours. No equity changes.
        if double.value not in (None, 2 * self._cube) and not self._scoreboard.money:
            raise MatchError(f"the cube goes from {self._cube} to {double.value}")
        check_cube(2 * self._cube)
        self.turns.append(
            Turn(
                self._number,
                double.seat,
                position,
                True,
                None,
                double.figures and double.figures(position),
            )
        )
        self._to_answer = double.seat.other

    def _answer(self, answer: CubeAction) -> None:
        if answer.seat is not self._to_answer:
            raise MatchError("a player answers who has not been doubled")
        passed = answer.choice is CubeChoice.PASS
        if not self.turns[-1].reply:
            reply = CubeChoice.PASS if passed else CubeChoice.TAKE
            self.turns[-1] = self.turns[-1]._replace(reply=reply)
        if passed:
            self.result, self._to_answer = (answer.seat.other, self._cube), None
            return
        self._take()
        if answer.choice is CubeChoice.DOUBLE:  # a beaver or a raccoon, which is answered in turn
            check_cube(2 * self._cube)
            self._to_answer, self.has_beaver = answer.seat.other, True

    def _take(self) -> None:
        """However often the cube is turned back, it ends with the player who was first doubled."""
        self._cube, self._owner, self._to_answer = 2 * self._cube, self.turns[-1].seat.other, None

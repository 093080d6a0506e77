"""One game of a transcript, stepped through the rules with the leeway that real files need."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from bgstudy.analysis.plays import ranked_play
from bgstudy.errors import MatchError
from bgstudy.game.board import OPENING, Board
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Game, Throw
from bgstudy.game.plays import Play, as_written, is_legal, legal_plays
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, check_cube
from bgstudy.record.match import PlayTurn, Turn
from bgstudy.record.transcript import (
    CubeAction,
    Event,
    Roll,
    Seat,
    SetBoard,
    SetCube,
    Transcript,
    Unreadable,
)


class Moment(NamedTuple):
    """One thing that a player did, which is a roll with its play or a choice with the cube.

    `before` is the game at that time, from the left player's side, with any dice rolled. A roll has no
    `play` if the file does not show it. After `set_up`, the game does not follow from the moment before.
    """

    game: int
    seat: Seat
    before: Game
    play: Play | None = None
    choice: CubeChoice | None = None
    legal: bool = True
    set_up: bool = False


class GameReplay:
    """Follows a game's events, and collects its moments and the turns at which the cube could turn.

    `follow` raises a `BgstudyError` for an event that cannot be, and all before it stands.
    """

    def __init__(self, number: int, scoreboard: Scoreboard, rules: Transcript) -> None:
        self._number, self._rules = number, rules
        self.game = Game(scoreboard, beavers=True)  # a file can have one without saying so
        self._set_up = False
        self._unplayed: tuple[Roll, Position] | None = None  # the file does not show its moves
        self.cube_is_sure = True
        self.rolls = 0
        self.turns: list[Turn] = []
        self.plays: list[PlayTurn] = []
        self.moments: list[Moment] = []

    def follow(self, event: Event) -> None:
        game = self.game
        match event:
            case Unreadable(why):
                raise MatchError(why)
            case SetBoard(board):
                if self._unplayed:
                    self._play_to(*self._unplayed, board)
                self._set(replace(self.game, board=board, on_roll=None, dice=None))
            case SetCube(value, owner):
                holder = owner.side if owner and value > 1 else None
                self._set(
                    replace(game, scoreboard=replace(game.scoreboard, cube=value, owner=holder))
                )
            case Roll():
                self._roll(event)
            case CubeAction(choice=CubeChoice.DOUBLE) if game.to_answer is None:
                self._double(event)
            case CubeAction():
                self._answer(event)
            case _:
                assert_never(event)

    def _set(self, game: Game) -> None:
        self._set_up |= (game.board, game.scoreboard) != (self.game.board, self.game.scoreboard)
        self.game = game

    def _note(
        self,
        seat: Seat,
        play: Play | None = None,
        choice: CubeChoice | None = None,
        legal: bool = True,
    ) -> None:
        self.moments.append(
            Moment(self._number, seat, self.game, play, choice, legal, self._set_up)
        )
        self._set_up = False

    def give_turn(self, seat: Seat) -> Position:
        """The position as this player is about to roll or to double."""
        game = self.game
        if game.dice:
            raise MatchError("the play before it is missing")
        if game.result or game.board.game_over:
            raise MatchError("the game was already over")
        # Some programs leave out the rolls of a player who cannot enter from the bar.
        if game.on_roll is seat.side.other and not game.board.of(seat.side.other)[-1]:
            raise MatchError("one player has two turns in a row")
        if game.on_roll is not seat.side:
            self.game = replace(game, on_roll=seat.side)
        position = self.game.position
        return (
            replace(position, beavers=True)
            if game.scoreboard.money and self._rules.beavers
            else position
        )

    def _roll(self, roll: Roll) -> None:
        if self.game.to_answer and self.turns[-1].reply:  # a beaver is accepted by playing on
            self._answer(CubeAction(Seat.of(self.game.to_answer), CubeChoice.TAKE))
        position, limit = self.give_turn(roll.seat), self._rules.cube_limit
        self.game = self.game.after(Throw(roll.dice))
        opening_roll = self.rolls == 0 and position.board == OPENING
        allowed = not opening_roll and (limit is None or position.scoreboard.cube < limit)
        if allowed and not position.why_no_cube:
            evaluation = roll.figures and roll.figures(position)
            turn = Turn(self._number, roll.seat, position, evaluation=evaluation)
            self.turns.append(turn._replace(passed_over=roll.passed_over))
        play = None  # as when a player rolls and then resigns
        if roll.moves:
            play = as_written(position.board, roll.dice, roll.moves)
        elif roll.moves is not None and len(forced := legal_plays(position.board, roll.dice)) == 1:
            play = forced[0]
        self.rolls += 1
        self._unplayed = (roll, position) if roll.moves is None else None
        self._play(roll, position, play)

    def _play_to(self, roll: Roll, position: Position, board: Board) -> None:
        """The file shows only the board after a play, as it does for one that was illegal."""
        after = board if roll.seat is Seat.LEFT else board.flipped()
        plays = (each for each in legal_plays(position.board, roll.dice) if each.board == after)
        moment, self._unplayed = self.moments.pop(), None
        if play := next(plays, None):
            self._set_up = moment.set_up
            self._play(roll, position, play)
        else:
            self.moments.append(moment._replace(legal=False))

    def _play(self, roll: Roll, position: Position, play: Play | None) -> None:
        legal = not play or is_legal(position.board, roll.dice, play)
        self._note(roll.seat, play=play, legal=legal)
        if play and play.moves and legal:
            rolled = replace(position, dice=(max(roll.dice), min(roll.dice)))
            ranked = roll.ranking(rolled) if roll.ranking else None
            if ranked and not ranked_play(ranked.plays, play.board):
                ranked = None  # the engine then judges it
            number = self.rolls - 1
            self.plays.append(PlayTurn(self._number, number, roll.seat, rolled, play, ranked))
        if play:
            self.game = self.game.after_any_play(play)

    def _double(self, double: CubeAction) -> None:
        position = self.give_turn(double.seat)
        doubled, cube = self.game.after(CubeChoice.DOUBLE), position.scoreboard.cube
        # For money, automatic doubles can leave the written cube above ours. No equity changes.
        if double.value not in (None, 2 * cube):
            self.cube_is_sure = False
            if not position.scoreboard.money:
                raise MatchError(f"the cube goes from {cube} to {double.value}")
        check_cube(2 * cube)
        evaluation = double.figures and double.figures(position)
        self.turns.append(Turn(self._number, double.seat, position, True, None, evaluation))
        self._note(double.seat, choice=CubeChoice.DOUBLE)
        self.game = doubled

    def _answer(self, answer: CubeAction) -> None:
        if answer.seat.side is not self.game.to_answer:
            raise MatchError("a player answers who has not been doubled")
        answered = self.game.after(answer.choice)
        if not self.turns[-1].reply:
            reply = CubeChoice.PASS if answer.choice is CubeChoice.PASS else CubeChoice.TAKE
            self.turns[-1] = self.turns[-1]._replace(reply=reply)
        if answer.choice is CubeChoice.DOUBLE:
            self.turns[-1] = self.turns[-1]._replace(turned_back=self.turns[-1].turned_back + 1)
        self._note(answer.seat, choice=answer.choice)
        self.game = answered

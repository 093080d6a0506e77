"""A practice match as it stands. It is seen from the user's side, and each action gives the next value."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby, islice
from random import Random
from typing import NamedTuple

from bgstudy.game.board import OPENING
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Awaited, Game, Throw
from bgstudy.game.plays import Dice, Play
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.play.options import Opponent
from bgstudy.record.transcript import (
    CubeAction,
    Event,
    GameTranscript,
    Roll,
    Seat,
    SetBoard,
    SetCube,
    Transcript,
)
from bgstudy.review.shelf import YOU

Act = CubeChoice | Play  # no double is to roll


def dice_from(seed: int) -> Iterator[Dice]:
    """Of a generator's methods, only `random` is sure to give the same in every version of Python."""
    random = Random(seed)
    while True:
        yield 1 + int(6 * random.random()), 1 + int(6 * random.random())


def to_act(game: Game) -> Side | None:
    return game.to_answer or game.on_roll


def has_cube_decision(game: Game) -> bool:
    """Whether somebody has been doubled, or is about to roll and has a live cube to turn."""
    if game.awaited is Awaited.ROLL and game.on_roll:
        return game.position.why_no_cube is None
    return game.awaited is Awaited.REPLY


def game_at(position: Position, on_roll: Side) -> Game:
    """The game that goes on from a position. One that has not begun starts with its opening roll."""
    board, scoreboard = position.board, position.scoreboard.in_play()
    if on_roll is Side.OPPONENT:
        board, scoreboard = board.flipped(), scoreboard.flipped()
    if board == OPENING and scoreboard.owner is None and not position.dice:
        return Game(scoreboard)
    return Game(scoreboard, board, on_roll, position.dice)


class Step(NamedTuple):
    """One thing that was done, in the game with this number.

    `counted` is the user's first choice, which differs from `act` if it was taken back. There is
    none for what the opponent did, or for what the engine did on the user's behalf.
    """

    game: int
    before: Game
    act: Act
    counted: Act | None = None


@dataclass(frozen=True)
class Practice:
    """A match that began at `start`. For money it is a single game.

    `counted` is the user's first choice at the decision in hand. It is `held` until the tutor lets it pass.
    """

    seed: int
    opponent: Opponent
    day: date
    start: Game
    game: Game
    number: int = 1
    thrown: int = 0
    steps: tuple[Step, ...] = ()
    counted: Act | None = None
    held: bool = False

    @classmethod
    def begin(cls, seed: int, opponent: Opponent, day: date, start: Game) -> "Practice":
        return cls(seed, opponent, day, start, start)

    @property
    def scoreboard(self) -> Scoreboard:
        """Once a game is over, this is the next one's."""
        scoreboard, result = self.game.scoreboard, self.game.result
        if result is None or scoreboard.money:
            return scoreboard
        points = min(scoreboard.length, scoreboard.points(result.winner) + result.points)
        return replace(scoreboard.with_points(result.winner, points), cube=1, owner=None)

    @property
    def over(self) -> bool:
        return bool(self.game.result and (self.scoreboard.finished or self.scoreboard.money))

    @property
    def players(self) -> tuple[str, str]:
        return YOU, self.opponent.capitalize()

    def next_game(self) -> "Practice":
        return replace(self, game=Game(self.scoreboard), number=self.number + 1)

    def after(self, act: Act) -> "Practice":
        """The match once this has been done. A `MatchError` says why it cannot be."""
        game, thrown = self.game, self.thrown
        if act is CubeChoice.NO_DOUBLE:
            for dice in islice(dice_from(self.seed), thrown, None):
                game, thrown = game.after(Throw(dice)), thrown + 1
                if game.dice:  # an opening double is thrown again
                    break
        else:
            game = game.after(act)
        steps = (*self.steps, Step(self.number, self.game, act, self.counted))
        return replace(self, game=game, thrown=thrown, steps=steps, counted=None, held=False)

    def chosen(self, act: Act) -> "Practice":
        """The user's first choice waits to be judged. A second, after taking that back, stands."""
        if self.counted is not None:
            return self.after(act)
        self.after(act)  # refuses what the rules do not allow
        return replace(self, counted=act, held=True)

    def taken_back(self) -> "Practice":
        return replace(self, held=False)

    def _set_up(self) -> Iterator[Event]:
        scoreboard = self.start.scoreboard
        if self.start.board != OPENING:
            yield SetBoard(self.start.board)
        if scoreboard.cube > 1:
            yield SetCube(scoreboard.cube, Seat.of(scoreboard.owner) if scoreboard.owner else None)

    def transcript(self) -> Transcript:
        """The match so far, with the user on the left. A roll is in it once it has been played."""
        first, games = self.start.scoreboard, []
        for number, group in groupby(self.steps, lambda step: step.game):
            steps = list(group)
            if events := [event for step in steps if (event := _event(step))]:
                at = steps[0].before.scoreboard
                score = (0, 0) if at.money else (at.mine, at.theirs)
                set_up = self._set_up() if number == 1 else ()
                games.append(GameTranscript(number, score, at.crawford, [*set_up, *events]))
        length, jacoby = (0, first.jacoby) if first.money else (first.length, None)
        return Transcript(length, self.players, self.day, jacoby=jacoby, games=games)


def _event(step: Step) -> Event | None:
    before, side = step.before, to_act(step.before)
    if side is None or step.act is CubeChoice.NO_DOUBLE:
        return None
    if isinstance(step.act, Play):
        assert before.dice is not None
        return Roll(Seat.of(side), (max(before.dice), min(before.dice)), step.act.moves)
    value = 2 * before.scoreboard.cube if step.act is CubeChoice.DOUBLE else None
    return CubeAction(Seat.of(side), step.act, value)

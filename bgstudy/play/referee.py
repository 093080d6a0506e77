"""Runs a practice match: whose move it is, what the engine should think of, and what the user lost."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from bgstudy.analysis.analysis import Analysis
from bgstudy.engine import sage
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Awaited, Game
from bgstudy.game.plays import Play, legal_plays
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.match.table import Table
from bgstudy.play import opponent
from bgstudy.play.options import Opponent, PlayOptions
from bgstudy.play.practice import Act, Practice, Step, has_cube_decision, to_act
from bgstudy.play.thoughts import OnTheCube, OnThePlay, OnTheRoll, Thought
from bgstudy.record.match import Match, PlayTurn, Turn
from bgstudy.record.replay import replayed
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import ERROR, Decision, loss_by
from bgstudy.review.plays import CheckerPlay
from bgstudy.review.shelf import AnyDecision

_AHEAD = 6  # steps that the engine works out before they are shown
_PLAYING_OUT = 0.2  # seconds for a play, once the cube is out of the game
_ENDED_EARLY = "This match was ended before its result."


class Stage(Enum):
    """What a match is waiting for."""

    ENGINE = auto()  # to act for either side, or to judge the user's choice
    ROLL_OR_DOUBLE = auto()
    TAKE_OR_PASS = auto()
    OWN_PLAY = auto()
    TUTOR = auto()
    NEXT_GAME = auto()
    OVER = auto()


CHOICES = {
    Stage.ROLL_OR_DOUBLE: (CubeChoice.NO_DOUBLE, CubeChoice.DOUBLE),
    Stage.TAKE_OR_PASS: (CubeChoice.TAKE, CubeChoice.PASS),
}


def _position(game: Game) -> Position:
    """As a review has it: before any double, and with the higher die first."""
    return replace(
        game.position, doubled=False, dice=game.dice and (max(game.dice), min(game.dice))
    )


def _plays_in_this_game(match: Practice) -> int:
    return sum(step.game == match.number and isinstance(step.act, Play) for step in match.steps)


class Referee:
    """It needs no window and never waits. Whoever uses it runs what is `wanted`, and adds that to `known`."""

    def __init__(
        self, match: Practice, options: PlayOptions, table: Table, plies: int = sage.PLIES
    ) -> None:
        self.match, self.options, self._table, self._plies = match, options, table, plies
        self.known: dict[Thought, Any] = {}

    # Whose move it is

    def _question(self, game: Game) -> Stage | None:
        if game.result or to_act(game) is not Side.ME:
            return None
        if has_cube_decision(game):
            return Stage.TAKE_OR_PASS if game.to_answer else Stage.ROLL_OR_DOUBLE
        if game.dice and self.options.own_checkers and len(legal_plays(game.board, game.dice)) > 1:
            return Stage.OWN_PLAY
        return None

    @property
    def stage(self) -> Stage:
        match = self.match
        if match.game.result:
            return Stage.OVER if match.over else Stage.NEXT_GAME
        if match.held:
            decision = self.in_hand if self.options.tutor else None
            return Stage.TUTOR if decision and decision.error else Stage.ENGINE
        return self._question(match.game) or Stage.ENGINE

    @property
    def playing_out(self) -> bool:
        """Whether the user has nothing more to decide in this game."""
        game = self.match.game
        both = (replace(game, on_roll=side, dice=None, to_answer=None) for side in Side)
        asked = game.to_answer or self.options.own_checkers or any(map(has_cube_decision, both))
        return not (asked or game.result)

    def next_act(self) -> Act | None:
        """What happens next without the user, once the engine has worked that out."""
        if self.stage is not Stage.ENGINE:
            return None
        if self.match.held:
            return self.match.counted if self.in_hand or not self.options.tutor else None
        return self._engines_act(self.match)

    def seconds_for(self, act: Act) -> float:
        """How long the next act is shown. It never depends on how close a decision was."""
        beat = self.options.pace.seconds
        if self.match.held or act is CubeChoice.NO_DOUBLE or act is CubeChoice.DOUBLE:
            return 0.0
        return min(beat, _PLAYING_OUT) if self.playing_out else beat

    # The engine's work

    def _on_the_cube(self, position: Position) -> OnTheCube:
        return OnTheCube(position, self._table, self._plies)

    def _needed_for(self, game: Game) -> Thought | None:
        if has_cube_decision(game):
            return self._on_the_cube(_position(game))
        return OnTheRoll(_position(game), self._plies) if game.dice else None

    def _engines_act(self, match: Practice) -> Act | None:
        game, thought = match.game, self._needed_for(match.game)
        if thought is None:
            return CubeChoice.NO_DOUBLE
        found = self.known.get(thought)
        if found is None or isinstance(found, Play):
            return found
        optimism = None
        if match.opponent is Opponent.CLUB_PLAYER:
            optimism = opponent.misjudgement(match.seed, match.number, _plays_in_this_game(match))
        choose = opponent.when_doubled if game.awaited is Awaited.REPLY else opponent.on_roll
        return choose(Analysis(found, self._table), optimism)

    def _ahead(self, match: Practice, steps: int) -> Iterator[Thought]:
        """What the next steps need, whichever way the user answers the next question."""
        if not steps or match.game.result:
            return
        question = self._question(match.game)
        if question is Stage.OWN_PLAY:
            return
        if thought := self._needed_for(match.game):
            yield thought
        if question:
            for choice in CHOICES[question]:
                yield from self._ahead(match.after(choice), min(steps - 1, 2))
        elif (act := self._engines_act(match)) is not None:
            yield from self._ahead(match.after(act), steps - 1)

    def _to_judge(self, step: Step) -> Iterator[Thought]:
        """The user's error with the cube is also set against the same position for money."""
        if isinstance(step.counted, Play):
            yield OnThePlay(_position(step.before), step.counted)
        elif has_cube_decision(step.before):
            yield (thought := self._on_the_cube(_position(step.before)))
            figures = self.known.get(thought)
            if step.counted and figures and loss_by(step.counted, figures) >= ERROR:
                yield self._on_the_cube(thought.position.for_money)

    def unjudged(self) -> list[Thought]:
        """The decisions that have no figures yet, such as those from before the window was last closed."""
        thoughts = (each for step in self._steps() for each in self._to_judge(step))
        return [each for each in thoughts if each not in self.known]

    def wanted(self) -> list[Thought]:
        """What the engine should be working out, the most urgent first."""
        match, thoughts = self.match, list[Thought]()
        if match.held and match.counted is not None:
            thoughts += self._to_judge(self._steps()[-1])
            match = match.after(match.counted)
        thoughts += self._ahead(match, _AHEAD)
        return [each for each in thoughts if each not in self.known] or self.unjudged()

    # What the user's choices lost

    def _steps(self) -> tuple[Step, ...]:
        """A first choice counts even if the match is ended before it is carried out."""
        match = self.match
        if match.counted is None:
            return match.steps
        return *match.steps, Step(match.number, match.game, match.counted, match.counted)

    def _turn(self, step: Step) -> Turn:
        position, choice = _position(step.before), step.counted or step.act
        assert step.before.on_roll is not None and isinstance(choice, CubeChoice)
        return Turn(
            step.game,
            Seat.of(step.before.on_roll),
            position,
            doubled=choice is not CubeChoice.NO_DOUBLE,
            reply=choice if step.before.to_answer else None,
            evaluation=self.known.get(self._on_the_cube(position)),
            for_money=self.known.get(self._on_the_cube(position.for_money)),
        )

    def _play_turn(self, step: Step, number: int) -> PlayTurn:
        assert isinstance(step.counted, Play)
        position = _position(step.before)
        ranked = self.known.get(OnThePlay(position, step.counted))
        return PlayTurn(step.game, number, Seat.LEFT, position, step.counted, ranked)

    @property
    def in_hand(self) -> AnyDecision | None:
        """The user's first choice at the decision in hand, once it has been judged."""
        if (counted := self.match.counted) is None:
            return None
        step = self._steps()[-1]
        if isinstance(counted, Play):
            play = self._play_turn(step, _plays_in_this_game(self.match))
            return CheckerPlay(play, play.evaluation) if play.evaluation else None
        turn = self._turn(step)
        return Decision(turn, turn.evaluation, counted) if turn.evaluation else None

    def record(self) -> Match | None:
        """The match so far, with the user's first choices, and only the plays that the user made."""
        transcript = self.match.transcript()
        if not transcript.games:
            return None
        turns: list[Turn] = []
        plays: list[PlayTurn] = []
        rolls: dict[int, int] = {}
        for step in self._steps():
            if step.before.to_answer:
                turns[-1] = turns[-1]._replace(reply=self._turn(step).reply)
            elif has_cube_decision(step.before):
                turns.append(self._turn(step))
            elif step.before.dice:
                rolls[step.game] = rolls.get(step.game, -1) + 1
                # For a play with no figures, the review would take up all of that game's.
                if step.counted and (play := self._play_turn(step, rolls[step.game])).evaluation:
                    plays.append(play)
        notes = () if self.match.over else (_ENDED_EARLY,)
        return replayed(transcript)._replace(turns=tuple(turns), plays=tuple(plays), notes=notes)

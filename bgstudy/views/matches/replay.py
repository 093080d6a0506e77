"""A match as it is replayed: its list of moves, each moment's board, and the chances along the way."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from bgstudy.display.plot import Axis, Ink, Line, Mark, Plot
from bgstudy.display.rows import Column, Field, Row, Rows
from bgstudy.errors import TableError
from bgstudy.figures import count, number, percent, signed
from bgstudy.game.board import Board
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.notation import paths, play_text
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.match.table import Table
from bgstudy.record.game_replay import Moment
from bgstudy.record.replay import with_moments
from bgstudy.record.transcript import Seat, Transcript
from bgstudy.review.decision import BLUNDER, INSTEAD, Decision, Mistake
from bgstudy.review.plays import CheckerPlay, Graded
from bgstudy.review.shelf import AnyDecision, Names
from bgstudy.study.entry import with_position
from bgstudy.study.state import Study
from bgstudy.views.matches.decision import opened
from bgstudy.views.matches.lists import called, seats_in_order
from bgstudy.views.matches.words import cost_text, did, error_name, grade, loss_text, right_doing

NO_PLAYS = (
    "An earlier version of bgstudy kept this match without its plays. Open its file again, and you "
    "can replay it, copy it and save it. Its review stays as it is."
)
NO_MOVES = "The file of this match has no move that can be replayed."
_MOST_GAME_NUMBERS = 20  # under the plot
_NEAR = 6  # moments, beyond which a line between two figures would claim too much


class MomentView(NamedTuple):
    """A moment on the board. `paths` are those of the checkers that move, in the mover's points."""

    heading: str
    account: str
    position: Position
    on_roll: Side
    paths: list[list[int]]


class _Chance(NamedTuple):
    """What the match is worth to the player at the bottom, at one of the moments."""

    moment: int
    value: float
    error: AnyDecision | None = None


def _what_was_chosen(moment: Moment) -> tuple[int, Seat, Board, int, CubeChoice]:
    """A roll is a choice not to double, and a beaver is a kind of take."""
    game = moment.before
    beaver = game.to_answer and moment.choice is CubeChoice.DOUBLE
    choice = CubeChoice.TAKE if beaver else moment.choice or CubeChoice.NO_DOUBLE
    return moment.game, moment.seat, game.position.board, game.scoreboard.cube, choice


def move_text(moment: Moment) -> str:
    game, cube = moment.before, moment.before.scoreboard.cube
    if game.dice:
        unknown = "not played" if moment.legal else "not shown"
        play = play_text(game.position.board, moment.play) if moment.play else unknown
        return f"{max(game.dice)}{min(game.dice)}: {play}"
    if moment.choice is not CubeChoice.DOUBLE:
        return str(moment.choice).capitalize()
    if game.to_answer:
        return f"{'Raccoon' if game.to_answer is game.on_roll else 'Beaver'} to {4 * cube}"
    return f"{'Redouble' if game.scoreboard.owner else 'Double'} to {2 * cube}"


class MatchReplay:
    """A match's moments with their decisions. The user sits at the bottom, or else the left player."""

    def __init__(
        self,
        transcript: Transcript,
        decisions: Sequence[AnyDecision],
        names: Names,
        table: Table,
        graded: Sequence[Graded] = (),
    ) -> None:
        self.transcript, self._names, self._table = transcript, names, table
        self._match, self.moments = with_moments(transcript)
        self._bottom = seats_in_order(transcript.players, names)[0]
        self._decisions: dict[Hashable, Decision] = {
            (
                each.turn.game,
                each.seat,
                each.position.board,
                each.scoreboard.cube,
                each.played,
            ): each
            for each in decisions
            if isinstance(each, Decision)
        }
        rolls = (at for at, moment in enumerate(self.moments) if moment.before.dice)
        places = {
            (game, number): at
            for game, ats in groupby(rolls, lambda at: self.moments[at].game)
            for number, at in enumerate(ats)
        }
        self._graded = {places.get(each[:2]): each for each in graded}
        self._play_errors = {
            places.get(each.turn[:2]): each for each in decisions if isinstance(each, CheckerPlay)
        }

    def decision_at(self, index: int) -> Decision | None:
        """In a practice match the choice that counts may have been taken back for the other one."""
        *where, choice = _what_was_chosen(self.moments[index])
        both = (self._decisions.get((*where, each)) for each in (choice, INSTEAD[choice]))
        return next(filter(None, both), None)

    def costliest_at(self, index: int) -> AnyDecision | None:
        """A roll can be both a missed double and an error of play."""
        both = self.decision_at(index), self._play_errors.get(index)
        return max((each for each in both if each), key=lambda each: each.loss, default=None)

    @cached_property
    def _places(self) -> dict[int, int]:
        moments = range(len(self.moments))
        return {
            id(each): at
            for at in moments
            for each in (self.decision_at(at), self._play_errors.get(at))
        }

    def index_of(self, decision: AnyDecision) -> int:
        """The moment of one of the very decisions that this replay was given."""
        return self._places.get(id(decision), 0)

    def game_starts(self) -> list[int]:
        by_game = groupby(range(len(self.moments)), lambda at: self.moments[at].game)
        return [next(moments) for _, moments in by_game]

    def _called(self, seat: Seat) -> str:
        return called(self._match.players[seat.column], self._names)

    @property
    def seated_names(self) -> tuple[str, str]:
        return self._called(self._bottom), self._match.name(self._bottom.other)

    def _row(self, index: int) -> Row:
        moment, decision = self.moments[index], self.costliest_at(index)
        remark = Field("" if moment.legal else "Not legal", Ink.PASS)
        if decision and decision.error:
            # The move stands beside it, and needs the room.
            name = "Too good" if decision.error is Mistake.TOO_GOOD else error_name(decision)
            text = f"{name} {loss_text(decision)}"
            remark = Field(text, Ink.PASS, decision.loss >= BLUNDER)
        player = Field(self._called(moment.seat)[:12], Ink.MUTED)
        return (
            Field(str(moment.game), Ink.MUTED),
            player,
            Field(move_text(moment), bold=bool(moment.choice)),
            remark,
        )

    def rows(self) -> Rows:
        columns = (
            Column("Game"),
            Column("Player"),
            Column("Move", gives_way=True),
            Column("Error", True),
        )
        return Rows(columns, [self._row(index) for index in range(len(self.moments))])

    def _on_roll(self, moment: Moment) -> Side:
        return Side.ME if moment.before.on_roll is self._bottom.side else Side.OPPONENT

    def _account(self, index: int) -> Iterator[str]:
        moment, decision = self.moments[index], self.decision_at(index)
        if decision and decision.loss:
            who = "you" if self._called(moment.seat) == "You" else self._called(moment.seat)
            cost = cost_text(decision, self._table)
            yield f"{grade(decision)}: {who} {did(decision)}, which cost {cost}."
        elif decision:
            yield f"{right_doing(decision)} was right."
        if decision and decision.played is not _what_was_chosen(moment)[-1]:
            yield "That choice was taken back."
        error = self._play_errors.get(index)
        if error and moment.play and error.turn.played.board != moment.play.board:
            yield f"The first choice, {error.played}, lost {loss_text(error)} and was taken back."
        elif play := self._graded.get(index):
            lost = f"The best play is {play.best}, and this one lost {number(play.loss, 3)}."
            yield lost if round(play.loss, 3) else "This is the best play."
        if not moment.legal:
            yield "The dice do not allow this play, which stands as it is written."
        game = self._match.games[moment.game - 1]
        if game.winner and all(
            each.game != moment.game for each in self.moments[index + 1 : index + 2]
        ):
            yield f"{self._called(game.winner)} won the game, for {count(game.points, 'point')}."

    def view(self, index: int) -> MomentView:
        moment = self.moments[index]
        scoreboard, position = moment.before.scoreboard, moment.before.position
        score = (scoreboard if self._bottom is Seat.LEFT else scoreboard.flipped()).score
        return MomentView(
            move_text(moment),
            " ".join(
                (
                    f"Game {moment.game}, {f'at {score}' if score else 'for money'}.",
                    *self._account(index),
                )
            ),
            position,
            self._on_roll(moment),
            paths(position.board, moment.play) if moment.play else [],
        )

    def opened(self, study: Study, index: int) -> Study:
        """The moment on the Position tab: its costliest decision, or with none that lost, its roll."""
        moment, decision = self.moments[index], self.costliest_at(index)
        if decision and (decision.loss or moment.choice):
            return opened(study, decision, self._on_roll(moment))
        made = study.findings._replace(chosen=moment.play and moment.play.board)
        return with_position(
            replace(study, findings=made), moment.before.position, on_roll=self._on_roll(moment)
        )

    def _value(self, moment: Moment, equity: float | None) -> float:
        """A normalised equity of the player on roll, or with None the score alone, for the bottom player.

        For money it is counted in points, on top of the session's score.
        """
        game, left = moment.before, self._match.games[moment.game - 1].score
        stakes, score = game.position.stakes(self._table), game.position.scoreboard.score
        value = 0.0 if score is None else self._table.equity(score)
        if equity is not None:
            value = stakes.from_normalised(equity, game.scoreboard.cube)
        if self._on_roll(moment) is Side.OPPONENT:
            value = stakes.opposite(value)
        return (
            value + left[self._bottom.column] - left[self._bottom.other.column]
            if stakes.money
            else 100 * value
        )

    def _chances(self) -> Iterator[_Chance]:
        starts = set(self.game_starts())
        for index, moment in enumerate(self.moments):
            if index in starts:
                yield _Chance(index, self._value(moment, None))
            if decision := self.decision_at(index):
                figures = decision.evaluation
                doubling = min(figures.double_take, 1.0)
                best = doubling if decision.is_reply else max(figures.no_double, doubling)
                yield _Chance(index, self._value(moment, best))
                if decision.loss:  # a wrong reply is the doubler's gain
                    after = best + (decision.loss if decision.is_reply else -decision.loss)
                    yield _Chance(
                        index, self._value(moment, after), decision if decision.error else None
                    )
            if play := self._play_errors.get(index):
                best = play.evaluation.plays[0].equity
                yield _Chance(index, self._value(moment, best))
                yield _Chance(index, self._value(moment, best - play.loss), play)
        mine, theirs = (
            self._match.final_score[seat.column] for seat in (self._bottom, self._bottom.other)
        )
        if not self._match.length:
            yield _Chance(len(self.moments) - 1, mine - theirs)
        elif max(mine, theirs) >= self._match.length:
            yield _Chance(len(self.moments) - 1, 100.0 * (mine > theirs))

    def _game_numbers(self) -> tuple[str, ...]:
        """A name for each moment, which is empty unless a game starts there and its number has room."""
        names, free_from = [""] * len(self.moments), 0.0
        for start in self.game_starts():
            if start >= free_from:
                names[start] = str(self.moments[start].game)
                free_from = start + len(self.moments) / _MOST_GAME_NUMBERS
        return tuple(names)

    def plot(self) -> Plot | None:
        """The chances at each game's start, cube decision and error. There is none beyond the table."""
        try:
            chances = list(self._chances())
        except TableError:
            return None
        who = self.seated_names[0]
        whose = "Your" if who == "You" else f"{who[:12]}'s"
        most = max(2.0, *(abs(each.value) + 1 for each in chances))
        y = (
            Axis(f"{whose} match chances", (0, 100))
            if self._match.length
            else Axis(f"{whose} lead in points", (-most, most), "")
        )

        def read(x: float, _y: float) -> str:
            known = next(
                (each for each in reversed(chances) if each.moment <= round(x)), chances[0]
            )
            value = percent(known.value / 100) if self._match.length else signed(known.value, 2)
            return f"Game {self.moments[known.moment].game}: {value}"

        errors = (
            Mark((each.moment, each.value), Ink.PASS, 5.5 if each.error.loss >= BLUNDER else 3.5)
            for each in chances
            if each.error
        )
        lines = (
            Line([(one.moment, one.value), (then.moment, then.value)], Ink.TAKE)
            if then.moment - one.moment <= _NEAR
            else Line([(one.moment, one.value), (then.moment, then.value)], Ink.MUTED, True, 1)
            for one, then in pairwise(chances)
        )
        title = "Game. Dots are errors, and dashes bridge gaps."
        return Plot(
            Axis(title, (0, max(1, len(self.moments) - 1)), names=self._game_numbers()),
            y,
            tuple(lines),
            marks=tuple(errors),
            read=read,
        )

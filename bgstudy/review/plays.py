"""A player's checker play and its cost, and the task of judging the plays of some games."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.analysis.plays import is_decision, loss_of
from bgstudy.engine import sage
from bgstudy.engine.ranking import reviewed
from bgstudy.engine.task import Effort, Progress
from bgstudy.game.notation import play_text
from bgstudy.game.plays import legal_plays
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.match.table import Table
from bgstudy.record.match import PlayTurn
from bgstudy.record.replay import replayed
from bgstudy.record.transcript import Seat, Transcript
from bgstudy.review.decision import ERROR, in_match_chances

_KEPT = 8  # of the best plays, beside the one that was made


class Graded(NamedTuple):
    """All that is kept of a play that is no error. `best` is empty if nothing was lost."""

    game: int
    number: int
    seat: Seat
    loss: float
    best: str


class CheckerPlay(NamedTuple):
    """A play that has been judged. It answers to the same names as a cube's `Decision`."""

    turn: PlayTurn
    evaluation: Evaluation

    @property
    def seat(self) -> Seat:
        return self.turn.seat

    @property
    def position(self) -> Position:
        return self.turn.position

    @property
    def scoreboard(self) -> Scoreboard:
        return self.position.scoreboard

    @property
    def played(self) -> str:
        return play_text(self.position.board, self.turn.played)

    @property
    def right(self) -> str:
        best = self.evaluation.plays[0].play if self.loss else self.turn.played
        return play_text(self.position.board, best)

    @property
    def loss(self) -> float:
        return loss_of(self.evaluation.plays, self.turn.played.board) or 0.0

    @property
    def error(self) -> bool:
        return self.loss >= ERROR

    def loss_mwc(self, table: Table) -> float | None:
        return in_match_chances(self.loss, self.position, table)

    @property
    def graded(self) -> Graded:
        return Graded(*self.turn[:3], self.loss, self.right if self.loss else "")


def decisions_among(turns: Iterable[PlayTurn]) -> Iterator[CheckerPlay]:
    for turn in turns:
        if (found := turn.evaluation) and is_decision(found.plays):
            kept = (
                each
                for place, each in enumerate(found.plays)
                if place < _KEPT or each.play.board == turn.played.board
            )
            yield CheckerPlay(turn._replace(evaluation=None), replace(found, plays=tuple(kept)))


def needs_the_engine(turn: PlayTurn) -> bool:
    score, dice = turn.position.scoreboard.score, turn.position.dice
    if turn.evaluation or dice is None or (score and score.trailer_needs > sage.FURTHEST):
        return False
    return len(legal_plays(turn.position.board, dice)) > 1


@dataclass(frozen=True)
class PlayReview:
    """A worker's task: the plays of some games, but for those `done`, by their game and number."""

    key: Hashable
    transcript: Transcript = field(compare=False)
    games: tuple[int, ...]
    done: frozenset[tuple[int, int]] = field(default=frozenset(), compare=False)
    fatal: tuple[float, ...] = ()  # the points of its progress at which the engine keeps dying
    effort = Effort.ORDINARY

    def run(self, progress: Progress) -> list[CheckerPlay]:
        played = (each for each in replayed(self.transcript).plays if each.game in self.games)
        turns = [each for each in played if each[:2] not in self.done and needs_the_engine(each)]
        judged = []
        for at, turn in enumerate(turns):
            if at / len(turns) not in self.fatal:
                progress(at / len(turns))
                judged.append(turn._replace(evaluation=reviewed(turn.position, turn.played.board)))
        return list(decisions_among(judged))

    def without(self, done: float) -> "PlayReview":
        return replace(self, fatal=(*self.fatal, done))

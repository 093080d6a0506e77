"""A player's cube decision and its cost, by eXtreme Gammon's definitions."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple, Protocol

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, costs
from bgstudy.analysis.evaluation import Evaluation
from bgstudy.game.game import CubeChoice
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.match.table import Table
from bgstudy.record.match import Turn
from bgstudy.record.transcript import Seat

ERROR, BLUNDER = 0.02, 0.08  # the least normalised equity that each loses
OBVIOUS = 0.2  # a no-double that is right by this much is no decision
_HOPELESS, _EQUAL = -0.9, 1e-4


class Mistake(StrEnum):
    MISSED_DOUBLE = "missed double"
    WRONG_DOUBLE = "wrong double"
    TOO_GOOD = "too good"
    WRONG_TAKE = "wrong take"
    WRONG_PASS = "wrong pass"


_MISTAKES = {
    CubeChoice.NO_DOUBLE: Mistake.MISSED_DOUBLE,
    CubeChoice.DOUBLE: Mistake.WRONG_DOUBLE,
    CubeChoice.TAKE: Mistake.WRONG_TAKE,
    CubeChoice.PASS: Mistake.WRONG_PASS,
}
INSTEAD = {
    CubeChoice.NO_DOUBLE: CubeChoice.DOUBLE,
    CubeChoice.DOUBLE: CubeChoice.NO_DOUBLE,
    CubeChoice.TAKE: CubeChoice.PASS,
    CubeChoice.PASS: CubeChoice.TAKE,
}


def loss_by(choice: CubeChoice, evaluation: Evaluation) -> float:
    return costs(evaluation.equities).get(choice, 0.0)


def in_match_chances(loss: float, position: Position, table: Table) -> float | None:
    """There is no such figure for money, or beyond the table."""
    scoreboard = position.scoreboard
    if scoreboard.score is None or scoreboard.score.trailer_needs > table.size:
        return None
    return loss * position.stakes(table).unit(scoreboard.cube)


class Costly(Protocol):
    @property
    def loss(self) -> float: ...


class Decision(NamedTuple):
    """One player's choice at a turn that has been judged. `evaluation` is the turn's."""

    turn: Turn
    evaluation: Evaluation
    played: CubeChoice

    @property
    def is_reply(self) -> bool:
        return self.played in (CubeChoice.TAKE, CubeChoice.PASS)

    @property
    def role(self) -> Role:
        return Role.TAKER if self.is_reply else Role.DOUBLER

    @property
    def seat(self) -> Seat:
        """The player who made this choice."""
        return self.turn.seat.other if self.is_reply else self.turn.seat

    @property
    def position(self) -> Position:
        return self.turn.position

    @property
    def scoreboard(self) -> Scoreboard:
        """The score and the cube, from the side of the player who made this choice."""
        return self.position.scoreboard.flipped() if self.is_reply else self.position.scoreboard

    @property
    def loss(self) -> float:
        return loss_by(self.played, self.evaluation)

    @property
    def right(self) -> CubeChoice:
        return INSTEAD[self.played] if self.loss else self.played

    @property
    def error(self) -> Mistake | None:
        if self.loss < ERROR:
            return None
        if self.played is CubeChoice.DOUBLE and self.evaluation.no_double > 1:
            return Mistake.TOO_GOOD
        return _MISTAKES[self.played]

    def loss_mwc(self, table: Table) -> float | None:
        return in_match_chances(self.loss, self.position, table)

    def analysis(self, table: Table) -> Analysis:
        return Analysis(self.evaluation, table)


def _is_obvious(evaluation: Evaluation) -> bool:
    gain = evaluation.gain_by_doubling
    hopeless = max(evaluation.no_double, evaluation.double_take) < _HOPELESS
    return gain <= -OBVIOUS or abs(gain) < _EQUAL or hopeless


def decisions_at(turn: Turn) -> Iterator[Decision]:
    """A double and its reply are decisions, and so is a no-double unless it is obvious."""
    if turn.evaluation is None:
        return
    if turn.doubled:
        yield Decision(turn, turn.evaluation, CubeChoice.DOUBLE)
    elif not _is_obvious(turn.evaluation):
        yield Decision(turn, turn.evaluation, CubeChoice.NO_DOUBLE)
    if turn.reply:
        yield Decision(turn, turn.evaluation, turn.reply)


def decisions_in(turns: Iterable[Turn]) -> list[Decision]:
    return [decision for turn in turns for decision in decisions_at(turn)]


class Tally(NamedTuple):
    """Some decisions, added up."""

    decisions: int = 0
    errors: int = 0
    blunders: int = 0
    loss: float = 0.0

    @classmethod
    def of(cls, decisions: Iterable[Costly]) -> "Tally":
        losses = [decision.loss for decision in decisions]
        errors, blunders = (sum(loss >= least for loss in losses) for least in (ERROR, BLUNDER))
        return cls(len(losses), errors, blunders, sum(losses))

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def pr(self) -> float | None:
        return 500 * self.loss / self.decisions if self.decisions else None

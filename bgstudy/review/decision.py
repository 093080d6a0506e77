"""A player's cube decision and its cost, by eXtreme Gammon's definitions."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple, Protocol

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, costs
from bgstudy.analysis.evaluation import Evaluation
from bgstudy.game.cube_choice import CubeChoice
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


def _costs_with_beavers(evaluation: Evaluation, times: int) -> list[float]:
    """What a double cost, and then what each turning back of it cost, against the right replies.

    The taker keeps the cube, so each turning back doubles what a take is worth.
    """
    worth = [evaluation.double_take * 2**level for level in range(times + 1)]
    for level in reversed(range(times)):
        worth[level] = (max if level % 2 else min)(worth[level], worth[level + 1])
    worth[0] = min(worth[0], 1)
    later = (abs(after - before) for before, after in pairwise(worth))
    return [max(0, evaluation.no_double - worth[0]), *later]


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
    def beaver(self) -> bool:
        return self.is_reply and self.turn.turned_back > 0

    @property
    def raccoon(self) -> bool:
        return not self.is_reply and self.turn.turned_back > 1

    @property
    def stake(self) -> int:
        """What the game was played for, as a multiple of a plain take. A match has no beavers."""
        return 1 << self.turn.turned_back if self.position.scoreboard.money else 1

    @property
    def loss(self) -> float:
        """A raccoon's cost is added to that of its player's double."""
        if self.stake == 1:
            return loss_by(self.played, self.evaluation)
        return sum(_costs_with_beavers(self.evaluation, self.turn.turned_back)[self.is_reply :: 2])

    @property
    def right(self) -> CubeChoice:
        """A beaver can be wrong where a plain take is right."""
        wrong = loss_by(self.played, self.evaluation)
        if self.stake > 1 and not self.is_reply:
            wrong = _costs_with_beavers(self.evaluation, self.turn.turned_back)[0]
        return INSTEAD[self.played] if wrong else self.played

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

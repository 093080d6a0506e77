"""A player's cube decision and its cost, by eXtreme Gammon's definitions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from bgstudy.match.scoreboard import Scoreboard
from bgstudy.match.table import Table
from bgstudy.position.analysis import Analysis, Values
from bgstudy.position.choices import CubeChoice, Role, costs
from bgstudy.position.position import Position
from bgstudy.record.match import Figures, Seat, Turn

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


def loss_by(choice: CubeChoice, figures: Figures) -> float:
    return costs(Values(figures.no_double, figures.double_take, 1.0)).get(choice, 0.0)


class Decision(NamedTuple):
    """One player's choice at a turn that has been judged. `figures` are the turn's."""

    turn: Turn
    figures: Figures
    played: CubeChoice

    @property
    def is_reply(self) -> bool:
        return self.played in (CubeChoice.TAKE, CubeChoice.PASS)

    @property
    def role(self) -> Role:
        return Role.TAKER if self.is_reply else Role.DOUBLER

    @property
    def as_faced(self) -> Position:
        """The position as this player met it, which for a taker is with the double offered."""
        return replace(self.position, doubled=self.is_reply)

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
        return loss_by(self.played, self.figures)

    @property
    def right(self) -> CubeChoice:
        return INSTEAD[self.played] if self.loss else self.played

    @property
    def error(self) -> Mistake | None:
        if self.loss < ERROR:
            return None
        if self.played is CubeChoice.DOUBLE and self.figures.no_double > 1:
            return Mistake.TOO_GOOD
        return _MISTAKES[self.played]

    def loss_mwc(self, table: Table) -> float | None:
        """The loss in match-winning chances. There is none for money, or beyond the table."""
        scoreboard = self.position.scoreboard
        if scoreboard.score is None or scoreboard.score.trailer_needs > table.size:
            return None
        return self.loss * self.position.stakes(table).unit(scoreboard.cube)

    def analysis(self, table: Table) -> Analysis:
        """The turn's figures, as the Position tab and the drill show any other position's."""
        stakes, cube = self.position.stakes(table), self.position.scoreboard.cube
        no_double, double_take, chances, source, by = self.figures
        values = (stakes.from_normalised(equity, cube) for equity in (no_double, double_take, 1))
        return Analysis(self.position, table, source, by, chances, Values(*values))


def _is_obvious(figures: Figures) -> bool:
    gain = figures.gain_by_doubling
    hopeless = max(figures.no_double, figures.double_take) < _HOPELESS
    return gain <= -OBVIOUS or abs(gain) < _EQUAL or hopeless


def decisions_at(turn: Turn) -> Iterator[Decision]:
    """A double and its reply are decisions, and so is a no-double unless it is obvious."""
    if turn.figures is None:
        return
    if turn.doubled:
        yield Decision(turn, turn.figures, CubeChoice.DOUBLE)
    elif not _is_obvious(turn.figures):
        yield Decision(turn, turn.figures, CubeChoice.NO_DOUBLE)
    if turn.reply:
        yield Decision(turn, turn.figures, turn.reply)


def decisions_in(turns: Iterable[Turn]) -> list[Decision]:
    return [decision for turn in turns for decision in decisions_at(turn)]


class Tally(NamedTuple):
    """Some decisions, added up."""

    decisions: int = 0
    errors: int = 0
    blunders: int = 0
    loss: float = 0.0

    @classmethod
    def of(cls, decisions: Iterable[Decision]) -> "Tally":
        losses = [decision.loss for decision in decisions]
        errors, blunders = (sum(loss >= least for loss in losses) for least in (ERROR, BLUNDER))
        return cls(len(losses), errors, blunders, sum(losses))

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def cube_pr(self) -> float | None:
        return 500 * self.loss / self.decisions if self.decisions else None

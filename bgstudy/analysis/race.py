"""A position with no contact, counted as a player does it at the board."""

from typing import NamedTuple

from bgstudy.analysis.evaluation import Action
from bgstudy.cube.double import Double
from bgstudy.cube.race_rule import SHORTEST_RACE, Leads, RaceRule, race_rule, race_wins
from bgstudy.game.board import Board
from bgstudy.game.counts import ISIGHT, KEITH, Adjustment, Count
from bgstudy.game.position import Position
from bgstudy.match.table import Table

# Keith's limits for money, on how far the mover's count is above the other's.
KEITH_DOUBLES, KEITH_REDOUBLES, KEITH_TAKES = 4, 3, 2


def counts(board: Board, method: tuple[Adjustment, ...] = ISIGHT) -> tuple[Count, Count]:
    return Count.of(board.mine, board.theirs, method), Count.of(board.theirs, board.mine, method)


def action_at(leads: Leads, lead: int) -> Action:
    if lead > leads.last_take:
        return Action.PASS
    return (
        Action.TAKE if leads.double_from is None or lead >= leads.double_from else Action.NO_DOUBLE
    )


class Race(NamedTuple):
    """The counts of the player on roll and of the other. With no cube to turn there is no `rule`."""

    mover: Count
    other: Count
    rule: RaceRule | None

    @property
    def lead(self) -> int:
        return self.other.total - self.mover.total

    @property
    def wins(self) -> float:
        return race_wins(self.mover.total, self.lead)

    @property
    def too_short(self) -> bool:
        return self.mover.pips < SHORTEST_RACE

    @property
    def leads(self) -> Leads | None:
        return self.rule.at(self.mover.total) if self.rule else None

    @property
    def action(self) -> Action | None:
        if self.rule is None:
            return None
        if self.rule.never_doubles:
            return Action.NO_DOUBLE
        action = action_at(self.rule.at(self.mover.total), self.lead)
        return Action.TAKE if action is Action.PASS and self.rule.takes_any else action


def is_race(board: Board) -> bool:
    return not board.contact and not board.game_over


def race_in(position: Position, table: Table) -> Race | None:
    """`table` is from the seat of the player on roll. There is no race while there is contact."""
    if not is_race(position.board) or position.scoreboard.finished:
        return None
    taker = position.stakes(table).flipped()
    double = Double(taker.score, taker.table, position.scoreboard.cube)
    return Race(*counts(position.board), None if position.why_no_cube else race_rule(double))


class KeithRace(NamedTuple):
    mover: Count
    other: Count

    @classmethod
    def of(cls, board: Board) -> "KeithRace":
        return cls(*counts(board, KEITH))

    @property
    def raised(self) -> float:
        """The mover's count with its seventh, which is not rounded, as in GNU Backgammon."""
        return self.mover.total * 8 / 7

    @property
    def excess(self) -> float:
        return self.raised - self.other.total

    def action(self, redouble: bool) -> Action:
        """The action for money."""
        if self.excess > (KEITH_REDOUBLES if redouble else KEITH_DOUBLES):
            return Action.NO_DOUBLE
        return Action.TAKE if self.excess >= KEITH_TAKES else Action.PASS

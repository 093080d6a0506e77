"""The one value that every view shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from bgstudy.cube.double import ADAMS_HALF, Double, check_efficiency
from bgstudy.cube.gammons import NO_GAMMONS, Gammons
from bgstudy.cube.window import DoublingWindow
from bgstudy.errors import CubeError, TableError
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table
from bgstudy.position.analysis import Analysis, preferred
from bgstudy.position.board import Board, checkers_on
from bgstudy.position.position import Position
from bgstudy.position.report import Report
from bgstudy.recall.formulas import NEIL, Method

DEFAULT_SIZE = 11
SMALLEST_SIZE = 2
TABS = {"table": "Table", "position": "Position", "drill": "Drill"}
_TWO_ROLLS = Board(checkers_on(4, 2), checkers_on(4, 2))

# A Double keeps the figures that do not depend on efficiency, so a slider step reuses them.
double_at = lru_cache(maxsize=2048)(Double)


class _Doubles(dict[Score | None, Double]):
    """One setting's doubles by score: for a whole grid, quicker than `double_at` for each cell."""

    def __init__(self, table: Table, cube: int, gammons: Gammons) -> None:
        self._setting = table, cube, gammons

    def __missing__(self, score: Score | None) -> Double:
        return self.setdefault(score, Double(score, *self._setting))


_doubles = lru_cache(maxsize=4)(_Doubles)


class CubeSettings(NamedTuple):
    centred_taker: Side
    wins: float
    gammons: Gammons


@dataclass(frozen=True)
class Study:
    """A state that could not be shown cannot be made, so the last good one always stays.

    `gammons` are from your side, and `wins` is the taker's chance of winning the game.
    """

    table: Table
    scoreboard: Scoreboard = field(default_factory=lambda: Scoreboard(5, 0, 1))

    grid: str = "equity"
    overlay: str = "corrections"
    size: int = DEFAULT_SIZE
    decimals: int = 1
    both_halves: bool = False
    method: Method = NEIL
    compared: Table | None = None
    mastery: tuple[tuple[Score, float], ...] = ()  # days that each drilled score will be remembered

    centred_taker: Side = Side.ME
    efficiency: float = ADAMS_HALF
    gammons: Gammons = NO_GAMMONS
    wins: float = 0.25
    plot: str = "take"
    zoomed: bool = True
    held_range: tuple[float, float] | None = None  # the plot's, while its marker is dragged

    board: Board = _TWO_ROLLS
    on_roll: Side = Side.ME
    dice: tuple[int, int] | None = None
    # These outlive the position that they are for; `pasted` and `analysis` give them while they fit.
    report: Report | None = None
    evaluated: Analysis | None = None
    own_settings: CubeSettings | None = None  # set aside while the cube panel shows a position's
    detail: str = "why"

    tab: str = "table"

    def __post_init__(self) -> None:
        check_efficiency(self.efficiency)
        if not 0 <= self.wins <= 1:
            raise CubeError("Winning chances are from 0 to 100%.")
        if not SMALLEST_SIZE <= self.size <= self.table.size:
            raise TableError(
                f"{self.table.name} can be shown from {SMALLEST_SIZE}-away to "
                f"{self.table.size}-away, not {self.size}."
            )
        if self.score:
            self.table.equity(self.score)

    @classmethod
    def of(cls, table: Table) -> "Study":
        """The opening view, for a table of any size."""
        scoreboard = Scoreboard(5, 0, 1) if table.size >= 5 else Scoreboard(table.size)
        return cls(table, scoreboard, size=min(DEFAULT_SIZE, table.size))

    @cached_property
    def score(self) -> Score | None:
        return self.scoreboard.score

    @cached_property
    def cube(self) -> int:
        """The cube in the game on the scoreboard."""
        return self.scoreboard.in_play().cube

    @property
    def taker(self) -> Side:
        return self.forced_taker or self.centred_taker

    @cached_property
    def forced_taker(self) -> Side | None:
        """The only player who can be doubled: the one without the cube, or the leader after Crawford."""
        scoreboard = self.scoreboard.in_play()
        if scoreboard.owner:
            return scoreboard.owner.other
        return min(Side, key=scoreboard.away) if self.score and self.score.post_crawford else None

    @property
    def takers_gammons(self) -> Gammons:
        return self.gammons if self.taker is Side.ME else self.gammons.flipped()

    def stakes(self, side: Side = Side.ME) -> Stakes:
        mine = Stakes(self.score, self.table)
        return mine if side is Side.ME else mine.flipped()

    @cached_property
    def doubles(self) -> Mapping[Score | None, Double]:
        """You are doubled at each score, at the scoreboard's cube."""
        return _doubles(self.table, self.scoreboard.cube, self.gammons)

    @cached_property
    def their_doubles(self) -> Mapping[Score | None, Double]:
        """Your opponent is, by the score from that side."""
        return _doubles(self.table.flipped, self.scoreboard.cube, self.gammons.flipped())

    def double_with(self, gammons: Gammons) -> Double:
        """The double on the scoreboard, with other rates from the taker's side."""
        stakes = self.stakes(self.taker)
        return double_at(stakes.score, stakes.table, self.cube, gammons)

    @property
    def double(self) -> Double:
        return self.double_with(self.takers_gammons)

    @property
    def window(self) -> DoublingWindow:
        scoreboard = self.scoreboard
        jacoby = scoreboard.money and scoreboard.jacoby and scoreboard.owner is None
        return DoublingWindow(self.double, self.efficiency, jacoby)

    @property
    def why_no_double(self) -> str | None:
        if self.scoreboard.finished:
            return "The match is over, so there is no cube to turn."
        return self.double.why_impossible

    @cached_property
    def position(self) -> Position:
        """The board and the scoreboard, from the side of the player on roll."""
        board, scoreboard = self.board, self.scoreboard.in_play()
        if self.on_roll is Side.OPPONENT:
            return Position(board.flipped(), scoreboard.flipped(), self.dice, top_on_roll=True)
        return Position(board, scoreboard, self.dice)

    @property
    def movers_table(self) -> Table:
        return self.table if self.on_roll is Side.ME else self.table.flipped

    @cached_property
    def pasted(self) -> Analysis | None:
        if self.report and self.report.position.key == self.position.key:
            return self.report.on(self.movers_table)
        return None

    @cached_property
    def own_analysis(self) -> Analysis | None:
        """By the solver or the engine."""
        found = self.evaluated
        fits = (
            found and found.position.key == self.position.key and found.table is self.movers_table
        )
        return found if fits else None

    @property
    def analysis(self) -> Analysis | None:
        return preferred(self.pasted, self.own_analysis)

    def with_chances_of_position(self) -> "Study":
        """Lend the cube panel the position's wins and gammons."""
        if self.analysis is None or self.analysis.chances is None:
            return self
        own = self.own_settings or CubeSettings(self.centred_taker, self.wins, self.gammons)
        chances, study = self.analysis.chances, replace(self, centred_taker=self.on_roll.other)
        takers = chances if study.taker is self.on_roll else chances.flipped()
        return replace(study.with_takers_gammons(takers.rates), wins=takers.wins, own_settings=own)

    def with_own_settings(self) -> "Study":
        """Without a position's rates, which would mislead at another score or on a sheet."""
        if self.own_settings is None:
            return self
        return replace(self, own_settings=None, **self.own_settings._asdict())

    def showing(self, scoreboard: Scoreboard) -> "Study":
        """Change the scoreboard, and grow the table on view if it has to hold a new score."""
        moved = not scoreboard.same_score(self.scoreboard)
        study = replace(self.with_own_settings() if moved else self, scoreboard=scoreboard)
        if study.score and study.score != self.score and study.score.trailer_needs > self.size:
            return replace(study, size=study.score.trailer_needs)
        return study

    def at(self, score: Score) -> "Study":
        self.table.check_covers(score)
        return self.showing(self.scoreboard.at(score))

    def with_table(self, table: Table) -> "Study":
        return replace(self, table=table, size=min(self.size, table.size))

    def moved_to(self, table: Table) -> "Study":
        """Change the table, and give up the score if the new one lacks it."""
        try:
            return self.with_table(table)
        except TableError:
            return replace(self, scoreboard=Study.of(table).scoreboard).with_table(table)

    def with_takers_gammons(self, gammons: Gammons) -> "Study":
        return self.with_gammons(gammons if self.taker is Side.ME else gammons.flipped())

    def with_gammons(self, gammons: Gammons) -> "Study":
        """Rates that the user chooses are the user's own from then on."""
        return replace(self, gammons=gammons, own_settings=None)

    def swapped(self) -> "Study":
        """From the other seat. The stronger player stays the same person."""
        own = self.own_settings
        return replace(
            self,
            table=self.table.flipped if self.table.unequal else self.table,
            scoreboard=self.scoreboard.flipped(),
            gammons=self.gammons.flipped(),
            own_settings=own._replace(gammons=own.gammons.flipped()) if own else None,
            board=self.board.flipped(),
            on_roll=self.on_roll.other,
        )

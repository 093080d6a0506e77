"""The one value that every view shows."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from bgstudy.cube.double import ADAMS_HALF, Double, check_efficiency
from bgstudy.cube.gammons import NO_GAMMONS, Gammons
from bgstudy.cube.window import DoublingWindow
from bgstudy.errors import CubeError, TableError
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table
from bgstudy.recall.formulas import NEIL, Method

DEFAULT_SIZE = 11
SMALLEST_SIZE = 2
TABS = {"table": "Table"}

# A Double keeps the figures that do not depend on efficiency, so a slider step reuses them.
double_at = lru_cache(maxsize=2048)(Double)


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

    centred_taker: Side = Side.ME
    efficiency: float = ADAMS_HALF
    gammons: Gammons = NO_GAMMONS
    wins: float = 0.25
    plot: str = "take"
    zoomed: bool = True
    held_range: tuple[float, float] | None = None  # the plot's, while its marker is dragged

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
        board = self.scoreboard.in_play()
        if board.owner:
            return board.owner.other
        return min(Side, key=board.away) if self.score and self.score.post_crawford else None

    @property
    def takers_gammons(self) -> Gammons:
        return self.gammons if self.taker is Side.ME else self.gammons.flipped()

    def stakes(self, side: Side = Side.ME) -> Stakes:
        mine = Stakes(self.score, self.table)
        return mine if side is Side.ME else mine.flipped()

    def double_with(self, gammons: Gammons) -> Double:
        """The double on the scoreboard, with other rates from the taker's side."""
        stakes = self.stakes(self.taker)
        return double_at(stakes.score, stakes.table, self.cube, gammons)

    @property
    def double(self) -> Double:
        return self.double_with(self.takers_gammons)

    @property
    def window(self) -> DoublingWindow:
        board = self.scoreboard
        jacoby = board.money and board.jacoby and board.owner is None
        return DoublingWindow(self.double, self.efficiency, jacoby)

    @property
    def why_no_double(self) -> str | None:
        if self.scoreboard.finished:
            return "The match is over, so there is no cube to turn."
        return self.double.why_impossible

    def showing(self, scoreboard: Scoreboard) -> "Study":
        """Change the scoreboard, and grow the table on view if it has to hold a new score."""
        study = replace(self, scoreboard=scoreboard)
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
        return replace(self, gammons=gammons if self.taker is Side.ME else gammons.flipped())

    def swapped(self) -> "Study":
        """From the other seat. The stronger player stays the same person."""
        return replace(
            self,
            table=self.table.flipped if self.table.unequal else self.table,
            scoreboard=self.scoreboard.flipped(),
            gammons=self.gammons.flipped(),
        )

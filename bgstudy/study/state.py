"""The one value that every view shows."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import TYPE_CHECKING

from bgstudy.analysis.analysis import Analysis, doubted, preferred
from bgstudy.analysis.evaluation import Evaluation, Exchange, Source
from bgstudy.analysis.plays import Across, ranked_play
from bgstudy.cube.double import Double
from bgstudy.cube.gammons import Gammons
from bgstudy.cube.kinds import RACE, Kind
from bgstudy.cube.recube import REAL, Efficiency
from bgstudy.cube.window import DoublingWindow
from bgstudy.errors import TableError
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table
from bgstudy.reading import Weights
from bgstudy.study.board_setup import BoardSetup
from bgstudy.study.cube_options import (
    OFF,
    ON,
    CubeOptions,
    PlotOptions,
    PositionSwitch,
)
from bgstudy.study.findings import Findings
from bgstudy.study.grid_options import DEFAULT_SIZE, SMALLEST_SIZE, GridOptions
from bgstudy.study.on_view import OnView
from bgstudy.study.setting import Setting, TableChoice

if TYPE_CHECKING:
    from bgstudy.analysis.race import Race

# A Double keeps the figures that do not depend on efficiency, so a slider step reuses them.
double_at = lru_cache(maxsize=2048)(Double)


@dataclass(frozen=True)
class Study:
    """A state that could not be shown cannot be made, so the last good one always stays.

    `own` holds the user's cube options. Views read `in_use`, which may be a position's instead.
    """

    setting: Setting
    grid: GridOptions = field(default_factory=GridOptions)
    own: CubeOptions = field(default_factory=CubeOptions)
    switch: PositionSwitch = OFF
    plot: PlotOptions = field(default_factory=PlotOptions)
    setup: BoardSetup = field(default_factory=BoardSetup)
    view: OnView = field(default_factory=OnView)
    findings: Findings = field(default_factory=Findings, compare=False)

    def __post_init__(self) -> None:
        if not SMALLEST_SIZE <= self.size <= self.table.size:
            raise TableError(
                f"{self.table.name} can be shown from {SMALLEST_SIZE}-away to "
                f"{self.table.size}-away, not {self.size}."
            )

    @classmethod
    def of(cls, table: Table) -> "Study":
        """The opening view, for a table of any size."""
        setting = Setting.opening(replace(TableChoice.of(table.without_edge), elo=table.elo))
        return cls(setting, GridOptions(size=min(DEFAULT_SIZE, table.size)))

    def swapped(self) -> "Study":
        """The same game from the other seat: every player keeps his checkers, rates and strength."""
        return replace(
            self, setting=self.setting.flipped(), own=self.own.flipped(), setup=self.setup.flipped()
        )

    # The table, the scoreboard and the grid

    @cached_property
    def table(self) -> Table:
        return self.setting.choice.table

    @property
    def scoreboard(self) -> Scoreboard:
        return self.setting.scoreboard

    @cached_property
    def score(self) -> Score | None:
        return self.scoreboard.score

    @cached_property
    def cube(self) -> int:
        """The cube in the game on the scoreboard, which is 1 in the Crawford game."""
        return self.scoreboard.in_play().cube

    @property
    def size(self) -> int:
        return self.grid.size

    @property
    def decimals(self) -> int:
        return self.grid.decimals

    @property
    def tab(self) -> str:
        return self.view.tab

    def stakes(self, side: Side = Side.ME) -> Stakes:
        mine = Stakes(self.score, self.table)
        return mine if side is Side.ME else mine.flipped()

    def showing(self, scoreboard: Scoreboard) -> "Study":
        """Change the scoreboard. At a new score the grid grows if it must, and the switch goes off."""
        study = replace(self, setting=replace(self.setting, scoreboard=scoreboard))
        if scoreboard.same_score(self.scoreboard):
            return study
        size = max(self.size, study.score.trailer_needs if study.score else 0)
        return replace(study, switch=OFF, grid=replace(self.grid, size=size))

    def at(self, score: Score) -> "Study":
        self.table.check_covers(score)
        return self.showing(self.scoreboard.at(score))

    def with_table(self, choice: TableChoice) -> "Study":
        """Change the table. One that lacks the score is refused."""
        setting = Setting(choice, self.scoreboard)
        grid = replace(self.grid, size=min(self.size, choice.table.size))
        return replace(self, setting=setting, grid=grid)

    def moved_to(self, choice: TableChoice) -> "Study":
        """Change the table, and give up the score if the new one lacks it."""
        try:
            return self.with_table(choice)
        except TableError:
            return self.showing(Setting.opening(choice).scoreboard).with_table(choice)

    def with_edge(self, elo: float) -> "Study":
        return self.with_table(replace(self.setting.choice, elo=elo))

    def with_grid(self, key: str) -> "Study":
        return replace(self, grid=replace(self.grid, key=key))

    def with_size(self, size: int) -> "Study":
        return replace(self, grid=replace(self.grid, size=size))

    def on_tab(self, tab: str) -> "Study":
        return replace(self, view=self.view._replace(tab=tab))

    # The position on the board

    @cached_property
    def position(self) -> Position:
        return self.setup.position(self.scoreboard.in_play())

    @property
    def movers_table(self) -> Table:
        return self.table if self.setup.on_roll is Side.ME else self.table.flipped

    @cached_property
    def pasted(self) -> Analysis | None:
        """The pasted analysis, while it is for the position on the board."""
        evaluation = self.setup.evaluation
        if evaluation and evaluation.position.key == self.position.key:
            return doubted(
                Analysis.checked(evaluation, self.movers_table.without_edge),
                self.findings.quick_look,
            )
        return None

    @cached_property
    def evaluated(self) -> Analysis | None:
        """The solver's or the engine's analysis, while it is for this position and this table."""
        found = self.findings.evaluated
        if found is None or found.position.key != self.position.key:
            return None
        table = (
            self.movers_table if found.source is Source.EXACT else self.movers_table.without_edge
        )
        return found if found.table == table else None

    @cached_property
    def analysis(self) -> Analysis | None:
        return None if self.verdict_hidden else preferred(self.pasted, self.evaluated)

    @property
    def verdict_hidden(self) -> bool:
        return self.view.hides_verdicts and self.view.revealed != self.position.key

    def hiding_verdicts(self, hide: bool) -> "Study":
        return replace(self, view=self.view._replace(hides_verdicts=hide, revealed=None))

    def revealing(self) -> "Study":
        return replace(self, view=self.view._replace(revealed=self.position.key))

    @property
    def analysis_follows_edge(self) -> bool:
        return self.analysis is None or self.analysis.follows_edge(self.movers_table)

    @cached_property
    def race(self) -> "Race | None":
        try:
            from bgstudy.analysis.race import (
                race_in,
            )  # loads the counts, which the grid does not need

            return race_in(self.position, self.movers_table)
        except TableError:  # a score that this game can lead to is missing
            return None

    @property
    def looked_ahead(self) -> Evaluation | None:
        """What can follow the position on the board, once the engine has looked ahead."""
        found = self.findings.looked_ahead
        return found.evaluation if found and found.position.key == self.position.key else None

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        return self.looked_ahead.exchanges if self.looked_ahead else ()

    @property
    def weights(self) -> Weights | None:
        board, weights = self.findings.weighed or (None, None)
        return weights if board == self.position.board else None

    @cached_property
    def ranked(self) -> Analysis | None:
        """The plays of the roll. Pasted ones come first, unless they lack the play that the user chose."""
        own, chosen = self.findings.ranked, self.findings.chosen
        if own and (
            own.position.key != self.position.key or own.table != self.movers_table.without_edge
        ):
            own = None
        lists = [
            each for each in (self.pasted, own) if each and each.plays and not self.verdict_hidden
        ]
        with_it = (each for each in lists if chosen and ranked_play(each.plays, chosen))
        return next(chain(with_it, lists), None)

    @property
    def across(self) -> Across | None:
        found = self.findings.across
        return found if found and found[None].position.key == self.position.key else None

    def with_evaluated(self, analysis: Analysis) -> "Study":
        return replace(self, findings=self.findings._replace(evaluated=analysis))

    def with_setup(self, setup: BoardSetup) -> "Study":
        """Change the board. Whatever was tried out on the last position goes with it."""
        return replace(self, setup=setup._replace(role=None), switch=PositionSwitch(self.switch.on))

    # The cube panel

    @property
    def has_chances(self) -> bool:
        """Whether the position on the board has chances that the cube panel could show."""
        return self.analysis is not None and self.analysis.chances is not None

    @property
    def follows_position(self) -> bool:
        return self.switch.on and self.has_chances

    @cached_property
    def in_use(self) -> CubeOptions:
        """The user's own options, or those of the position while the switch is on."""
        analysis = self.analysis if self.switch.on else None
        if analysis is None or analysis.chances is None:
            return self.own
        taker = self.forced_taker or self.setup.on_roll.other
        chances = analysis.chances if taker is self.setup.on_roll else analysis.chances.flipped()
        what_if = self.switch.efficiency
        return CubeOptions(
            taker,
            analysis.own_efficiency if what_if is None else what_if,
            chances.rates if taker is Side.ME else chances.rates.flipped(),
            chances.wins if self.switch.wins is None else self.switch.wins,
        )

    @property
    def judged(self) -> Analysis | None:
        """The position's analysis, while the cube panel shows its double with no what-if."""
        analysis = self.analysis if self.switch == ON and self.has_chances else None
        return analysis if analysis and analysis.action and self.analysis_follows_edge else None

    @property
    def efficiency(self) -> Efficiency:
        return self.in_use.efficiency

    @property
    def gammons(self) -> Gammons:
        """The rates in use, from your side."""
        return self.takers_gammons if self.taker is Side.ME else self.takers_gammons.flipped()

    @property
    def wins(self) -> float:
        return self.in_use.wins

    @property
    def taker(self) -> Side:
        return self.forced_taker or self.in_use.taker

    @cached_property
    def forced_taker(self) -> Side | None:
        """The only player who can be doubled: the one without the cube, or the leader after Crawford."""
        scoreboard = self.scoreboard.in_play()
        if scoreboard.owner:
            return scoreboard.owner.other
        if self.score and self.score.post_crawford and self.score.lead:
            return min(Side, key=scoreboard.away)
        return None

    @property
    def takers_gammons(self) -> Gammons:
        return self.in_use.takers_gammons(self.taker)

    def double_with(self, gammons: Gammons) -> Double:
        """The double on the scoreboard, with other rates from the taker's side."""
        stakes = self.stakes(self.taker)
        return double_at(stakes.score, stakes.table, self.cube, gammons)

    @property
    def double(self) -> Double:
        return self.double_with(self.takers_gammons)

    @property
    def doubling_window(self) -> DoublingWindow:
        return DoublingWindow(self.double, self.efficiency, self.position.jacoby)

    @property
    def why_no_double(self) -> str | None:
        if self.scoreboard.finished:
            return "The match is over, so there is no cube to turn."
        return self.double.why_impossible

    def switched(self, on: bool) -> "Study":
        return replace(self, switch=ON if on else OFF)

    def following_position(self) -> "Study":
        """With the position's chances just as they are, and any efficiency that is being tried."""
        return replace(self, switch=PositionSwitch(on=True, efficiency=self.switch.efficiency))

    def trying_efficiency(self, efficiency: Efficiency) -> "Study":
        """Try a number on the position, or with `REAL` go back to the position's own efficiency."""
        what_if = None if efficiency == REAL else efficiency
        return replace(self, switch=replace(self.switch, efficiency=what_if))

    def with_efficiency(self, efficiency: Efficiency) -> "Study":
        """An efficiency tried out on a position stays with that position."""
        if self.follows_position:
            return self.trying_efficiency(efficiency)
        return replace(self, own=replace(self.own, efficiency=efficiency))

    def with_wins(self, wins: float) -> "Study":
        """Wins tried out on a position stay with that position."""
        if self.follows_position:
            return replace(self, switch=replace(self.switch, wins=wins))
        return replace(self, own=replace(self.own, wins=wins), switch=OFF)

    def with_taker(self, taker: Side) -> "Study":
        if taker is self.taker:
            return self
        return replace(self, own=replace(self.own, taker=taker), switch=OFF)

    def with_gammons(self, rates: Kind | Gammons) -> "Study":
        """Rates that the user sets become the user's own, with the taker and the wins on view."""
        own = replace(self.in_use, rates=rates or RACE, efficiency=self.own.efficiency)
        return replace(self, own=own, switch=OFF)

    def with_gammons_of_wins(self, of_wins: bool = True) -> "Study":
        return replace(self, view=self.view._replace(gammons_of_wins=of_wins))

    def with_takers_gammons(self, gammons: Gammons) -> "Study":
        return self.with_gammons(gammons if self.taker is Side.ME else gammons.flipped())

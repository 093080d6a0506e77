"""An evaluation on the table in use, and the cube action that follows from it."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bgstudy.analysis.evaluation import TIE, Action, Chances, Evaluation, RankedPlay, Source, Values
from bgstudy.cube.double import Double
from bgstudy.cube.gammons import NO_GAMMONS
from bgstudy.cube.recube import REAL, Efficiency, Recube
from bgstudy.cube.take_line import measured_efficiency
from bgstudy.errors import TableError
from bgstudy.figures import percent
from bgstudy.game.position import Position
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table

CLOSE = 0.15  # normalised equity within which a take or a pass counts as close
_FAR_APART = 0.15  # in winning chances


_LEEWAY = 0.01  # for the difference between the analysis's table and the one in use
_IMPOSSIBLE = (
    "The pasted analysis has an equity that is impossible at this score and cube on {}, so its "
    "figures are left out."
)


def _same_name(first: str, second: str) -> bool:
    """Programs write one table as "Kazaross XG2" or as "Kazaross-XG2 25 point MET"."""
    a, b = (re.sub(r"\d+ point met|[^a-z0-9+]", "", name.lower()) for name in (first, second))
    return a == b


@dataclass(frozen=True, eq=False)
class Analysis:
    """An evaluation as it reads on one table. Its `values` are match-winning chances, or points for money."""

    evaluation: Evaluation
    table: Table

    @classmethod
    def checked(cls, evaluation: Evaluation, table: Table) -> "Analysis":
        """The analysis of figures that a user gave, which are left out if they cannot be true."""
        analysis = cls(evaluation, table)
        if analysis._can_be_true():
            return analysis
        return analysis.but(chances=None, equities=None, notes=(_IMPOSSIBLE.format(table.name),))

    def but(self, **changes: Any) -> "Analysis":
        return Analysis(replace(self.evaluation, **changes), self.table)

    def with_notes(self, *first: str) -> "Analysis":
        return self.but(notes=(*first, *self.evaluation.notes))

    @property
    def position(self) -> Position:
        return self.evaluation.position

    @property
    def source(self) -> Source:
        return self.evaluation.source

    @property
    def by(self) -> str:
        return self.evaluation.by

    @property
    def chances(self) -> Chances | None:
        return self.evaluation.chances

    @property
    def notes(self) -> tuple[str, ...]:
        return *self.evaluation.notes, *self._table_notes()

    @cached_property
    def stakes(self) -> Stakes:
        return self.position.stakes(self.table)

    @cached_property
    def values(self) -> Values | None:
        given, stakes, cube = self.evaluation, self.stakes, self.position.scoreboard.cube
        if given.equities is None or (self.position.dice and given.source is not Source.EXACT):
            return None

        def value(figure: float) -> float:
            if given.as_mwc:
                return figure + stakes.after(cube) * given.from_pass
            return stakes.from_normalised(figure, cube)

        known = given.equities[:1] if self.position.why_no_cube else given.equities
        return Values(*(value(figure) for figure in known if figure is not None))

    @cached_property
    def plays(self) -> tuple[RankedPlay, ...]:
        """The plays of a roll, with normalised equities however they were printed."""
        given, cube = self.evaluation, self.position.scoreboard.cube
        if not given.as_mwc:
            return given.plays
        scaled = ((each, self.stakes.normalised(each.equity, cube)) for each in given.plays)
        return tuple(each._replace(equity=equity) for each, equity in scaled if equity is not None)

    def _can_be_true(self) -> bool:
        """No action is worth more than winning a backgammon, or less than losing one."""
        stakes, cube, values = self.stakes, self.position.scoreboard.cube, self.values
        if values is None or self.source is not Source.PASTED:
            return True
        if stakes.money and self.evaluation.as_mwc:
            return False
        most = {3 * cube: values.no_double, 6 * cube: values.double_take}
        with suppress(TableError):  # a table that lacks such a result cannot say
            return all(
                stakes.after(-points) - _LEEWAY <= value <= stakes.after(points) + _LEEWAY
                for points, value in most.items()
                if value is not None
            )
        return True

    def _table_notes(self) -> list[str]:
        stakes, table, given = self.stakes, self.table, self.evaluation
        if stakes.money or given.equities is None or self.source is Source.EXACT:
            return []
        as_printed = given.as_mwc and not given.from_pass
        here = f"The match chances here are on {table.name}."
        if as_printed:
            here = "Its match chances are shown as it printed them."
        if given.table_name:
            same = _same_name(given.table_name, table.name)
            made = "The engine works" if self.source is Source.ENGINE else "The analysis was made"
            return [] if same else [f"{made} with the {given.table_name} table. {here}"]
        if given.cashing is None:
            return [f"The analysis does not name its match equity table. {here}"]
        decimals, ours = 2 if given.as_mwc else 1, stakes.after(self.position.scoreboard.cube)
        if abs(given.cashing - ours) <= 0.006 / 10**decimals:  # no more than its rounding
            return []
        theirs = percent(given.cashing, decimals)
        return [
            f"The analysis was made with a table on which a pass is worth {theirs}, against "
            f"{percent(ours, decimals)} on {table.name}. {here}"
        ]

    @cached_property
    def equities(self) -> Values | None:
        """The values as normalised equities, unless the table is too coarse to give any."""
        cube, known = self.position.scoreboard.cube, self.values or ()
        scaled = [self.stakes.normalised(value, cube) for value in known if value is not None]
        found = [equity for equity in scaled if equity is not None]
        return Values(*found) if found else None

    @property
    def normalised(self) -> Evaluation:
        """The bare figures as equities, which is how those that we worked out are kept."""
        given = self.evaluation
        bare = Evaluation(self.position, self.source, given.program, given.plies, self.chances)
        return replace(bare, equities=self.equities, table_name=given.table_name)

    def follows_edge(self, table: Table) -> bool:
        """Whether this is for the same players as the mover's `table`. Only the solver knows of an edge."""
        return self.position.scoreboard.score is None or self.table.elo == table.elo

    @property
    def action(self) -> Action | None:
        values, score = self.values, self.position.scoreboard.score
        if values is None or values.doubling is None:
            return None
        # After Crawford, waiting ties only because the trailer will double next turn.
        tied = abs(values.doubling - values.no_double) <= TIE
        if tied and score and score.post_crawford and values.action is Action.NO_DOUBLE:
            return Action.TAKE
        return values.action

    @cached_property
    def double(self) -> Double:
        """The mover's double, as the taker faces it."""
        taker = self.stakes.flipped()
        gammons = self.chances.rates.flipped() if self.chances else NO_GAMMONS
        return Double(taker.score, taker.table, self.position.scoreboard.cube, gammons)

    @property
    def taking(self) -> tuple[float, float] | None:
        """The taker's winning chances, and the true value of taking."""
        if not self.chances or not self.values or self.values.double_take is None:
            return None
        return 1 - self.chances.wins, self.stakes.opposite(self.values.double_take)

    @property
    def efficiency(self) -> float | None:
        return measured_efficiency(self.double, *self.taking) if self.taking else None

    @property
    def take_is_close(self) -> bool:
        values = self.values
        if values is None or values.double_take is None or values.double_pass is None:
            return False
        unit = self.stakes.unit(self.position.scoreboard.cube)
        return abs(values.double_take - values.double_pass) <= CLOSE * unit

    @cached_property
    def useful_efficiency(self) -> float | None:
        """The measured efficiency, where it is exact or the take is close.

        Other programs assume equal players, so on an unequal table their figures measure nothing.
        """
        trusted = self.source is Source.EXACT or (self.take_is_close and not self.table.unequal)
        return self.efficiency if trusted and self.double.recube is Recube.LIVE else None

    @property
    def own_efficiency(self) -> Efficiency:
        """The efficiency that explains this position best."""
        return REAL if self.useful_efficiency is None else self.useful_efficiency


def preferred(pasted: Analysis | None, own: Analysis | None) -> Analysis | None:
    """Pasted figures come first. If their equities could not be read, an exact answer is worth more."""
    if pasted is None or pasted.values:
        return pasted or own
    if own and (own.source is Source.EXACT or not pasted.chances):
        return own.with_notes(*pasted.notes)
    return pasted if pasted.chances else None


def doubted(pasted: Analysis, quick: Analysis | None) -> Analysis:
    """The pasted analysis, with a warning if a quick look at the board gives very different wins."""
    if not (
        quick and quick.chances and pasted.chances and quick.position.key == pasted.position.key
    ):
        return pasted
    if abs(quick.chances.wins - pasted.chances.wins) <= _FAR_APART:
        return pasted
    warning = (
        f"Take care: a quick evaluation has the player on roll winning {percent(quick.chances.wins, 0)}, "
        f"not {percent(pasted.chances.wins, 0)}. The analysis may be for another position or player."
    )
    return pasted.with_notes(warning)

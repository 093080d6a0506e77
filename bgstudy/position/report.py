"""Another program's figures for a position, and their meaning on the table in use."""

import re
from contextlib import suppress
from dataclasses import dataclass

from bgstudy.errors import TableError
from bgstudy.figures import percent
from bgstudy.match.table import Table
from bgstudy.position.analysis import Analysis, Chances, Source, Values
from bgstudy.position.position import Position

_LEEWAY = 0.01  # for the difference between the analysis's table and the one in use
_IMPOSSIBLE = (
    "The pasted analysis has an equity that is impossible at this score and cube on {}, so its "
    "figures are left out."
)


def _same_name(first: str, second: str) -> bool:
    """Programs write one table as "Kazaross XG2" or as "Kazaross-XG2 25 point MET"."""
    a, b = (re.sub(r"\d+ point met|[^a-z0-9+]", "", name.lower()) for name in (first, second))
    return a == b


@dataclass(frozen=True)
class Report:
    """`equities` are normalised, so that double/pass is +1, unless `as_mwc`.

    With `from_pass` as well, they are distances from the value of a pass. `cashing` is the
    source's own match-winning chances after a pass, where it prints them.
    """

    position: Position
    program: str
    chances: Chances | None = None
    equities: Values | None = None
    as_mwc: bool = False
    from_pass: bool = False
    table_name: str = ""
    cashing: float | None = None
    notes: tuple[str, ...] = ()

    def on(self, table: Table, source: Source = Source.PASTED) -> Analysis:
        values = self._values(table)
        if values and self.position.why_no_cube:
            values = None if self.position.dice else Values(values.no_double)
        if values and source is Source.PASTED and not self._can_be_true(values, table):
            why = _IMPOSSIBLE.format(table.name)
            return Analysis(self.position, table, source, self.program, None, None, (why,))
        notes = (*self.notes, *self._table_notes(table, source))
        return Analysis(self.position, table, source, self.program, self.chances, values, notes)

    def _can_be_true(self, values: Values, table: Table) -> bool:
        """No action is worth more than winning a backgammon, or less than losing one."""
        stakes, cube = self.position.stakes(table), self.position.scoreboard.cube
        if stakes.money and self.as_mwc:
            return False
        most = {3 * cube: values.no_double, 6 * cube: values.double_take}
        with suppress(TableError):  # a table that lacks such a result cannot say
            return all(
                stakes.after(-points) - _LEEWAY <= value <= stakes.after(points) + _LEEWAY
                for points, value in most.items()
                if value is not None
            )
        return True

    def _values(self, table: Table) -> Values | None:
        stakes, cube = self.position.stakes(table), self.position.scoreboard.cube

        def value(figure: float) -> float:
            if self.as_mwc:
                return figure + stakes.after(cube) * self.from_pass
            return stakes.from_normalised(figure, cube)

        if self.equities is None:
            return None
        no_double, *doubled = self.equities
        return Values(
            value(no_double), *(None if each is None else value(each) for each in doubled)
        )

    def _table_notes(self, table: Table, source: Source) -> list[str]:
        stakes = self.position.stakes(table)
        if stakes.money or self.equities is None:
            return []
        as_printed = self.as_mwc and not self.from_pass
        here = f"The match chances here are on {table.name}."
        if as_printed:
            here = "Its match chances are shown as it printed them."
        if self.table_name:
            same = _same_name(self.table_name, table.name)
            made = "The engine works" if source is Source.ENGINE else "The analysis was made"
            return [] if same else [f"{made} with the {self.table_name} table. {here}"]
        if self.cashing is None:
            return [f"The analysis does not name its match equity table. {here}"]
        decimals, ours = 2 if self.as_mwc else 1, stakes.after(self.position.scoreboard.cube)
        if abs(self.cashing - ours) <= 0.006 / 10**decimals:  # no more than its rounding
            return []
        theirs = percent(self.cashing, decimals)
        return [
            f"The analysis was made with a table on which a pass is worth {theirs}, against "
            f"{percent(ours, decimals)} on {table.name}. {here}"
        ]

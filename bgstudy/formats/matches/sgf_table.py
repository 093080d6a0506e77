"""An SGF holds match-winning chances, and does not name the table that they are on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import mean

from bgstudy.analysis.evaluation import Chances, Evaluation, Values
from bgstudy.errors import BgstudyError
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table

_FITS = 2e-5  # a mean gap in equity: rounding gives 1e-6, and a table much like the true one 1e-4


def _cubeless_equity(chances: Chances, stakes: Stakes, cube: int) -> float | None:
    value = sum(
        share * stakes.after(sign * size * cube)
        for sign, (wins, gammons, backgammons, *_) in ((1, chances), (-1, chances.flipped()))
        for size, share in enumerate((wins - gammons, gammons - backgammons, backgammons), 1)
    )
    return stakes.normalised(value, cube)


def _gap(
    stored: Sequence[Evaluation], cubeless: Mapping[Values | None, float], table: Table
) -> float:
    gaps = []
    for figures in stored:
        scoreboard = figures.position.scoreboard
        if figures.chances and figures.equities in cubeless:
            with suppress(BgstudyError):  # the score is beyond this table
                stakes = Stakes(scoreboard.score, table)
                ours = _cubeless_equity(figures.chances, stakes, scoreboard.cube)
                gaps += [] if ours is None else [abs(ours - cubeless[figures.equities])]
    return mean(gaps) if gaps else float(table.size < stored[0].position.scoreboard.length)


def table_of_analysis(
    stored: Sequence[Evaluation], cubeless: Mapping[Values | None, float], tables: Sequence[Table]
) -> Table | None:
    """The first table whose gammon values turn the stored chances into the stored cubeless equities."""
    return next((table for table in tables if _gap(stored, cubeless, table) < _FITS), None)


def normalised(figures: Evaluation, table: Table) -> Evaluation | None:
    """Turn the stored match-winning chances into equities, if they can be true."""
    values, cube = (figures.no_double, figures.double_take), figures.position.scoreboard.cube
    with suppress(BgstudyError):
        waiting, taking = (figures.position.stakes(table).normalised(x, cube) for x in values)
        if waiting is not None and taking is not None and all(0 <= x <= 1 for x in values):
            return replace(figures, equities=Values(waiting, taking, 1.0))
    return None

"""An SGF holds match-winning chances, and does not name the table that they are on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import mean

from bgstudy.analysis.evaluation import Chances, Values
from bgstudy.errors import BgstudyError
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table
from bgstudy.record.match import Match, Turn

_FITS = 2e-5  # a mean gap in equity: rounding gives 1e-6, and a table much like the true one 1e-4


def _cubeless_equity(chances: Chances, stakes: Stakes, cube: int) -> float | None:
    value = sum(
        share * stakes.after(sign * size * cube)
        for sign, (wins, gammons, backgammons, *_) in ((1, chances), (-1, chances.flipped()))
        for size, share in enumerate((wins - gammons, gammons - backgammons, backgammons), 1)
    )
    return stakes.normalised(value, cube)


def _gap(match: Match, cubeless: Mapping[Values | None, float], table: Table) -> float:
    gaps = []
    for turn in match.turns:
        figures, scoreboard = turn.evaluation, turn.position.scoreboard
        if figures and figures.chances and figures.equities in cubeless:
            with suppress(BgstudyError):  # the score is beyond this table
                stakes = Stakes(scoreboard.score, table)
                ours = _cubeless_equity(figures.chances, stakes, scoreboard.cube)
                gaps += [] if ours is None else [abs(ours - cubeless[figures.equities])]
    return mean(gaps) if gaps else 0.0 if table.size >= match.length else 1.0


def table_of_analysis(
    match: Match, cubeless: Mapping[Values | None, float], tables: Sequence[Table]
) -> Table | None:
    """The first table whose gammon values turn the stored chances into the stored cubeless equities."""
    return next((table for table in tables if _gap(match, cubeless, table) < _FITS), None)


def normalised(match: Match, table: Table) -> Match:
    """Turn the stored match-winning chances into equities."""

    def converted(turn: Turn) -> Turn:
        figures, scoreboard = turn.evaluation, turn.position.scoreboard
        if figures is None or scoreboard.score is None:
            return turn
        with suppress(BgstudyError):
            stakes = Stakes(scoreboard.score, table)
            values = figures.no_double, figures.double_take
            waiting, taking = (stakes.normalised(value, scoreboard.cube) for value in values)
            if (
                waiting is not None
                and taking is not None
                and all(0 <= each <= 1 for each in values)
            ):
                return turn._replace(
                    evaluation=replace(figures, equities=Values(waiting, taking, 1.0))
                )
        return turn._replace(evaluation=None)

    return match._replace(turns=tuple(map(converted, match.turns)))

"""An SGF holds match-winning chances, and does not name the table that they are on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import mean

from bgstudy.errors import BgstudyError
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table
from bgstudy.position.analysis import Chances
from bgstudy.record.match import Figures, Match, Turn

_FITS = 2e-5  # a mean gap in equity: rounding gives 1e-6, and a table much like the true one 1e-4


def _cubeless_equity(chances: Chances, stakes: Stakes, cube: int) -> float | None:
    value = sum(
        share * stakes.after(sign * size * cube)
        for sign, (wins, gammons, backgammons, *_) in ((1, chances), (-1, chances.flipped()))
        for size, share in enumerate((wins - gammons, gammons - backgammons, backgammons), 1)
    )
    return stakes.normalised(value, cube)


def _gap(match: Match, cubeless: Mapping[Figures, float], table: Table) -> float:
    gaps = []
    for turn in match.turns:
        figures, scoreboard = turn.figures, turn.position.scoreboard
        if figures and figures.chances and figures in cubeless:
            with suppress(BgstudyError):  # the score is beyond this table
                stakes = Stakes(scoreboard.score, table)
                ours = _cubeless_equity(figures.chances, stakes, scoreboard.cube)
                gaps += [] if ours is None else [abs(ours - cubeless[figures])]
    return mean(gaps) if gaps else 0.0 if table.size >= match.length else 1.0


def table_of_analysis(
    match: Match, cubeless: Mapping[Figures, float], tables: Sequence[Table]
) -> Table | None:
    """The first table whose gammon values turn the stored chances into the stored cubeless equities."""
    return next((table for table in tables if _gap(match, cubeless, table) < _FITS), None)


def normalised(match: Match, table: Table) -> Match:
    """Turn the stored match-winning chances into equities."""

    def converted(turn: Turn) -> Turn:
        figures, scoreboard = turn.figures, turn.position.scoreboard
        if figures is None or scoreboard.score is None:
            return turn
        with suppress(BgstudyError):
            stakes = Stakes(scoreboard.score, table)
            waiting, taking = (stakes.normalised(value, scoreboard.cube) for value in figures[:2])
            possible = all(0 <= value <= 1 for value in figures[:2])
            if waiting is not None and taking is not None and possible:
                return turn._replace(
                    figures=figures._replace(no_double=waiting, double_take=taking)
                )
        return turn._replace(figures=None)

    return match._replace(turns=tuple(map(converted, match.turns)))

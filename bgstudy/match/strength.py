"""A table for equal players, turned into one for players of different strength."""

from dataclasses import replace
from functools import lru_cache
from math import sqrt

from bgstudy.errors import TableError
from bgstudy.match.table import Row, Table

LARGEST_EDGE = 400  # Elo
CHECKED_TO = 100  # Elo, as far as there are published tables to check the model against
ELO_PER_PR = 33


def _moved(equity: float, elo: float, length: float) -> float:
    """`length` is that of a whole match in which skill would count as much as from this score."""
    if not 0 < equity < 1:
        return equity
    from statistics import NormalDist  # loads fractions and decimals, which a launch can do without

    normal = NormalDist()
    from_the_start = 1 / (1 + 10 ** (-elo * sqrt(length) / 2000))
    return normal.cdf(normal.inv_cdf(equity) + normal.inv_cdf(from_the_start))


def _length(me: int, opponent: int) -> float:
    if min(me, opponent) == 1:  # the Crawford game
        return (max(me, opponent) // 2 + 1) / 2
    return sqrt(me * opponent) - 0.5


def _after_crawford(trailer: Row, elo: float) -> Row:
    return tuple(_moved(equity, elo, (away + 1) // 2 / 2) for away, equity in enumerate(trailer, 1))


def check_takes_edge(table: Table) -> None:
    if table.unequal:
        raise TableError(f"{table.name} is already for unequal players, so it takes no edge.")


# A study asks for its table at every change, and making one takes a millisecond.
@lru_cache(maxsize=8)
def with_edge(table: Table, elo: float) -> Table:
    """The table for a row player who is `elo` points the stronger, or the weaker if it is negative."""
    if not abs(elo) <= LARGEST_EDGE:
        raise TableError(
            f"An edge can be {LARGEST_EDGE} Elo at most, which is about 12 points of PR."
        )
    if elo == 0:
        return table
    check_takes_edge(table)
    if elo < 0:  # so that the two seats share one table, and agree to the last digit
        return with_edge(table.flipped, -elo).flipped
    rows = tuple(
        tuple(_moved(equity, elo, _length(me, other)) for other, equity in enumerate(row, 1))
        for me, row in enumerate(table.rows, 1)
    )
    trailing = _after_crawford(table.trailing[0], elo), _after_crawford(table.trailing[1], -elo)
    return replace(table, rows=rows, trailing=trailing, elo=elo, made_from=table)

"""Estimates of a table's cells, and the corrections that make them right."""

from functools import lru_cache
from math import ceil, copysign
from typing import NamedTuple

from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.recall.formulas import FURTHEST, NEIL, Method
from bgstudy.recall.ladder import rung


def why_no_estimate(score: Score, table: Table) -> str | None:
    if table.elo:
        return "Neil's numbers and the other rules of thumb are for equal players."
    if table.unequal:
        return "The rules of thumb are for equal players, and this table is for unequal ones."
    if score.lead == 0:
        return None
    if score.post_crawford:
        return "After Crawford there is only a rule of thumb, with no correction."
    if score.trailer_needs > FURTHEST:
        return f"The rules of thumb stop at {FURTHEST}-away."
    return None


def leaders_estimate(score: Score, method: Method) -> float:
    """The leader's chances in percent, before any correction."""
    if score.lead == 0:
        return 50
    if score.leader_needs == 1:
        return 100 - rung(score.trailer_needs)
    return min(100, method.leader(abs(score.lead), score.trailer_needs))


def estimate(score: Score, table: Table, method: Method = NEIL) -> float | None:
    """My chances by Neil's numbers or the Crawford ladder, or None where they do not apply."""
    if why_no_estimate(score, table):
        return None
    leader = leaders_estimate(score, method)
    return (leader if score.lead >= 0 else 100 - leader) / 100


def error(score: Score, table: Table, method: Method = NEIL) -> float | None:
    """The table less the estimate, in percentage points."""
    guess = estimate(score, table, method)
    return None if guess is None else round(100 * (table.equity(score) - guess), 9)


def correction(score: Score, table: Table, method: Method = NEIL) -> int | None:
    """The whole points to add to my estimate. An exact half goes toward zero: less to learn."""
    miss = error(score, table, method)
    return None if miss is None else int(copysign(ceil(abs(miss) - 0.5), miss))


def leading_scores(size: int) -> list[Score]:
    """The cells that a formula has to supply: the leader's half, without the Crawford row."""
    return [Score(me, other) for me in range(2, size) for other in range(me + 1, size + 1)]


class Accuracy(NamedTuple):
    mean: float
    worst: float
    worst_at: Score


@lru_cache(maxsize=16)
def accuracy(table: Table, size: int, method: Method) -> Accuracy | None:
    """A method's mean and worst error in percentage points, up to `size`-away."""
    misses = {
        score: abs(miss)
        for score in leading_scores(size)
        if (miss := error(score, table, method)) is not None
    }
    if not misses:
        return None
    worst_at = max(misses, key=lambda score: misses[score])
    return Accuracy(sum(misses.values()) / len(misses), misses[worst_at], worst_at)


@lru_cache(maxsize=4)
def estimated_table(table: Table, method: Method) -> Table:
    """The table in the head of a player who knows the formula and the ladder, but no correction."""

    def recalled(score: Score) -> float:
        guess = estimate(score, table, method)
        return table.equity(score) if guess is None else guess

    aways = range(1, table.size + 1)
    rows = tuple(tuple(recalled(Score(me, other)) for other in aways) for me in aways)
    return Table(f"{method.name}'s estimates", rows, table.trailing)

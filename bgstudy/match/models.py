"""Tables computed from a few parameters: Zadeh's model and Tornberg's mec."""

from collections.abc import Callable
from functools import cache

from bgstudy.match.table import Row

Equity = Callable[[int, int], float]


def _at(trailing: Row | list[float], away: int) -> float:
    return 1.0 if away <= 0 else trailing[away - 1]


def post_crawford(size: int, gammons: float, free_drops: dict[int, float], mec: bool) -> Row:
    """The trailer doubles at once, and must win the game to go on."""
    figures: list[float] = []
    for away in range(1, size + 1):
        if mec and away % 2 == 0:
            figure = figures[-1]
        else:
            figure = (gammons * _at(figures, away - 4) + (1 - gammons) * _at(figures, away - 2)) / 2
        figures.append(figure - free_drops.get(away, 0))
    return tuple(figures)


def _table(
    size: int, trailing: Row, gammons: float, trailer: Callable[[Equity, int, int], float]
) -> tuple[Row, ...]:
    """Fill a square from a rule for the trailer's half, which may read any earlier score."""

    @cache
    def equity(a: int, b: int) -> float:
        if a <= 0 or b <= 0:
            return float(a <= 0)
        if a <= b:
            return 0.5 if a == b else 1 - equity(b, a)
        if b == 1:
            return (gammons * _at(trailing, a - 2) + (1 - gammons) * _at(trailing, a - 1)) / 2
        return trailer(equity, a, b)

    aways = range(1, size + 1)
    return tuple(tuple(equity(a, b) for b in aways) for a in aways)


def zadeh(
    size: int, trailing: Row, leader: float, trailer: float, delta: float, delta_bar: float
) -> tuple[Row, ...]:
    """Norman Zadeh's table. `leader` and `trailer` are gammon rates."""

    def cash_point(m: Equity, a: int, b: int, cube: int) -> float:
        q = 2 * cube if a <= 2 * cube < b else cube
        low = trailer * m(a, b - 4 * q) + (1 - trailer) * m(a, b - 2 * q)
        high = leader * m(a - 4 * q, b) + (1 - leader) * m(a - 2 * q, b)
        dead = (m(a - cube, b) - low) / (high - low)
        if min(a, b) <= 2 * cube:
            return dead
        return 1 + (cash_point(m, b, a, 2 * cube) + delta) * (dead - 1)

    def trailers_half(m: Equity, a: int, b: int) -> float:
        u = cash_point(m, b, a, 1) + delta_bar - 0.5
        v = cash_point(m, a, b, 1) + delta_bar - 0.5
        return (u * m(a - 1, b) + v * m(a, b - 1)) / (u + v)

    return _table(size, trailing, leader, trailers_half)


def mec(size: int, trailing: Row, gammons: float) -> tuple[Row, ...]:
    """Claes Tornberg's table, for players who each win half the games."""

    def cash_point(m: Equity, a: int, b: int, cube: int) -> tuple[float, float]:
        if a <= cube:
            return 1.0, 1.0
        wins, equity = cash_point(m, b, a, 2 * cube)
        low = (1 - gammons) * m(b, a - 2 * cube) + gammons * m(b, a - 4 * cube)
        passing = m(b, a - cube)
        return 1 - wins * (passing - low) / (equity - low), 1 - passing

    def trailers_half(m: Equity, a: int, b: int) -> float:
        high_wins, high = cash_point(m, a, b, 1)
        low_wins, low = (1 - part for part in cash_point(m, b, a, 1))
        return low + (high - low) * (0.5 - low_wins) / (high_wins - low_wins)

    return _table(size, trailing, gammons, trailers_half)

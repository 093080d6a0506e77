"""The value of taking, against the taker's chance of winning the game."""

from itertools import pairwise

from bgstudy.cube.double import Double
from bgstudy.cube.gammons import NOISE, ratio
from bgstudy.cube.recube import Efficiency, Recube

Point = tuple[float, float]


def height(line: list[Point], x: float) -> float:
    """Read a line of straight pieces at `x`."""
    for (x0, y0), (x1, y1) in pairwise(line):
        if x <= x1 and x1 > x0:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    return line[-1][1]


def _higher(first: list[Point], second: list[Point]) -> list[Point]:
    """The upper edge of two lines, with a corner wherever they cross."""
    corners = sorted({x for x, _ in first + second})
    for left, right in pairwise(tuple(corners)):
        before, after = (height(first, x) - height(second, x) for x in (left, right))
        if before * after < 0:
            corners.append(left + (right - left) * before / (before - after))
    return [(x, max(height(first, x), height(second, x))) for x in sorted(corners)]


def _holding(double: Double, efficiency: Efficiency) -> list[Point]:
    """Take and keep the cube until it is time to recube."""
    line = [(0.0, double.lose), (1.0, double.win)]
    take_point = double.blended_take_point(efficiency)
    if double.recube is Recube.LIVE and take_point and double.risk > NOISE:
        cash_at = take_point * (double.cash - double.lose) / double.risk
        if 0 < cash_at < 1:
            line.insert(1, (cash_at, double.cash))
    return line


def take_line(double: Double, efficiency: Efficiency) -> list[Point]:
    """The corners of the line, from 0 to 100% wins."""
    if double.ceiling is None:
        return _holding(double, efficiency)
    at_once = [(0.0, double.lose_at(4 * double.cube)), (1.0, double.win_at(4 * double.cube))]
    if double.recube is Recube.AUTOMATIC:
        return at_once
    return _higher(_holding(double, efficiency), at_once)


def gain_by_taking(double: Double, efficiency: Efficiency, wins: float) -> float:
    """How much better taking is than passing; negative where it is a pass."""
    return height(take_line(double, efficiency), wins) - double.passing


def measured_efficiency(double: Double, wins: float, taking: float) -> float | None:
    """The efficiency that puts the take line through the true value of taking."""
    their_take_point = double.recube_take_point
    if their_take_point is None or wins <= NOISE:
        return None
    span = double.win - double.lose
    # Each is a take point as a share of the last-roll one: the true one, and the one at efficiency 1.
    true = ratio(wins * span, taking - double.lose)
    if double.cash < taking < double.win:  # past the bend, where only gammons still add
        cash_at = 1 - (1 - wins) * (double.win - double.cash) / (double.win - taking)
        true = ratio(cash_at * span, double.cash - double.lose)
    best = ratio((1 - their_take_point) * span, double.cash - double.lose)
    if true is None or best is None:
        return None
    efficiency = ratio(1 - true, 1 - best)
    return None if efficiency is None else min(1.0, max(0.0, efficiency))

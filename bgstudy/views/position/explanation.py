"""The shape of an explanation of one cube decision, and the words that both sides' share."""

from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, is_close, margin
from bgstudy.cube.sums import in_points
from bgstudy.display.plot import Plot
from bgstudy.figures import number
from bgstudy.working import Working


class Explanation(NamedTuple):
    """A `summary` of a few sentences that opens with the action, and the chart and sums behind it."""

    summary: str
    plot: Plot
    workings: tuple[Working, ...]


def is_tied(analysis: Analysis, role: Role) -> bool:
    """Whether the two choices are worth the same, to the three places that are printed."""
    gain = margin(analysis.equities, role)
    return gain is not None and abs(gain) < 0.0005


def opening(action: str, analysis: Analysis, role: Role) -> str:
    return f"{action}, narrowly." if is_close(analysis.equities, role) else f"{action}."


def distance(wins: float, point: float, name: str, decimals: int) -> str:
    """Where some wins stand against a point, as both are printed."""
    gap = round(in_points(wins, decimals) - in_points(point, decimals), decimals)
    if not gap:
        return f"right at the {name}"
    return f"{number(abs(gap), decimals)} {'past' if gap > 0 else 'short of'} the {name}"

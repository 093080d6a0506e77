"""The shape of an explanation of one cube decision, and the words that both sides' share."""

from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, is_close, margin
from bgstudy.cube.sums import in_points
from bgstudy.display.plot import Plot
from bgstudy.figures import number
from bgstudy.working import Working

ORDINARY = " of an ordinary position"  # said of a point that this position's own figures overrule


class Explanation(NamedTuple):
    """A few sentences that open with the action, and the chart and sums behind them.

    `in_one` stands for reasons that make sense only together.
    """

    sentences: tuple[str, ...]
    plot: Plot
    workings: tuple[Working, ...]
    in_one: str = ""

    @property
    def summary(self) -> str:
        return " ".join(self.sentences)

    @property
    def chief_reason(self) -> str:
        """The first reason that holds by itself, as one about an ordinary position does not."""
        return self.in_one or next(
            (each for each in self.sentences[1:] if ORDINARY not in each), self.sentences[0]
        )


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

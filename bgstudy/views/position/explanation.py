"""The shape of an explanation of one cube decision."""

from typing import NamedTuple

from bgstudy.display.plot import Plot
from bgstudy.working import Working


class Explanation(NamedTuple):
    summary: str
    plot: Plot
    workings: tuple[Working, ...]

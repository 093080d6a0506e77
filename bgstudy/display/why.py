"""A reason in the order in which it is read."""

from typing import NamedTuple

from bgstudy.display.plot import Plot
from bgstudy.reading.reasons import Reading
from bgstudy.working import Working


class WhyParts(NamedTuple):
    """The `lead`, what the board shows, the `words` and the chart. The `sums` are a click away."""

    lead: tuple[Working, ...] = ()
    reading: Reading | None = None
    words: tuple[Working, ...] = ()
    plot: Plot | None = None
    sums: tuple[Working, ...] = ()

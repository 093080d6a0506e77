"""A double, with the figures of both players."""

from dataclasses import dataclass

from bgstudy.cube.recube import REAL
from bgstudy.cube.take import Take
from bgstudy.cube.window import DoublingWindow


@dataclass(frozen=True)
class Double(Take):
    """I am doubled at `facing` (None for money), with the cube on `cube` before the double.

    Probabilities are fractions of 1. A figure that does not apply is None.
    """

    @property
    def doubling_point(self) -> float | None:
        """The doubler's winning chances from which an ordinary position is a double."""
        return DoublingWindow(self, REAL).doubling_point

    @property
    def play_on_point(self) -> float | None:
        """The doubler's winning chances above which playing on for a gammon beats cashing."""
        return DoublingWindow(self, REAL).play_on_point

"""What a grid is drawn from, on screen and on paper."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bgstudy.figures import brief, signed
from bgstudy.match.score import Score

NOW = "now"  # a doubling point of 0, where a cell has no room for "at once"


class Look(NamedTuple):
    """A cell's colour, from −1 to 1, and the small text that says the same without colour."""

    shade: float = 0.0
    mark: str = ""
    faded: bool = False


PLAIN = Look()


class Cell(NamedTuple):
    score: Score | None = None
    value: float | None = None
    text: str = ""
    look: Look = PLAIN


class Legend(NamedTuple):
    caption: str = ""
    swatches: tuple[tuple[float, str], ...] = ()
    note: str = ""


class GridView(NamedTuple):
    """Rows are your points away and columns your opponent's; both start post-Crawford.

    `setting` says what the figures assume.
    """

    title: str
    cells: tuple[tuple[Cell, ...], ...]
    legend: Legend
    setting: str = ""

    @property
    def full_title(self) -> str:
        return f"{self.title}: {self.setting}" if self.setting else self.title

    @property
    def headings(self) -> list[str]:
        return ["PC", "1 C", *map(str, range(2, len(self.cells)))]


def abridged(text: str) -> str:
    """Shorten the phases in a text to C and PC, as the grid's headings do."""
    return text.replace("post-Crawford", "PC").replace("Crawford", "C")


@cache
def score_at(row: int, column: int) -> Score | None:
    """Place 0 is 1-away after Crawford, and place 1 the Crawford game. No score is both."""
    if row + column == 1:
        return None
    return Score(row or 1, column or 1, post_crawford=0 in (row, column))


def place_of(score: Score) -> tuple[int, int]:
    def place(away: int) -> int:
        return 0 if score.post_crawford and away == 1 else away

    return place(score.me), place(score.opponent)


def banded(distance: float, bands: Sequence[float], depth: float = 1.0) -> float:
    """A shade that steps up at each band, as far as `depth`."""
    level = depth * bisect(bands, abs(distance) + 1e-9) / len(bands)
    return level if distance > 0 else -level


def banded_look(distance: float | None, bands: Sequence[float], decimals: int) -> Look:
    """Colour a cell by a distance, and write that distance in it too."""
    if distance is None:
        return PLAIN
    return Look(banded(distance, bands), signed(distance, decimals))


def band_swatches(bands: Sequence[float], depth: float = 1.0) -> tuple[tuple[float, str], ...]:
    """Make a legend in which a cell that has the colour of +2 is at least 2 above."""
    lower = [(banded(-band, bands, depth), f"−{brief(band)}") for band in reversed(bands)]
    return (*lower, *((banded(band, bands, depth), f"+{brief(band)}") for band in bands))

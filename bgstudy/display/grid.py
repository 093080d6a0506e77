"""What a grid is drawn from, on screen and on paper."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bgstudy.figures import brief
from bgstudy.match.score import Score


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
    """Rows are your points away and columns your opponent's; both start post-Crawford."""

    title: str
    cells: tuple[tuple[Cell, ...], ...]
    legend: Legend

    @property
    def headings(self) -> list[str]:
        return ["PC", "1 C", *map(str, range(2, len(self.cells)))]


def abridged(text: str) -> str:
    """With the phases as the grid's headings write them."""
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


def band_swatches(bands: Sequence[float], depth: float = 1.0) -> tuple[tuple[float, str], ...]:
    """Each is labelled with the least distance that gets its colour."""
    lower = [(banded(-band, bands, depth), f"−{brief(band)}") for band in reversed(bands)]
    return (*lower, *((banded(band, bands, depth), f"+{brief(band)}") for band in bands))

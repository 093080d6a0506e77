"""A plot as data. The window and the sheets each draw it in their own way."""

from collections.abc import Callable
from enum import Enum, auto
from math import ceil, floor
from typing import NamedTuple

Point = tuple[float, float]
Range = tuple[float, float]


class Ink(Enum):
    TEXT = auto()
    MUTED = auto()
    TAKE = auto()
    PASS = auto()


class Line(NamedTuple):
    points: list[Point]
    ink: Ink
    dashed: bool = False
    width: float = 2.0


class Area(NamedTuple):
    points: list[Point]
    ink: Ink
    strength: float = 0.1


class Label(NamedTuple):
    """Text that prefers to stand `towards` (right, up) of its point, and moves if it must."""

    at: Point
    text: str
    ink: Ink = Ink.TEXT
    towards: tuple[int, int] = (1, 1)
    dot: bool = False
    bold: bool = False


class Mark(NamedTuple):
    """A dot with no text. Its `radius` is in pixels."""

    at: Point
    ink: Ink
    radius: float


class Axis(NamedTuple):
    """One side of a plot, with its title and its range."""

    title: str
    range: Range
    suffix: str = "%"
    shown: bool = True
    names: tuple[str, ...] = ()  # for 0, 1, 2 and so on, in place of figures


class Plot(NamedTuple):
    """Lines, areas and labels on two axes.

    `handle` is a point that the user drags, and a plot with none can still be `clickable`. `read` gives
    the text for a point that is hovered over.
    """

    x: Axis
    y: Axis
    lines: tuple[Line, ...] = ()
    areas: tuple[Area, ...] = ()
    labels: tuple[Label, ...] = ()
    handle: Point | None = None
    read: Callable[[float, float], str] | None = None
    clickable: bool = False
    marks: tuple[Mark, ...] = ()


def box(left: float, right: float, bottom: float, top: float) -> list[Point]:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def rounded_out(low: float, high: float, step: float = 5) -> Range:
    """The smallest range of percentages in whole steps that holds both."""
    return max(0, floor(low / step) * step), min(100, ceil(high / step) * step)


def ticks(axis: Axis, most: int) -> list[float]:
    """At most `most` round values along an axis."""
    low, high = axis.range
    steps = (unit * 10.0**power for power in range(-3, 6) for unit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= max(most, 2))
    return [
        round(n * step, 6) for n in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)
    ]

"""The parts that sheets are set from: the head and foot, short tables and workings."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QRectF

from bgstudy.formats.text import one_line
from bgstudy.sheets.page import CENTRE, LEADING, RIGHT, SMALLEST_TEXT, Page, text_width
from bgstudy.study.state import Study
from bgstudy.views.cube.answer import assumptions
from bgstudy.working import Working

# Draws at (page, left, top, width, text size), and returns its bottom.
Block = Callable[[Page, float, float, float, float], float]
AXES = (
    "Your points away down the side, your opponent's along the top. "
    "C: the Crawford game. PC: post-Crawford."
)


def head_and_foot(page: Page, study: Study, title: str, subtitle: str, assumes: str = "") -> QRectF:
    """Draw both, and return the room between them. `assumes` replaces the study's own options."""
    frame, muted = page.frame, page.colours.muted
    title = one_line(title)
    size = 17 if text_width(title, 17, bold=True) <= frame.width() else 12
    top = page.paragraph(frame.left(), frame.top(), frame.width(), title, size, bold=True)
    top = page.paragraph(frame.left(), top, frame.width(), subtitle, 8, colour=muted)
    credit = study.table.credit[:200].rstrip(".")
    foot = " · ".join(
        filter(
            None,
            (
                assumes or assumptions(study),
                credit,
                "For study, not for use during play",
                "bgstudy",
            ),
        )
    )
    bottom = frame.bottom() - page.blank().paragraph(0, 0, frame.width(), foot, 6.5)
    page.line(frame.left(), bottom - 2, frame.right(), bottom - 2)
    page.paragraph(frame.left(), bottom, frame.width(), foot, 6.5, colour=muted)
    return QRectF(frame.left(), top + 5, frame.width(), bottom - top - 12)


def heading(text: str) -> Block:
    def draw(page: Page, x: float, top: float, width: float, size: float) -> float:
        top += 0.8 * size
        return page.paragraph(x, top, width, text, 1.15 * size, True, page.colours.accent) + 1.5

    return draw


def prose(text: str) -> Block:
    return lambda page, x, top, width, size: page.paragraph(x, top, width, text, size)


def numbered(items: Sequence[str], first: int = 1) -> Block:
    def draw(page: Page, x: float, top: float, width: float, size: float) -> float:
        indent = text_width("0. ", size, bold=True)
        for number, text in enumerate(items, first):
            page.paragraph(x, top, indent, f"{number}.", size, bold=True)
            top = 1 + page.paragraph(x + indent, top, width - indent, text, size)
        return top

    return draw


def section(working: Working) -> list[Block]:
    return [heading(working.title), steps(working)] if working.title else [steps(working)]


def strip(label: str, figures: dict[int, str]) -> Block:
    """Figures under their points away, on as many lines as they need."""

    def draw(page: Page, x: float, top: float, width: float, size: float) -> float:
        small, row = max(SMALLEST_TEXT, 0.85 * size), size * LEADING
        side = max(text_width(text, small) for text in ("away", label)) + 4
        cell = max(text_width(text, size, True) for text in (*figures.values(), "00")) + 4
        lines = ceil(len(figures) / int((width - side) / cell))
        across = ceil(len(figures) / lines)
        cell = min((width - side) / across, 4.5 * size)
        items = list(figures.items())
        for start in range(0, len(items), across):
            part = items[start : start + across]
            page.rect(QRectF(x, top, side + cell * len(part), row), page.colours.wash)
            page.text(x + 2, top + row / 2, "away", small, colour=page.colours.muted)
            page.text(x + 2, top + 1.5 * row, label, small, colour=page.colours.muted)
            for index, (away, figure) in enumerate(part):
                middle = x + side + (index + 0.5) * cell
                page.text(middle, top + row / 2, str(away), small, CENTRE)
                page.text(middle, top + 1.5 * row, figure, size, CENTRE, bold=True)
            top += 2 * row + 2
        return top

    return draw


def steps(working: Working) -> Block:
    def draw(page: Page, x: float, top: float, width: float, size: float) -> float:
        labels = max((text_width(step.label, size) for step in working.steps), default=0)
        labels = min(labels + size, 0.45 * width)
        results = max((text_width(step.result, size, True) for step in working.steps), default=0)
        sums = width - labels - results - size
        for label, written, result in (step.columns for step in working.rows):
            page.text(x + width, top + size * LEADING / 2, result, size, RIGHT, bold=True)
            top = 1 + max(
                page.paragraph(x, top, labels - size / 2, label, size, colour=page.colours.muted),
                page.paragraph(x + labels, top, sums, written, size),
            )
        return page.paragraph(x, top, width, working.note, size)

    return draw


def stacked(blocks: Sequence[Block]) -> Block:
    def draw(page: Page, x: float, top: float, width: float, size: float) -> float:
        for block in blocks:
            top = block(page, x, top, width, size)
        return top

    return draw


def columns(
    page: Page, room: QRectF, stacks: Sequence[Sequence[Block]], size: float, top: float
) -> float:
    """Stacks of blocks side by side, from `top`. Returns the lowest bottom."""
    gutter = 2 * size
    width = (room.width() + gutter) / len(stacks) - gutter
    lowest = top
    for index, stack in enumerate(stacks):
        left = room.left() + index * (width + gutter)
        lowest = max(lowest, stacked(stack)(page, left, top, width, size))
    return lowest


def above(page: Page, room: QRectF, stacks: Sequence[Sequence[Block]], size: float) -> QRectF:
    """What is left of `room` once these columns have their height at its foot."""
    return room.adjusted(0, 0, 0, -columns(page.blank(), room, stacks, size, 0))

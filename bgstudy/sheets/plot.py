"""A plot on paper."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QPolygonF

from bgstudy.display.plot import Plot, Point, ticks
from bgstudy.figures import brief
from bgstudy.paint.labels import place_labels
from bgstudy.sheets.page import CENTRE, RIGHT, Page, text_width

_TEXT, _NAMES = 7.5, 6.1


def _clipped(points: list[Point], plot: Plot) -> list[list[Point]]:
    """The pieces of a line that lie within the axes."""
    pieces: list[list[Point]] = []
    for start, end in pairwise(points):
        enter, leave = 0.0, 1.0
        for (low, high), a, b in zip((plot.x.range, plot.y.range), start, end, strict=True):
            if a != b:
                first, second = sorted(((low - a) / (b - a), (high - a) / (b - a)))
                enter, leave = max(enter, first), min(leave, second)
            elif not low <= a <= high:
                leave = -1
        if enter < leave:
            near, far = (
                (start[0] + t * (end[0] - start[0]), start[1] + t * (end[1] - start[1]))
                for t in (enter, leave)
            )
            if pieces and enter == 0:
                pieces[-1].append(far)
            else:
                pieces.append([near, far])
    return pieces


def draw_plot(page: Page, room: QRectF, plot: Plot) -> None:
    colours = page.colours
    area = room.adjusted(30 if plot.y.shown else 8, 14, -12, -24)
    (left, right), (bottom, top) = plot.x.range, plot.y.range

    def locate(point: Point) -> QPointF:
        across, up = (point[0] - left) / (right - left), (point[1] - bottom) / (top - bottom)
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    def path(points: list[Point]) -> QPainterPath:
        made = QPainterPath()
        made.addPolygon(QPolygonF([locate(point) for point in points]))
        return made

    def dot(point: Point) -> QPainterPath:
        made = QPainterPath()
        made.addEllipse(locate(point), 2.4, 2.4)
        return made

    frame = QPainterPath()
    frame.addRect(area)
    for points, ink, strength in plot.areas:
        page.shape(path(points).intersected(frame), colours.area(ink, strength))
    marks = [(value, brief(value) + plot.x.suffix) for value in ticks(plot.x, 7)]
    for value, text in list(enumerate(plot.x.names)) or marks:
        for down, words in enumerate(text.splitlines()):
            y = area.bottom() + 7 + down * _TEXT
            page.text(
                locate((value, bottom)).x(), y, words, _NAMES if plot.x.names else _TEXT, CENTRE
            )
    for value in ticks(plot.y, 6) if plot.y.shown else ():
        y = locate((left, value)).y()
        page.line(area.left(), y, area.right(), y, colours.rule)
        page.text(area.left() - 3, y, brief(value) + plot.y.suffix, _TEXT, RIGHT)
    page.rect(area, stroke=colours.faint)
    page.text(
        area.center().x(), room.bottom() - 5, plot.x.title, _TEXT, CENTRE, colour=colours.muted
    )
    page.text(room.left(), room.top() + 4, plot.y.title, _TEXT, colour=colours.muted)
    for points, ink, dashed, width in plot.lines:
        for piece in _clipped(points, plot):
            page.shape(path(piece), None, colours.ink(ink), 0.6 * width, dashed)
    if plot.handle:
        page.shape(dot(plot.handle), colours.background, colours.accent, 1.2)
    placed = place_labels(
        plot.labels,
        area.adjusted(2, 2, -2, -2),
        locate,
        lambda label: QSizeF(text_width(label.text, _TEXT, label.bold), 1.3 * _TEXT),
    )
    for label, spot in placed:
        if label.dot:
            page.shape(dot(label.at), colours.text)
        page.text(
            spot.left(),
            spot.center().y(),
            label.text,
            _TEXT,
            bold=label.bold,
            colour=colours.ink(label.ink),
        )

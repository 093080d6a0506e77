"""A page as a list of marks, measured in points, that paints the same on any device."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPainter,
    QPainterPath,
    QPen,
)

from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.paint.board import PLAYERS, draw_board
from bgstudy.paint.colours import Colours

MM = 72 / 25.4
MARGIN = 11 * MM
SMALLEST_TEXT = 6.05  # a hair over 6 pt, which rounding in a PDF must not take it under
LEADING = 1.3
_UNITS = 20  # fonts come in whole pixels, so pages are painted in twentieths of a point
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class NoRoom(Exception):
    """The content does not fit legibly at this size."""


@cache
def _font(units: int, bold: bool) -> QFont:
    font = QFont(QGuiApplication.font().family())
    font.setPixelSize(units)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("tnum"), 1)
    font.setFeature(QFont.Tag("liga"), 0)  # "efficiency" must be found by a search
    return font


@lru_cache(maxsize=8192)
def _width(text: str, bold: bool) -> float:
    return QFontMetricsF(_font(200, bold)).horizontalAdvance(text) / 200


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * _width(text, bold)


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
            continue
        while text_width(word, size, bold) > width and len(word) > 1:
            cut = max(1, int(0.9 * len(word) * width / text_width(word, size, bold)))
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return lines if text else []


class Text(NamedTuple):
    box: QRectF
    text: str
    size: float
    bold: bool
    colour: QColor


class Shape(NamedTuple):
    path: QPainterPath
    fill: QColor | None
    pen: QPen | None


class Page:
    def __init__(self, width: float, height: float, colours: Colours) -> None:
        self.width, self.height, self.colours = width, height, colours
        self.shapes: list[Shape] = []
        self.texts: list[Text] = []
        self.boards: list[tuple[QRectF, Position, Side, tuple[str, str]]] = []

    def blank(self) -> "Page":
        """Another page like this one; also scrap paper for measuring."""
        return Page(self.width, self.height, self.colours)

    @property
    def frame(self) -> QRectF:
        return QRectF(MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN)

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        size: float,
        align: float = LEFT,
        bold: bool = False,
        colour: QColor | None = None,
    ) -> float:
        """One line, centred vertically on `middle`. Returns where it ends."""
        width = text_width(text, size, bold)
        box = QRectF(x - align * width, middle - size / 2, width, size)
        if text:
            self.texts.append(Text(box, text, size, bold, colour or self.colours.text))
        return box.right()

    def paragraph(
        self,
        x: float,
        top: float,
        width: float,
        text: str,
        size: float,
        bold: bool = False,
        colour: QColor | None = None,
    ) -> float:
        """Wrapped text. Returns its bottom."""
        for line in wrapped(text, size, width, bold):
            self.text(x, top + size * LEADING / 2, line, size, LEFT, bold, colour)
            top += size * LEADING
        return top

    def shape(
        self,
        path: QPainterPath,
        fill: QColor | None = None,
        stroke: QColor | None = None,
        width: float = 0.4,
        dashed: bool = False,
    ) -> None:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        pen = QPen(stroke, width, style, Qt.PenCapStyle.FlatCap) if stroke else None
        self.shapes.append(Shape(path, fill, pen))

    def rect(
        self,
        box: QRectF,
        fill: QColor | None = None,
        stroke: QColor | None = None,
        width: float = 0.4,
    ) -> None:
        path = QPainterPath()
        path.addRect(box)
        self.shape(path, fill, stroke, width)

    def line(
        self, x0: float, y0: float, x1: float, y1: float, colour: QColor | None = None
    ) -> None:
        path = QPainterPath(QPointF(x0, y0))
        path.lineTo(x1, y1)
        self.shape(path, stroke=colour or self.colours.faint)

    def board(
        self,
        room: QRectF,
        position: Position,
        on_roll: Side = Side.ME,
        names: tuple[str, str] = PLAYERS,
    ) -> None:
        self.boards.append((room, position, on_roll, names))

    def paint(self, painter: QPainter, dots_per_point: float) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(dots_per_point, dots_per_point)
        for path, fill, pen in self.shapes:
            painter.setPen(pen or Qt.PenStyle.NoPen)
            painter.setBrush(fill or Qt.BrushStyle.NoBrush)
            painter.drawPath(path)
        for room, position, on_roll, names in self.boards:
            draw_board(painter, room, position, self.colours, on_roll, names)
        painter.scale(1 / _UNITS, 1 / _UNITS)
        for box, text, size, bold, colour in self.texts:
            painter.setFont(_font(round(size * _UNITS), bold))
            painter.setPen(colour)
            baseline = box.center().y() + 0.36 * size
            painter.drawText(QPointF(box.left() * _UNITS, baseline * _UNITS), text)
        painter.restore()

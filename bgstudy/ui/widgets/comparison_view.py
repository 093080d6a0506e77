"""A small table of figures, with an arrow on those that stand out."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from bgstudy.display.comparison import Comparison, Marked
from bgstudy.display.plot import Ink
from bgstudy.ui.widgets import theme

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ComparisonView(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFont(theme.font(0.82))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.shown = Comparison((), ())

    def show_comparison(self, comparison: Comparison) -> None:
        if comparison != self.shown:
            self.shown = comparison
            self.setAccessibleDescription("\n".join(comparison.lines()))
            self.updateGeometry()
            self.update()

    @property
    def _line(self) -> int:
        return self.fontMetrics().height() + 3

    def sizeHint(self) -> QSize:
        return QSize(theme.em(16), (len(self.shown.rows) + 2) * self._line - 4)

    def _widths(self, font: QFont) -> tuple[float, float, float]:
        """The room for the labels, for the last heading to spill into, and the least for a column."""
        advance = QFontMetricsF(font).horizontalAdvance
        side = max(advance(row.label) for row in self.shown.rows) + 3
        return side, 0.8 * advance("0"), advance("0.0") + 1.5 * advance("0")

    def _font_that_fits(self) -> QFont:
        font = self.font()
        side, spill, column = self._widths(font)
        needed = side + spill + column * len(self.shown.columns)
        font.setPointSizeF(font.pointSizeF() * min(1, self.width() / needed))
        return font

    def paintEvent(self, _event: QPaintEvent) -> None:
        shown, line, colours = self.shown, self._line, theme.colours(self)
        if not shown.rows:
            return
        font, count = self._font_that_fits(), len(shown.columns)
        side, spill, _ = self._widths(font)
        width = min((self.width() - side - spill) / count, theme.em(3.6))
        top = 2 * line - 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            left = side
            for index, (_, names) in enumerate(shown.groups[:-1]):
                if index % 2 == 0:  # every other group has a wash, which keeps them apart
                    box = QRectF(left, 0, width * len(names), self.height())
                    painter.fillRect(box, colours.wash)
                left += width * len(names)
            painter.setPen(colours.muted)
            self._draw_headings(painter, side, width, line - 2)
            for down, row in enumerate(shown.rows):
                painter.setPen(colours.muted)
                box = QRectF(0, top + down * line, side, line)
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, row.label)
            for across in range(count):
                for down, row in enumerate(shown.rows):
                    box = QRectF(side + across * width, top + down * line, width, line)
                    self._draw_cell(painter, box, row.cells[across])

    def _draw_headings(self, painter: QPainter, left: float, width: float, line: int) -> None:
        for heading, names in self.shown.groups:
            box = QRectF(left, 0, width * len(names), line)
            painter.drawText(box.adjusted(-width, 0, width, 0), _CENTRE, heading)
            for name in names:
                painter.drawText(QRectF(left - width, line, 3 * width, line), _CENTRE, name)
                left += width

    def _draw_cell(self, painter: QPainter, box: QRectF, cell: Marked) -> None:
        colours, arrow = theme.colours(self), painter.fontMetrics().height() / 5.2
        if cell.against:
            half = QFontMetricsF(painter.font()).horizontalAdvance(cell.text) / 2
            box = box.translated(-arrow, 0)
            x, y, up = box.center().x() + half + arrow + 1, box.center().y(), arrow * cell.against
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.ink(Ink.TAKE if cell.against > 0 else Ink.PASS))
            corners = [(x - arrow, y + up), (x + arrow, y + up), (x, y - up)]
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        painter.setPen(colours.text)
        painter.drawText(box.adjusted(-4, 0, 4, 0), _CENTRE, cell.text)

"""Draws any plot with pyqtgraph, and turns the mouse into its coordinates."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPen,
    QPolygonF,
    QResizeEvent,
    QWheelEvent,
)

from bgstudy.display.plot import Axis, Label, Line, Plot, Point, ticks
from bgstudy.figures import brief
from bgstudy.paint.labels import place_labels
from bgstudy.ui.widgets import theme

_CENTRE = Qt.AlignmentFlag.AlignCenter


class PlotView(pg.PlotWidget):  # type: ignore[misc]
    """A plot on screen. `dragged` gives the point under the mouse while its button is down."""

    dragged = Signal(float, float)
    held = Signal(bool)

    def __init__(self, name: str) -> None:
        self.shown: Plot | None = None
        self.hover_text = ""
        self._hover: Point | None = None
        self._curves: list[tuple[Any, Line | None]] = []
        super().__init__(enableMenu=False, background=None)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(theme.em(8))
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheNone)  # the shaded areas are the background
        self._box = self.plotItem.getViewBox()
        self._box.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self._take_font()

    def _take_font(self) -> None:
        self._fonts = {bold: theme.font(theme.SMALL, bold) for bold in (False, True)}
        self.plotItem.layout.setContentsMargins(0, theme.em(0.5), theme.em(1.15), 0)
        for side in ("left", "bottom"):
            self.plotItem.getAxis(side).setStyle(
                tickFont=theme.font(0.8), tickLength=3, hideOverlappingLabels=False
            )

    def sizeHint(self) -> QSize:
        return QSize(theme.em(20), theme.em(12))

    def data_area(self) -> QRectF:
        area: QRectF = self._box.mapRectToScene(self._box.rect())
        return area

    def locate(self, point: Point) -> QPointF:
        """Where a point of the plot is in the widget."""
        assert self.shown is not None
        area, (left, right), (bottom, top) = (
            self.data_area(),
            self.shown.x.range,
            self.shown.y.range,
        )
        across, up = (point[0] - left) / (right - left), (point[1] - bottom) / (top - bottom)
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    def show_plot(self, plot: Plot) -> None:
        before, self.shown = self.shown, plot
        if before and plot._replace(read=before.read) == before:
            return
        if before is None or (before.x, before.y) != (plot.x, plot.y):
            self._show_axes(plot)
        self._show_lines(plot.lines)
        self.scene().prepareForPaint()  # left until the paint, new axes would ask for a second one
        self._read()
        self.setAccessibleDescription("; ".join(label.text for label in plot.labels))
        self.viewport().update()

    def _show_axes(self, plot: Plot) -> None:
        colours = theme.colours(self)

        def set_ticks(side: str, axis: Axis, most: int) -> None:
            item = self.plotItem.getAxis(side)
            values = ticks(axis, most) if axis.shown else []
            marks = [(value, brief(value) + axis.suffix) for value in values]
            item.setTicks([[each for each in enumerate(axis.names) if each[1]] or marks, []])
            item.setPen(colours.faint if axis.shown else pg.mkPen(None))
            item.setTextPen(colours.muted)

        set_ticks("bottom", plot.x, 8)
        set_ticks("left", plot.y, 6)
        self.plotItem.getAxis("left").setWidth(theme.em(3.35 if plot.y.shown else 0.8))
        self.plotItem.getAxis("bottom").setHeight(theme.em(2.9 if plot.x.names else 2.6))
        self._fit_names()
        self._box.setRange(xRange=plot.x.range, yRange=plot.y.range, padding=0)

    def _fit_names(self) -> None:
        """Names under bars get smaller type where they would run into each other."""
        names = list(filter(None, self.shown.x.names)) if self.shown else []
        font = theme.font(0.8)
        if names:
            room = (self.width() - theme.em(4.5)) / len(names) - 3
            widest = max(
                QFontMetricsF(font).horizontalAdvance(word)
                for name in names
                for word in name.split("\n")
            )
            font = theme.font(0.8 * min(1, max(0.7, room / max(widest, 1))))
        self.plotItem.getAxis("bottom").setStyle(tickFont=font)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.shown:
            self._fit_names()

    def _show_lines(self, lines: tuple[Line, ...]) -> None:
        while len(self._curves) < len(lines):
            curve = pg.PlotCurveItem(antialias=True)
            self._box.addItem(curve, ignoreBounds=True)
            self._curves.append((curve, None))
        for index, (curve, before) in enumerate(self._curves):
            line = lines[index] if index < len(lines) else None
            if line != before:
                curve.setVisible(line is not None)
                self._curves[index] = curve, line
            if line and line != before:
                style = Qt.PenStyle.DashLine if line.dashed else Qt.PenStyle.SolidLine
                width = (
                    line.width * self.devicePixelRatioF()
                )  # pyqtgraph's pens are in device pixels
                pen = pg.mkPen(theme.colours(self).ink(line.ink), width=width, style=style)
                curve.setData(*map(list, zip(*line.points, strict=True)), pen=pen)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._take_font()
        looks = QEvent.Type.PaletteChange, QEvent.Type.FontChange
        if event.type() in looks and (plot := self.shown):
            self._show_lines(())
            self.shown = None
            self.show_plot(plot)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        colours, area = theme.colours(self), self.data_area()
        painter.fillRect(rect, colours.background)
        if self.shown is None:
            return
        painter.save()
        painter.setFont(theme.font(0.82))
        painter.setPen(colours.muted)
        line = theme.em(1.25)
        painter.drawText(
            QRectF(area.left(), self.height() - line, area.width(), line),
            _CENTRE,
            self.shown.x.title,
        )
        painter.rotate(-90)
        painter.drawText(
            QRectF(-area.bottom() - line, -3, area.height() + 2 * line, line),
            _CENTRE,
            self.shown.y.title,
        )
        painter.rotate(90)
        painter.setClipRect(area)
        painter.setPen(Qt.PenStyle.NoPen)
        for points, ink, strength in self.shown.areas:
            painter.setBrush(colours.area(ink, strength))
            painter.drawPolygon(QPolygonF([self.locate(point) for point in points]))
        painter.restore()

    def _measure(self, label: Label) -> QSizeF:
        metrics = QFontMetricsF(self._fonts[label.bold])
        return QSizeF(metrics.horizontalAdvance(label.text) + 6, metrics.height())

    def drawForeground(self, painter: QPainter, _rect: QRectF) -> None:
        if self.shown is None:
            return
        colours, area = theme.colours(self), self.data_area()
        veil = QColor(colours.background)
        veil.setAlphaF(0.78)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for label, spot in place_labels(
            self.shown.labels, area.adjusted(2, 2, -2, -2), self.locate, self._measure
        ):
            painter.setPen(Qt.PenStyle.NoPen)
            if label.dot or not self.shown.areas:
                painter.setBrush(veil)
                painter.drawRoundedRect(spot, 3, 3)
            if label.dot:
                painter.setBrush(colours.text)
                painter.drawEllipse(self.locate(label.at), 4, 4)
            painter.setFont(self._fonts[label.bold])
            painter.setPen(colours.ink(label.ink))
            painter.drawText(spot, _CENTRE, label.text)
        painter.setPen(QPen(colours.background, 1))
        for at, ink, radius in self.shown.marks:
            painter.setBrush(colours.ink(ink))
            painter.drawEllipse(self.locate(at), radius, radius)
        if self.shown.handle:
            painter.setPen(QPen(colours.accent, 2.5))
            painter.setBrush(veil)
            painter.drawEllipse(self.locate(self.shown.handle), 6.5, 6.5)
        if self._hover and self.hover_text:
            self._draw_reading(painter, area, self.locate(self._hover))
        painter.restore()

    def _draw_reading(self, painter: QPainter, area: QRectF, at: QPointF) -> None:
        colours = theme.colours(self)
        painter.setPen(QPen(colours.faint, 1))
        painter.drawLine(QPointF(at.x(), area.top()), QPointF(at.x(), area.bottom()))
        box = QRectF(QPointF(), self._measure(Label((0, 0), self.hover_text)) + QSizeF(8, 4))
        box.moveCenter(QPointF(area.center().x(), area.top() + box.height() / 2 + 2))
        painter.setBrush(colours.background)
        painter.drawRoundedRect(box, 4, 4)
        painter.setFont(self._fonts[False])
        painter.setPen(colours.text)
        painter.drawText(box, _CENTRE, self.hover_text)

    def _point(self, event: QMouseEvent) -> Point:
        """The nearest point of the plot to the mouse."""
        assert self.shown is not None
        area, at = self.data_area(), event.position()

        def along(axis: Axis, share: float) -> float:
            return axis.range[0] + min(1.0, max(0.0, share)) * (axis.range[1] - axis.range[0])

        across, up = (at.x() - area.left()) / area.width(), (area.bottom() - at.y()) / area.height()
        return along(self.shown.x, across), along(self.shown.y, up)

    def _read(self) -> None:
        read = self.shown.read if self.shown else None
        self.hover_text = read(*self._hover) if read and self._hover else ""

    def _draggable(self) -> bool:
        return self.shown is not None and (self.shown.clickable or self.shown.handle is not None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._draggable():
            self._hover = None
            self.held.emit(True)
            self.dragged.emit(*self._point(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.held.emit(False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.shown is None:
            return
        if event.buttons() & Qt.MouseButton.LeftButton and self._draggable():
            self.dragged.emit(*self._point(event))
            return
        inside = self.data_area().contains(event.position())
        self._hover = self._point(event) if inside else None
        pointing = inside and self._draggable()
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if pointing else Qt.CursorShape.ArrowCursor
        )
        self._read()
        self.viewport().update()

    def leaveEvent(self, _event: QEvent) -> None:
        self._hover, self.hover_text = None, ""
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

"""A frame round the part of the window that a lesson speaks of, and a veil over the rest."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bgstudy.course.lesson import Spot
from bgstudy.display.plot import Ink
from bgstudy.study.on_view import MATCHES_TAB, POSITION_TAB
from bgstudy.ui.position.page import PositionPage
from bgstudy.ui.shell.frame import Frame
from bgstudy.ui.shell.panels import Panels
from bgstudy.ui.table.inspector import Inspector
from bgstudy.ui.widgets import theme

_VEIL, _FRAME = 0.4, 3


def _parts(window: Frame, panels: Panels) -> dict[Spot, Callable[[], QWidget]]:
    def position() -> PositionPage:
        page = panels.page(POSITION_TAB).widget
        assert isinstance(page, PositionPage)
        return page

    inspector = window.first_screen.inspector.panel
    assert isinstance(inspector, Inspector)
    return {
        Spot.SCOREBOARD: lambda: window.top,
        Spot.GRID: lambda: window.grid,
        Spot.NEILS_NUMBERS: lambda: window.grid.neil,
        Spot.SCORES_WORKING: lambda: inspector.working,
        Spot.BRIEFING: lambda: inspector.briefing,
        Spot.CUBE_PANEL: lambda: window.cube,
        Spot.EFFICIENCY: lambda: window.cube.efficiency,
        Spot.KIND_OF_POSITION: lambda: window.cube.kind,
        Spot.BOARD: lambda: position().board,
        Spot.VERDICT: lambda: position().verdict,
        Spot.DETAILS: lambda: position().details,
        Spot.MATCHES: lambda: panels.page(MATCHES_TAB).widget,
    }


class Spotlight(QWidget):
    """The frame and the veil. They lie over the panels, and let every click through to them."""

    def __init__(self, window: Frame, panels: Panels) -> None:
        super().__init__(window.pages.parentWidget())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._parts, self._veiled = _parts(window, panels), window.pages
        self._target: QWidget | None = None
        self.framed = QRect()
        # A widget is not told when its parents move, so the frame looks for itself.
        self._watch = QTimer(self, interval=100)
        self._watch.timeout.connect(self.follow)

    def point_at(self, spot: Spot | None) -> None:
        self._target = self._parts[spot]() if spot else None
        if spot:
            self._watch.start()
        else:
            self._watch.stop()
        self.follow()

    def _on_view(self, widget: QWidget) -> QRect:
        corner = self.mapFromGlobal(widget.mapToGlobal(QPoint()))
        return widget.visibleRegion().boundingRect().translated(corner)

    def follow(self) -> None:
        parent, target = self.parentWidget(), self._target
        assert parent is not None
        self.setGeometry(parent.rect())
        framed = self._on_view(target) if target and target.isVisible() else QRect()
        if framed != self.framed:
            self.framed = framed
            self.update()
        self.setVisible(not framed.isEmpty())
        self.raise_()

    def paintEvent(self, _event: QPaintEvent) -> None:
        box, hole, veil = QRectF(self.framed).adjusted(-4, -4, 4, 4), QPainterPath(), QPainterPath()
        hole.addRoundedRect(box, theme.RADIUS, theme.RADIUS)
        veil.addRect(QRectF(self._veiled.geometry()))
        mist = QColor(self.palette().window().color())
        mist.setAlphaF(_VEIL)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(veil.subtracted(hole), mist)
            painter.strokePath(hole, QPen(theme.colours(self).ink(Ink.PASS), _FRAME))

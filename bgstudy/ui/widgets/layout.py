"""Rows, columns, and the containers that panels stand in."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from bgstudy.ui.widgets import theme

STRETCH = None
Filling = TypeVar("Filling", bound=QWidget)
Item = QWidget | QLayout | None


def _box(
    direction: QBoxLayout.Direction, items: Iterable[Item], gap: int, margin: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def row(*items: Item, gap: int = theme.GAP, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = theme.GAP, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def with_side(main: QWidget, side: QWidget, percent: int, ems: tuple[int, int]) -> QBoxLayout:
    """A row whose `side` takes this percentage of the width, between the least and the most `ems`.

    A width that was fixed at each resize would change the window's least width, and so resize it again.
    """
    side.setMinimumWidth(theme.em(ems[0]))
    side.setMaximumWidth(theme.em(ems[1]))
    box = row(main, side)
    box.setStretch(0, 100 - percent)
    box.setStretch(1, percent)
    return box


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def plain_widget() -> QWidget:
    """Make a viewport of our own: PySide takes 25 ms to wrap the first bare QWidget that Qt itself made."""
    return QWidget()


def scrolling(widget: QWidget, sideways: bool = False) -> QScrollArea:
    area = QScrollArea()
    area.setViewport(plain_widget())
    area.setWidget(widget)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setAccessibleName(widget.accessibleName())
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The bar takes the keyboard, so Tab stops here only when there is something to scroll.
        area.verticalScrollBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


class Panel(QWidget):
    """A rounded panel."""

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours = theme.colours(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.rule)
            painter.setBrush(colours.background)
            box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(box, theme.RADIUS, theme.RADIUS)


class Pages(QStackedWidget):
    """A stack that asks for no more room than it needs, so that the window scrolls only when it must."""

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        page = self.currentWidget()
        return page.minimumSizeHint().expandedTo(page.minimumSize()) if page else QSize()


class Place(Panel):
    """A stand-in for a panel that has yet to load, so that nothing jumps when it comes."""

    def __init__(self, framed: bool = True) -> None:
        super().__init__()
        self._framed, self._box = framed, column()
        self.panel: QWidget | None = None
        self.setLayout(self._box)

    def fill(self, panel: Filling) -> Filling:
        self._framed, self.panel = False, panel
        self._box.addWidget(panel)
        panel.show()
        return panel

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._framed:
            super().paintEvent(event)


def steady(widget: QWidget) -> None:
    """Let the layout alone decide a widget's width, whatever its text."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)

"""Scaling every widget that has already been made. New ones follow the application's font by themselves."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from bgstudy.ui.widgets.theme import scale_the_font, scaled_font

_UNLIMITED = (1 << 24) - 1  # Qt's largest size of a widget
_EXACT = "exact limits"


def _scale_limits(widget: QWidget, ratio: float) -> None:
    """The limits are kept unrounded, so that zooming in and out again gives the same window."""
    now = [*widget.minimumSize().toTuple(), *widget.maximumSize().toTuple()]
    kept = widget.property(_EXACT) or now
    exact = [
        (old if round(old) == size else size) * ratio if size < _UNLIMITED else size
        for old, size in zip(kept, now, strict=True)
    ]
    widget.setProperty(_EXACT, exact)
    widget.setMinimumSize(QSize(*map(round, exact[:2])))
    widget.setMaximumSize(QSize(*map(round, exact[2:])))


def rescale(window: QWidget, ratio: float) -> None:
    widgets = window.findChildren(QWidget)
    # A widget with no font of its own takes its parent's, and must not be scaled twice.
    fonts = {
        widget: scaled_font(widget.font(), ratio)
        for widget in widgets
        if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont)
    }
    scale_the_font(ratio)
    for widget, font in fonts.items():
        widget.setFont(font)
    for widget in widgets:
        if not widget.isWindow():
            _scale_limits(widget, ratio)
    for widget in widgets:  # some work out their own sizes, but only when they are resized
        QApplication.sendEvent(widget, QResizeEvent(widget.size(), widget.size()))
        widget.updateGeometry()

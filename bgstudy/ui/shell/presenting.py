"""Making the window readable from the back of a room."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from bgstudy.store.preferences import ZOOMS
from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.columns import NARROWEST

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


def _rescale(window: QWidget, ratio: float) -> None:
    """Scale every widget that has been made. New ones follow the application's font by themselves."""
    widgets = window.findChildren(QWidget)
    # A widget with no font of its own takes its parent's, and must not be scaled twice.
    fonts = {
        widget: theme.scaled_font(widget.font(), ratio)
        for widget in widgets
        if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont)
    }
    theme.scale_the_font(ratio)
    for widget, font in fonts.items():
        widget.setFont(font)
    for widget in widgets:
        if not widget.isWindow():
            _scale_limits(widget, ratio)
    for widget in widgets:  # some work out their own sizes, but only when they are resized
        QApplication.sendEvent(widget, QResizeEvent(widget.size(), widget.size()))
        widget.updateGeometry()


def _zoom_to(desk: Desk, percent: int) -> None:
    window, preferences = desk.window, desk.home.preferences
    _rescale(window, percent / preferences.zoom)
    QApplication.sendEvent(window, QResizeEvent(window.size(), window.size()))
    desk.prefer(preferences._replace(zoom=percent))
    desk.model.changed.emit()
    desk.model.told.emit(f"The zoom is {percent}%.")


def _zoom_by(desk: Desk, steps: int) -> None:
    step = ZOOMS.index(desk.home.preferences.zoom) + steps
    percent, window = ZOOMS[max(0, min(step, len(ZOOMS) - 1))], desk.window
    needed = theme.em((NARROWEST + 1) * percent / desk.home.preferences.zoom)
    if steps > 0 and needed > max(window.width(), window.screen().size().width()):
        desk.model.told.emit("Any larger, and the window would not fit on this screen.")
    else:
        _zoom_to(desk, percent)


def _fill_the_screen(desk: Desk) -> None:
    desk.window.setWindowState(desk.window.windowState() ^ Qt.WindowState.WindowFullScreen)


# The plus sign needs Shift on many keyboards, where it shares its key with the equals sign.
ZOOM_IN = Command("Zoom &In", lambda desk: _zoom_by(desk, 1), "Ctrl++; Ctrl+=")
ZOOM_OUT = Command("Zoom &Out", lambda desk: _zoom_by(desk, -1), "Ctrl+-")
ACTUAL_SIZE = Command("&Actual Size", lambda desk: _zoom_to(desk, 100), "Ctrl+0")
FULL_SCREEN = Command(
    "F&ull Screen", _fill_the_screen, "F11", lambda desk: desk.window.isFullScreen()
)

"""Making the window readable from the back of a room."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication

from bgstudy.store.preferences import ZOOMS
from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.columns import NARROWEST
from bgstudy.ui.widgets.zoom import rescale


def _zoom_to(desk: Desk, percent: int) -> None:
    window, preferences = desk.window, desk.home.preferences
    rescale(window, percent / preferences.zoom)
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

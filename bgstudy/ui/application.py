"""Starting Qt and the window."""

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from bgstudy.store.home import Home
from bgstudy.store.resources import resource
from bgstudy.study.state import Study
from bgstudy.ui.theme import apply_theme
from bgstudy.ui.window import MainWindow
from bgstudy.version import VERSION


def make_application() -> QApplication:
    # Fusion is the one style that takes every colour from the palette, on every system.
    application = QApplication(["bgstudy", "-style", "fusion"])
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName("bgstudy")
    return application


def run_window(home: Home, study: Study) -> int:
    application = make_application()
    qInstallMessageHandler(None)  # the display is open, so Qt may speak for itself again
    window = MainWindow(home, study)
    window.setWindowIcon(QIcon(resource("icon.svg")))
    application.styleHints().colorSchemeChanged.connect(lambda: apply_theme(home.preferences.theme))
    window.show()
    return application.exec()

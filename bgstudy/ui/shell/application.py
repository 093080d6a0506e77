"""Starting Qt and the window."""

import gc
import sys
from collections.abc import Sequence
from types import TracebackType

from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from bgstudy.store.home import Home
from bgstudy.store.resources import resource
from bgstudy.study.state import Study
from bgstudy.ui.shell.window import MainWindow
from bgstudy.ui.widgets.theme import apply_theme
from bgstudy.version import VERSION


def make_application() -> QApplication:
    # Fusion is the one style that takes every colour from the palette, on every system.
    application = QApplication(["bgstudy", "-style", "fusion"])
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName("bgstudy")
    return application


def catch_errors(window: MainWindow) -> None:
    def report(error: BaseException) -> None:
        from bgstudy.ui.shell.crash import report_error  # its dialog is seldom needed

        report_error(window, window.home.data / "errors.log", error)

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if sys.stderr:
            sys.__excepthook__(kind, error, trace)
        QTimer.singleShot(0, window, lambda: report(error))  # not from inside a paint

    sys.excepthook = hook


def _finish_starting(home: Home) -> None:
    """What can wait until the window is on screen, with the imports that it needs."""
    import signal

    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(resource("icon.svg")))
    QApplication.styleHints().colorSchemeChanged.connect(
        lambda: apply_theme(home.preferences.theme)
    )
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C in the terminal ends it at once
    gc.freeze()


def run_window(home: Home, study: Study, files: Sequence[str] = ()) -> int:
    application = make_application()
    qInstallMessageHandler(None)  # the display is open, so Qt may speak for itself again
    window = MainWindow(home, study, files)
    window.loaded.connect(lambda: _finish_starting(home))
    catch_errors(window)
    if sys.platform == "darwin":  # elsewhere the filter would only slow down every event
        from bgstudy.ui.shell.file_opener import FileOpener

        application.installEventFilter(FileOpener(window))
    window.show()
    return application.exec()

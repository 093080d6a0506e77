import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit
from ui.user import User

from bgstudy.cli.main import main
from bgstudy.store.home import Home
from bgstudy.ui.shell.window import MainWindow


@pytest.fixture
def open_window(qtbot, qapp):
    """Opens the real window as a launch would, on a laptop's screen with 11 pt type."""
    opened = []

    def launch(points=11, home=None, study=None, files=()):
        qapp.setFont(QFont(qapp.font().family(), points))
        home = home or Home()
        window = MainWindow(home, study or home.study, files)
        opened.append(window)
        window.resize(1366, 768)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        qtbot.waitUntil(lambda: window.features is not None)
        qapp.processEvents()
        return window

    yield launch
    for window in opened:
        window.close()
        if box := window.features.autosave.last_word:
            box.close()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    """A new user's. It skips the head start that spare time gives the Position tab and a worker."""
    window = open_window()
    window.features._spare_time.stop()
    return window


@pytest.fixture
def user(window, qtbot):
    return User(window, qtbot)


@pytest.fixture
def launch(open_window, qtbot, monkeypatch):
    """Runs `bgstudy` with these words, and returns a user at the window that opens."""
    users = []

    def run_window(home, study, files):
        users.append(User(open_window(home=home, study=study, files=files), qtbot))

    monkeypatch.setattr("bgstudy.ui.shell.application.run_window", run_window)
    monkeypatch.setattr("bgstudy.cli.window.explain_fatal_errors", lambda: None)

    def run(*words):
        assert main([str(word) for word in words]) == 0
        return users[-1]

    return run


@pytest.fixture
def type_in(qtbot):
    def enter(field, text):
        field.setFocus()
        field.selectAll()
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Qt.Key.Key_Return)

    return enter


@pytest.fixture
def choose():
    def pick(box, text):
        index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, text
        box.setCurrentIndex(index)
        box.activated.emit(index)

    return pick


@pytest.fixture
def paste(qtbot):
    def press(window, text):
        QGuiApplication.clipboard().setText(text)
        qtbot.keyClick(
            window.focusWidget() or window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier
        )

    return press


@pytest.fixture
def name_file():
    """Types a path into the next file dialog that opens."""
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)

    def when_asked(path):
        def fill():
            dialog = QApplication.activeModalWidget()
            if not isinstance(dialog, QFileDialog):
                QTimer.singleShot(10, fill)
                return
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        QTimer.singleShot(0, fill)

    return when_asked

"""Seeded random clicks and keys. The screen must match the state, with no exception or Qt warning."""

import os
import time
from random import Random

import pytest
from helpers import BLITZ, START, XG
from played import CLUB
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu
from ui.screen_check import assert_screen_matches_state

from bgstudy.ui.shell.application import catch_errors
from bgstudy.ui.shell.incoming import PASTE, take_text

Key, Button = Qt.Key, Qt.MouseButton
KEYS = [
    Key.Key_Left,
    Key.Key_Right,
    Key.Key_Up,
    Key.Key_Down,
    Key.Key_Tab,
    Key.Key_Return,
    Key.Key_Space,
] * 2
KEYS += [Key.Key_Escape, Key.Key_End, Key.Key_Home, Key.Key_PageUp, Key.Key_Delete, Key.Key_Backtab]
TYPED = [
    "2a4a",
    "1a1a",
    "25a1a pc",
    "4-3/5 pc",
    "5-0/5",
    "money",
    "0",
    "100",
    "64,8",
    "-1",
    "t",
    "d",
    "p",
    "r",
    "y",
    "o",
    "?",
    "+",
    "<b>&",
]
PASTED = [
    XG,
    XG.replace(":00:", ":D:"),
    XG.replace("34.00%", "84.00%"),
    XG.replace("+1.300", "+9.300"),
    BLITZ,
    "XGID=-CCAD-C--A----a--a-abcbbc-:0:0:1:00:22:20:0:25:10",
    f"{BLITZ} a blitz\nXGID=--AA------------------aa--:0:0:1:00:0:0:1:0:10 two rolls",
    CLUB,
    CLUB.replace("21: 13/11", "41: 13/9").replace("5 point", "0 point"),
    f"XGID={START}:1:-1:-1:31:3:6:0:7:10",
    "XGID=--AA------------------aa--:0:0:1:00:0:0:1:0:10",
    "50 70 75\n30 50 60\n25 40 50 ",
    "nothing of any use at all, really",
]


def act(random, window):
    front = QApplication.activePopupWidget() or QApplication.activeModalWidget() or window
    if not QApplication.activePopupWidget() and not front.isActiveWindow():
        front.activateWindow()  # as a desktop does after a dialog, or no shortcut would work
        QApplication.processEvents()
    choice = random.random()
    if front is not window and choice < 0.12:
        front.close()
    elif choice < 0.6:
        at = QPoint(random.randrange(front.width()), random.randrange(front.height()))
        target = front.childAt(at) or front
        if target is not window.menuBar():  # its actions come below, less Quit
            button = Button.LeftButton if random.random() < 0.9 else Button.RightButton
            QTest.mouseClick(target, button, pos=target.mapFrom(front, at))
    elif choice < 0.8:
        QTest.keyClick(front.focusWidget() or front, random.choice(KEYS))
    elif choice < 0.88:
        QTest.keyClicks(front.focusWidget() or front, random.choice(TYPED))
    elif front is not window:
        front.focusNextChild()
    elif choice < 0.9:
        QGuiApplication.clipboard().setText(random.choice(PASTED))
        window.panels.desk.run(PASTE)
    elif choice < 0.92:
        take_text(window.panels.desk, random.choice(TYPED))
    elif choice < 0.925:
        window.resize(random.randint(500, 1900), random.randint(400, 1100))
    elif choice < 0.95:
        window.model.show_tab(
            random.choice(["table", "table", "position", "drill", "matches", "play"])
        )
    else:
        menu = random.choice(window.menuBar().findChildren(QMenu))
        actions = [action for action in menu.actions() if "Quit" not in action.text()]
        if actions:
            random.choice(actions).trigger()


def turn_away_system_dialogs():
    """Nothing may be written outside the test's folder, or sent to a real printer."""
    if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog | QPrintDialog):
        dialog.reject()


def test_monkey(open_window, name_file):
    window = open_window()
    seed, steps = int(os.environ.get("BGSTUDY_MONKEY_SEED", "1")), 0
    random, until = (
        Random(seed),
        time.monotonic() + float(os.environ.get("BGSTUDY_MONKEY_SECONDS", "0")),
    )
    guard = QTimer(window, interval=5)
    guard.timeout.connect(turn_away_system_dialogs)
    guard.start()
    visited = set()
    while steps < 600 or time.monotonic() < until:
        act(random, window)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert_screen_matches_state(window)
        visited.add(window.model.study.tab)
        steps += 1
    print(f"{steps} actions with seed {seed}")
    while front := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        front.close()
    assert visited == {"table", "position", "drill", "matches", "play"}


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_and_logged_and_the_app_goes_on(
    window, qtbot, home_folder, monkeypatch
):
    monkeypatch.setattr("sys.excepthook", None)
    catch_errors(window)
    window.panels.bar.course.clicked.connect(lambda: 1 / 0)
    qtbot.mouseClick(window.panels.bar.course, Button.LeftButton)
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    dialog = QApplication.activeModalWidget()
    dialog.copy.click()
    assert "ZeroDivisionError" in QGuiApplication.clipboard().text()
    assert "ZeroDivisionError" in (home_folder / "errors.log").read_text()
    dialog.reject()
    take_text(window.panels.desk, "3a5a")
    assert window.first_screen.inspector.panel.figure.text() == "64.8%"

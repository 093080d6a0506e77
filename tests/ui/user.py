"""Drives the window as a player does: by the names on its controls, and by its keys."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, QSignalBlocker, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTabBar, QWidget


def drag_event(kind, *details):
    try:
        return kind(QPointF(9, 9), *details)
    except TypeError:  # an older Qt takes only whole pixels, which a newer one warns of
        return kind(QPoint(9, 9), *details)


def turn_over(checks):
    """Only the last of these decks' boxes is really clicked, since each click plans the day again."""
    for check in checks[:-1]:
        with QSignalBlocker(check):
            check.toggle()
    for check in checks[-1:]:
        check.click()


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def _visible(self, kind):
        QApplication.processEvents()
        return [widget for widget in self.front.findChildren(kind) if widget.isVisible()]

    def find(self, name):
        """The visible widget with this accessible name."""
        return next(each for each in self._visible(QWidget) if each.accessibleName() == name)

    def buttons(self, text):
        return [
            button
            for button in self._visible(QAbstractButton)
            if button.text().replace("&", "").startswith(text)
        ]

    def click(self, text):
        self.qtbot.waitUntil(lambda: bool(self.buttons(text)), timeout=15_000)
        self.buttons(text)[0].click()

    def choose(self, name, text):
        box = self.find(name)
        index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, text
        box.setCurrentIndex(index)
        box.activated.emit(index)

    def tab(self, text):
        for bar in self._visible(QTabBar):
            for index in range(bar.count()):
                if bar.tabText(index) == text:
                    bar.setCurrentIndex(index)
                    return
        raise AssertionError(f"There is no tab called {text}.")

    def press(self, keys):
        """Runs the menu item that has this shortcut."""
        actions = self.window.findChildren(QAction)
        next(action for action in actions if action.shortcut() == QKeySequence(keys)).trigger()

    def menu(self, text):
        actions = self.window.findChildren(QAction)
        next(each for each in actions if each.text().replace("&", "").startswith(text)).trigger()

    def more(self, text):
        """The item with this text in the table's More menu."""
        menu = self.buttons("More")[0].menu()
        menu.aboutToShow.emit()
        return next(action for action in menu.actions() if action.text() == text)

    def type(self, name, text):
        field = self.find(name)
        field.setFocus()
        field.selectAll()
        self.qtbot.keyClicks(field, text)
        self.qtbot.keyClick(field, Qt.Key.Key_Return)

    def go_to(self, text):
        self.type("Score or position", text)

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def drop(self, *paths):
        dropped = QMimeData()
        dropped.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        copy, left, plain = (
            Qt.DropAction.CopyAction,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(self.window, drag_event(kind, copy, dropped, left, plain))

    def key(self, key):
        self.qtbot.keyClick(self.front.focusWidget(), key)

    def drill_only(self, *decks):
        self.tab("Drill")
        lobby = self.window.panels.page("drill").widget.lobby
        if not lobby.decks.isVisible():
            self.click("Decks")
        checks = lobby.decks.checks.values()
        turn_over([check for check in checks if check.isChecked() != (check.text() in decks)])

    @property
    def screen(self):
        """Every label and working on view, a line each."""
        labels = [label.text() for label in self._visible(QLabel)]
        drawn = [widget.accessibleDescription() for widget in self._visible(QWidget)]
        return "\n".join(filter(None, labels + drawn))

    def wait_for(self, text):
        def on_screen():
            assert text in self.screen

        self.qtbot.waitUntil(on_screen, timeout=15_000)

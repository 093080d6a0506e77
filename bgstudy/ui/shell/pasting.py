"""Lets a pasted position or table through to the window, whichever field has the focus."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget

_LONGEST_FOR_A_FIELD = 20


class PasteAnywhere(QObject):
    def watch(self, panel: QWidget) -> None:
        for field in (*panel.findChildren(QLineEdit), *panel.findChildren(QAbstractSpinBox)):
            field.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """A field claims Ctrl+V by accepting this event. Kept from it, the menu's Paste runs."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and len(QGuiApplication.clipboard().text()) > _LONGEST_FOR_A_FIELD
        )

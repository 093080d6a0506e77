"""Keys that work, and are named, in each system's own way."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget


def key_name(keys: str) -> str:
    """Ctrl+D is ⌘D on macOS."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def add_key(control: QWidget, keys: str, pressed: Callable[[], object]) -> QShortcut:
    """It works while the control is on view and enabled. An & in a label does nothing on macOS."""
    shortcut = QShortcut(QKeySequence(keys), control)
    shortcut.activated.connect(lambda: pressed())
    return shortcut

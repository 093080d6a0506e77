"""A grid as a Qt model, which gives the view its keyboard, tooltips and accessibility."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from bgstudy.course.glossary import Term
from bgstudy.display.grid import GridView, Legend

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY, _TIP, _SPOKEN = (
    int(role)
    for role in (
        Qt.ItemDataRole.DisplayRole,
        Qt.ItemDataRole.ToolTipRole,
        Qt.ItemDataRole.AccessibleTextRole,
    )
)
_LIVE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.view = GridView("", (), Legend())
        self.headings: list[str] = []

    def show_view(self, view: GridView) -> None:
        """The view repaints itself, so new figures of the same shape need no signal."""
        reshaped = len(view.cells) != len(self.view.cells)
        if reshaped:
            self.beginResetModel()
        self.view, self.headings = view, view.headings
        if reshaped:
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.view.cells)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return self.rowCount(parent)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.isValid() and self.view.cells[index.row()][index.column()].score:
            return _LIVE
        return Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _TIP, _SPOKEN) or not index.isValid():
            return None
        cell = self.view.cells[index.row()][index.column()]
        if role == _DISPLAY:
            return cell.text
        if cell.score is None:
            return None
        return f"{cell.score.in_words}: {cell.text} {cell.look.mark}".strip(": ")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY and section < len(self.headings):
            return self.headings[section]
        if role != _TIP:
            return None
        if section < 2:
            term = Term.CRAWFORD_GAME if section else Term.POST_CRAWFORD
            return f"<qt>{term.title}: {term.meaning}</qt>"
        who = "Your opponent needs" if orientation == Qt.Orientation.Horizontal else "You need"
        return f"{who} {section} points"

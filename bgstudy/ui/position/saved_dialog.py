"""Saving the position on the board with a note, and opening saved ones."""

from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from bgstudy.match.scoreboard import Side
from bgstudy.store.positions import LONGEST_NOTE, SavedPositions
from bgstudy.study.entry import with_position
from bgstudy.study.saved import SavedPosition, snapshot
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.board_view import BoardView
from bgstudy.ui.widgets.controls import button, describe
from bgstudy.ui.widgets.dialog import Dialog, confirm
from bgstudy.ui.widgets.layout import STRETCH, column, row


class PositionsDialog(Dialog):
    def __init__(self, parent: QWidget, model: Model, store: SavedPositions) -> None:
        super().__init__(parent, "Saved positions", (58, 32))
        self._model, self._store = model, store
        self._saved: list[SavedPosition] = []
        self.note = QLineEdit(
            maxLength=LONGEST_NOTE, placeholderText="A note on the position that is on the board"
        )
        describe(self.note, "Note")
        self.save = button("&Save this position", lambda: self.attempt(self._save))
        self.save.setDefault(True)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        describe(self.list, "Saved positions")
        self.list.currentRowChanged.connect(self._show)
        self.list.itemActivated.connect(self._open)
        self.board = BoardView()
        self.open_button = button("&Open", self._open)
        self.remove = button("Re&move…", self._ask_to_remove)
        self.setLayout(
            column(
                row(self.note, self.save),
                row(self.list, self.board),
                self.problem,
                row(self.remove, STRETCH, self.open_button, button("Close", self.reject)),
                margin=theme.WIDE,
            )
        )
        self._list_positions()

    def _list_positions(self) -> None:
        self._saved = self._store.all()
        self.list.clear()
        self.list.addItems([f"{saved.label}: {saved.note}".rstrip(": ") for saved in self._saved])
        self.list.setCurrentRow(0)
        self.open_button.setEnabled(bool(self._saved))
        self.remove.setEnabled(bool(self._saved))
        self.board.setVisible(bool(self._saved))
        self.problem.setText(" ".join(self._store.problems[:3]))

    def _show(self, index: int) -> None:
        if 0 <= index < len(self._saved):
            self.board.show_position(self._saved[index].figures.position, Side.ME)

    def _save(self) -> None:
        self._store.add(*snapshot(self._model.study), self.note.text().strip())
        self.note.clear()
        self._list_positions()

    def _open(self) -> None:
        saved = self._saved[self.list.currentRow()]
        self.accept()
        self._model.apply(lambda study: with_position(study, saved.figures.position, saved.pasted))

    def _ask_to_remove(self) -> None:
        saved = self._saved[self.list.currentRow()]

        def remove() -> None:
            self._store.remove(saved.key)
            self._list_positions()

        confirm(
            self,
            f"Remove the saved position at {saved.label}?",
            "Remove",
            lambda: self.attempt(remove),
        )

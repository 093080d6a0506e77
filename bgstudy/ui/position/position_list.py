"""A list of positions, with the board of the one that is selected."""

from collections.abc import Sequence

from PySide6.QtWidgets import QListWidget, QWidget

from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.study.saved import position_label
from bgstudy.ui.widgets.board_view import BoardView
from bgstudy.ui.widgets.controls import describe
from bgstudy.ui.widgets.layout import row


class PositionList(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._positions: list[Position] = []
        self.list, self.board = QListWidget(), BoardView()
        self.list.setWordWrap(True)
        describe(self.list, name)
        self.list.currentRowChanged.connect(self._show)
        self.setLayout(row(self.list, self.board))

    def show_positions(self, noted: Sequence[tuple[Position, str]], current: int = 0) -> None:
        self._positions = [position for position, _ in noted]
        self.list.clear()
        for number, (position, note) in enumerate(noted, 1):
            self.list.addItem(
                ": ".join(filter(None, (f"{number}. {position_label(position)}", note)))
            )
        self.list.setCurrentRow(min(current, len(noted) - 1))
        self.board.setVisible(bool(noted))

    def _show(self, index: int) -> None:
        if 0 <= index < len(self._positions):
            position = self._positions[index]
            self.board.show_position(position, Side.OPPONENT if position.doubled else Side.ME)

"""Making a play of your own on the Position tab, to have it judged."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from bgstudy.errors import BgstudyError
from bgstudy.game.making import typed_play
from bgstudy.game.notation import play_text
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe, label
from bgstudy.ui.widgets.layout import column, row, steady
from bgstudy.ui.widgets.play_board import HOW_TO_MOVE, PlayBoard


class PlayMode(QWidget):
    """It ends with the play that was `made`, or with None."""

    made = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.position: Position | None = None
        self.board = PlayBoard()
        self.board.setAccessibleName("Board for your play")
        self.board.moved.connect(self._show_so_far)
        self.field = QLineEdit(maxLength=40, placeholderText="Or type it, such as 13/8 24/21")
        describe(self.field, "Your play")
        self.field.returnPressed.connect(self._read_typed)
        self.take_back = button("Take back", self.board.take_back, "Undo the last move.")
        self.how = label(scale=0.82, role=theme.MUTED, wrap=True)
        steady(self.how)
        controls = row(self.field, self.take_back, button("Cancel", lambda: self.made.emit(None)))
        self.setLayout(column(self.board, controls, self.how, gap=theme.TIGHT))
        QShortcut(QKeySequence.StandardKey.Cancel, self).activated.connect(
            lambda: self.made.emit(None)
        )

    def begin(self, position: Position, on_roll: Side) -> None:
        self.position = position
        self.board.begin(position, on_roll)
        self._show_so_far()
        self.field.setFocus()

    def _say(self, text: str, role: theme.Role) -> None:
        self.how.setText(text)
        self.how.setForegroundRole(role)

    def _show_so_far(self) -> None:
        assert self.position is not None and self.board.making is not None
        so_far = self.board.so_far
        self.field.setText(play_text(self.position.board, so_far) if so_far else "")
        self.take_back.setEnabled(so_far is not None)
        self._say(HOW_TO_MOVE, theme.MUTED)
        if play := self.board.making.play:
            self.made.emit(play)

    def _read_typed(self) -> None:
        assert self.position is not None and self.position.dice is not None
        try:
            self.made.emit(typed_play(self.position.board, self.position.dice, self.field.text()))
        except BgstudyError as error:
            self._say(str(error), theme.PASS)

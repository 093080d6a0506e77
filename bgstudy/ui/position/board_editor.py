"""The board, with checkers added and removed by mouse or keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)

from bgstudy.game.board import BAR
from bgstudy.match.scoreboard import Side
from bgstudy.paint.board import (
    STACK,
    board_colours,
    checker_box,
    point_at,
    slot_box,
    stack_at,
)
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.board_view import BoardView

HOW = (
    "Click a checker to remove it, or a space to add one; right-click adds your opponent's. "
    "{undo} undoes. Keys: arrows, Y, O, Delete."
)
# The two rows of the board from left to right, with the bars in the middle.
_ROWS = ([*range(13, 19), BAR, *range(19, 25)], [*range(12, 6, -1), 0, *range(6, 0, -1)])


class BoardEditor(BoardView):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._row, self._column, self._by_keyboard = 1, 7, True
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _change(self, point: int, side: Side | None, by: int) -> None:
        """Add or remove a checker. With no side given, it is of the side there, or else yours."""
        standing = stack_at(self.board, point)[0]
        side = {0: Side.OPPONENT, BAR: Side.ME}.get(point) or side or standing or Side.ME
        if standing is side.other:  # adding against the other side's stack wears that down first
            side, by = side.other, -1
        own = point if side is Side.ME else BAR - point
        self._model.change_setup(
            lambda setup: setup._replace(board=setup.board.changed(side, own, by))
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = point_at(at := self.place_of(event))
        self._by_keyboard = False
        if point is None:
            return
        count = min(stack_at(self.board, point)[1], STACK)
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.button() == Qt.MouseButton.RightButton or shifted:
            self._change(point, Side.OPPONENT, 1)
        else:
            on_checker = any(checker_box(point, height).contains(at) for height in range(count))
            self._change(point, None, -1 if on_checker else 1)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keyboard = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, point = Qt.Key(event.key()), _ROWS[self._row][self._column]
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._column = (self._column + (1 if key == Qt.Key.Key_Right else -1)) % len(_ROWS[0])
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._row = int(key == Qt.Key.Key_Down)
        elif key in (Qt.Key.Key_Y, Qt.Key.Key_O):
            self._change(point, Side.ME if key == Qt.Key.Key_Y else Side.OPPONENT, 1)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._change(point, None, -1)
        else:
            super().keyPressEvent(event)
            return
        self._by_keyboard = True
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and self._by_keyboard:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(board_colours(theme.colours(self)).cursor, 2.5))
                painter.drawRoundedRect(
                    self.to_widget().mapRect(slot_box(_ROWS[self._row][self._column])), 4, 4
                )

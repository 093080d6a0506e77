"""A position on screen."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from bgstudy.game.board import EMPTY, Board, listed
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.paint.board import NOTHING, PLAYERS, Pointing, board_transform, draw_board, seen_by_you
from bgstudy.ui.widgets import theme


class BoardView(QWidget):
    """The board that every tab uses, as large as its room allows."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Board")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.position, self.on_roll = Position(EMPTY, Scoreboard()), Side.ME
        self.names = PLAYERS
        self.pointing, self.hides_pips = NOTHING, False

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(15), theme.em(13))

    @property
    def board(self) -> Board:
        return seen_by_you(self.position, self.on_roll)

    def to_widget(self) -> QTransform:
        return board_transform(QRectF(self.rect()))

    def place_of(self, event: QMouseEvent) -> QPointF:
        """In the drawing's own measures."""
        return self.to_widget().inverted()[0].map(event.position())

    def point(self, pointing: Pointing) -> None:
        """Show marks or a play, until another position is shown."""
        self.pointing = pointing
        self.update()

    def hide_pips(self, hide: bool) -> None:
        self.hides_pips = hide
        self.update()

    def show_position(
        self, position: Position, on_roll: Side, names: tuple[str, str] = PLAYERS
    ) -> None:
        if position != self.position:
            self.pointing = NOTHING
        self.position, self.on_roll, self.names = position, on_roll, names
        mine, theirs = (listed(self.board.of(side)) or "none" for side in Side)
        self.setAccessibleDescription(
            f"Your checkers: {mine}. Your opponent's, from their side: {theirs}."
        )
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            room = QRectF(self.rect())
            draw_board(
                painter,
                room,
                self.position,
                theme.colours(self),
                self.on_roll,
                self.names,
                self.pointing,
                self.hides_pips,
            )

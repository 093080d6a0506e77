"""A scoreboard as it stands beside the board: points won, and no points away."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.study.meaning import described, game_and_cube
from bgstudy.ui import theme


class ScoreSign(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Scoreboard")
        self.setPalette(theme.scoreboard_palette())
        self.setFixedSize(theme.em(26), theme.em(9.5))
        self.board = Scoreboard()

    def show_board(self, board: Scoreboard) -> None:
        self.board = board.in_play()
        self.setAccessibleDescription(described(board))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, em, board = theme.colours(self), self.width() / 26, self.board
        with QPainter(self) as painter:

            def write(
                box: QRectF, text: str, scale: float, colour: QColor, bold: bool = False
            ) -> None:
                painter.setFont(theme.font(scale, bold))
                painter.setPen(colour)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

            def plate(box: QRectF, colour: QColor) -> None:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour)
                painter.drawRoundedRect(box, theme.RADIUS, theme.RADIUS)

            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(QRectF(self.rect()), colours.background)
            write(
                QRectF(0, 7.2 * em, self.width(), 2 * em), game_and_cube(board), 1.05, colours.text
            )
            if board.money:
                write(QRectF(0, em, self.width(), 6 * em), "Money", 2.6, colours.text, bold=True)
                return
            write(
                QRectF(9 * em, 2.3 * em, 8 * em, 4.6 * em),
                f"Match\nto {board.length}",
                1.3,
                colours.text,
            )
            for side, name, left in (
                (Side.ME, "You", 2 * em),
                (Side.OPPONENT, "Opponent", 18 * em),
            ):
                write(QRectF(left - em, 0.4 * em, 8 * em, 1.8 * em), name, 1, colours.muted)
                box = QRectF(left, 2.3 * em, 6 * em, 4.6 * em)
                plate(box, colours.text)
                write(box, str(board.points(side)), 3.1, colours.background, bold=True)

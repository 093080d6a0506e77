"""A scoreboard as it stands beside the board: points won, and no points away."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.ui.widgets import theme
from bgstudy.views.meaning import described, game_and_cube


class ScoreSign(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Scoreboard")
        self.setPalette(theme.scoreboard_palette())
        self.show_scoreboard(Scoreboard())

    def show_scoreboard(self, scoreboard: Scoreboard, small: bool = False) -> None:
        """A `small` sign leaves more room for a board beside it."""
        self._scale = 0.75 if small else 1
        self.setFixedSize(theme.em(26 * self._scale), theme.em(9.5 * self._scale))
        self.scoreboard = scoreboard.in_play()
        self.setAccessibleDescription(described(scoreboard))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, em, scoreboard = theme.colours(self), self.width() / 26, self.scoreboard
        with QPainter(self) as painter:

            def write(
                box: QRectF, text: str, scale: float, colour: QColor, bold: bool = False
            ) -> None:
                painter.setFont(theme.font(max(theme.SMALL, scale * self._scale), bold))
                painter.setPen(colour)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

            def plate(box: QRectF, colour: QColor) -> None:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour)
                painter.drawRoundedRect(box, theme.RADIUS, theme.RADIUS)

            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(QRectF(self.rect()), colours.background)
            write(
                QRectF(0, 7.2 * em, self.width(), 2 * em),
                game_and_cube(scoreboard),
                1.05,
                colours.text,
            )
            if scoreboard.money:
                write(QRectF(0, em, self.width(), 6 * em), "Money", 2.6, colours.text, bold=True)
                return
            write(
                QRectF(9 * em, 2.3 * em, 8 * em, 4.6 * em),
                f"Match\nto {scoreboard.length}",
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
                write(box, str(scoreboard.points(side)), 3.1, colours.background, bold=True)

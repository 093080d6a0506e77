"""A board with its score and cube, as a picture for a slide or a forum."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.paint.colours import Colours
from bgstudy.sheets.output import as_image
from bgstudy.sheets.page import CENTRE, Page
from bgstudy.views.position.diagram import COLOURS, cube_line, score_line

_WIDTH, _BOARD, _LINE, _DOTS = 400, 352, 16, 3  # in points, and the pixels in each


def board_picture(position: Position, on_roll: Side) -> QImage:
    """It is on white, whatever the theme."""
    scoreboard = position.scoreboard if on_roll is Side.ME else position.scoreboard.flipped()
    page = Page(_WIDTH, _BOARD + 2.6 * _LINE, Colours.paper(grey=False))
    page.board(QRectF(6, 4, _WIDTH - 12, _BOARD - 4), position, on_roll, COLOURS)
    page.text(_WIDTH / 2, _BOARD + 0.6 * _LINE, score_line(scoreboard), 12, CENTRE, bold=True)
    page.text(_WIDTH / 2, _BOARD + 1.6 * _LINE, cube_line(scoreboard), 12, CENTRE)
    return as_image(page, _DOTS)

"""A backgammon board, drawn in vectors. You play from the bottom, toward the bottom right."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QGuiApplication,
    QPainter,
    QPen,
    QPolygonF,
    QTransform,
)

from bgstudy.figures import count
from bgstudy.game.board import BAR, Board
from bgstudy.game.plays import OFF, Dice
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.paint.colours import Colours
from bgstudy.working import PIPS, Marks

# Everything is measured in a drawing whose checkers are 40 across.
CHECKER, STACK = 40, 5
_RAIL, _EDGE, _LINE = 54, 20, 28
_FELT = QRectF(_RAIL, _LINE + _EDGE, 13 * CHECKER, 11.4 * CHECKER)
_FRAME = _FELT.adjusted(-_RAIL, -_EDGE, _RAIL, _EDGE)
_WHOLE = _FRAME.adjusted(0, -_LINE, 0, _LINE)
_CENTRE = Qt.AlignmentFlag.AlignCenter
PLAYERS = "You", "Opponent"  # at the bottom and at the top
_LONGEST_NAME = 22
Paths = Sequence[Sequence[int]]  # for each checker that moves, the mover's points at which it stops
_SPOTS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    5: [(0, 0), *((x, y) for x in (-1, 1) for y in (-1, 1))],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


class Pointing(NamedTuple):
    """What is shown on top of a position: marked places, or a play with the dice that it is for.

    Dice that have been `used` are faint, and a checker `lifted` from one of the mover's points is not drawn.
    """

    marks: Marks = frozenset()
    paths: Paths = ()
    dice: Dice | None = None
    used: tuple[bool, ...] = ()
    lifted: int | None = None


NOTHING = Pointing()


def slot_box(point: int) -> QRectF:
    """One of your points 1 to 24, or a bar: 25 is yours and 0 your opponent's."""
    top = point > 12
    if point in (0, BAR):
        column = 6
    else:
        column = point - 13 if top else 12 - point
        column += column > 5
    y = _FELT.top() if top else _FELT.center().y()
    return QRectF(_FELT.left() + column * CHECKER, y, CHECKER, _FELT.height() / 2)


def point_at(place: QPointF) -> int | None:
    return next((point for point in range(BAR + 1) if slot_box(point).contains(place)), None)


def is_in_a_tray(place: QPointF) -> bool:
    return place.x() > _FELT.right()


def checker_box(point: int, height: int) -> QRectF:
    """Stacks grow from the edge, and on the bar from the middle."""
    slot, rise = slot_box(point), height * CHECKER + 14 * (point in (0, BAR))
    from_top = (point > 12) != (point in (0, BAR))
    return QRectF(
        slot.left(),
        slot.top() + rise if from_top else slot.bottom() - CHECKER - rise,
        CHECKER,
        CHECKER,
    )


def stack_at(board: Board, point: int) -> tuple[Side | None, int]:
    if point and board.mine[point - 1]:
        return Side.ME, board.mine[point - 1]
    if point < BAR and board.theirs[BAR - point - 1]:
        return Side.OPPONENT, board.theirs[BAR - point - 1]
    return None, 0


class BoardColours(NamedTuple):
    """The colours of a board. `checkers` are a face and a rim: yours, and then your opponent's."""

    frame: QColor
    bar: QColor
    tray: QColor
    felt: QColor
    points: tuple[QColor, QColor]
    numbers: QColor
    cursor: QColor
    checkers: tuple[tuple[QColor, QColor], tuple[QColor, QColor]]


# Without colour, the board is pale all over, so that both sides' checkers stand out on any part of it.
_IN_GREY = BoardColours(
    QColor("#c4c4c4"),
    QColor("#c4c4c4"),
    QColor("#a8a8a8"),
    QColor("#ffffff"),
    (QColor("#a0a0a0"), QColor("#dedede")),
    QColor("#000000"),
    QColor("#000000"),
    ((QColor("#ffffff"), QColor("#202020")), (QColor("#181818"), QColor("#808080"))),
)


def board_colours(colours: Colours) -> BoardColours:
    if colours.grey:
        return _IN_GREY
    felt, light, deep = (
        ("#6f7f8d", "#8e9ca8", "#56687a") if colours.dark else ("#e4e0d6", "#c9b48c", "#7f9db8")
    )
    return BoardColours(
        QColor("#3a4858"),
        QColor("#4a596b" if colours.dark else "#6a7a8c"),
        QColor("#2a3541"),
        QColor(felt),
        (QColor(deep), QColor(light)),
        QColor("#c3ccd6"),
        QColor("#f08a24"),
        ((QColor("#fbfaf6"), QColor("#85888c")), (QColor("#1d242c"), QColor("#7d8a98"))),
    )


def seen_by_you(position: Position, on_roll: Side) -> Board:
    return position.board if on_roll is Side.ME else position.board.flipped()


def board_transform(room: QRectF) -> QTransform:
    """From the drawing's own measures to the largest board that fits in the middle of `room`."""
    scale = min(room.width() / _WHOLE.width(), room.height() / _WHOLE.height())
    corner = room.center() - _WHOLE.center() * scale
    return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def arrows(board: Board, on_roll: Side, paths: Paths) -> list[QLineF]:
    """From each checker that moves to the place where it lands. `board` is as the mover sees it."""
    stacks = Counter(dict(enumerate(board.mine, 1)))

    def place(point: int, height: int) -> QPointF:
        if point == OFF:
            rise = 20 + 30 * height
            return QPointF(
                _FELT.right() + 27,
                _FELT.bottom() - rise if on_roll is Side.ME else _FELT.top() + rise,
            )
        return checker_box(
            point if on_roll is Side.ME else BAR - point, min(height, STACK - 1)
        ).center()

    # A stack is drawn no higher than five, so checkers leave a taller one from its fifth place down.
    left: Counter[int] = Counter()
    lines = []
    for start, *stops in paths:
        left[start] += 1
        places = [place(start, max(0, min(stacks[start], STACK) - left[start]))]
        places += [place(stop, stacks[stop]) for stop in stops]
        stacks[stops[-1]] += 1
        lines += [QLineF(*ends) for ends in pairwise(places)]
    return lines


def _draw_arrow(painter: QPainter, line: QLineF, inks: BoardColours) -> None:
    neck = line.length() - 17
    edge = [(0, 3.2), (neck, 3.2), (neck, 9.5), (line.length(), 0)]
    outline = QPolygonF([QPointF(x, y) for x, y in (*edge, *((x, -y) for x, y in reversed(edge)))])
    painter.setPen(QPen(inks.tray, 1))
    painter.setBrush(inks.cursor)
    painter.drawPolygon(
        QTransform().translate(line.x1(), line.y1()).rotate(-line.angle()).map(outline)
    )


def draw_board(
    painter: QPainter,
    room: QRectF,
    position: Position,
    colours: Colours,
    on_roll: Side = Side.ME,
    names: tuple[str, str] = PLAYERS,
    pointing: Pointing = NOTHING,
    hides_pips: bool = False,
) -> None:
    """Draw a position in `room`. `on_roll` says whether its mover is you, or the player at the top."""
    painter.save()
    font = QGuiApplication.font()
    font.setFeature(QFont.Tag("tnum"), 1)
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(board_transform(room), combine=True)
    position = replace(position, dice=pointing.dice or position.dice)
    drawing = _Drawing(position, on_roll, colours, names, hides_pips)
    drawing.draw(painter, pointing.lifted)
    drawing.draw_dice(painter, pointing.used)
    drawing.draw_marks(painter, pointing.marks)
    for line in arrows(position.board, on_roll, pointing.paths):
        _draw_arrow(painter, line, board_colours(colours))
    painter.restore()


class _Drawing:
    """One position, drawn in the drawing's own measures."""

    def __init__(
        self,
        position: Position,
        on_roll: Side,
        colours: Colours,
        names: tuple[str, str],
        hides_pips: bool,
    ) -> None:
        self._hides_pips = hides_pips
        self._names = dict(zip(Side, names, strict=True))
        scoreboard = position.scoreboard if on_roll is Side.ME else position.scoreboard.flipped()
        self.board, self.on_roll, self._dice = (
            seen_by_you(position, on_roll),
            on_roll,
            position.dice,
        )
        self._cube = None if scoreboard.crawford else (scoreboard.cube, scoreboard.owner)
        self._colours, self._inks = colours, board_colours(colours)

    def draw(self, painter: QPainter, lifted: int | None) -> None:
        self._draw_table(painter)
        for point in range(BAR + 1):
            movers = point if self.on_roll is Side.ME else BAR - point
            self._draw_stack(painter, point, movers == lifted)
        for side in Side:
            self._draw_player(painter, side)
        self._draw_cube(painter)

    def draw_marks(self, painter: QPainter, marks: Marks) -> None:
        boxes = []
        for mark in marks - {PIPS}:
            point = mark if self.on_roll is Side.ME else BAR - mark
            top = min(max(stack_at(self.board, point)[1], 1), STACK) - 1
            boxes.append(checker_box(point, 0).united(checker_box(point, top)))
        if PIPS in marks:
            tops = 1, _FRAME.bottom() + 3
            boxes += [QRectF(_WHOLE.right() - 172, top, 171, _LINE - 4) for top in tops]
        glow = QColor(self._inks.cursor)
        glow.setAlphaF(0.22)
        painter.setPen(QPen(self._inks.cursor, 3.5))
        painter.setBrush(glow)
        for box in boxes:
            radius = min(box.width(), box.height()) / 2
            painter.drawRoundedRect(box, radius, radius)

    def _text(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        size: int,
        colour: QColor,
        flags: Qt.AlignmentFlag = _CENTRE,
    ) -> None:
        font = painter.font()
        font.setBold(size > 13)
        font.setPixelSize(size)
        painter.setFont(font)
        painter.setPen(colour)
        painter.drawText(box, flags, text)

    def _draw_table(self, painter: QPainter) -> None:
        inks = self._inks
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(inks.frame)
        painter.drawRoundedRect(_FRAME, 10, 10)
        painter.fillRect(_FELT, inks.bar)
        for left in (_FELT.left(), _FELT.left() + 7 * CHECKER):
            painter.fillRect(QRectF(left, _FELT.top(), 6 * CHECKER, _FELT.height()), inks.felt)
        theirs = (
            self._dice and self.on_roll is Side.OPPONENT
        )  # a play is written in the mover's points
        for point in range(1, BAR):
            slot, down = slot_box(point), 1 if point > 12 else -1
            base = slot.top() if point > 12 else slot.bottom()
            tip = QPointF(slot.center().x(), base + down * 4.9 * CHECKER)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(inks.points[point % 2])
            painter.drawPolygon(
                QPolygonF([QPointF(slot.left() + 1, base), QPointF(slot.right() - 1, base), tip])
            )
            number = QRectF(slot.left(), base - _EDGE * (point > 12), CHECKER, _EDGE)
            self._text(painter, number, str(BAR - point if theirs else point), 12, inks.numbers)

    def _draw_checker(self, painter: QPainter, box: QRectF, side: Side) -> None:
        face, rim = self._inks.checkers[side is Side.OPPONENT]
        painter.setPen(QPen(rim, 1.4))
        painter.setBrush(face)
        painter.drawEllipse(box.adjusted(1, 1, -1, -1))

    def _draw_stack(self, painter: QPainter, point: int, one_lifted: bool) -> None:
        side, stacked = stack_at(self.board, point)
        stacked -= one_lifted
        if side is None:
            return
        faces = self._inks.checkers
        for height in range(min(stacked, STACK)):
            box = checker_box(point, height)
            self._draw_checker(painter, box, side)
            if height == STACK - 1 and stacked > STACK:
                self._text(painter, box, str(stacked), 19, faces[side is Side.ME][0])
            else:
                painter.setPen(QPen(faces[side is Side.OPPONENT][1], 0.6))
                painter.drawEllipse(box.adjusted(8, 8, -8, -8))

    def _draw_player(self, painter: QPainter, side: Side) -> None:
        """The tray of checkers off, and the line with the name and the pips."""
        colours, inks, mine = self._colours, self._inks, side is Side.ME
        tray = QRectF(
            _FELT.right() + 7, _FELT.bottom() - 200 if mine else _FELT.top(), CHECKER, 200
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(inks.tray)
        painter.drawRoundedRect(tray, 4, 4)
        face, rim = inks.checkers[not mine]
        painter.setPen(QPen(rim, 0.8))
        painter.setBrush(face)
        for index in range(self.board.off(side)):
            y = tray.bottom() - 14.5 - 13.2 * index if mine else tray.top() + 3 + 13.2 * index
            painter.drawRoundedRect(QRectF(tray.left() + 2, y, CHECKER - 4, 11.5), 3, 3)
        line = QRectF(4, _FRAME.bottom() + 2 if mine else 0, _WHOLE.width() - 8, _LINE - 2)
        marker = QRectF(line.left(), line.center().y() - 11, 22, 22)
        painter.fillRect(marker, inks.felt)  # so that a dark checker shows in the dark theme
        self._draw_checker(painter, marker.adjusted(1, 1, -1, -1), side)
        rolling = side is self.on_roll and not self.board.game_over
        name = self._names[side][:_LONGEST_NAME] + (" · on roll" if rolling else "")
        middle = Qt.AlignmentFlag.AlignVCenter
        self._text(
            painter,
            line.adjusted(28, 0, 0, 0),
            name,
            17,
            colours.accent if rolling else colours.text,
            middle,
        )
        counts = f"{self.board.off(side)} off"
        if not self._hides_pips:
            counts = f"{count(self.board.pips(side), 'pip')} · {counts}"
        self._text(
            painter,
            line.adjusted(0, 0, -6, 0),
            counts,
            17,
            colours.muted,
            middle | Qt.AlignmentFlag.AlignRight,
        )

    def _draw_cube(self, painter: QPainter) -> None:
        if self._cube is None:
            return
        (value, owner), inks = self._cube, self._inks
        tops = {
            Side.OPPONENT: _FELT.top(),
            None: _FELT.center().y() - 20,
            Side.ME: _FELT.bottom() - 40,
        }
        box = QRectF(7, tops[owner], 40, 40)
        painter.setPen(QPen(inks.checkers[0][1], 1))
        painter.setBrush(inks.checkers[0][0])
        painter.drawRoundedRect(box, 6, 6)
        self._text(painter, box, str(value), min(24, 60 // len(str(value))), inks.checkers[1][0])

    def draw_dice(self, painter: QPainter, used: tuple[bool, ...]) -> None:
        faces, theirs = self._inks.checkers, self.on_roll is Side.OPPONENT
        for index, die in enumerate(self._dice or ()):
            centre = QPointF(
                _FELT.left() + (3 if theirs else 10) * CHECKER + 46 * index - 23, _FELT.center().y()
            )
            painter.setOpacity(0.35 if any(used[index : index + 1]) else 1)
            painter.setPen(QPen(faces[theirs][1], 1))
            painter.setBrush(faces[theirs][0])
            painter.drawRoundedRect(QRectF(centre.x() - 18, centre.y() - 18, 36, 36), 6, 6)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faces[not theirs][0])
            for x, y in _SPOTS[die]:
                painter.drawEllipse(centre + QPointF(9.5 * x, 9.5 * y), 3.4, 3.4)
        painter.setOpacity(1)

"""A board on which a play is made with the mouse."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen

from bgstudy.game.board import BAR
from bgstudy.game.making import Making
from bgstudy.game.plays import OFF, Play
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.paint.board import CHECKER, Pointing, board_colours, is_in_a_tray, point_at
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.board_view import BoardView

HOW_TO_MOVE = "Click a checker to move it by the higher die, right-click for the lower, or drag it."


class PlayBoard(BoardView):
    """An ordinary board until `begin`, and again after `end`. `moved` comes after each step."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[Making] = []
        self._rolled = self.position
        self._held: int | None = None  # the point on which a button went down
        self._pressed_at, self._dragged_to = QPointF(), QPointF()

    @property
    def making(self) -> Making | None:
        return self._steps[-1] if self._steps else None

    @property
    def so_far(self) -> Play | None:
        making = self.making
        return Play(making.moves, making.board) if making and making.moves else None

    def begin(self, position: Position, on_roll: Side) -> None:
        assert position.dice is not None
        self._rolled, self.on_roll = position, on_roll
        self._steps = [Making.begin(position.board, position.dice)]
        self._show_step()

    def end(self) -> None:
        if self._steps:
            self._steps, self._held = [], None
            self.show_position(self._rolled, self.on_roll, self.names)
            self.point(Pointing())

    def take_back(self) -> None:
        if self._steps[1:]:
            self._steps.pop()
            self._show_step()
            self.moved.emit()

    def _show_step(self, lifted: int | None = None) -> None:
        making, dice = self._steps[-1], self._rolled.dice or ()
        self.show_position(replace(self._rolled, board=making.board), self.on_roll, self.names)
        used = [die not in making.left for die in dice]
        used[0] |= len(making.moves) >= 2  # half of a double
        targets = frozenset(making.reach(lifted)) - {OFF} if lifted else frozenset()
        self.point(Pointing(targets, used=tuple(used), lifted=lifted))

    def _movers_point(self, place: QPointF) -> int | None:
        point = point_at(place)
        if point in (0, BAR):  # either half of the bar will do
            return BAR
        if point is None:
            return OFF if is_in_a_tray(place) else None
        return point if self.on_roll is Side.ME else BAR - point

    @property
    def _dragging(self) -> bool:
        return not self._dragged_to.isNull()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._dragged_to = self.place_of(event), QPointF()
        self._held = self._movers_point(self._pressed_at) if self._steps else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self.place_of(event)
        far = (place - self._pressed_at).manhattanLength() > CHECKER / 3
        if self._dragging:
            self._dragged_to = place
            self.update()
        elif self._held and far and self._steps[-1].reach(self._held):
            self._dragged_to = place
            self._show_step(lifted=self._held)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, self._held, self._dragged_to = self._held, None, QPointF()
        if not (start and (making := self.making)):
            return
        end = self._movers_point(self.place_of(event))
        if end == start:
            step = making.clicked(start, event.button() == Qt.MouseButton.RightButton)
        else:
            step = None if end is None else making.reach(start).get(end)
        self._steps += [step] if step else []
        self._show_step()
        if step:
            self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._dragging:
            face, rim = board_colours(theme.colours(self)).checkers[self.on_roll is Side.OPPONENT]
            box = QRectF(0, 0, CHECKER, CHECKER)
            box.moveCenter(self._dragged_to)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(rim, 1.4))
                painter.setBrush(face)
                painter.drawEllipse(self.to_widget().mapRect(box))

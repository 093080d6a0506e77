"""The scoreboard."""

from dataclasses import replace
from enum import Enum

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QBoxLayout,
    QLineEdit,
    QSpinBox,
    QToolButton,
    QWidget,
)

from bgstudy.course.glossary import Term
from bgstudy.match.scoreboard import LONGEST_MATCH, Scoreboard, Side
from bgstudy.study.trail import Trail
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, caption, describe, flat_button, label, show_value
from bgstudy.ui.widgets.keys import key_name
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady
from bgstudy.views.meaning import meaning

_CUBES = (1, 2, 4, 8, 16, 32, 64)
OWNERS = {None: "Centred", Side.ME: "Yours", Side.OPPONENT: "Opponent's"}


class CubeFace(Choice):
    """The cube's value, chosen from a list and drawn as the cube."""

    def sizeHint(self) -> QSize:
        return QSize(theme.em(2.4), theme.em(2.4))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours = theme.colours(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.accent, 3) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(colours.text if self.isEnabled() else colours.faint)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 6, 6)
            painter.setPen(colours.background)
            painter.setFont(theme.font(min(1.3, 2.6 / max(1, len(self.currentText()))), bold=True))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.currentText())


class SwapButton(QToolButton):
    """Two arrows, drawn because few fonts have them."""

    def __init__(self) -> None:
        super().__init__()
        describe(self, "Swap sides", f"Swap sides ({key_name('Ctrl+R')})")
        self.setAutoRaise(True)
        self.setFixedSize(theme.em(2.2), theme.em(2.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setWindow(-20, -20, 40, 40)
            painter.setPen(QPen(theme.colours(self).text, 2, c=Qt.PenCapStyle.RoundCap))
            for way in (1, -1):
                for x, y in ((-10, -5), (5, -10), (5, 0)):
                    painter.drawLine(10 * way, -5 * way, x * way, y * way)


def _count_box(name: str, tip: str, low: int) -> QSpinBox:
    box = QSpinBox()
    describe(box, name, tip)
    box.setRange(low, LONGEST_MATCH)
    box.setKeyboardTracking(False)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return box


def _captioned(text: str, control: QWidget, *beside: QWidget, centred: bool = False) -> QBoxLayout:
    above = caption(text, control, theme.SMALL)
    if centred:
        above.setAlignment(Qt.AlignmentFlag.AlignCenter)
    controls = row(*(beside or (control,)), gap=theme.TIGHT)
    controls.addStrut(theme.em(2.4))
    return column(above, controls, gap=0)


class Player:
    """One side's points, with a button either side, and how many that is away."""

    def __init__(self, model: Model, side: Side) -> None:
        self._model, self._side = model, side
        whose = "Your" if side is Side.ME else "Opponent's"
        self.points = _count_box(f"{whose} points", "The points won so far.", 0)
        self.points.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.points.setFont(theme.font(1.45, bold=True))
        self.points.setFixedSize(theme.em(3), theme.em(2.4))
        self.points.valueChanged.connect(self._set)
        self.less = flat_button("−", f"{whose} points: one fewer", lambda: self._step(-1))
        self.more = flat_button("+", f"{whose} points: one more", lambda: self._step(1))
        for step in (self.less, self.more):
            step.setFont(theme.font(1.3, bold=True))
            step.setFixedSize(theme.em(1.8), theme.em(2.4))
        self.away = label(scale=theme.HUGE, bold=True)
        self.away.setToolTip(Term.POINTS_AWAY.meaning)
        self.away.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.away.setMinimumWidth(QFontMetrics(self.away.font()).horizontalAdvance("25-away"))
        name = "You" if side is Side.ME else "Opponent"
        self.layout = _captioned(name, self.points, self.less, self.points, self.more, centred=True)

    def _set(self, points: int) -> None:
        self._model.change_scoreboard(lambda scoreboard: scoreboard.with_points(self._side, points))

    def _step(self, by: int) -> None:
        self._set(self._model.study.scoreboard.points(self._side) + by)

    def show(self, scoreboard: Scoreboard) -> None:
        points = scoreboard.points(self._side)
        show_value(self.points, points)
        self.points.setEnabled(not scoreboard.money)
        self.less.setEnabled(not scoreboard.money and points > 0)
        self.more.setEnabled(not scoreboard.money and not scoreboard.finished)
        self.away.setVisible(not scoreboard.money or self._side is Side.ME)
        self.away.setText(away_text(scoreboard, self._side))


def away_text(scoreboard: Scoreboard, side: Side) -> str:
    if scoreboard.money:
        return "Money play"
    if scoreboard.finished:
        return "Lost" if scoreboard.away(side) else "Won"
    return f"{scoreboard.away(side)}-away"


class _Game(Enum):
    MATCH = "Match"
    CRAWFORD = "Crawford"
    POST_CRAWFORD = "Post-Crawford"
    LAST = "Last game"
    OVER = "Match over"
    MONEY = "Money"
    JACOBY = "Money, Jacoby"


def _match_games(scoreboard: Scoreboard) -> list[_Game]:
    """The kinds of match game that the points on the scoreboard allow."""
    near, far = sorted(scoreboard.away(side) for side in Side)
    if near == 1 and far > 1:
        return [_Game.CRAWFORD, _Game.POST_CRAWFORD]
    return [_Game.OVER if near == 0 else _Game.LAST if far == 1 else _Game.MATCH]


def _games(scoreboard: Scoreboard) -> dict[_Game, str]:
    return {game: game.value for game in (*_match_games(scoreboard), _Game.MONEY, _Game.JACOBY)}


def _game(scoreboard: Scoreboard) -> _Game:
    if scoreboard.money:
        return _Game.JACOBY if scoreboard.jacoby else _Game.MONEY
    return _match_games(scoreboard)[-1 if scoreboard.post_crawford else 0]


def game_name(scoreboard: Scoreboard) -> str:
    return _game(scoreboard).value


def _with_game(scoreboard: Scoreboard, game: _Game) -> Scoreboard:
    if game in (_Game.MONEY, _Game.JACOBY):
        return replace(scoreboard, money=True, jacoby=game is _Game.JACOBY)
    return replace(scoreboard, money=False, post_crawford=game is _Game.POST_CRAWFORD)


class ScoreboardPanel(Panel):
    entered = Signal(str)

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model, change = model, model.change_scoreboard
        self.setPalette(theme.scoreboard_palette())
        self.back = flat_button(
            "‹",
            "Back",
            lambda: model.step(Trail.back),
            f"The score before ({key_name('Alt+Left')})",
        )
        self.forward = flat_button(
            "›",
            "Forward",
            lambda: model.step(Trail.forward),
            f"The score after ({key_name('Alt+Right')})",
        )
        self.length = _count_box("Match length", "The points needed to win the match.", 1)
        self.length.valueChanged.connect(lambda length: change(lambda b: b.with_length(length)))
        self.me = Player(model, Side.ME)
        self.swap = SwapButton()
        self.swap.clicked.connect(lambda: model.step(Trail.swap))
        self.opponent = Player(model, Side.OPPONENT)
        for arrow in (self.back, self.forward):
            arrow.setFont(theme.font(1.5))
        self.game = Choice(
            "Kind of game",
            Term.CRAWFORD_GAME.meaning,
            {},
            lambda game: change(lambda b: _with_game(b, game)),
        )
        self.game.narrow(12)
        self.cube = CubeFace(
            "Cube", Term.CUBE.meaning, {}, lambda cube: change(lambda b: b.with_cube(cube))
        )
        self.cube.setFixedSize(self.cube.sizeHint())
        self.cube.view().setMinimumWidth(theme.em(4))
        self.owner = Choice(
            "Cube owner",
            "Only the cube's owner may double.",
            OWNERS,
            lambda owner: change(lambda b: replace(b, owner=owner)),
        )
        self.entry = QLineEdit(placeholderText="3a5a or 3-1/5")
        describe(
            self.entry,
            "Score or position",
            "Type a score such as 3a5a, 3-1 to 5 or 4-3/5 pc, or a position id.",
        )
        self.entry.setMinimumWidth(theme.em(5))
        self.entry.setMaximumWidth(theme.em(13))
        self.entry.returnPressed.connect(self._enter)
        self.meaning = label(wrap=True)
        self.meaning.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.meaning.setMinimumHeight(2 * self.meaning.fontMetrics().lineSpacing())
        steady(self.meaning)
        controls = row(
            row(self.back, self.forward, gap=0),
            _captioned("Match to", self.length),
            _captioned("Game", self.game),
            STRETCH,
            self.me.layout,
            self.me.away,
            self.swap,
            self.opponent.away,
            self.opponent.layout,
            STRETCH,
            _captioned("Cube", self.cube, self.cube, self.owner),
            _captioned("Go to", self.entry),
        )
        layout = column(controls, self.meaning, gap=2)
        layout.setContentsMargins(theme.WIDE, theme.TIGHT, theme.WIDE, theme.TIGHT)
        self.setLayout(layout)
        model.changed.connect(self.refresh)
        self.refresh()

    def _enter(self) -> None:
        if self.entry.text().strip():
            self.entry.selectAll()
            self.entered.emit(self.entry.text())

    def refresh(self) -> None:
        scoreboard = self._model.study.scoreboard
        self.back.setEnabled(bool(self._model.trail.behind))
        self.forward.setEnabled(bool(self._model.trail.ahead))
        show_value(self.length, scoreboard.length)
        self.length.setEnabled(not scoreboard.money)
        self.me.show(scoreboard)
        self.opponent.show(scoreboard)
        self.game.offer(_games(scoreboard))
        self.game.show_key(_game(scoreboard))
        played = scoreboard.in_play()
        self.cube.offer({cube: str(cube) for cube in sorted({*_CUBES, played.cube})})
        self.cube.show_key(played.cube)
        self.cube.setEnabled(not scoreboard.crawford)
        self.owner.show_key(played.owner)
        self.owner.setEnabled(played.cube > 1)
        self.meaning.setText(meaning(scoreboard))
        if not self.entry.hasFocus():
            self.entry.clear()

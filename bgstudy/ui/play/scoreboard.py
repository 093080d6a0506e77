"""The scoreboard of a practice match. It is laid out like the Table tab's, and cannot be edited."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.ui.shell.scoreboard import OWNERS, CubeFace, away_text, game_name
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, holding, row, steady
from bgstudy.views.meaning import described, meaning


def _centred(scale: float, bold: bool = False) -> QLabel:
    made = label(scale=scale, bold=bold)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def _captioned(text: str, *shown: QWidget) -> QBoxLayout:
    above, under = label(text, theme.SMALL, role=theme.MUTED), row(*shown, gap=theme.TIGHT)
    above.setAlignment(shown[0].alignment() if isinstance(shown[0], QLabel) else above.alignment())
    under.addStrut(theme.em(2.4))
    return column(above, under, gap=0)


class MatchScoreboard(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Scoreboard")
        self.setPalette(theme.scoreboard_palette())
        self._shown: Scoreboard | None = None
        self._length, self._game, self._owner = label(), label(), label()
        self._points = {side: _centred(1.45, bold=True) for side in Side}
        self._away = {side: _centred(theme.HUGE, bold=True) for side in Side}
        self._cube = CubeFace("Cube", "The cube's value.", {}, lambda _: None)
        self._cube.setFixedSize(self._cube.sizeHint())
        self._cube.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._cube.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.meaning = _centred(1)
        self.meaning.setWordWrap(True)
        self.meaning.setMinimumHeight(2 * self.meaning.fontMetrics().lineSpacing())
        steady(self.meaning)
        wide = 2 * theme.WIDE
        left = row(
            _captioned("Match to", self._length), _captioned("Game", self._game), STRETCH, gap=wide
        )
        right = row(STRETCH, _captioned("Cube", self._cube, self._owner))
        ends = holding(left), holding(right)
        for end in ends:  # so that the score stays in the middle
            steady(end)
        for points in self._points.values():
            points.setMinimumWidth(theme.em(5))
        score = row(
            ends[0],
            _captioned("You", self._points[Side.ME]),
            *self._away.values(),
            _captioned("Opponent", self._points[Side.OPPONENT]),
            ends[1],
            gap=wide,
        )
        for end in ends:
            score.setStretchFactor(end, 1)
        layout = column(score, self.meaning, gap=2)
        layout.setContentsMargins(wide, theme.TIGHT, wide, theme.TIGHT)
        self.setLayout(layout)

    def show_scoreboard(self, scoreboard: Scoreboard) -> None:
        if scoreboard == self._shown:
            return
        self._shown, money = scoreboard, scoreboard.money
        self._length.setText("–" if money else str(scoreboard.length))
        self._game.setText(game_name(scoreboard))
        for side in Side:
            self._points[side].setText("–" if money else str(scoreboard.points(side)))
            self._away[side].setText(away_text(scoreboard, side))
        self._away[Side.OPPONENT].setVisible(not money)
        self._cube.offer({scoreboard.cube: str(scoreboard.cube)})
        self._cube.setEnabled(not scoreboard.crawford)
        self._owner.setText("Not in use" if scoreboard.crawford else OWNERS[scoreboard.owner])
        self.meaning.setText(meaning(scoreboard))
        self.setAccessibleDescription(described(scoreboard))

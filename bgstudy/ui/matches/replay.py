"""A match replayed: a large board, with the list of moves and the winning chances beside it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from bgstudy.display.plot import Ink, Line, Plot
from bgstudy.paint.board import Pointing
from bgstudy.review.shelf import AnyDecision
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.board_view import BoardView
from bgstudy.ui.widgets.controls import button, give_focus, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady, with_side
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.views.matches.replay import MatchReplay

_NEAR_A_MARK = 8  # pixels, within which a click on the plot goes to an error


class ReplayView(QWidget):
    """Steps through a match. The selected row of `moves` is the moment on view."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._model = desk, desk.model
        self.replay: MatchReplay | None = None
        self._plot: Plot | None = None
        self.board, board_side = BoardView(), Panel()
        self.top = column(self.board, gap=theme.TIGHT, margin=theme.WIDE - 2)
        board_side.setLayout(self.top)
        self.setLayout(with_side(board_side, self._moves_side(), 44, ems=(22, 36)))
        for key, run in (
            ("Left", partial(self._step, -1)),
            ("Right", partial(self._step, 1)),
            ("P", self.previous.click),
            ("N", self.next.click),
            ("O", self.open.click),
        ):
            QShortcut(QKeySequence(key), self).activated.connect(run)

    def _moves_side(self) -> Panel:
        self.heading, self.account = label(scale=1.3, bold=True), label(scale=0.93, wrap=True)
        for text in (self.heading, self.account):
            steady(text)
        self.account.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.account.setMinimumHeight(2 * self.account.fontMetrics().lineSpacing() + 2)
        self.moves = RowsView("Moves")
        self.moves.setToolTip("Step through the match with the arrow keys.")
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves.chosen.connect(self._show_moment)
        self.moves.opened.connect(lambda _: self._open())
        self.chart = PlotView("The winning chances through the match")
        self.chart.setMaximumHeight(theme.em(15))
        self.chart.dragged.connect(self._go_to_point)
        self.previous = button(
            "Previous game (P)", partial(self._to_game, -1), "Go back to the start of a game."
        )
        self.next = button(
            "Next game (N)", partial(self._to_game, 1), "Go to the start of the next game."
        )
        self.open = button(
            "Open (O)",
            self._open,
            "See this position on the Position tab.",
        )
        play_on = button("Play on from here", self._play_on, wishes.PLAY_ON_TIP)
        play_on.setFont(theme.font(theme.SMALL))
        top = row(self.heading, play_on)
        top.setStretch(0, 1)
        buttons = row(self.previous, self.next, STRETCH, self.open, gap=theme.TIGHT)
        layout = column(
            column(top, self.account, gap=2),
            self.moves,
            self.chart,
            buttons,
            gap=theme.TIGHT,
            margin=theme.WIDE,
        )
        layout.setStretch(1, 6)
        layout.setStretch(2, 5)
        side = Panel()
        side.setLayout(layout)
        return side

    @property
    def decision(self) -> AnyDecision | None:
        return self.replay.costliest_at(self.moves.row) if self.replay else None

    def show_replay(self, replay: MatchReplay, index: int | None = None) -> None:
        """Go to the moment `index`. Without one, stay at the moment on view if the match is the same."""
        if index is None:
            index = (
                max(0, self.moves.row)
                if self.replay and self.replay.transcript == replay.transcript
                else 0
            )
        self.replay, self._plot = replay, replay.plot()
        self.moves.show_rows(replay.rows(), index)
        self.chart.setVisible(self._plot is not None)
        self._show_moment(index)

    def _show_moment(self, index: int) -> None:
        assert self.replay is not None
        view = self.replay.view(index)
        self.board.show_position(view.position, view.on_roll, self.replay.seated_names)
        self.board.point(Pointing(paths=view.paths))
        self.heading.setText(view.heading)
        self.account.setText(view.account)
        self.previous.setEnabled(index > 0)
        self.next.setEnabled(index < self.replay.game_starts()[-1])
        if plot := self._plot:
            now = Line([(index, end) for end in plot.y.range], Ink.MUTED, width=1.2)
            self.chart.show_plot(plot._replace(lines=(now, *plot.lines), clickable=True))

    def _go_to(self, index: int) -> None:
        self.moves.selectRow(index)
        self.moves.scrollTo(self.moves.currentIndex(), RowsView.ScrollHint.PositionAtCenter)
        give_focus(self.moves)

    def _step(self, by: int) -> None:
        self._go_to(self.moves.row + by)

    def _to_game(self, by: int) -> None:
        assert self.replay is not None
        starts = self.replay.game_starts()[::by]
        self._go_to(next(at for at in starts if (at - self.moves.row) * by > 0))

    def _go_to_point(self, x: float, _y: float) -> None:
        assert self._plot is not None
        across = self.chart.locate((x, 0)).x()
        marks = {
            abs(self.chart.locate(mark.at).x() - across): mark.at[0] for mark in self._plot.marks
        }
        self._go_to(round(marks[min(marks)] if marks and min(marks) < _NEAR_A_MARK else x))

    def _play_on(self) -> None:
        if self.replay:
            view = self.replay.view(self.moves.row)
            self._desk.ask(wishes.PLAY_ON, view.position, view.on_roll)

    def _open(self) -> None:
        if replay := self.replay:
            self._model.apply(lambda study: replay.opened(study, self.moves.row))

"""The Position tab."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent

from bgstudy.ui.position.ask_the_room import AskTheRoom
from bgstudy.ui.position.board_panel import BoardPanel
from bgstudy.ui.position.commands import COPY_XGID
from bgstudy.ui.position.details import Details
from bgstudy.ui.position.plays_panel import PlaysPanel
from bgstudy.ui.position.verdict_panel import VerdictPanel
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.tab import TabPage
from bgstudy.ui.widgets.columns import ThreeColumns
from bgstudy.ui.widgets.layout import Pages

if TYPE_CHECKING:
    from bgstudy.drill.card import CardId


class PositionPage(ThreeColumns):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.board, self.verdict, self.details = BoardPanel(desk), VerdictPanel(desk), Details(desk)
        self.plays, self._answers = PlaysPanel(desk), Pages()
        for panel in (self.verdict, self.plays):
            self._answers.addWidget(panel)
        self.set_columns(self.board, self._answers, self.details)
        self.plays.play_wanted.connect(self.board.make_a_play)
        self.plays.shown_changed.connect(self._show)
        self.board.playing.made.connect(self.plays.judge)
        for view in self.details.views.values():
            view.pointed.connect(self.board.point)
        self._model, self.asking = desk.model, AskTheRoom(desk)
        self.add_column(self.asking)
        desk.model.changed.connect(self.refresh)
        self.restacked.connect(self._spare_the_height)
        desk.preferences_changed.connect(lambda: self._follow_zoom(desk.home.preferences.zoom))
        self._follow_zoom(desk.home.preferences.zoom)
        # Queued, because an order also stops in the middle of a refresh, when the next one starts.
        self.verdict.order.stopped.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self.refresh()

    def _follow_zoom(self, percent: int) -> None:
        if percent / 100 != self.zoom:
            self.zoom = percent / 100
            self.board.give_the_board_room(percent > 100)
            self._share_the_width()

    def _spare_the_height(self, stacked: bool) -> None:
        """Two panels in one column have room for their figures, but not for their controls too."""
        self.verdict.has_room = self.details.has_room = not stacked
        self._show()

    def refresh(self) -> None:
        self.verdict.follow(on_view=self.isVisible())
        if self.isVisible():
            self.plays.follow()
        self._show()

    def _show(self) -> None:
        if self.isVisible():
            hidden, rolled = self._model.study.verdict_hidden, self._model.study.position.dice
            for panel in (self._answers, self.details, self.asking):
                panel.setVisible(hidden is (panel is self.asking))
            self.board.refresh(self.plays.selected, self.plays.after.isChecked())
            if hidden:
                self.details.stop()
                self.asking.refresh()
                return
            answer = self.plays if rolled else self.verdict
            self._answers.setCurrentWidget(answer)
            self.widen_the_answer(bool(rolled))
            answer.refresh()
            self.details.refresh(waiting=self.verdict.order.busy)

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.details.stop()
        self.plays.stop()


def _card(desk: Desk) -> "CardId":
    from bgstudy.ui.position.card import card_on_the_board  # loads the decks and SQLite

    return card_on_the_board(desk)


def position_tab(desk: Desk) -> TabPage:
    return TabPage(PositionPage(desk), copy=lambda: COPY_XGID.run(desk), card=lambda: _card(desk))

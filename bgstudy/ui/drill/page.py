"""The Drill tab."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from bgstudy.drill import progress
from bgstudy.drill.card import CardId, Material, NotYet
from bgstudy.drill.catalogue import in_learning_order, on_offer
from bgstudy.drill.decks import DECKS
from bgstudy.drill.round import Clock, Round, mixed_up, timed_test_cards
from bgstudy.drill.schedule import Plan, plan
from bgstudy.errors import BgstudyError, FileError
from bgstudy.position.analysis import Analysis
from bgstudy.position.evaluate import Request
from bgstudy.store.matches.mine import MyErrors
from bgstudy.study.on_view import TABLE_TAB
from bgstudy.study.state import Study
from bgstudy.ui.drill.banner import Banner
from bgstudy.ui.drill.lobby import Lobby
from bgstudy.ui.drill.pinned import PinnedDialog
from bgstudy.ui.drill.question import QuestionView
from bgstudy.ui.drill.waiting import WaitingView
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.tab import TabPage
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import Pages
from bgstudy.views.table.grids.equity import EQUITY
from bgstudy.views.table.overlays.mastery import MASTERY


def _showing_mastery(study: Study) -> Study:
    grid = replace(study.grid, key=EQUITY.key, overlay=MASTERY.key)
    return replace(study, grid=grid).on_tab(TABLE_TAB)


class DrillPage(Pages):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, model = desk, desk.model
        self.clock: Clock = lambda: datetime.now().astimezone()
        self.random = Random()
        self._plan, self._planned_for = Plan([], [], [], []), model.study.table.without_edge
        self.banner, self.lobby, self.asking = Banner(), Lobby(desk), QuestionView()
        self.waiting = WaitingView(desk)
        self.problem = label(scale=theme.LARGE, role=theme.PASS, wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for page in (self.lobby, self.asking, self.waiting, self.problem):
            self.addWidget(page)
        self.lobby.today_wanted.connect(lambda: self._begin(lambda offered: offered.today))
        self.lobby.more_wanted.connect(lambda: self._begin(lambda offered: offered.extra))
        self.lobby.test_wanted.connect(lambda: self._begin(Plan.everything, test=True))
        self.lobby.choices_changed.connect(self.refresh)
        self.lobby.mastery_wanted.connect(lambda: model.apply(_showing_mastery))
        self.lobby.pinned_wanted.connect(lambda: PinnedDialog(desk, self._material()).open())
        self.asking.ended.connect(self._end)
        self.asking.look_up.connect(model.apply)
        self.asking.waiting.connect(self._wait)
        self.waiting.over.connect(self._carry_on)
        desk.history_changed.connect(self.refresh)
        model.changed.connect(self._follow_table)

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()
        self._focus()

    def _focus(self) -> None:
        (self.asking if self.asking.round else self.lobby).focus()

    def _follow_table(self) -> None:
        table, sitting = self._desk.model.study.table.without_edge, self.asking.round
        if sitting and sitting.table != table:
            self._end()  # its cards were made from the table before
        elif table != self._planned_for:
            self.refresh()

    def _analyse(self, request: Request) -> Analysis:
        if analysis := self._desk.analyses.at_once(request):
            return analysis
        raise NotYet(request)

    def _material(self) -> Material:
        home, table = self._desk.home, self._desk.model.study.table.without_edge
        saved = {each.key: each for each in home.positions.all()}
        material = Material(
            table, home.preferences.longest_match, self.random, saved, self._analyse
        )
        with suppress(FileError):  # the Matches tab says what is wrong, and the other decks go on
            if home.has_matches:
                return replace(material, errors=MyErrors(home.matches, table.size))
        return material

    def refresh(self) -> None:
        if not self.isVisible():
            return
        try:
            self._show_plan()
        except BgstudyError as error:
            self.problem.setText(
                f"{error}\n\nThe rest of bgstudy works as usual. To start afresh, move that file away."
            )
            self.setCurrentWidget(self.problem)
            return
        sitting = self.asking.round
        self.setCurrentWidget(
            self.lobby if sitting is None else self.waiting if sitting.awaited else self.asking
        )

    def _show_plan(self) -> None:
        home, material, today = self._desk.home, self._material(), self.clock().date()
        history = home.history
        memories, days, pinned = history.memories(), history.days(today), history.pinned()
        decks = {key: list(deck.cards(material)) for key, deck in DECKS.items()}
        left_out = home.preferences.decks_left_out
        chosen = in_learning_order(
            {k: cards for k, cards in decks.items() if k not in left_out}, memories
        )
        offered = [card for card in pinned if on_offer(card, material)]
        self._planned_for = material.table
        self._plan = plan(chosen, offered, memories, today)
        charts = progress.Charts(
            progress.history_plot(days, today, speed=False),
            progress.history_plot(days, today, speed=True),
            progress.due_plot(self._plan, memories, today),
        )
        met = {
            key: (sum(card in memories for card in cards), len(cards))
            for key, cards in decks.items()
        }
        self.lobby.show_plan(self._plan, met, len(pinned), charts if days or memories else None)
        self.banner.standing.setText(progress.standing(self._plan))

    def _begin(self, choose: Callable[[Plan], list[CardId]], test: bool = False) -> None:
        self.refresh()  # the day may have turned, or another window been used
        material, record = self._material(), self._desk.home.history.record
        cards = (timed_test_cards if test else mixed_up)(choose(self._plan), material)
        self.setCurrentWidget(self.asking)
        self.asking.begin(Round(cards, material, record, lambda: self.clock(), test))

    def _wait(self) -> None:
        assert self.asking.round is not None
        self.setCurrentWidget(self.waiting)
        self.waiting.wait_for(self.asking.round)

    def _carry_on(self) -> None:
        self.setCurrentWidget(self.asking)
        self.asking.ask()

    def _end(self) -> None:
        if ended := self.asking.round:
            self.lobby.summary.setText(ended.summary)
        self.asking.round = None
        self.waiting.order.cancel()
        self.refresh()
        if self.isVisible():
            self._focus()


def drill_tab(desk: Desk) -> TabPage:
    page = DrillPage(desk)
    return TabPage(page, banner=page.banner)

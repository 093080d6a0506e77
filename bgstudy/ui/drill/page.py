"""The Drill tab."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent

from bgstudy.drill.card import CardId, NoCard
from bgstudy.drill.cube_test import CUBE_TEST, against_the_last
from bgstudy.drill.deal import in_order
from bgstudy.drill.decks.chances import CHANCES
from bgstudy.drill.decks.cube_action import as_practice
from bgstudy.drill.plan import Plan
from bgstudy.drill.round import (
    TIMED_TEST,
    Clock,
    Exam,
    Round,
    timed_test_cards,
)
from bgstudy.drill.typical_error import RECENT, Guess, against_the_target, guesses
from bgstudy.errors import BgstudyError
from bgstudy.review.totals import Selection
from bgstudy.store.bank import bank
from bgstudy.study.on_view import PLAY_TAB, TABLE_TAB
from bgstudy.study.state import Study
from bgstudy.ui.drill.commands import LIKE_ERRORS, ROUND
from bgstudy.ui.drill.ending import Ending
from bgstudy.ui.drill.lobby import Lobby
from bgstudy.ui.drill.pinned import PinnedDialog
from bgstudy.ui.drill.planner import Planner
from bgstudy.ui.drill.progress_panel import TESTS_CHART
from bgstudy.ui.drill.question import QuestionView
from bgstudy.ui.drill.waiting import WaitingView
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.tab import TabPage
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import Pages
from bgstudy.views.matches.headings import errors_named, owner
from bgstudy.views.table.grids.equity import EQUITY
from bgstudy.views.table.overlays.mastery import MASTERY


def _showing_mastery(study: Study) -> Study:
    grid = replace(study.grid, key=EQUITY.key, overlay=MASTERY.key)
    return replace(study, grid=grid).on_tab(TABLE_TAB)


def _timed_test(planner: Planner) -> list[CardId]:
    return timed_test_cards(planner.plan.everything(), planner.material)


class DrillPage(Pages):
    """The lobby, a round and its ending, one at a time."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, model = desk, desk.model
        self.clock: Clock = lambda: datetime.now().astimezone()
        self.random = Random()
        self._planned_for, self._planned_on = model.study.table.without_edge, self.clock().date()
        self.lobby, self.asking = Lobby(desk), QuestionView(desk.analyses)
        self.waiting, self.ending = WaitingView(desk), Ending()
        self._showing_the_end = False
        self._earlier: list[Guess] = []  # the estimates before this round's
        self.problem = label(scale=theme.LARGE, role=theme.PASS, wrap=True)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for page in (self.lobby, self.asking, self.waiting, self.ending, self.problem):
            self.addWidget(page)
        self._connect_the_lobby()
        self.asking.ended.connect(self._end)
        self.asking.moved.connect(self._show_so_far)
        self.asking.look_up.connect(model.apply)
        self.asking.waiting.connect(self._wait)
        self.waiting.over.connect(self._carry_on)
        self.ending.retry_wanted.connect(self._retry)
        self.ending.done.connect(self._leave_the_end)
        desk.grant(ROUND, self._begin_with)
        desk.grant(LIKE_ERRORS, self._begin_like)
        desk.history_changed.connect(self.refresh)
        desk.preferences_changed.connect(self.refresh)
        model.changed.connect(self._follow_table)

    def _connect_the_lobby(self) -> None:
        desk, lobby = self._desk, self.lobby
        lobby.today_wanted.connect(lambda: self._practise(lambda plan: plan.today))
        lobby.more_wanted.connect(lambda: self._practise(lambda plan: plan.extra))
        lobby.match_wanted.connect(lambda: desk.model.show_tab(PLAY_TAB))
        lobby.decks.wanted.connect(lambda key: self._begin_with((), [key]))
        lobby.cube_test_wanted.connect(lambda: self._begin(Planner.cube_test, CUBE_TEST))
        lobby.timed_test_wanted.connect(lambda: self._begin(_timed_test, TIMED_TEST))
        lobby.progress.mastery_wanted.connect(lambda: desk.model.apply(_showing_mastery))
        lobby.plan_wanted.connect(self.refresh)
        lobby.decks.pinned_wanted.connect(
            lambda: PinnedDialog(desk, self._planner().material).open()
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self.clock().date() != self._planned_on:
            self.refresh()  # the window was left open overnight
        return super().event(event)

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()
        self._focus()

    def _focus(self) -> None:
        if self.asking.round:
            self.asking.focus()
        else:
            (self.ending if self._showing_the_end else self.lobby).focus()

    def _follow_table(self) -> None:
        table, sitting = self._desk.model.study.table.without_edge, self.asking.round
        if sitting and sitting.table != table:
            self._end()  # its cards were made from the table before
        elif table != self._planned_for:
            self.refresh()

    def _planner(self) -> Planner:
        return Planner(self._desk, self.random, self.clock().date())

    def refresh(self) -> None:
        if not self.isVisible():
            return
        try:
            self._show_plan(self._planner())
        except BgstudyError as error:
            self.problem.setText(f"{error}\n\nThe rest of bgstudy works as usual.")
            self.setCurrentWidget(self.problem)
            return
        if sitting := self.asking.round:
            self.setCurrentWidget(self.waiting if sitting.awaited else self.asking)
        else:
            self.setCurrentWidget(self.ending if self._showing_the_end else self.lobby)

    def _show_plan(self, planner: Planner) -> None:
        self._planned_for, self._planned_on = planner.material.table, planner.today
        self.lobby.show_plan(planner)

    def _show_so_far(self) -> None:
        sitting = self.asking.round
        told = sitting.so_far if sitting else ""
        if sitting and sitting.id.kind == CHANCES.key:
            given = ((a.card, a.given) for a in sitting.answers if a.card.kind == CHANCES.key)
            told += f" {against_the_target(self._earlier + guesses(given, bank()))}"
        self.asking.feedback.so_far.setText(told.strip())

    def _begin(
        self, choose: Callable[[Planner], list[CardId]], test: Exam | None = None, title: str = ""
    ) -> None:
        with self._desk.model.reporting():
            planner = self._planner()  # the day may have turned, or another window been used
            material, record = planner.material, self._desk.home.history.record
            missed = planner.learning.missed
            begun = Round(
                choose(planner), material, record, lambda: self.clock(), test, missed, title
            )
            if begun.card is None and begun.awaited is None:
                raise NoCard("There is nothing here to ask, with this table and this match length.")
            self.waiting.order.cancel()
            self._showing_the_end, self._earlier = False, planner.guesses(2 * RECENT)
            self.setCurrentWidget(self.asking)
            self.asking.begin(begun)

    def _practise(self, choose: Callable[[Plan], list[CardId]]) -> None:
        self._begin(lambda planner: planner.dealt(choose(planner.plan)))

    def _begin_with(self, cards: Sequence[CardId], decks: Sequence[str], title: str = "") -> None:
        def dealt(planner: Planner) -> list[CardId]:
            return [*cards, *planner.dealt(planner.round_of(decks))]

        self._begin(dealt, title=title)

    def _begin_like(self, selection: Selection) -> None:
        title = f"Fresh boards like {owner(selection.whose)} {errors_named(selection)}"
        self._begin(lambda planner: planner.like(selection), title=title)

    def _retry(self) -> None:
        cards = [as_practice(card) for card in self.ending.missed]
        self._begin(lambda planner: in_order(cards, planner.material))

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
            headline = ""
            if ended.test is CUBE_TEST and len(ended.answers) == CUBE_TEST.length:
                with self._desk.model.reporting():
                    headline = against_the_last(self._planner().tests)
                self.lobby.progress.tabs.show_key(TESTS_CHART)
            self.ending.show_round(ended, headline)
            self._showing_the_end = bool(ended.misses or headline)
        self.asking.round = None
        self.waiting.order.cancel()
        self.refresh()
        if self.isVisible():
            self._focus()

    def _leave_the_end(self) -> None:
        self._showing_the_end = False
        self.refresh()
        self._focus()


def drill_tab(desk: Desk) -> TabPage:
    return TabPage(DrillPage(desk))

"""Between rounds: one button for today's cards, with the decks or the charts beside it."""

from math import ceil

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bgstudy.drill.cube_test import CUBE_TEST
from bgstudy.drill.progress import tomorrow, what_today_holds
from bgstudy.drill.round import TIMED_TEST
from bgstudy.engine import sage
from bgstudy.figures import count
from bgstudy.ui.drill.deck_list import DeckList
from bgstudy.ui.drill.goal import GoalRow
from bgstudy.ui.drill.planner import Planner
from bgstudy.ui.drill.progress_panel import ProgressPanel
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import add_action, button, label, menu_button
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, holding, row, steady


class Lobby(QWidget):
    today_wanted = Signal()
    more_wanted = Signal()
    cube_test_wanted = Signal()
    timed_test_wanted = Signal()
    match_wanted = Signal()
    plan_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.goal, self.decks, self.progress = GoalRow(desk), DeckList(desk), ProgressPanel(desk)
        self.holds, self.summary = label(wrap=True), label(role=theme.TAKE, wrap=True)
        self.promise = label(role=theme.MUTED, wrap=True)
        for text in (self.holds, self.promise, self.summary):
            steady(text)
        self.start = button(
            "Start", self.today_wanted.emit, "Each card comes back just before you would forget it."
        )
        self.play = button(
            "Done for today: &play a match",
            self.match_wanted.emit,
            "Meet a whole match's cube decisions, in about five minutes.",
        )
        for each in (self.start, self.play):
            each.setFont(theme.font(1.4, bold=True))
            each.setMinimumHeight(theme.em(4.5))
            each.setAutoDefault(True)  # so that Enter presses the one with the focus
        today = column(self.summary, self.start, self.play, self.holds, gap=theme.WIDE)
        plan = column(self.goal, self.promise, row(*self._other_buttons(), STRETCH))
        middle = holding(column(STRETCH, today, STRETCH, plan, STRETCH))
        middle.setMaximumWidth(theme.em(38))
        centred = row(STRETCH, middle, STRETCH, margin=theme.WIDE)
        centred.setStretchFactor(middle, 100)
        side = Panel()
        side.setLayout(centred)
        layout = row(side, self.decks, self.progress)
        for place, share in enumerate((4, 5, 5)):
            layout.setStretch(place, share)
        self.setLayout(layout)

    def _other_buttons(self) -> tuple[QWidget, ...]:
        self.show_decks = button(
            "&Decks", self.plan_wanted.emit, "Choose what the plan draws on, or drill one deck."
        )
        self.show_decks.setCheckable(True)
        self.more = button(
            "Practise &more",
            self.more_wanted.emit,
            "More new cards, and the ones that you will forget first.",
        )
        self.more.setAutoDefault(True)
        tests, menu = menu_button("&Test me", "A test gives no hints, and leaves the plan alone.")
        self.cube_test = add_action(
            menu,
            f"Cube test: {CUBE_TEST.length} new boards, for your PR",
            self.cube_test_wanted.emit,
        )
        self.timed_test = add_action(
            menu, f"Timed test: {TIMED_TEST.length} questions", self.timed_test_wanted.emit
        )
        return self.show_decks, self.more, tests

    def show_plan(self, planner: Planner) -> None:
        cards, plan, memories = planner.todays_cards, planner.plan, planner.learning.memories
        self.goal.show_goal(planner.today)
        self.promise.setText(planner.promise())
        start = f"Start today's {count(len(cards), 'card')}"
        if all(card in planner.learning.missed for card in cards):
            start = f"Retry today's {count(len(cards), 'missed card')}"
        self.start.setText(start if cards else "Done for today")
        self.holds.setText(
            what_today_holds(cards, ceil(plan.minutes(cards)), planner.material.leak)
            if cards
            else tomorrow(plan, memories, planner.today)
        )
        self.start.setEnabled(bool(cards))
        offers_a_match = not cards and sage.installed()
        self.start.setVisible(not offers_a_match)
        self.play.setVisible(offers_a_match)
        self.more.setEnabled(bool(plan.extra))
        self.timed_test.setEnabled(bool(plan.extra))
        self._show_beside(planner)

    def _show_beside(self, planner: Planner) -> None:
        """The charts wait until there is something to chart."""
        listed, progress = self.show_decks.isChecked(), planner.progress()
        self.decks.show_decks(planner.met() if listed else {}, len(planner.pinned))
        self.decks.setVisible(listed)
        self.progress.show_progress(progress)
        self.progress.setVisible(any(progress) and not listed)

    def focus(self) -> None:
        firsts = (
            each for each in (self.start, self.play) if each.isEnabled() and not each.isHidden()
        )
        next(firsts, self.more).setFocus()

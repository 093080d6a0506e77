"""Between rounds: the plan, what to do next, the decks, and how it is going."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bgstudy.drill.cube_test import CUBE_TEST
from bgstudy.drill.plan import Plan
from bgstudy.drill.round import TIMED_TEST
from bgstudy.engine import sage
from bgstudy.figures import count
from bgstudy.ui.drill.deck_list import DeckList
from bgstudy.ui.drill.goal import GoalRow
from bgstudy.ui.drill.progress_panel import ProgressPanel
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady


class Lobby(QWidget):
    today_wanted = Signal()
    more_wanted = Signal()
    cube_test_wanted = Signal()
    timed_test_wanted = Signal()
    pinned_wanted = Signal()
    match_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.goal = GoalRow(desk)
        self.promise, self.summary = label(wrap=True), label(role=theme.TAKE, wrap=True)
        for text in (self.promise, self.summary):
            steady(text)
        starts = self._buttons()
        self.decks = DeckList(desk)
        self.pinned = button(
            "Pinned cards…", self.pinned_wanted.emit, "See or unpin what you sent to the drill."
        )
        decks = row(
            label("Decks", bold=True),
            label("The plan draws on those that are ticked.", theme.SMALL, role=theme.MUTED),
            STRETCH,
            self.pinned,
        )
        side = Panel()
        side.setLayout(
            column(
                self.goal,
                self.promise,
                row(*starts),
                self.summary,
                decks,
                self.decks,
                STRETCH,
                gap=theme.WIDE,
                margin=theme.WIDE,
            )
        )
        self.progress = ProgressPanel(desk)
        layout = row(side, self.progress)
        layout.setStretch(0, 4)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def _buttons(self) -> tuple[QWidget, ...]:
        self.start = button(
            "Start", self.today_wanted.emit, "The cards that are due, then today's new ones."
        )
        self.start.setFont(theme.font(theme.LARGE, bold=True))
        self.more = button(
            "Practise &more",
            self.more_wanted.emit,
            "More new cards, and the ones that you will forget first.",
        )
        self.cube_test = button(
            "&Cube test",
            self.cube_test_wanted.emit,
            f"{CUBE_TEST.length} boards that you have never seen. It gives your cube PR.",
        )
        self.timed_test = button(
            "&Timed test",
            self.timed_test_wanted.emit,
            f"{TIMED_TEST.length} questions with no hints. It leaves the schedule alone.",
        )
        self.play = button(
            "Done for today: &play a match",
            self.match_wanted.emit,
            "Meet a whole match's cube decisions, in about five minutes.",
        )
        self.play.setFont(self.start.font())
        starts = self.start, self.play, self.more, self.cube_test, self.timed_test
        for each in starts:
            each.setAutoDefault(True)  # so that Enter presses the one with the focus
            each.setMinimumHeight(theme.em(2.8))
        return starts

    def show_plan(self, plan: Plan, promise: str, pinned: int) -> None:
        self.promise.setText(promise)
        self.pinned.setText(f"Pinned cards: {pinned:,}…")
        self.pinned.setVisible(pinned > 0)
        self.start.setText(
            f"Start: {count(len(plan.today), 'card')}" if plan.today else "Done for today"
        )
        self.start.setEnabled(bool(plan.today))
        offers_a_match = not plan.today and sage.installed()
        self.start.setVisible(not offers_a_match)
        self.play.setVisible(offers_a_match)
        self.more.setEnabled(bool(plan.extra))
        self.timed_test.setEnabled(bool(plan.extra))

    def focus(self) -> None:
        firsts = (
            each for each in (self.start, self.play) if each.isEnabled() and not each.isHidden()
        )
        next(firsts, self.more).setFocus()

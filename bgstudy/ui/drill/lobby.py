"""Between rounds: what to do next, which decks, and how it is going."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox, QStackedWidget, QWidget

from bgstudy.drill.decks import DECKS
from bgstudy.drill.progress import Charts
from bgstudy.drill.round import TEST_LENGTH
from bgstudy.drill.schedule import Plan
from bgstudy.figures import count
from bgstudy.store.preferences import LONGEST_MATCHES
from bgstudy.ui.drill.commands import EXPORT_ANKI, EXPORT_HISTORY, RESET
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, Tabs, button, caption, describe, label, show_value
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady
from bgstudy.ui.widgets.plot_view import PlotView


class Lobby(QWidget):
    today_wanted = Signal()
    more_wanted = Signal()
    test_wanted = Signal()
    pinned_wanted = Signal()
    choices_changed = Signal()
    mastery_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._charts: Charts | None = None
        layout = row(self._starting_side(), self._progress_side())
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _starting_side(self) -> Panel:
        self.start = button(
            "Start",
            self.today_wanted.emit,
            "The cards that are due, then today's new ones.",
        )
        self.start.setFont(theme.font(theme.LARGE, bold=True))
        self.more = button(
            "Practise &more",
            self.more_wanted.emit,
            "More new cards, and the ones that you will forget first.",
        )
        self.test = button(
            "&Timed test",
            self.test_wanted.emit,
            f"{TEST_LENGTH} questions with no hints. It leaves the schedule alone.",
        )
        for each in (self.start, self.more, self.test):
            each.setAutoDefault(True)  # so that Enter presses the one with the focus
            each.setMinimumHeight(theme.em(2.8))
        self.summary = label(wrap=True)
        steady(self.summary)
        self.longest = QSpinBox(
            minimum=LONGEST_MATCHES[0], maximum=LONGEST_MATCHES[-1], suffix=" points"
        )
        describe(self.longest, "Longest match", "Cards go up to this many points away.")
        self.longest.setKeyboardTracking(False)
        self.longest.valueChanged.connect(self._choose)
        self.decks, self._met, grid = {}, {}, QGridLayout()
        grid.setVerticalSpacing(theme.TIGHT)
        for line, (key, deck) in enumerate(DECKS.items()):
            self.decks[key] = Check(
                f"{line + 1}. {deck.name}", f"Marked {deck.tolerance}.", self._choose, 1.0
            )
            self._met[key] = label(scale=theme.SMALL, role=theme.MUTED)
            grid.addWidget(self.decks[key], line, 0)
            grid.addWidget(self._met[key], line, 1, Qt.AlignmentFlag.AlignRight)
        self.pinned = button(
            "Pinned cards…", self.pinned_wanted.emit, "See or unpin what you sent to the drill."
        )
        decks = row(
            label("Decks, in the order to learn them", bold=True),
            STRETCH,
            caption("&Longest match", self.longest),
            self.longest,
        )
        side = Panel()
        side.setLayout(
            column(
                row(self.start, self.more, self.test),
                self.summary,
                decks,
                grid,
                row(self.pinned, STRETCH),
                STRETCH,
                gap=theme.WIDE,
                margin=theme.WIDE,
            )
        )
        return side

    def _progress_side(self) -> Panel:
        names = dict(zip(Charts._fields, ("Accuracy", "Speed", "Coming up"), strict=True))
        self.tabs = Tabs("Progress", names, lambda _: self._show_chart(), theme.SMALL)
        self.plot = PlotView("Progress")
        self._nothing = label(
            "Your progress will show here after your first round.", role=theme.MUTED, wrap=True
        )
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stage = QStackedWidget()
        self._stage.addWidget(self._nothing)
        self._stage.addWidget(self.plot)
        self.mastery = button(
            "Mastery on the table",
            self.mastery_wanted.emit,
            "Colour the table by how well you know each score.",
        )
        self.export = button(
            "Export…", partial(self._desk.run, EXPORT_HISTORY), "Every answer, as CSV."
        )
        self.reset = button(
            "Reset…", partial(self._desk.run, RESET), "Forget every answer, and start again."
        )
        anki = button(
            "Anki deck…", partial(self._desk.run, EXPORT_ANKI), "The facts to 11-away, for Anki."
        )
        side = Panel()
        side.setLayout(
            column(
                self.tabs,
                self._stage,
                row(self.mastery, STRETCH, anki, self.export, self.reset),
                margin=theme.WIDE,
            )
        )
        return side

    def _choose(self, _: object) -> None:
        left_out = tuple(key for key, check in self.decks.items() if not check.isChecked())
        preferences = self._desk.home.preferences
        self._desk.prefer(
            preferences._replace(decks_left_out=left_out, longest_match=self.longest.value())
        )
        self.choices_changed.emit()

    def _show_chart(self) -> None:
        self._stage.setCurrentWidget(self.plot if self._charts else self._nothing)
        if self._charts:
            self.plot.show_plot(self._charts[self.tabs.currentIndex()])

    def show_plan(
        self, plan: Plan, met: Mapping[str, tuple[int, int]], pinned: int, charts: Charts | None
    ) -> None:
        self.pinned.setText(f"Pinned cards: {pinned:,}…")
        self.pinned.setVisible(pinned > 0)
        self.start.setText(
            f"Start: {count(len(plan.today), 'card')}" if plan.today else "Done for today"
        )
        self.start.setEnabled(bool(plan.today))
        self.more.setEnabled(bool(plan.extra))
        self.test.setEnabled(bool(plan.extra))
        for key, check in self.decks.items():
            check.setChecked(key not in self._desk.home.preferences.decks_left_out)
            self._met[key].setText(
                "{} of {} met".format(*met[key]) if met[key][1] else DECKS[key].when_empty
            )
        show_value(self.longest, self._desk.home.preferences.longest_match)
        self._charts = charts
        self._show_chart()

    def focus(self) -> None:
        (self.start if self.start.isEnabled() else self.more).setFocus()

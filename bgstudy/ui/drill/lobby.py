"""Between rounds: what to do next, which decks, and how it is going."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox, QStackedWidget, QWidget

from bgstudy.display.plot import Plot
from bgstudy.drill.decks import DECKS
from bgstudy.drill.round import TEST_LENGTH
from bgstudy.drill.schedule import Plan
from bgstudy.figures import count
from bgstudy.store.settings import Preferences
from bgstudy.ui.shell.commands import Commands
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, Tabs, button, caption, describe, label, show_value
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady
from bgstudy.ui.widgets.plot_view import PlotView

_CHARTS = {"accuracy": "Accuracy", "speed": "Speed", "due": "Coming up"}


class Lobby(QWidget):
    round_wanted = Signal(str)
    choices_changed = Signal()
    mastery_wanted = Signal()

    def __init__(self, preferences: Preferences, commands: Commands) -> None:
        super().__init__()
        self._preferences = preferences
        self._plots: Mapping[str, Plot] = {}
        self._chart = "accuracy"
        layout = row(self._starting_side(), self._progress_side(commands))
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _starting_side(self) -> Panel:
        self.start = button(
            "Start",
            lambda: self.round_wanted.emit("today"),
            "The cards that are due, then today's new ones.",
        )
        self.start.setFont(theme.font(theme.LARGE, bold=True))
        self.more = button(
            "Practise &more",
            lambda: self.round_wanted.emit("extra"),
            "More new cards, and the ones that you will forget first.",
        )
        self.test = button(
            "&Timed test",
            lambda: self.round_wanted.emit("test"),
            f"{TEST_LENGTH} questions with no hints. It leaves the schedule alone.",
        )
        for each in (self.start, self.more, self.test):
            each.setAutoDefault(True)  # so that Enter presses the one with the focus
            each.setMinimumHeight(theme.em(2.8))
        self.summary = label(wrap=True)
        steady(self.summary)
        self.longest = QSpinBox(minimum=3, maximum=25, suffix=" points")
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
                STRETCH,
                gap=theme.WIDE,
                margin=theme.WIDE,
            )
        )
        return side

    def _progress_side(self, commands: Commands) -> Panel:
        self.tabs = Tabs("Progress", _CHARTS, self._show_chart, theme.SMALL)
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
        self.export = button("Export…", commands.export_history, "Every answer, as CSV.")
        self.reset = button(
            "Reset…", commands.reset_history, "Forget every answer, and start again."
        )
        anki = button("Anki deck…", commands.export_anki, "The facts to 11-away, for Anki.")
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
        self._preferences.decks_left_out = [
            key for key, check in self.decks.items() if not check.isChecked()
        ]
        self._preferences.longest_match = self.longest.value()
        self.choices_changed.emit()

    def _show_chart(self, chart: str) -> None:
        self._chart = chart
        self._stage.setCurrentWidget(self.plot if self._plots else self._nothing)
        if self._plots:
            self.plot.show_plot(self._plots[chart])

    def show_plan(
        self, plan: Plan, met: Mapping[str, tuple[int, int]], plots: Mapping[str, Plot]
    ) -> None:
        self.start.setText(
            f"Start: {count(len(plan.today), 'card')}" if plan.today else "Done for today"
        )
        self.start.setEnabled(bool(plan.today))
        self.more.setEnabled(bool(plan.extra))
        self.test.setEnabled(bool(plan.extra))
        for key, check in self.decks.items():
            check.setChecked(key not in self._preferences.decks_left_out)
            self._met[key].setText(
                "{} of {} met".format(*met[key]) if met[key][1] else "none on this table"
            )
        show_value(self.longest, self._preferences.longest_match)
        self._plots = plots
        self._show_chart(self._chart)

    def focus(self) -> None:
        (self.start if self.start.isEnabled() else self.more).setFocus()

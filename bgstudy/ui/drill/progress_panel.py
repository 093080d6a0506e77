"""The charts of how the learning is going."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget

from bgstudy.display.plot import Plot
from bgstudy.drill import typical_error
from bgstudy.drill.cube_test import HOW_IT_IS_SCORED, results_plot
from bgstudy.ui.drill.commands import EXPORT_ANKI, EXPORT_HISTORY, RESET
from bgstudy.ui.drill.planner import Progress
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Tabs, button, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.working import Working

TESTS_CHART = "Cube PR"
_AFTER_A_ROUND = "This chart will show after your first round."

_NO_ESTIMATES = (
    "Drill Wins and gammons, and this will show how well you read a board.\nPlayers "
    "are typically 7 points out in the wins.\nGetting to 4 halves what they lose."
)


class ProgressPanel(Panel):
    mastery_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._progress = Progress()
        self._charts: dict[str, Callable[[], None]] = {
            "Reading": self._show_reading,
            TESTS_CHART: self._show_tests,
            "Accuracy": lambda: self._draw(self._progress.accuracy, _AFTER_A_ROUND),
            "Coming up": lambda: self._draw(self._progress.coming_up, _AFTER_A_ROUND),
        }
        names = {name: name for name in self._charts}
        self.tabs = Tabs("Progress", names, lambda _: self._show(), theme.SMALL)
        self.kinds = RowsView("Your reading of each kind of position")
        self.kinds.chosen.connect(lambda _: self._show())
        self.plot, self.notes = PlotView("Progress"), WorkingView("About the chart", theme.SMALL)
        self._nothing = label(role=theme.MUTED, wrap=True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stage = QStackedWidget()
        self._stage.addWidget(self._nothing)
        self._stage.addWidget(self.plot)
        self.mastery = button(
            "Mastery", self.mastery_wanted.emit, "Colour the table by how well you know each score."
        )
        self.export = button("Export…", partial(desk.run, EXPORT_HISTORY), "Every answer, as CSV.")
        self.reset = button(
            "Reset…", partial(desk.run, RESET), "Forget every answer, and start again."
        )
        anki = button(
            "Anki deck…", partial(desk.run, EXPORT_ANKI), "The facts to 11-away, for Anki."
        )
        layout = column(
            row(self.tabs, STRETCH),
            self._stage,
            self.notes,
            self.kinds,
            row(self.mastery, STRETCH, anki, self.export, self.reset),
            margin=theme.WIDE,
        )
        layout.setStretch(1, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def show_progress(self, progress: Progress) -> None:
        self._progress = progress
        self._show()

    def _show(self) -> None:
        chart = self._charts[self.tabs.tabText(self.tabs.currentIndex())]
        self.kinds.setVisible(chart == self._show_reading and bool(self._progress.guesses))
        chart()

    def _draw(self, plot: Plot | None, until_then: str, *notes: Working) -> None:
        self._stage.setCurrentWidget(self.plot if plot else self._nothing)
        self._nothing.setText(until_then)
        self.notes.show_working(*notes if plot else ())
        if plot:
            self.plot.show_plot(plot)

    def _show_tests(self) -> None:
        tests = list(self._progress.tests)
        self._draw(
            results_plot(tests) if tests else None,
            "Take a cube test now, and another in a week.\nYour cube PR in each will show here.",
            Working("", note=HOW_IT_IS_SCORED),
        )

    def _show_reading(self) -> None:
        guesses = self._progress.guesses
        if guesses:
            rows, kinds = typical_error.by_kind(guesses)
            self.kinds.show_rows(rows, max(0, min(self.kinds.row, len(kinds) - 1)))
            guesses = typical_error.of_kind(guesses, kinds[self.kinds.row])
        told = typical_error.against_the_target(guesses), typical_error.what_it_costs(guesses)
        self._draw(
            typical_error.error_plot(guesses) if len(guesses) >= typical_error.FEWEST else None,
            told[0] if guesses else _NO_ESTIMATES,
            Working("", note=" ".join(told).strip()),
        )

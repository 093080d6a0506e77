"""The charts of how the learning is going."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget

from bgstudy.display.plot import Plot
from bgstudy.drill.bias import Guess, bias_by_kind, bias_plot
from bgstudy.drill.cube_test import HOW_IT_IS_SCORED, Result, results_plot
from bgstudy.game.kind import BoardKind
from bgstudy.ui.drill.commands import EXPORT_ANKI, EXPORT_HISTORY, RESET
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, Tabs, button, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.working import Working


class Progress(NamedTuple):
    """What the lobby's charts show. The `guesses` take some 40 ms, so they wait to be chosen."""

    today: date
    tests: Sequence[Result] = ()
    guesses: Callable[[], list[Guess]] = list
    accuracy: Plot | None = None
    coming_up: Plot | None = None


_AFTER_A_ROUND = "This chart will show after your first round."


class ProgressPanel(Panel):
    mastery_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._progress = Progress(date.min)
        self._charts: dict[str, Callable[[], None]] = {
            "Cube PR": self._show_tests,
            "Bias": self._show_bias,
            "Accuracy": lambda: self._draw(self._progress.accuracy, _AFTER_A_ROUND),
            "Coming up": lambda: self._draw(self._progress.coming_up, _AFTER_A_ROUND),
        }
        names = {name: name for name in self._charts}
        self.tabs = Tabs("Progress", names, lambda _: self._show(), theme.SMALL)
        self.kind = Choice("Kind of position", "The boards to draw.", {}, lambda _: self._show())
        self.kind.setFont(theme.font(theme.SMALL))
        self.kind.narrow(12)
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
            row(self.tabs, STRETCH, self.kind),
            self._stage,
            self.notes,
            row(self.mastery, STRETCH, anki, self.export, self.reset),
            margin=theme.WIDE,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_progress(self, progress: Progress) -> None:
        self._progress = progress
        self._show()

    def _show(self) -> None:
        self.kind.hide()
        self._charts[self.tabs.tabText(self.tabs.currentIndex())]()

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

    def _show_bias(self) -> None:
        guesses = self._progress.guesses()
        met = {guess.kind for guess in guesses}
        self.kind.offer({None: "All kinds"} | {k: k.in_words for k in BoardKind if k in met})
        self.kind.setVisible(bool(guesses))
        chosen = [guess for guess in guesses if self.kind.key in (None, guess.kind)]
        self._draw(
            bias_plot(chosen, self._progress.today) if chosen else None,
            "Drill Wins and gammons, and this will show whether\nyour estimates run high or low.",
            bias_by_kind(guesses),
        )

"""The Why, as every tab shows it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from bgstudy.display.why import WhyParts
from bgstudy.engine.evaluate import Weighing, weighings
from bgstudy.game.board import Board
from bgstudy.reading import Weights
from bgstudy.reading.reasons import Reading
from bgstudy.ui.shell.analyses import Analyses, Priority
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Fold
from bgstudy.ui.widgets.layout import STRETCH, column, holding, scrolling
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.working import Working


class WhyView(QWidget):
    """A reading with no weights is shown at once with its plain reasons, and again when `weighed`."""

    weighed = Signal(object, object)  # a board and its weights

    def __init__(self, analyses: Analyses, name: str, scale: float = theme.SMALL) -> None:
        super().__init__()
        self._parts = WhyParts()
        self._asked: Board | None = None
        self._weights: Weights | None = None
        self._told: tuple[Reading | None, tuple[Working, ...]] = None, ()
        self.order = analyses.order(Priority.AWAITED)  # if it fails, the plain reasons stand
        self.order.produced.connect(self._take)
        self.words = WorkingView(name, scale, theme.GAP)
        self.chart = PlotView("The answer as a chart")
        self.chart.setMinimumHeight(theme.em(10.5))
        self.chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        # On its own the chart would ask for no height, and take its room from the words.
        self._charted = holding(column(self.chart))
        self._charted.setMaximumHeight(theme.em(22))
        self.fold = Fold("The sums", "Show the figures behind these reasons.", self._show_sums)
        self.sums = WorkingView("The sums", scale, theme.GAP)
        self.sums.pointed.connect(self.words.pointed)
        self.pointed = self.words.pointed
        inside = column(self.words, self._charted, self.fold, self.sums, STRETCH, gap=theme.TIGHT)
        inside.setStretchFactor(self._charted, 100)
        self._inside = holding(inside)
        self._scroll = scrolling(self._inside)
        self._scroll.setAccessibleName(name)
        self.setLayout(column(self._scroll))

    def text(self) -> str:
        return "\n".join(filter(None, (self.words.text(), self.sums.text())))

    def prepare(self, reading: Reading | None) -> None:
        """Have the board's features weighed, unless that has been asked already."""
        if reading and reading.weights is None and reading.board != self._asked:
            self._asked, self._weights = reading.board, None
            self.order.start(weighings(reading.board))

    def show_why(self, parts: WhyParts) -> None:
        self._parts = parts
        self.prepare(parts.reading)
        self._show_words()
        self._charted.setVisible(parts.plot is not None)
        if parts.plot:
            self.chart.show_plot(parts.plot._replace(handle=None))
        self.sums.show_working(*parts.sums)
        self.fold.setVisible(bool(parts.sums))
        self.sums.setVisible(self.fold.isChecked() and bool(parts.sums))

    def to_the_top(self) -> None:
        self._scroll.verticalScrollBar().setValue(0)

    def _show_words(self) -> None:
        lead, reading, words, *_ = self._parts
        if reading and reading.weights is None:
            reading = reading._replace(
                weights=self._weights if reading.board == self._asked else None
            )
        if reading != self._told[0]:  # counting the shots takes 5 ms, which a slider would feel
            self._told = reading, reading.reasons() if reading else ()
        self.words.show_working(*lead, *self._told[1], *words)

    def _show_sums(self) -> None:
        self.sums.setVisible(self.fold.isChecked())
        self._inside.adjustSize()
        self._scroll.verticalScrollBar().setValue(self.fold.y() if self.fold.isChecked() else 0)

    def _take(self, task: Weighing, weights: Weights) -> None:
        self._weights = weights
        self._show_words()
        self.weighed.emit(task.board, weights)

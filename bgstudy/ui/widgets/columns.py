"""The shape that the Table and Position tabs share."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.layout import row

NARROWEST = 64  # ems, below which a tab scrolls sideways
_SHAPE = 1.1  # the width over the height, beyond which a board gets no larger
_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class ThreeColumns(QWidget):
    """The subject, its answer, and a plot. Their widths follow the window alone, never their text.

    A subject with a `zoom` above 1 takes that much more of the width. If the other two then have too little,
    the answer goes above the plot.
    """

    zoom = 1.0
    restacked = Signal(bool)  # whether the answer is now above the plot

    def set_columns(self, subject: QWidget, answer: QWidget, plot: QWidget) -> None:
        self._subject, self._answer, self._plot = subject, answer, plot
        self._wide = False
        self._beside = row(answer, plot)
        self._beside.setStretch(0, 2)
        self._beside.setStretch(1, 3)
        self._row = row(subject, self._beside)
        self.setLayout(self._row)
        self.setMinimumWidth(theme.em(NARROWEST))

    def add_column(self, column: QWidget) -> None:
        """Add one that is hidden, to show in place of the answer and the plot."""
        column.hide()
        self._row.addWidget(column, 1)
        self._row.setStretchFactor(self._subject, 2)

    def widen_the_answer(self, wide: bool) -> None:
        """For a list, which takes its room from the plot."""
        if wide != self._wide:
            self._wide = wide
            self._share_the_width()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._share_the_width()

    def _share_the_width(self) -> None:
        more = round(0.07 * self.width()) * self._wide
        answer = min(theme.em(24), round(0.215 * self.width())) + more
        plot = max(theme.em(27), min(theme.em(42), round(0.402 * self.width())) - more)
        taken = self._subject.minimumSizeHint().width() + answer + 2 * self._row.spacing()
        plot, direction = max(theme.em(25), min(plot, self.width() - taken)), _ACROSS
        if self.zoom > 1:
            answer, plot, direction = self._beside_a_larger_subject()
        if direction != self._beside.direction():
            self._beside.setDirection(direction)
            self.restacked.emit(direction == _DOWN)
        self._answer.setFixedWidth(answer)
        self._plot.setFixedWidth(plot)
        self._row.activate()  # now, or the next paint would still have the old widths

    def _beside_a_larger_subject(self) -> tuple[int, int, QBoxLayout.Direction]:
        unzoomed = max(0.383 * self.width(), self.width() - theme.em(66) / self.zoom)
        subject = min(unzoomed * self.zoom, _SHAPE * self.height())
        left = max(theme.em(25), round(self.width() - subject) - 2 * self._row.spacing())
        answer = theme.em(24 if self._wide else 18)
        return (
            (answer, left - answer, _ACROSS)
            if left >= answer + theme.em(25)
            else (left, left, _DOWN)
        )

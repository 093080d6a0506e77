"""The shape that the Table and Position tabs share."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.layout import row

NARROWEST = 64  # ems, below which a tab scrolls sideways
_SHAPE = 1.1  # the width over the height, beyond which a board gets no larger
_ANSWER, _LIST = 0.215, 0.07  # the answer's share of the width, and what a list adds to it
_LEAST_PLOT = 25  # ems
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

    def minimumSizeHint(self) -> QSize:
        """The layout's own would follow the widths that a resize fixes, and so cause another."""
        answer = (_ANSWER + _LIST * self._wide) if self.zoom <= 1 else 0
        width = (self._least_subject() + theme.em(_LEAST_PLOT)) / (1 - answer)
        return QSize(round(width), super().minimumSizeHint().height())

    def _least_subject(self) -> int:
        return self._subject.minimumSizeHint().width() + 2 * self._row.spacing()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._share_the_width()

    def _share_the_width(self) -> None:
        more = round(_LIST * self.width()) * self._wide
        answer = min(theme.em(24), round(_ANSWER * self.width())) + more
        plot = max(theme.em(27), min(theme.em(42), round(0.402 * self.width())) - more)
        room = self.width() - self._least_subject() - answer
        plot, direction = max(theme.em(_LEAST_PLOT), min(plot, room)), _ACROSS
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
        taken = max(self._least_subject(), round(subject) + 2 * self._row.spacing())
        left = max(theme.em(_LEAST_PLOT), self.width() - taken)
        answer = theme.em(24 if self._wide else 18)
        return (
            (answer, left - answer, _ACROSS)
            if left >= answer + theme.em(_LEAST_PLOT)
            else (left, left, _DOWN)
        )

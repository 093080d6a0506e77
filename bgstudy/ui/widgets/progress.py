"""A progress bar with Cancel, which shows itself only while an analysis is slow."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from bgstudy.ui.shell.analyses import Order
from bgstudy.ui.widgets.controls import button
from bgstudy.ui.widgets.layout import row


class Progress(QWidget):
    cancelled = Signal()

    def __init__(self, order: Order) -> None:
        super().__init__()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", self.cancelled.emit, "Stop working this out.")
        self.setLayout(row(self.bar, self.cancel))
        self.cancelled.connect(order.cancel)
        order.progressed.connect(self._show)
        order.stopped.connect(self.hide)
        self.hide()

    def _show(self, done: float) -> None:
        self.bar.setValue(round(100 * done))
        self.show()

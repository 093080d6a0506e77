"""A progress bar with Cancel, which shows itself only while a worker is slow."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from bgstudy.ui.shell.worker import Worker
from bgstudy.ui.widgets.controls import button
from bgstudy.ui.widgets.layout import row


class Progress(QWidget):
    cancelled = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", self.cancelled.emit, "Stop working this out.")
        self.setLayout(row(self.bar, self.cancel))
        self.cancelled.connect(worker.cancel)
        worker.progressed.connect(self._show)
        worker.stopped.connect(self.hide)
        self.hide()

    def _show(self, done: float) -> None:
        self.bar.setValue(round(100 * done))
        self.show()

"""The Position tab. It starts no work while another tab is on view."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent

from bgstudy.ui.position.board_panel import BoardPanel
from bgstudy.ui.position.details import Details
from bgstudy.ui.position.verdict_panel import VerdictPanel
from bgstudy.ui.shell.commands import Commands
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets.columns import ThreeColumns


class PositionPage(ThreeColumns):
    def __init__(self, model: Model, commands: Commands) -> None:
        super().__init__()
        self._model = model
        self.board, self.verdict, self.details = (
            BoardPanel(model, commands),
            VerdictPanel(model, commands),
            Details(model),
        )
        self.set_columns(self.board, self.verdict, self.details)
        model.changed.connect(self.refresh)
        # Queued, because a job also stops in the middle of a refresh, when the next one starts.
        self.verdict.worker.stopped.connect(self.refresh, Qt.ConnectionType.QueuedConnection)

    def refresh(self) -> None:
        if self.isVisible():
            self.board.refresh()
            self.verdict.refresh()
            self.details.refresh(waiting=self.verdict.worker.busy)

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.details.map.worker.cancel()
        # A verdict that is on its way still moves the cube panel, unless the window is closing.
        if not self.window().isVisible():
            self.verdict.stop()

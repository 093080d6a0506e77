"""What a round shows while a card's bear-off is solved for the table in use."""

from PySide6.QtCore import Qt, Signal

from bgstudy.drill.round import Round
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import describe, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row
from bgstudy.ui.widgets.progress import Progress


class WaitingView(Panel):
    over = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._round: Round | None = None
        self.order = desk.analyses.order(Priority.AWAITED)
        self.order.produced.connect(lambda *_: self._go_on(skip=False))
        self.order.failed.connect(lambda _: self._go_on(skip=True))
        self.order.failed.connect(desk.model.refused)
        text = label("The next position is being worked out…", theme.LARGE)
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.progress = Progress(self.order)
        self.progress.setFixedWidth(theme.em(24))
        self.progress.cancel.setText("Skip it")
        describe(self.progress.cancel, "Skip it", "Leave this card for another round.")
        self.progress.cancelled.connect(lambda: self._go_on(skip=True))
        self.setLayout(column(STRETCH, text, row(STRETCH, self.progress, STRETCH), STRETCH))

    def wait_for(self, sitting: Round) -> None:
        assert sitting.awaited is not None
        self._round = sitting
        self.order.start([sitting.awaited])

    def _go_on(self, skip: bool) -> None:
        assert self._round is not None
        if skip:
            self._round.skip()
        else:
            self._round.advance()
        self.over.emit()

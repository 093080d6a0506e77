"""The Table tab: the grid, the inspector and the cube panel, side by side."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from bgstudy.store.library import Library
from bgstudy.ui import theme
from bgstudy.ui.model import Model
from bgstudy.ui.table.grid_panel import GridPanel
from bgstudy.ui.table.inspector import Inspector
from bgstudy.ui.widgets import Later, row


class TablePage(QWidget):
    def __init__(self, model: Model, library: Library) -> None:
        super().__init__()

        def cube_panel() -> QWidget:
            from bgstudy.ui.cube.panel import CubePanel

            return CubePanel(model)

        self.grid, self.inspector, self.cube = (
            GridPanel(model, library),
            Inspector(model),
            Later(cube_panel),
        )
        self.setLayout(row(self.grid, self.inspector, self.cube))
        self.setMinimumWidth(theme.em(66))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """Widths follow the window alone, so that no change of text or plot moves a panel."""
        self.inspector.setFixedWidth(min(theme.em(22), round(0.2 * self.width())))
        self.cube.setFixedWidth(max(theme.em(30), min(theme.em(42), round(0.402 * self.width()))))

"""The Table tab as it is first painted: the grid, and places for the other two panels."""

from bgstudy.store.library import Library
from bgstudy.ui.shell.model import Model
from bgstudy.ui.table.grid_panel import GridPanel
from bgstudy.ui.widgets.columns import ThreeColumns
from bgstudy.ui.widgets.layout import Place


class FirstScreen(ThreeColumns):
    def __init__(self, model: Model, library: Library) -> None:
        super().__init__()
        self.grid, self.inspector, self.cube = GridPanel(model, library), Place(), Place()
        self.set_columns(self.grid, self.inspector, self.cube)

"""The Table tab: the grid, the inspector and the cube panel, side by side."""

from typing import TYPE_CHECKING

from bgstudy.store.library import Library
from bgstudy.ui.columns import ThreeColumns
from bgstudy.ui.commands import Commands
from bgstudy.ui.layout import Later
from bgstudy.ui.model import Model
from bgstudy.ui.table.grid_panel import GridPanel

if TYPE_CHECKING:
    from bgstudy.ui.cube.panel import CubePanel
    from bgstudy.ui.table.inspector import Inspector


class TablePage(ThreeColumns):
    """The grid is painted first. The other two are loaded into their places after it."""

    def __init__(self, model: Model, library: Library, commands: Commands) -> None:
        super().__init__()

        def inspector() -> "Inspector":
            from bgstudy.ui.table.inspector import Inspector

            return Inspector(model, commands)

        def cube_panel() -> "CubePanel":
            from bgstudy.ui.cube.panel import CubePanel

            return CubePanel(model)

        self.grid, self.inspector, self.cube = (
            GridPanel(model, library),
            Later(inspector),
            Later(cube_panel),
        )
        self.set_columns(self.grid, self.inspector, self.cube)

"""The window as it is first painted, which the later stages of loading fill in."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from bgstudy.store.home import Home
from bgstudy.study.state import Study
from bgstudy.ui.shell.model import Model
from bgstudy.ui.table.first_screen import FirstScreen
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.layout import Pages, Place, column, holding, scrolling

if TYPE_CHECKING:
    from bgstudy.ui.cube.panel import CubePanel


class Frame(QMainWindow):
    """The grid, and a place for every other panel, so that nothing moves when it comes."""

    cube: "CubePanel"  # there from the third stage of loading

    def __init__(self, home: Home, study: Study) -> None:
        super().__init__()
        theme.apply_theme(home.preferences.theme)
        theme.scale_the_font(home.preferences.zoom / 100)
        self.home, self.model = home, Model(study, self)
        self.first_screen = FirstScreen(self.model, home.library)
        self.grid = self.first_screen.grid
        self.menus = [self.menuBar().addMenu(name) for name in ("&File", "&Edit", "&View", "&Help")]
        self.top, self.course_place, self.bar_place = Place(), Place(), Place(framed=False)
        self.top.setPalette(theme.scoreboard_palette())
        self.top.setMinimumHeight(theme.scoreboard_height())
        self.bar_place.setFixedHeight(theme.bar_height())
        self.edge_place = Place()
        self.course_place.hide()
        self.edge_place.hide()
        self.pages = Pages()
        self.pages.addWidget(self.first_screen)
        # The tabs come first, so that they stay put when a tab has no scoreboard.
        places = (self.bar_place, self.top, self.edge_place, self.course_place, self.pages)
        layout = column(*places, gap=theme.GAP - 2, margin=theme.GAP)
        layout.setStretchFactor(self.pages, 1)
        self.setCentralWidget(scrolling(holding(layout), sideways=True))
        self.grid.table.setFocus()

"""Every panel but the grid. They are made once the grid is on screen, in places kept for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from bgstudy.store.home import Home
from bgstudy.study.state import TABS
from bgstudy.ui.shell.bar import Bar
from bgstudy.ui.shell.commands import Commands
from bgstudy.ui.shell.menus import fill_menus
from bgstudy.ui.shell.model import Model
from bgstudy.ui.shell.notice import Notice
from bgstudy.ui.shell.scoreboard import Banner, ScoreboardPanel
from bgstudy.ui.table.inspector import Inspector
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.layout import Later, Pages, Place

if TYPE_CHECKING:
    from bgstudy.ui.course.tour_bar import TourBar
    from bgstudy.ui.drill.page import DrillPage
    from bgstudy.ui.position.page import PositionPage


class Places(NamedTuple):
    menus: list[QMenu]
    scoreboard: Place
    tour: Place
    bar: Place
    pages: Pages
    inspector: Place
    cube: Place


class Panels(QObject):
    def __init__(self, window: QWidget, model: Model, home: Home, places: Places) -> None:
        super().__init__(window)
        self._window, self._model, self._home, self._places = window, model, home, places
        self._mastery_is_current = False
        self.commands = commands = Commands(window, model, home)
        self.scoreboard, self.banner = ScoreboardPanel(model), Banner()
        self._top = places.scoreboard.fill(QStackedWidget())
        self._top.addWidget(self.scoreboard)
        self._top.addWidget(self.banner)
        self.bar = places.bar.fill(Bar(model, home.library, commands))
        self.inspector = places.inspector.fill(Inspector(model, commands))
        self.tour: TourBar | None = None
        self.position, self.drill = Later(self._make_position_page), Later(self._make_drill_page)
        places.pages.addWidget(self.position)
        places.pages.addWidget(self.drill)
        self.notice = Notice(places.scoreboard)
        fill_menus(places.menus, model, commands, home.preferences.theme)
        model.changed.connect(self.refresh)
        model.refused.connect(self.notice.refuse)
        model.told.connect(self.notice.tell)
        self.scoreboard.entered.connect(commands.take_text)
        commands.tour_wanted.connect(self.start_tour)
        commands.entry_wanted.connect(self._focus_entry)
        self.fit(window.width())

    def load_plots(self) -> None:
        """pyqtgraph takes longer to load than all the rest together."""
        from bgstudy.ui.cube.panel import CubePanel
        from bgstudy.ui.shell.pasting import PasteAnywhere

        self.cube = self._places.cube.fill(CubePanel(self._model))
        PasteAnywhere(self).watch(self._window)
        self.refresh()
        QTimer.singleShot(200, self, self.position.load)  # so that a first paste is quick too
        if self._home.problems:
            self.notice.refuse(" ".join(self._home.problems))

    def fit(self, width: int) -> None:
        """A narrow window, or a large font, gives up captions and what the menus also offer."""
        for caption in self.bar.controls.captions:
            caption.setVisible(width >= theme.em(89))
        for spare in (self.bar.print, self.bar.tour, self.scoreboard.back, self.scoreboard.forward):
            spare.setVisible(width >= theme.em(80))

    def refresh(self) -> None:
        study, pages = self._model.study, self._places.pages
        self.notice.clear_error()
        self._top.setCurrentWidget(self.banner if study.tab == "drill" else self.scoreboard)
        if study.tab == "drill":
            self._mastery_is_current = False
            if self.tour:
                self.tour.leave()
        elif study.overlay == "mastery" and not self._mastery_is_current:
            self._mastery_is_current = True
            QTimer.singleShot(0, self, self.commands.load_mastery)
        pages.setCurrentIndex(list(TABS).index(study.tab))
        if isinstance(page := pages.currentWidget(), Later):
            page.load()

    def _focus_entry(self) -> None:
        self.scoreboard.entry.setFocus()
        self.scoreboard.entry.selectAll()

    def start_tour(self) -> None:
        from bgstudy.ui.course.tour_bar import TourBar

        if self.tour is None:
            self.tour = self._places.tour.fill(TourBar(self._model))
            self.tour.ended.connect(self._places.tour.hide)
        self._places.tour.show()
        self.tour.start()

    def _make_position_page(self) -> PositionPage:
        from bgstudy.ui.position.page import PositionPage

        return PositionPage(self._model, self.commands)

    def _make_drill_page(self) -> DrillPage:
        from bgstudy.ui.drill.page import DrillPage

        page = DrillPage(self._model, self._home, self.commands)
        page.standing_changed.connect(self.banner.standing.setText)
        return page

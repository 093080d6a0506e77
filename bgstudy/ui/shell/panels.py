"""Everything in the window but the grid. It is made once the grid is on screen."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtWidgets import QStackedWidget

from bgstudy.study.on_view import TABLE_TAB
from bgstudy.study.state import Study
from bgstudy.ui.course.tour_bar import TourBar
from bgstudy.ui.drill.commands import pin
from bgstudy.ui.library.following import follow_library
from bgstudy.ui.shell.autosave import Autosave
from bgstudy.ui.shell.bar import Bar
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.menus import fill_menus
from bgstudy.ui.shell.notice import Notice
from bgstudy.ui.shell.opening import take_file, take_text
from bgstudy.ui.shell.pasting import PasteAnywhere
from bgstudy.ui.shell.scoreboard import ScoreboardPanel
from bgstudy.ui.shell.tab import TabPage
from bgstudy.ui.shell.tabs import TABS
from bgstudy.ui.widgets import theme

if TYPE_CHECKING:
    from bgstudy.ui.shell.window import MainWindow


class Panels(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        if self._model.study.tab not in TABS:
            self._model.show_tab(TABLE_TAB)
        self.desk = desk = Desk(window, window.model, window.home)
        self._pages: dict[str, TabPage] = {}
        self.tour: TourBar | None = None
        self.scoreboard = ScoreboardPanel(self._model)
        self._top = window.top.fill(QStackedWidget())
        self._top.addWidget(self.scoreboard)
        self.bar = window.bar_place.fill(Bar(desk))
        self.notice = Notice(window.top)
        self.autosave = Autosave(desk, self._own_study)
        self._model.changed.connect(
            self._show_tab
        )  # first, so that each page knows if it is on view
        self._model.acted.connect(self.notice.clear_error)
        self._model.refused.connect(self.notice.refuse)
        self._model.told.connect(self.notice.tell)
        self.scoreboard.entered.connect(partial(take_text, desk))
        desk.tour_wanted.connect(self.start_tour)
        desk.entry_wanted.connect(self._focus_entry)
        desk.copy_wanted.connect(self._copy)
        desk.drill_wanted.connect(self._send_to_drill)
        self.bar.show_controls(self.page(TABLE_TAB).controls)
        self.fit()

    def finish_loading(self) -> None:
        fill_menus(self._window.menus, self.desk)
        PasteAnywhere(self).watch(self._window)
        self._show_tab()
        QTimer.singleShot(200, self, self._use_spare_time)
        if self.desk.home.problems:
            self.notice.refuse(" ".join(self.desk.home.problems))

    def _use_spare_time(self) -> None:
        for tab in TABS.values():
            if tab.early:
                self.page(tab.key)
        self.desk.home.tidy()

    def page(self, key: str) -> TabPage:
        """A tab's page, which is made when it is first wanted."""
        if key not in self._pages:
            page = self._pages[key] = TABS[key].make(self.desk)
            if self._window.pages.indexOf(page.widget) < 0:
                self._window.pages.addWidget(page.widget)
            if page.banner:
                self._top.addWidget(page.banner)
        return self._pages[key]

    def _show_tab(self) -> None:
        tab = TABS[self._model.study.tab]
        if tab.ends_tour and self.tour and self.tour.set_aside:
            self.tour.finish(at_tab=tab.key)
            return
        page = self.page(tab.key)
        self._top.setCurrentWidget(page.banner or self.scoreboard)
        self.bar.show_controls(page.controls)
        self._window.pages.setCurrentWidget(page.widget)

    def fit(self) -> None:
        """A narrow window, or a large font, gives up captions and what the menus also offer."""
        width = self._window.width()
        self.bar.show_captions(width >= theme.em(89))
        for spare in (self.bar.print, self.bar.tour, self.scoreboard.back, self.scoreboard.forward):
            spare.setVisible(width >= theme.em(80))

    def catch_up(self) -> None:
        """The user is back, perhaps from another window that has changed the tables."""
        follow_library(self.desk)

    def take_drop(self, dropped: QMimeData) -> None:
        files = [url.toLocalFile() for url in dropped.urls() if url.isLocalFile()]
        if files:
            take_file(self.desk, Path(files[0]))
        else:
            take_text(self.desk, dropped.text())

    def _copy(self) -> None:
        with self._model.reporting():
            if copy := self.page(self._model.study.tab).copy:
                copy()

    def _send_to_drill(self) -> None:
        with self._model.reporting():
            if card := self.page(self._model.study.tab).card:
                pin(self.desk, card())

    def _focus_entry(self) -> None:
        self.scoreboard.entry.setFocus()
        self.scoreboard.entry.selectAll()

    def start_tour(self) -> None:
        place = self._window.tour_place
        if self.tour is None:
            self.tour = place.fill(TourBar(self._model))
            self.tour.ended.connect(place.hide)
            self.tour.ended.connect(self.catch_up)
        place.show()
        self.tour.start()

    def _own_study(self) -> Study:
        return self.tour.set_aside.study if self.tour and self.tour.set_aside else self._model.study

    def close(self) -> None:
        self.desk.close()
        self.autosave.save_to_close()

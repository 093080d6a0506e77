"""The scoreboard, the bar and the pages of the tabs. They are made once the grid is on screen."""

from typing import cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QStackedWidget

from bgstudy.match.strength import check_takes_edge
from bgstudy.study.on_view import TABLE_TAB
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.bar import Bar
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.edge_bar import EdgeBar
from bgstudy.ui.shell.frame import Frame
from bgstudy.ui.shell.notice import Notice
from bgstudy.ui.shell.scoreboard import ScoreboardPanel
from bgstudy.ui.shell.tab import TabPage
from bgstudy.ui.shell.tabs import TABS
from bgstudy.ui.widgets import theme


class Panels(QObject):
    """The second stage of loading, which makes the desk and keeps each tab's page."""

    def __init__(self, window: Frame) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        if self._model.study.tab not in TABS:
            self._model.show_tab(TABLE_TAB)
        self.desk = desk = Desk(window, window.model, window.home)
        self._pages: dict[str, TabPage] = {}
        self.scoreboard = ScoreboardPanel(self._model)
        self._top = window.top.fill(QStackedWidget())
        self._top.addWidget(self.scoreboard)
        self.bar = window.bar_place.fill(Bar(desk))
        self.notice = Notice(window.top, self.bar.tabs)
        self._model.acted.connect(self.notice.clear_error)
        self._model.refused.connect(self.notice.refuse)
        self._model.told.connect(self.notice.tell)
        self.bar.show_controls(self.page(TABLE_TAB).controls)
        self.edge: EdgeBar | None = None
        self._edge_opened = False
        self._model.changed.connect(self._follow_edge)
        desk.grant(wishes.EDGE, self._open_edge)
        self._follow_edge()
        self.fit()
        cast(QApplication, QApplication.instance()).focusChanged.connect(
            self._keep_the_focus_on_view, Qt.ConnectionType.QueuedConnection
        )

    @property
    def _follows_score(self) -> bool:
        return TABS[self._model.study.tab].follows_score

    def show_the_score(self) -> None:
        if not self._follows_score:
            self._model.show_tab(TABLE_TAB)

    def _follow_edge(self) -> None:
        """Once it has been opened, the control stays through an edge of 0 until it is cleared."""
        choice = self._model.study.setting.choice
        self._edge_opened = (self._edge_opened or choice.elo != 0) and not choice.written.unequal
        if self._edge_opened and self.edge is None:
            self.edge = self._window.edge_place.fill(EdgeBar(self._model))
            self.edge.cleared.connect(self._close_edge)
        self._window.edge_place.setVisible(self._edge_opened and self._follows_score)

    def _open_edge(self) -> None:
        check_takes_edge(self._model.study.setting.choice.written)
        self.show_the_score()
        self._edge_opened = True
        self._follow_edge()
        assert self.edge is not None
        self.edge.figure.setFocus()
        self.edge.figure.selectAll()

    def _close_edge(self) -> None:
        self._edge_opened = False
        self._follow_edge()

    def page(self, key: str) -> TabPage:
        """A tab's page, which is made when it is first wanted."""
        if key not in self._pages:
            page = self._pages[key] = TABS[key].make(self.desk)
            if self._window.pages.indexOf(page.widget) < 0:
                self._window.pages.addWidget(page.widget)
            if page.scoreboard:
                self._top.addWidget(page.scoreboard)
        return self._pages[key]

    def show_tab(self) -> None:
        page = self.page(self._model.study.tab)
        self._top.setCurrentWidget(page.scoreboard or self.scoreboard)
        self._window.top.setVisible(self._follows_score or page.scoreboard is not None)
        self.bar.show_controls(page.controls)
        self._window.pages.setCurrentWidget(page.widget)
        if self.notice.isVisible():
            self.notice.place()

    def _keep_the_focus_on_view(self) -> None:
        """A stack gives a page's focus back to the widget that last had it, even if that is hidden."""
        if (focus := QApplication.focusWidget()) and not focus.isVisible():
            focus.window().focusNextChild()

    def fit(self) -> None:
        """A narrow window, or a large font, gives up captions and what the menus also offer."""
        width = self._window.width()
        self.bar.show_captions(width >= theme.em(92))
        for spare in (
            self.bar.print,
            self.bar.course,
            self.scoreboard.back,
            self.scoreboard.forward,
        ):
            spare.setVisible(width >= theme.em(83))

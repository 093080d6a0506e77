"""The row at the top: the tabs, the controls of the tab on view, and the table in use."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from bgstudy.ui.library.following import use_table
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.tabs import TABS
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, Tabs, button
from bgstudy.ui.widgets.layout import STRETCH, row


class Bar(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._captions = desk, True
        self.controls: QWidget | None = None
        names = {key: tab.name for key, tab in TABS.items()}
        self.tabs = Tabs("Tabs", names, desk.model.show_tab, theme.LARGE)
        self.tables = Choice(
            "Match equity table",
            "The table that every figure comes from.",
            {},
            lambda table_id: use_table(desk, table_id),
        )
        self.tables.narrow(15)
        # A laptop's bar is full, so this list gives way where the type comes out a little wider.
        self.tables.setMinimumContentsLength(15)
        self.tables.setMinimumWidth(self.tables.maximumWidth() * 2 // 3)
        self.print = button(
            "Print…", lambda: desk.ask(wishes.PREVIEW), "Cheat sheets to print or save."
        )
        self.course = button(
            "Start here",
            lambda: desk.ask(wishes.COURSE),
            "A course in short chapters, from points away to your own matches.",
        )
        if not desk.home.preferences.bookmark.chapter:  # it stands out until it has been tried
            self.course.setFont(theme.font(bold=True))
        self._row = row(self.tabs, STRETCH, self.tables, self.print, self.course)
        self.setLayout(self._row)
        desk.model.changed.connect(self.refresh)
        desk.tables_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        study = self._desk.model.study
        # A table given by its file at launch is in use without being in the library.
        self.tables.offer(self._desk.home.library.names() | {study.table.id: study.table.name})
        self.tables.show_key(study.table.id)
        self.tables.setVisible(TABS[study.tab].follows_score)
        self.tabs.show_key(study.tab)

    def show_controls(self, controls: QWidget | None) -> None:
        if controls is self.controls:
            return
        if self.controls:
            self.controls.hide()
        self.controls = controls
        if controls and self._row.indexOf(controls) < 0:
            self._row.insertWidget(self._row.indexOf(self.tables), controls)
            children = controls.findChildren(
                QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly
            )
            stops = [child for child in children if child.focusPolicy() & Qt.FocusPolicy.TabFocus]
            for before, after in pairwise([self.tabs, *stops]):
                QWidget.setTabOrder(before, after)
        if controls:
            self.show_captions(self._captions)
            controls.show()

    def show_captions(self, shown: bool) -> None:
        self._captions = shown
        for caption in self.controls.findChildren(QLabel) if self.controls else ():
            caption.setVisible(shown)

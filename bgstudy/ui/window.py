"""The main window, which only puts the panels together."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, QTimer, Signal
from PySide6.QtWidgets import QLayout, QMainWindow, QStackedWidget

from bgstudy.errors import FileError
from bgstudy.store.home import Home
from bgstudy.study.state import TABS, Study
from bgstudy.ui import theme
from bgstudy.ui.commands import Commands
from bgstudy.ui.layout import STRETCH, Later, Pages, column, holding, row, scrolling
from bgstudy.ui.menus import TITLES, fill_menus
from bgstudy.ui.model import Model
from bgstudy.ui.notice import Notice
from bgstudy.ui.scoreboard import Banner, ScoreboardPanel
from bgstudy.ui.table.controls import TableControls
from bgstudy.ui.table.page import TablePage
from bgstudy.ui.widgets import Choice, Tabs, button

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent

    from bgstudy.ui.drill.page import DrillPage
    from bgstudy.ui.position.page import PositionPage
    from bgstudy.ui.tour_bar import TourBar


class MainWindow(QMainWindow):
    loaded = Signal()

    def __init__(self, home: Home, study: Study) -> None:
        super().__init__()
        theme.apply_theme(home.preferences.theme)
        self.home, self.model = home, Model(study, self)
        model = self.model
        self.commands = Commands(self, model, home)
        self.scoreboard, self.banner = ScoreboardPanel(model), Banner()
        self._top = QStackedWidget()
        self._top.addWidget(self.scoreboard)
        self._top.addWidget(self.banner)
        self.tour = Later(self._make_tour)
        self.tour.hide()
        bar = self._make_bar()
        self.table_page = TablePage(model, home.library, self.commands)
        self.position_page = Later(self._make_position_page)
        self.drill_page = Later(self._make_drill_page)
        self.pages = Pages()
        for page in (self.table_page, self.position_page, self.drill_page):
            self.pages.addWidget(page)
        layout = column(self._top, self.tour, bar, self.pages, gap=theme.GAP - 2, margin=theme.GAP)
        layout.setStretchFactor(self.pages, 1)
        self.setCentralWidget(scrolling(holding(layout), sideways=True))
        self.notice = Notice(self._top)
        self.setAcceptDrops(True)
        self._connect()
        self._restore_geometry()
        self._painted = self._loaded = self._mastery_is_current = False
        self.refresh()
        self.table_page.grid.table.setFocus()

    def _make_bar(self) -> QLayout:
        self.tabs = Tabs("Tabs", TABS, lambda tab: self.model.set(tab=tab), theme.LARGE)
        self.controls = TableControls(self.model, self.home.library)
        self.tables = Choice(
            "Match equity table", "The table that every figure comes from.", {}, self._use_table
        )
        self.tables.narrow(15)
        self.print_button = button(
            "Print…", self.commands.preview_sheet, "Cheat sheets to print or save."
        )
        self.tour_button = button(
            "Start here", self.start_tour, "A short tour, for anyone new to match equities."
        )
        return row(
            self.tabs, STRETCH, self.controls, self.tables, self.print_button, self.tour_button
        )

    def _connect(self) -> None:
        self._autosave = QTimer(self, singleShot=True, interval=2000)  # in case it is never closed
        self._autosave.timeout.connect(self._save)
        self.model.changed.connect(self._autosave.start)
        self.model.changed.connect(self.refresh)
        self.model.tables_changed.connect(self.refresh)
        self.model.refused.connect(self.notice.refuse)
        self.model.told.connect(self.notice.tell)
        self.scoreboard.entered.connect(self.commands.take_text)
        self.commands.tour_wanted.connect(self.start_tour)
        self.commands.entry_wanted.connect(self._focus_entry)
        self._menus = [self.menuBar().addMenu(title) for title in TITLES]

    def _restore_geometry(self) -> None:
        saved = QByteArray.fromHex(self.home.preferences.geometry.encode())
        if saved.isEmpty() or not self.restoreGeometry(saved):
            room = self.screen().availableSize()
            self.resize(QSize(theme.em(100), theme.em(58)).boundedTo(room))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:  # the table is on screen; now load what is slow
            self._painted = True
            QTimer.singleShot(0, self, self._finish_loading)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A narrow window, or a large font, gives up captions and what the menus also offer."""
        super().resizeEvent(event)
        for caption in self.controls.captions:
            caption.setVisible(self.width() >= theme.em(89))
        for spare in (
            self.print_button,
            self.tour_button,
            self.scoreboard.back,
            self.scoreboard.forward,
        ):
            spare.setVisible(self.width() >= theme.em(80))

    def _finish_loading(self) -> None:
        from bgstudy.ui.pasting import PasteAnywhere

        self._loaded = True
        fill_menus(self._menus, self.model, self.commands, self.home.preferences.theme)
        self.table_page.inspector.load()
        self.refresh()
        self.repaint()
        self.table_page.cube.load()
        PasteAnywhere(self).watch(self)
        self.loaded.emit()
        QTimer.singleShot(200, self, self.position_page.load)  # so that a first paste is quick too
        if self.home.problems:
            self.notice.refuse(" ".join(self.home.problems))

    def refresh(self) -> None:
        study = self.model.study
        self.notice.clear_error()
        self.setWindowTitle(f"{study.table.title} – bgstudy")
        # A table given by its file at launch is in use without being in the library.
        self.tables.offer(self.home.library.names() | {study.table.key: study.table.name})
        self.tables.show_key(study.table.key)
        self.tabs.show_key(study.tab)
        self.controls.setVisible(study.tab == "table")
        self._top.setCurrentIndex(int(study.tab == "drill"))
        if study.tab == "drill":
            self._mastery_is_current = False
            if self.tour.panel:
                self.tour.panel.leave()
        elif study.overlay == "mastery" and not self._mastery_is_current:
            self._mastery_is_current = True
            QTimer.singleShot(0, self, self.commands.load_mastery)
        self.pages.setCurrentIndex(list(TABS).index(study.tab))
        if self._loaded and isinstance(page := self.pages.currentWidget(), Later):
            page.load()

    def _use_table(self, key: str) -> None:
        if key != self.model.study.table.key:
            self.model.apply(lambda study: study.with_table(self.home.library.table(key)))

    def _focus_entry(self) -> None:
        self.scoreboard.entry.setFocus()
        self.scoreboard.entry.selectAll()

    def _make_tour(self) -> TourBar:
        from bgstudy.ui.tour_bar import TourBar

        tour = TourBar(self.model)
        tour.ended.connect(self.tour.hide)
        return tour

    def _make_position_page(self) -> PositionPage:
        from bgstudy.ui.position.page import PositionPage

        return PositionPage(self.model, self.commands)

    def _make_drill_page(self) -> DrillPage:
        from bgstudy.ui.drill.page import DrillPage

        page = DrillPage(self.model, self.home, self.commands)
        page.standing_changed.connect(self.banner.standing.setText)
        return page

    def start_tour(self) -> None:
        self.tour.show()
        self.tour.load().start()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            self.commands.take_file(Path(files[0]))
        else:
            self.commands.take_text(event.mimeData().text())
        event.acceptProposedAction()

    def _save(self) -> None:
        if self.tour.isHidden():
            self.home.preferences.geometry = bytes(self.saveGeometry().toHex().data()).decode()
            with suppress(FileError):  # a read-only home must not keep the window from closing
                self.home.save(self.model.study)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.tour.panel:
            self.tour.panel.finish()
        self._save()
        self._autosave.stop()
        super().closeEvent(event)

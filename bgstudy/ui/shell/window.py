"""The main window. It paints the grid first, and only then loads the other panels."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, QTimer, Signal
from PySide6.QtWidgets import QMainWindow

from bgstudy.errors import FileError
from bgstudy.store.home import Home
from bgstudy.study.state import Study
from bgstudy.ui.shell.model import Model
from bgstudy.ui.table.grid_panel import GridPanel
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.columns import ThreeColumns
from bgstudy.ui.widgets.layout import Pages, Place, column, holding, scrolling

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent

    from bgstudy.ui.shell.panels import Panels


class MainWindow(QMainWindow):
    loaded = Signal()

    def __init__(self, home: Home, study: Study) -> None:
        super().__init__()
        theme.apply_theme(home.preferences.theme)
        self.home, self.model = home, Model(study, self)
        self.panels: Panels | None = None
        self._painted = False
        self.grid = GridPanel(self.model, home.library)
        self._lay_out()
        self._autosave = QTimer(self, singleShot=True, interval=2000)  # in case it is never closed
        self._autosave.timeout.connect(self._save)
        self.model.changed.connect(self._autosave.start)
        self.model.changed.connect(self._show_title)
        self._show_title()
        saved = QByteArray.fromHex(home.preferences.geometry.encode())
        if saved.isEmpty() or not self.restoreGeometry(saved):
            self.resize(QSize(theme.em(100), theme.em(58)).boundedTo(self.screen().availableSize()))

    def _lay_out(self) -> None:
        self._menus = [
            self.menuBar().addMenu(name) for name in ("&File", "&Edit", "&View", "&Help")
        ]
        self._scoreboard, self._tour, self._bar = Place(), Place(), Place(framed=False)
        self._scoreboard.setPalette(theme.scoreboard_palette())
        self._scoreboard.setMinimumHeight(theme.scoreboard_height())
        self._bar.setFixedHeight(theme.bar_height())
        self._tour.hide()
        self._inspector, self._cube, table_page = Place(), Place(), ThreeColumns()
        table_page.set_columns(self.grid, self._inspector, self._cube)
        self._pages = Pages()
        self._pages.addWidget(table_page)
        layout = column(
            self._scoreboard,
            self._tour,
            self._bar,
            self._pages,
            gap=theme.GAP - 2,
            margin=theme.GAP,
        )
        layout.setStretchFactor(self._pages, 1)
        self.setCentralWidget(scrolling(holding(layout), sideways=True))
        self.grid.table.setFocus()

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.model.study.table.title} – bgstudy")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._load_panels)

    def _load_panels(self) -> None:
        from bgstudy.ui.shell.panels import Panels, Places

        places = Places(
            self._menus,
            self._scoreboard,
            self._tour,
            self._bar,
            self._pages,
            self._inspector,
            self._cube,
        )
        self.panels = panels = Panels(self, self.model, self.home, places)
        self.repaint()
        panels.load_plots()
        self.setAcceptDrops(True)
        self.loaded.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.panels:
            self.panels.fit(self.width())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        assert self.panels is not None  # drops are accepted only from then
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            self.panels.commands.take_file(Path(files[0]))
        else:
            self.panels.commands.take_text(event.mimeData().text())
        event.acceptProposedAction()

    def _save(self) -> None:
        if self._tour.isHidden():
            self.home.preferences.geometry = bytes(self.saveGeometry().toHex().data()).decode()
            with suppress(FileError):  # a read-only home must not keep the window from closing
                self.home.save(self.model.study)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.panels and self.panels.tour:
            self.panels.tour.finish()
        self._save()
        self._autosave.stop()
        super().closeEvent(event)

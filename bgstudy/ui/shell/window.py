"""The main window. It loads in stages: the grid, the other panels, the plot, and the commands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal

from bgstudy.store.home import Home
from bgstudy.study.state import Study
from bgstudy.ui.shell.frame import Frame
from bgstudy.ui.widgets import theme

if TYPE_CHECKING:
    from collections.abc import Sequence

    from PySide6.QtGui import (
        QCloseEvent,
        QDragEnterEvent,
        QDragMoveEvent,
        QDropEvent,
        QPaintEvent,
        QResizeEvent,
    )

    from bgstudy.ui.shell.features import Features
    from bgstudy.ui.shell.panels import Panels


def _accept_as_copy(event: QDropEvent) -> bool:
    """After a drop that was accepted as a move, the other program would delete what it gave."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(bool(event.possibleActions() & Qt.DropAction.CopyAction))
    return event.isAccepted()


class MainWindow(Frame):
    """The frame, with the loading of its stages and the events that the system sends it."""

    loaded = Signal()

    def __init__(self, home: Home, study: Study, files: Sequence[str] = ()) -> None:
        super().__init__(home, study)
        self._files = list(files)
        self.panels: Panels | None = None
        self.features: Features | None = None
        self._painted = False
        self.model.changed.connect(self._show_title)
        self._show_title()
        saved = QByteArray.fromHex(home.preferences.geometry.encode(errors="ignore"))
        if saved.isEmpty() or not self.restoreGeometry(saved):
            self.resize(QSize(theme.em(100), theme.em(58)).boundedTo(self.screen().availableSize()))

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.model.study.table.title} – bgstudy")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._load_panels)

    def _load_panels(self) -> None:
        """Each stage is imported only once the one before it is on screen."""
        from bgstudy.ui.shell.panels import Panels

        self.panels = panels = Panels(self)
        self.repaint()
        from bgstudy.ui.cube.panel import CubePanel  # loads pyqtgraph, the slowest import

        self.cube = self.first_screen.cube.fill(CubePanel(self.model))
        QTimer.singleShot(0, self, lambda: self._load_features(panels))

    def _load_features(self, panels: Panels) -> None:
        from bgstudy.ui.shell.features import Features

        self.features = Features(self, panels)
        self.setAcceptDrops(True)
        self.loaded.emit()
        self.features.open_files(self._files)

    def open_file(self, file: str) -> None:
        """Open a file that the system has sent, as soon as the window can."""
        if self.features:
            self.features.open_files([file])
        else:
            self._files.append(file)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.panels:
            self.panels.fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.features:
            self.features.catch_up()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        assert self.features is not None  # drops are accepted only from then
        if _accept_as_copy(event):
            self.features.take_drop(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        if self.features:
            self.features.close()

"""Holds the current study, and tells every view when it changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from bgstudy.errors import BgstudyError
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.study.board_setup import BoardSetup
from bgstudy.study.cube_options import PlotOptions
from bgstudy.study.findings import Findings
from bgstudy.study.grid_options import GridOptions
from bgstudy.study.state import Study
from bgstudy.study.trail import Trail


class Model(QObject):
    """The study on view, with its past. `acted` comes just before `changed` if the user made it."""

    changed = Signal()
    acted = Signal()
    refused = Signal(str)
    told = Signal(str)

    def __init__(self, study: Study, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.trail = Trail(study)

    @property
    def study(self) -> Study:
        return self.trail.study

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Bad input inside this block becomes a message."""
        try:
            yield
        except BgstudyError as error:
            self.changed.emit()  # puts back any control that shows the refused value
            self.refused.emit(str(error))

    def step(self, move: Callable[[Trail], Trail]) -> None:
        with self.reporting():
            self.trail = move(self.trail)
            self.acted.emit()
            self.changed.emit()

    def apply(self, change: Callable[[Study], Study]) -> None:
        self.step(lambda trail: trail.to(change(trail.study)))

    def found(self, findings: Findings) -> None:
        """Take in what the window has worked out, which leaves the trail and any message alone."""
        self.trail = self.trail._replace(study=replace(self.study, findings=findings))
        self.changed.emit()

    def show_tab(self, tab: str) -> None:
        self.apply(lambda study: study.on_tab(tab))

    def change_scoreboard(self, change: Callable[[Scoreboard], Scoreboard]) -> None:
        self.apply(lambda study: study.showing(change(study.scoreboard)))

    def change_grid(self, change: Callable[[GridOptions], GridOptions]) -> None:
        self.apply(lambda study: replace(study, grid=change(study.grid)))

    def change_plot(self, change: Callable[[PlotOptions], PlotOptions]) -> None:
        self.apply(lambda study: replace(study, plot=change(study.plot)))

    def change_setup(self, change: Callable[[BoardSetup], BoardSetup]) -> None:
        self.apply(lambda study: study.with_setup(change(study.setup)))

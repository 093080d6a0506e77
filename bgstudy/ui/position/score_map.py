"""The position at every score, filling in as each is solved."""

from PySide6.QtWidgets import QWidget

from bgstudy.match.score import Score
from bgstudy.position.analysis import Action
from bgstudy.position.engine import NAME
from bgstudy.ui.position.progress import Progress
from bgstudy.ui.shell.model import Model
from bgstudy.ui.shell.worker import Worker
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.grid_table import GridTable
from bgstudy.ui.widgets.layout import column, steady
from bgstudy.ui.widgets.legend import Swatches
from bgstudy.views.position.score_map import map_key, map_view, map_work, solve_map


class ScoreMap(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._key: object = None
        self._problem = ""
        self.solved: dict[Score, Action | None] = {}
        self._exact: dict[Score, bool] = {}
        self.worker = Worker(self)
        self.worker.produced.connect(self._add)
        self.worker.failed.connect(self._halt)
        self.table = GridTable("The right cube action at each score")
        self.table.chosen.connect(lambda score: model.apply(lambda study: study.at(score)))
        self.swatches, self.progress = Swatches(), Progress(self.worker)
        self.progress.cancelled.connect(lambda: self._halt("You cancelled the map."))
        self.note = label(scale=0.82, role=theme.MUTED, wrap=True)
        steady(self.note)
        self.resume = button("Carry on", self._resume, "Solve the scores that are still empty.")
        layout = column(
            self.table, self.swatches, self.note, self.progress, self.resume, gap=theme.TIGHT
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self, may_work: bool) -> None:
        """The position's own verdict comes first, so the map waits while that is being worked out."""
        study = self._model.study
        if (key := map_key(study)) != self._key:
            self.worker.cancel()
            self._key, self._problem, self.solved, self._exact = key, "", {}, {}
            self._paint()
        if not may_work:
            self.worker.cancel()
        elif not (self.worker.busy or self._problem) and (work := map_work(study, self._exact)):
            self.worker.start(lambda progress: solve_map(study, work, progress))
        self.table.show_selection(study.score)

    def _add(self, cell: tuple[Score, Action | None, bool]) -> None:
        score, action, exact = cell
        self.solved[score], self._exact[score] = action, exact
        self._paint()

    def _halt(self, problem: str) -> None:
        self._problem = problem
        self._paint()

    def _resume(self) -> None:
        self._problem = ""
        self._paint()
        self.refresh(may_work=True)

    def _paint(self) -> None:
        view, exact = map_view(self._model.study, self.solved), list(self._exact.values())
        self.table.show_view(view)
        self.swatches.show_legend(view.legend)
        source = (
            "Exact."
            if all(exact)
            else f"{sum(exact)} exact so far; the rest by {NAME}."
            if any(exact)
            else f"By {NAME}."
        )
        self.note.setText(" ".join(filter(None, (view.title, source * bool(exact), self._problem))))
        self.resume.setVisible(bool(self._problem))

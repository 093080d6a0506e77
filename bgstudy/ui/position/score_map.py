"""The position at every score, filling in as each is solved."""

from collections.abc import Hashable

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Source
from bgstudy.engine.evaluate import Request
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.study.on_view import MAP_DETAIL
from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.shell.analyses import Priority
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.grid_table import GridTable
from bgstudy.ui.widgets.layout import column, steady
from bgstudy.ui.widgets.legend import Swatches
from bgstudy.ui.widgets.progress import Progress
from bgstudy.views.position.score_map import map_key, map_positions, map_requests, map_view


class ScoreMap(Detail):
    key, name = MAP_DETAIL, "Score map"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._model = model = desk.model
        self._mapped: Hashable = None
        self._problem = ""
        self._positions: dict[Score, Position] = {}
        self._to_do: dict[Request, Score] = {}
        self.solved: dict[Score, Analysis] = {}
        self.order = desk.analyses.order(Priority.ON_VIEW)
        self.order.produced.connect(self._add)
        self.order.failed.connect(self._halt)
        self.table = GridTable("The right action at each score")
        self.table.chosen.connect(lambda score: model.apply(lambda study: study.at(score)))
        self.swatches, self.progress = Swatches(), Progress(self.order)
        self.progress.cancelled.connect(lambda: self._halt("You cancelled the map."))
        self.note = label(scale=0.82, role=theme.MUTED, wrap=True)
        steady(self.note)
        self.resume = button("Carry on", self._resume, "Solve the scores that are still empty.")
        layout = column(
            self.table, self.swatches, self.note, self.progress, self.resume, gap=theme.TIGHT
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def applies(self, study: Study) -> bool:
        return True

    def show_study(self, study: Study) -> bool:
        if (key := map_key(study)) != self._mapped:
            self.order.cancel()
            self._mapped, self._problem, self.solved = key, "", {}
            self._positions = map_positions(study)
            self._to_do = map_requests(study, self._positions)
            self._paint()
        if self._to_do and not (self.order.busy or self._problem):
            self.order.start(self._to_do)
        self.table.show_selection(study.score)
        return True

    def stop(self) -> None:
        self.order.cancel()

    def _add(self, request: Request, analysis: Analysis) -> None:
        score = self._to_do.pop(request)
        if score not in self.solved or analysis.source is Source.EXACT:  # a sketch may come late
            self.solved[score] = analysis
        self._paint()
        if not self._to_do:  # so that it can be printed
            study = self._model.study
            finished = self._mapped, self.table.grid.view
            self._model.found(study.findings._replace(score_map=finished))

    def _halt(self, problem: str) -> None:
        self._problem = problem
        self._paint()

    def _resume(self) -> None:
        self._halt("")
        self.show_study(self._model.study)

    def _paint(self) -> None:
        view = map_view(self._model.study, self._positions, self.solved)
        self.table.show_view(view)
        self.swatches.show_legend(view.legend)
        self.note.setText(" ".join(filter(None, (view.title, view.legend.note, self._problem))))
        self.resume.setVisible(bool(self._problem))

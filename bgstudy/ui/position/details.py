"""The reasons behind a verdict: the waterfall, the rolls, the score map and the cube plot."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QStackedWidget, QTreeWidget, QTreeWidgetItem

from bgstudy.position.analysis import Analysis
from bgstudy.position.bearoff.size import why_not_exact
from bgstudy.ui.cube.efficiency import EfficiencyControl
from bgstudy.ui.position.score_map import ScoreMap
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Tabs, label
from bgstudy.ui.widgets.layout import Panel, column, holding, scrolling, steady
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.cube.plots import take_plot
from bgstudy.views.position.explanation import explain, waterfall
from bgstudy.views.position.rolls import roll_table
from bgstudy.working import Working

_DETAILS = {"why": "Why", "rolls": "The 21 rolls", "map": "Score map", "plot": "Cube plot"}
_FIGURES = (1, 4, 5)


class Details(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._listed: Analysis | None = None
        self.tabs = Tabs("Details", _DETAILS, lambda key: model.set(detail=key), theme.SMALL)
        self.chart, self.plot = PlotView("How the take point is built up"), PlotView("Cube plot")
        self.explanation = WorkingView("Why it is a take or a pass", theme.SMALL)
        why = column(self.chart, scrolling(self.explanation))
        why.setStretch(0, 4)
        why.setStretch(1, 5)
        self.caption = label(scale=theme.SMALL, wrap=True)
        self.rolls = QTreeWidget()
        self.rolls.setRootIsDecorated(False)
        self.rolls.setAccessibleName("The 21 rolls")
        self.rolls.setAlternatingRowColors(True)
        self.rolls.setFont(theme.font(theme.SMALL))
        self.map = ScoreMap(model)
        self.reason = label(scale=theme.LARGE, role=theme.MUTED, wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        steady(self.caption)
        self._stage = QStackedWidget()
        for page in (
            holding(why),
            holding(column(self.caption, self.rolls)),
            self.map,
            self.plot,
            self.reason,
        ):
            self._stage.addWidget(page)
        self.efficiency = EfficiencyControl(model)
        self.setLayout(
            column(self.tabs, self._stage, self.efficiency, gap=theme.TIGHT, margin=theme.WIDE - 2)
        )

    def refresh(self, waiting: bool) -> None:
        study = self._model.study
        self.tabs.show_key(study.detail)
        if study.detail == "map":
            self.map.refresh(may_work=not waiting)
            shown = True
        else:
            self.map.worker.cancel()
            shown = self._show_rolls() if study.detail == "rolls" else self._show_formula()
        self._stage.setCurrentIndex(list(_DETAILS).index(study.detail) if shown else len(_DETAILS))
        self.reason.setText("" if waiting else self._why_empty())
        self.efficiency.setVisible(shown and study.detail in ("why", "plot"))
        self.efficiency.refresh()

    def _why_empty(self) -> str:
        study = self._model.study
        if study.detail == "rolls" and (reason := why_not_exact(study.board)):
            return f"{reason} Rolls are listed for exact answers only."
        return study.position.why_no_cube or "There are no figures to explain."

    def _show_formula(self) -> bool:
        study = self._model.study
        explanation = study.analysis and explain(study.analysis, study.efficiency, study.decimals)
        if not explanation:
            return False
        if study.detail == "plot":
            self.plot.show_plot(take_plot(study.with_chances_of_position())._replace(handle=None))
        else:
            self.chart.show_plot(waterfall(explanation, study.decimals))
            working = explanation.working
            self.explanation.show_working(Working("", note=working.note), working._replace(note=""))
        return True

    def _show_rolls(self) -> bool:
        analysis = self._model.study.own_analysis
        if analysis is None or not analysis.rolls:
            return False
        if analysis is not self._listed:
            self._listed, table = analysis, roll_table(analysis)
            self.caption.setText(table.caption)
            self.rolls.clear()
            self.rolls.setHeaderLabels(table.headings)
            items = [QTreeWidgetItem(self.rolls, row) for row in (table.total, *table.rows)]
            for index in range(len(table.headings)):
                items[0].setFont(index, theme.font(theme.SMALL, bold=True))
            for item in (self.rolls.headerItem(), *items):
                item.setTextAlignment(2, Qt.AlignmentFlag.AlignCenter)
                for index in _FIGURES:
                    item.setTextAlignment(
                        index, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                    )
            header = self.rolls.header()
            header.setStretchLastSection(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            header.setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        return True

"""The two views that explain a position by the take-point formula."""

from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.layout import column, scrolling
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.cube.plots.take import TAKE
from bgstudy.views.position.explanation import explain, waterfall
from bgstudy.working import Working


class Why(Detail):
    key, name, has_slider = "why", "Why", True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chart = PlotView("How the take point is built up")
        self.explanation = WorkingView("Why it is a take or a pass", theme.SMALL)
        layout = column(self.chart, scrolling(self.explanation))
        layout.setStretch(0, 4)
        layout.setStretch(1, 5)
        self.setLayout(layout)

    def show_study(self, study: Study) -> bool:
        explanation = study.analysis and explain(study.analysis, study.efficiency, study.decimals)
        if explanation:
            self.chart.show_plot(waterfall(explanation, study.decimals))
            working = explanation.working
            self.explanation.show_working(Working("", note=working.note), working._replace(note=""))
        return bool(explanation)


class OnThePlot(Detail):
    key, name, has_slider = "plot", "Cube plot", True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.plot = PlotView("Cube plot")
        self.setLayout(column(self.plot))

    def show_study(self, study: Study) -> bool:
        explanation = study.analysis and explain(study.analysis, study.efficiency)
        if explanation:
            self.plot.show_plot(TAKE.draw(study)._replace(handle=None))
        return bool(explanation)

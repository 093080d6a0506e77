"""The two views that explain a position by the formulas."""

from collections.abc import Hashable

from bgstudy.analysis.choices import Role
from bgstudy.study.on_view import WHY_DETAIL
from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.position.look_ahead import LookAhead
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, caption
from bgstudy.ui.widgets.layout import STRETCH, column, row, scrolling
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.cube.plots.take import TAKE
from bgstudy.views.position.why import QUESTIONS, explain, first_to_explain
from bgstudy.working import Working


class Why(Detail):
    """The reasons for a verdict. It opens on the decision that the user came for, or the close one."""

    key, name, has_slider = WHY_DETAIL, "Why", True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._model, self._ahead = desk.model, LookAhead(desk)
        self._explained: Hashable = None
        self.decision = Choice(
            "Decision",
            "Whose decision to explain.",
            QUESTIONS,
            lambda _: self.show_study(self._model.study.following_position()),
        )
        self.decision.setFont(theme.font(theme.SMALL))
        self.chart = PlotView("The decision as a chart")
        self.explanation = WorkingView("Why this is the right action", theme.SMALL, theme.GAP)
        top = row(caption("Explain", self.decision, theme.SMALL), self.decision, STRETCH)
        layout = column(top, self.chart, scrolling(self.explanation), gap=theme.TIGHT)
        layout.setStretch(1, 4)
        layout.setStretch(2, 6)
        self.setLayout(layout)

    def show_study(self, study: Study) -> bool:
        analysis = study.analysis
        if analysis is None:
            return False
        if (
            explained := (study.position.key, analysis.values, study.setup.role)
        ) != self._explained:
            self._explained = explained
            self.decision.show_key(first_to_explain(analysis, study.setup.role))
        decision, what_if = self.decision.key, study.switch.efficiency
        explanation = explain(analysis, decision, what_if, study.exchanges, study.decimals)
        if explanation is None:
            return False
        if decision is Role.DOUBLER:
            self._ahead.follow(study)
        self.chart.show_plot(explanation.plot._replace(handle=None))
        self.explanation.show_working(Working("", note=explanation.summary), *explanation.workings)
        return True

    def stop(self) -> None:
        self._ahead.order.cancel()


class OnThePlot(Detail):
    key, name, has_slider = "plot", "Cube plot", True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.plot = PlotView("Cube plot")
        self.setLayout(column(self.plot))

    def show_study(self, study: Study) -> bool:
        explanation = study.analysis and explain(study.analysis, Role.TAKER)
        if explanation:
            self.plot.show_plot(TAKE.draw(study)._replace(handle=None))
        return bool(explanation)

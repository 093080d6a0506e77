"""The views that explain a position by its checkers and by the formulas."""

from collections.abc import Hashable

from bgstudy.analysis.choices import Role
from bgstudy.display.why import WhyParts
from bgstudy.game.board import Board
from bgstudy.reading import Weights
from bgstudy.reading.gammon_card import card_serves, gammon_card
from bgstudy.study.on_view import GAMMONS_DETAIL, WHY_DETAIL
from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.position.look_ahead import LookAhead
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, caption
from bgstudy.ui.widgets.layout import STRETCH, column, row, scrolling
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.why_view import WhyView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.cube.plots.take import TAKE
from bgstudy.views.position.why import QUESTIONS, explain, first_to_explain, reading_of, voices_for
from bgstudy.working import Working

_ABOUT_THE_CARD = (
    "The card is a way to estimate the gammons at the board, and is typically 7 points out. Point at "
    "a line to see the checkers that it counts."
)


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
        self.explanation = WhyView(desk.analyses, "Why this is the right action")
        self.explanation.pointed.connect(self.pointed)
        self.explanation.weighed.connect(self._keep_weights)
        top = row(caption("Explain", self.decision, theme.SMALL), self.decision, STRETCH)
        self.setLayout(column(top, self.explanation, gap=theme.TIGHT))

    def _keep_weights(self, board: Board, weights: Weights) -> None:
        """A printed view gives the same reasons as the window."""
        self._model.found(self._model.study.findings._replace(weighed=(board, weights)))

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
        if explanation is None and (study.position.why_no_cube or analysis.action is None):
            return False
        parts = WhyParts(
            reading=reading_of(analysis, voices_for(study.setup.on_roll), study.weights)
        )
        if explanation:
            words = (Working("", note=explanation.summary),)
            parts = parts._replace(words=words, plot=explanation.plot, sums=explanation.workings)
        else:
            parts = parts._replace(words=(Working("", note=self.why_empty(study)),))
        self.explanation.show_why(parts)
        if explanation and decision is Role.DOUBLER:
            self._ahead.follow(study)
        return True

    def stop(self) -> None:
        self._ahead.order.cancel()


class GammonCard(Detail):
    key, name = GAMMONS_DETAIL, "Gammons"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.card = WorkingView("The gammon card", theme.SMALL)
        self.card.pointed.connect(self.pointed)
        self.setLayout(column(scrolling(self.card)))

    def applies(self, study: Study) -> bool:
        return super().applies(study) and card_serves(study.position.board)

    def show_study(self, study: Study) -> bool:
        chances = study.analysis and study.analysis.chances
        if not chances:
            return False
        card = gammon_card(study.position.board, voices_for(study.setup.on_roll), *chances[:2])
        self.card.show_working(card, Working("", note=_ABOUT_THE_CARD))
        return True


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

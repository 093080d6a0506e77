"""The cube panel: the take point, one plot, and the controls that move it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from bgstudy.course.glossary import Term
from bgstudy.cube.kinds import KINDS
from bgstudy.match.scoreboard import Side
from bgstudy.ui.cube.efficiency import EfficiencyControl
from bgstudy.ui.cube.percent_box import PercentBox
from bgstudy.ui.cube.rates import RatesPanel
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, Choice, Fold, Tabs, caption, label, show_value
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, holding, row, scrolling, steady
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.cube.answer import (
    cube_answer,
    cube_verdict,
    cube_working,
    in_your_head,
    plot_of,
    why_no_plot,
    wins_on_view,
    with_wins_on_view,
)
from bgstudy.views.cube.plots import PLOTS
from bgstudy.views.cube.rates import kind_in_words
from bgstudy.views.table.overlay import Uses
from bgstudy.views.table.shown import grid_uses

_ROOM_FOR_BOTH = 48  # ems of height, from which the working stands under the plot
_VERDICT_ROLES = {True: theme.TAKE, False: theme.PASS, None: theme.Role.WindowText}


class CubePanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._make_answer()
        self._make_plot()
        self._make_controls()
        answer = row(self.figure, column(self.assumes, self.beneath, gap=0), gap=theme.WIDE)
        answer.setStretch(1, 1)
        top = row(self.heading, self.switch, self.taker)
        top.setStretch(0, 1)
        kind = caption("Kind of position", self.kind, theme.SMALL, "Alt+K")
        kind.setMinimumWidth(theme.em(2))  # with a large font, it is the one to give way
        layout = column(
            top,
            answer,
            self.tabs,
            self._stage,
            self._working_area,
            self.note,
            self.verdict,
            self.efficiency,
            row(kind, self.kind, STRETCH, self.wins_caption, self.wins),
            row(self.show_working, self.show_rates, STRETCH, self.whole_range),
            self.rates,
            gap=2,
            margin=theme.WIDE - 2,
        )
        layout.setStretchFactor(self._stage, 3)
        layout.setStretchFactor(self._working_area, 2)
        self.setLayout(layout)
        model.changed.connect(self.refresh)

    def _make_answer(self) -> None:
        model = self._model
        self.heading = label(bold=True)
        self.figure = label(scale=theme.HUGE, bold=True)
        self.assumes = label(scale=theme.SMALL)
        self.beneath = label(scale=theme.SMALL, role=theme.MUTED)
        for text in (self.heading, self.assumes, self.beneath):
            steady(text)
        self.taker = Choice(
            "Who doubles",
            "With a centred cube either player can double. Only its owner can turn an owned one.",
            {Side.ME: "Opponent doubles", Side.OPPONENT: "You double"},
            lambda side: model.apply(lambda study: study.with_taker(side)),
        )
        self.taker.setFont(theme.font(theme.SMALL))
        self.switch = Check(
            "This position",
            "Use the wins and gammons of the position on the Position tab. Your own are kept, and "
            "come back when you untick this or go to another score.",
            lambda on: model.apply(lambda study: study.switched(on)),
        )

    def _make_plot(self) -> None:
        model = self._model
        names = {key: plot.name for key, plot in PLOTS.items()}
        self.tabs = Tabs(
            "Plot",
            names,
            lambda key: model.change_plot(lambda plot: plot._replace(key=key)),
            theme.SMALL,
        )
        self.tabs.tabBarClicked.connect(self._unfold_plot)
        for index, plot in enumerate(PLOTS.values()):
            self.tabs.setTabToolTip(index, plot.tip)
        self.plot = PlotView("Cube plot")
        self.plot.dragged.connect(lambda x, y: model.apply(lambda s: plot_of(s).drag(s, (x, y))))
        self.plot.held.connect(self._hold_axes)
        self.reason = label(scale=theme.LARGE, role=theme.MUTED, wrap=True)
        self.reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stage = QStackedWidget()
        self._stage.addWidget(self.plot)
        self._stage.addWidget(self.reason)
        self.head = WorkingView("In your head", 0.82)
        self.head.setToolTip(Term.HEAD_METHOD.meaning)
        self.working = WorkingView("Working for the cube", 0.82)
        side_by_side = row(self.head, self.working, gap=theme.WIDE)
        for place, (view, share) in enumerate(((self.head, 2), (self.working, 3))):
            steady(view)
            side_by_side.setStretch(place, share)
        self._working_area = scrolling(holding(side_by_side))
        self.note = label(scale=theme.SMALL, role=theme.MUTED, wrap=True)
        steady(self.note)

    def _make_controls(self) -> None:
        model = self._model
        self.efficiency = EfficiencyControl(
            lambda efficiency: model.apply(lambda study: study.with_efficiency(efficiency))
        )
        self.kind = Choice(
            "Kind of position",
            Term.KIND_OF_POSITION.meaning,
            {kind: kind.name for kind in KINDS.values()},
            lambda kind: model.apply(lambda study: study.with_gammons(kind)),
        )
        self.kind.explain({kind: kind_in_words(kind) for kind in KINDS.values()})
        self.kind.narrow(11)
        self.wins = PercentBox(
            "Winning chances",
            "That player's chance of winning this game. You can also drag the ring in the plot.",
            lambda wins: model.apply(lambda study: with_wins_on_view(study, wins)),
        )
        self.wins_caption = caption("", self.wins, theme.SMALL)
        self.verdict = label(scale=0.93, bold=True, wrap=True)
        steady(self.verdict)
        self.verdict.setContentsMargins(0, 2, 0, theme.TIGHT)
        self.verdict.setToolTip(f"<qt>Equity: {Term.NORMALISED_EQUITY.meaning}</qt>")
        self.show_working = Fold(
            "Working, and in your head",
            "The sums behind this figure, beside the way to reach it at the board.",
            self.refresh,
        )
        self.show_rates = Fold("Gammon rates", Term.GAMMON_RATE.meaning, self.refresh)
        self.whole_range = Check(
            "0 to 100%",
            "Show the whole plot, not only the part round the take point.",
            lambda on: model.change_plot(lambda plot: plot._replace(zoomed=not on)),
        )
        self.rates = RatesPanel(model)

    def _unfold_plot(self) -> None:
        self.show_working.setChecked(False)
        self.refresh()

    def _hold_axes(self, held: bool) -> None:
        shown = self.plot.shown
        held_range = shown.x.range if held and shown else None
        self._model.change_plot(lambda plot: plot._replace(held_range=held_range))

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        study = self._model.study
        answer, verdict, no_plot = cube_answer(study), cube_verdict(study), why_no_plot(study)
        self.heading.setText(answer.heading)
        self.figure.setText(answer.figure)
        self.assumes.setText(answer.assumes)
        self.beneath.setText(answer.beneath)
        self.taker.show_key(study.taker)
        self.taker.setEnabled(study.forced_taker is None)
        self.switch.setVisible(study.has_chances)
        self.switch.setChecked(study.follows_position)
        self.tabs.show_key(study.plot.key)
        self.efficiency.show_study(study, moves_grid=grid_uses(study, Uses.EFFICIENCY))
        self.kind.setPlaceholderText(
            "This position" if study.follows_position else "Your own rates"
        )
        self.kind.show_key(study.in_use.kind)
        whose, wins = wins_on_view(study)
        self.wins_caption.setText(whose)
        show_value(self.wins, round(100 * wins, 1))
        self.verdict.setText(verdict.text)
        self.verdict.setForegroundRole(_VERDICT_ROLES[verdict.takes])
        for widget in (self.verdict, self.wins_caption, self.wins):
            widget.setVisible(not no_plot)
        self.whole_range.setChecked(not study.plot.zoomed)
        self.whole_range.setVisible(plot_of(study).zooms and not no_plot)
        self._show_stage(no_plot)

    def _show_stage(self, no_plot: str | None) -> None:
        study, tall = self._model.study, self.height() >= theme.em(_ROOM_FOR_BOTH)
        working = not no_plot and (tall or self.show_working.isChecked())
        self.show_working.setVisible(not tall and not no_plot)
        self.rates.setVisible(self.show_rates.isChecked())
        if self.show_rates.isChecked():
            self.rates.refresh()
        self._working_area.setVisible(working)
        self._stage.setVisible(tall or not working)
        self._stage.setCurrentWidget(self.reason if no_plot else self.plot)
        self.reason.setText(no_plot or "")
        self.note.setText("" if no_plot else plot_of(study).note(study))
        self.note.setVisible(bool(self.note.text()) and not working)
        if working:
            self.head.show_working(in_your_head(study))
            self.working.show_working(*cube_working(study))
            if self.efficiency.reason.text() in self.working.text():
                self.efficiency.reason.clear()  # the working says it already
        if not no_plot:
            self.plot.show_plot(plot_of(study).draw(study))

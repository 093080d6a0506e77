"""A player's totals: what to study first, and the losses that say so."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from bgstudy.display.rows import Rows
from bgstudy.review.totals import MINE, PlayTotals, Selection, Totals, Whose
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Tabs, button, label
from bgstudy.ui.widgets.layout import STRETCH, Item, Panel, column, row, steady
from bgstudy.ui.widgets.plot_view import PlotView
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.views.matches import play_summary
from bgstudy.views.matches.summary import (
    DRILL,
    NO_TREND,
    by_kind,
    by_mistake,
    by_score,
    over_time,
    study_first,
)


def _panel(*items: Item) -> Panel:
    panel = Panel()
    panel.setLayout(column(*items, gap=theme.TIGHT, margin=theme.WIDE))
    return panel


class SummaryView(QWidget):
    errors_wanted = Signal(object)  # a Selection
    drill_wanted = Signal(object)  # a Selection
    overlay_wanted = Signal()
    print_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.advice = label(scale=1.05, wrap=True)
        steady(self.advice)
        self.worst = button(
            "Worst errors",
            lambda: self.errors_wanted.emit(Selection()),
            "List them, from all the matches.",
        )
        self.overlay = button(
            "My errors on the table", self.overlay_wanted.emit, "See at which scores you lose."
        )
        self.print = button(
            "Print the totals…", self.print_wanted.emit, "They follow a quiz of the worst errors."
        )
        top = Panel()
        title = label("What to study first", bold=True, role=theme.TAKE)
        top.setLayout(
            column(
                row(title, STRETCH, self.worst, self.overlay, self.print),
                self.advice,
                gap=theme.TIGHT,
                margin=theme.WIDE,
            )
        )
        self.mistakes, self.kinds = (
            RowsView("Losses by kind of error"),
            RowsView("Losses by kind of position"),
        )
        self.scores = RowsView("Losses by score")
        self._selections: dict[RowsView, list[Selection]] = {}
        for view in (self.mistakes, self.kinds, self.scores):
            view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
            view.opened.connect(partial(self._list_errors, view))
            view.clicked.connect(partial(self._click, view))
            key = QShortcut(QKeySequence("D"), view, context=Qt.ShortcutContext.WidgetShortcut)
            key.activated.connect(lambda view=view: self._drill(view, view.row))
        self._totals: tuple[Totals, PlayTotals] | None = None
        self.part = Tabs(
            "Part of the game",
            {"cube": "Cube", "plays": "Checkers"},
            lambda _: self._show_losses(),
            theme.SMALL,
        )
        self._how = label(
            "",
            0.82,
            role=theme.MUTED,
            wrap=True,
        )
        self.trend = PlotView("PR over time")
        self._no_trend = label(NO_TREND, role=theme.MUTED, wrap=True)
        self._no_trend.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stage = QStackedWidget()
        self._stage.addWidget(self._no_trend)
        self._stage.addWidget(self.trend)
        self._key = label(
            "",
            0.82,
            role=theme.MUTED,
            wrap=True,
        )
        losses = _panel(
            row(label("Where the losses are", bold=True), STRETCH, self.part),
            self.mistakes,
            self.kinds,
            self._how,
        )
        beside = column(
            _panel(label("The costliest scores for the cube", bold=True), self.scores),
            _panel(label("Over time", bold=True), self._stage, self._key),
        )
        beside.setStretch(0, 2)
        beside.setStretch(1, 3)
        self.kinds.setMinimumHeight(self.kinds.height_for(1))
        self.scores.setMinimumHeight(self.scores.height_for(1))
        self.trend.setMinimumHeight(theme.em(5))
        lower = row(losses, beside)
        for index in range(2):
            lower.setStretch(index, 1)
        layout = column(top, lower)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _click(self, view: RowsView, index: QModelIndex) -> None:
        on_drill = index.data() == DRILL
        (self._drill if on_drill else self._list_errors)(view, index.row())

    def _drill(self, view: RowsView, index: int) -> None:
        if index >= 0 and view.shown.rows[index][-1].text == DRILL:
            self.drill_wanted.emit(self._selections[view][index])

    def _list_errors(self, view: RowsView, index: int) -> None:
        self.errors_wanted.emit(self._selections[view][index])

    def _show_rows(self, view: RowsView, listed: tuple[Rows, list[Selection]]) -> None:
        rows, self._selections[view] = listed
        view.show_rows(rows, min(view.row, len(rows.rows) - 1))

    def _show_losses(self) -> None:
        assert self._totals is not None
        totals, plays = self._totals
        of_plays = bool(plays.by_theme) and self.part.currentIndex() == 1
        self._show_rows(
            self.mistakes, play_summary.by_theme(plays) if of_plays else by_mistake(totals)
        )
        self._show_rows(self.kinds, play_summary.by_kind(plays) if of_plays else by_kind(totals))
        self.mistakes.setFixedHeight(
            self.mistakes.height_for(len(self.mistakes.shown.rows)) + theme.GAP
        )
        drill = "" if of_plays else ", or its Drill (D) for fresh boards like them"
        self._how.setText(f"Click a row to list its errors{drill}.")

    def show_totals(self, totals: Totals, plays: PlayTotals, whose: Whose) -> None:
        self._totals, practice = (totals, plays), whose.practice
        share = "" if practice else play_summary.share_of_the_loss(plays)
        self.overlay.setVisible(whose == MINE)
        self.advice.setText(f"{study_first(totals)} {share}".strip())
        self.worst.setEnabled(totals.overall.errors > 0 or bool(plays.by_theme))
        self.print.setEnabled(self.worst.isEnabled())
        self.part.setVisible(bool(plays.by_theme))
        self._show_losses()
        self._show_rows(self.scores, by_score(totals))
        both = None if practice else play_summary.over_time(plays)
        plot = both or over_time(totals)
        self._key.setText(
            play_summary.TREND_KEY if both else "Under each bar are its last day and its decisions."
        )
        self._stage.setCurrentWidget(self.trend if plot else self._no_trend)
        self._key.setVisible(plot is not None)
        if plot:
            self.trend.show_plot(plot)

"""The selected score: the answer first, and the working beneath it."""

from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import flat_button, label
from bgstudy.ui.widgets.layout import Panel, column, row, scrolling, steady
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.table.shown import grid_of, inspect


class Inspector(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._model = model = desk.model
        self.heading = label(bold=True, wrap=True)
        self.figure = label(scale=theme.HUGE, bold=True)
        self.words = label(scale=theme.SMALL, role=theme.MUTED, wrap=True)
        self.working = WorkingView("Working for the selected score", theme.SMALL)
        for text in (self.heading, self.figure, self.words):
            steady(text)
        self.drill = flat_button(
            "Drill this",
            "Drill this",
            desk.drill_wanted.emit,
            "Ask me this figure in the drill (Ctrl+D).",
        )
        self.drill.setFont(theme.font(theme.SMALL))
        self.drill.setAutoRaise(False)
        figure = row(self.figure, self.drill)
        figure.setStretch(0, 1)
        answer = column(self.heading, figure, self.words, gap=0)
        layout = column(answer, scrolling(self.working), margin=theme.WIDE)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        model.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        inspection = inspect(self._model.study)
        self.heading.setText(inspection.heading)
        self.figure.setText(inspection.figure)
        self.figure.setToolTip(grid_of(self._model.study).tip)
        self.drill.setVisible(self._model.study.score is not None)
        self.words.setText(inspection.words)
        self.working.show_working(*inspection.sections)

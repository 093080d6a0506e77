"""The selected score: the answer first, the working beneath it, and then the briefing."""

from bgstudy.match.score import Score
from bgstudy.study.on_view import MATCHES_TAB
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.table.briefing import BriefingView
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Fold, button, flat_button, label
from bgstudy.ui.widgets.keys import key_name
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, holding, row, scrolling, steady
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.table.inspection import results
from bgstudy.views.table.overlay import Uses
from bgstudy.views.table.shown import grid_of, grid_uses, inspect

ERRORS_AT = wishes.Wish[[Score | None]](MATCHES_TAB)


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
            lambda: desk.ask(wishes.PIN),
            f"Ask me this figure in the drill ({key_name('Ctrl+D')}).",
        )
        self.drill.setFont(theme.font(theme.SMALL))
        self.drill.setAutoRaise(False)
        figure = row(self.figure, self.drill)
        figure.setStretch(0, 1)
        answer = column(self.heading, figure, self.words, gap=0)
        self.briefing = BriefingView()
        self.show_results = Fold(
            "Where this game leads", "What each result of this game is worth.", self.refresh
        )
        self.errors = button(
            "See these errors",
            lambda: desk.ask(ERRORS_AT, model.study.score),
            "Go through them on the Matches tab.",
        )
        self.errors.setFont(theme.font(theme.SMALL))
        body = holding(column(self.working, self.errors, self.briefing, STRETCH))
        layout = column(
            answer,
            scrolling(body),
            row(self.show_results, STRETCH),
            gap=theme.TIGHT,
            margin=theme.WIDE - 2,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        model.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        study = self._model.study
        inspection, playing = inspect(study), not study.scoreboard.finished
        self.heading.setText(inspection.heading)
        self.figure.setText(inspection.figure)
        self.figure.setToolTip(grid_of(study).tip)
        self.drill.setVisible(study.score is not None)
        self.words.setText(inspection.words)
        leads = (results(study),) if playing and self.show_results.isChecked() else ()
        self.working.show_working(*leads, *inspection.sections)
        found = study.findings.errors_at(study.score) if grid_uses(study, Uses.MY_ERRORS) else None
        self.errors.setVisible(found is not None and found.errors > 0)
        self.show_results.setVisible(playing)
        self.briefing.setVisible(playing)
        if playing:
            self.briefing.show_stakes(study.stakes())

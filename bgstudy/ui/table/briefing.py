"""The briefing for the selected score."""

from PySide6.QtWidgets import QWidget

from bgstudy.errors import TableError
from bgstudy.match.stakes import Stakes
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.comparison_view import ComparisonView
from bgstudy.ui.widgets.controls import describe, label
from bgstudy.ui.widgets.layout import column
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.briefing.advice import all_advice
from bgstudy.views.briefing.figures import briefing
from bgstudy.views.briefing.table import HOLDING_GAME, KEY, briefing_table
from bgstudy.working import Working

_TIP = (
    "The doubling point and the take point of each player in real games, in a race and in a middle "
    f"game, the wins from which to play on for a gammon, and what a gammon is worth. {KEY}"
)


class BriefingView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._stakes: Stakes | None = None
        self.figures = ComparisonView("Briefing")
        describe(self.figures, "Briefing", _TIP)
        self.holding_game = label(HOLDING_GAME, 0.8, role=theme.MUTED, wrap=True)
        self.advice = WorkingView("Advice", 0.84, gap=theme.TIGHT - 1)
        title = label("Before the game", theme.SMALL, bold=True, role=theme.TAKE)
        self.setLayout(
            column(
                title,
                column(self.figures, self.holding_game, gap=0),
                self.advice,
                gap=theme.TIGHT - 2,
            )
        )

    def show_stakes(self, stakes: Stakes) -> None:
        if stakes == self._stakes:
            return
        self._stakes = stakes
        try:
            found = briefing(stakes)
        except TableError as error:  # a score that this game can lead to is missing
            self.figures.hide()
            self.holding_game.hide()
            self.advice.show_working(Working("", note=str(error)))
            return
        self.figures.show_comparison(briefing_table(found))
        self.figures.show()
        self.holding_game.setVisible(bool(found.levels[0].offers))
        self.advice.show_working(*(Working("", note=text) for text in all_advice(found)))

"""The count of a race, beside its verdict."""

from bgstudy.study.on_view import RACE_DETAIL
from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.layout import column, scrolling
from bgstudy.ui.widgets.working_view import WorkingView
from bgstudy.views.position.race import race_workings
from bgstudy.views.position.verdict import seat_names


class RaceCount(Detail):
    key, name = RACE_DETAIL, "Race"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.working = WorkingView("The count of the race", 0.93, theme.GAP)
        self.setLayout(column(scrolling(self.working), margin=theme.TIGHT))

    def applies(self, study: Study) -> bool:
        return study.race is not None

    def show_study(self, study: Study) -> bool:
        assert study.race is not None  # it is shown only where it applies
        self.working.show_working(*race_workings(study.race, study.position, seat_names(study)))
        return True

"""The 21 rolls with their best plays. The one that is selected is drawn on the board."""

from PySide6.QtGui import QHideEvent

from bgstudy.paint.board import NOTHING, Pointing
from bgstudy.study.on_view import ROLLS_DETAIL
from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.position.look_ahead import LookAhead
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import column, steady
from bgstudy.ui.widgets.rows_view import RowsView
from bgstudy.views.position.rolls import RollList, roll_list


class Rolls(Detail):
    key, name = ROLLS_DETAIL, "Rolls"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ahead = LookAhead(desk)
        self._listed: RollList | None = None
        self.caption = label(scale=theme.SMALL, wrap=True)
        steady(self.caption)
        self.rolls = RowsView("The 21 rolls")
        self.rolls.chosen.connect(self._show_play)
        self.setLayout(column(self.caption, self.rolls, gap=theme.TIGHT))

    def show_study(self, study: Study) -> bool:
        if study.analysis and not study.position.why_no_cube:
            self._ahead.follow(study)
        listed = roll_list(study)
        if listed and listed != self._listed:
            self.caption.setText(listed.caption)
            self.rolls.show_rows(listed.rows)
            self.pointed.emit(NOTHING)
        self._listed = listed
        return listed is not None

    def _show_play(self, row: int) -> None:
        assert self._listed is not None
        played = self._listed.plays[row]
        self.pointed.emit(Pointing(dice=played[0], paths=played[1]) if played else NOTHING)

    def why_empty(self, study: Study) -> str:
        if study.analysis is None or study.position.why_no_cube:
            return super().why_empty(study)
        return self._ahead.problem or "Working…"

    def stop(self) -> None:
        self._ahead.order.cancel()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.rolls.show_rows(self.rolls.shown)
        self.pointed.emit(NOTHING)

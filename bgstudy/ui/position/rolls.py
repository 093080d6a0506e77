"""A bear-off's first roll, listed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from bgstudy.analysis.analysis import Analysis
from bgstudy.engine.bearoff.size import why_not_exact
from bgstudy.study.state import Study
from bgstudy.ui.position.detail import Detail
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import column, steady
from bgstudy.views.position.rolls import roll_table

_FIGURES = (1, 4, 5)  # the columns that are set to the right


class Rolls(Detail):
    key, name = "rolls", "21 rolls"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._listed: Analysis | None = None
        self.caption = label(scale=theme.SMALL, wrap=True)
        self.rolls = QTreeWidget()
        self.rolls.setRootIsDecorated(False)
        self.rolls.setAccessibleName("The 21 rolls")
        self.rolls.setAlternatingRowColors(True)
        self.rolls.setFont(theme.font(theme.SMALL))
        steady(self.caption)
        self.setLayout(column(self.caption, self.rolls))

    def why_empty(self, study: Study) -> str:
        if reason := why_not_exact(study.setup.board):
            return f"{reason} Rolls are listed for exact answers only."
        return super().why_empty(study)

    def show_study(self, study: Study) -> bool:
        analysis = study.evaluated
        if analysis is None or not analysis.evaluation.rolls:
            return False
        if analysis is not self._listed:
            self._listed, table = analysis, roll_table(analysis)
            self.caption.setText(table.caption)
            self.rolls.clear()
            self.rolls.setHeaderLabels(table.headings)
            items = [QTreeWidgetItem(self.rolls, row) for row in (table.total, *table.rows)]
            for index in range(len(table.headings)):
                items[0].setFont(index, theme.font(theme.SMALL, bold=True))
            for item in (self.rolls.headerItem(), *items):
                item.setTextAlignment(2, Qt.AlignmentFlag.AlignCenter)
                for index in _FIGURES:
                    item.setTextAlignment(
                        index, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                    )
            header = self.rolls.header()
            header.setStretchLastSection(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            header.setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        return True

"""What stands above the Matches tab: the match on view, with its score sheet."""

from PySide6.QtCore import Qt

from bgstudy.display.rows import Rows
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row, steady
from bgstudy.ui.widgets.rows_view import RowsView


class MatchBanner(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.setPalette(theme.scoreboard_palette())
        self.title, self.lines = label(scale=1.4, bold=True), label(scale=0.93, role=theme.MUTED)
        for text in (self.title, self.lines):
            steady(text)
        self.games = RowsView("Score after each game")
        self.games.setSelectionMode(RowsView.SelectionMode.NoSelection)
        self.games.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.games.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.games.horizontalScrollBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.games.setFixedHeight(
            self.games.height_for(2) + self.games.horizontalScrollBar().sizeHint().height()
        )
        layout = row(
            column(STRETCH, self.title, self.lines, STRETCH, gap=0), self.games, gap=theme.WIDE
        )
        layout.setContentsMargins(2 * theme.WIDE, theme.TIGHT, 2 * theme.WIDE, theme.TIGHT)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_text(self, title: str, *lines: str, games: Rows | None = None) -> None:
        self.title.setText(title)
        self.lines.setText("\n".join(lines))
        self.games.setVisible(games is not None)
        if games:
            self.games.show_rows(games)
            self.games.setFixedWidth(min(self.games.horizontalHeader().length(), theme.em(30)))

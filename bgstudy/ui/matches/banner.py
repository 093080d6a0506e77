"""What stands above the list of matches: a title for what is on view, and its main figures."""

from PySide6.QtCore import Qt

from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import Panel, column, steady


class MatchBanner(Panel):
    """Its height is fixed, so that the list beneath stays put as the user goes through it."""

    def __init__(self) -> None:
        super().__init__()
        self.setPalette(theme.scoreboard_palette())
        self.title = label(scale=1.1, bold=True, wrap=True)
        self.lines = label(scale=0.85, wrap=True)
        self.lines.setAlignment(Qt.AlignmentFlag.AlignTop)
        for text in (self.title, self.lines):
            steady(text)
        layout = column(self.title, self.lines, gap=theme.TIGHT, margin=theme.WIDE - 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFixedHeight(theme.em(15))

    def show_text(self, title: str, *lines: str) -> None:
        self.title.setText(title)
        self.lines.setText("\n\n".join(lines))
        self.setAccessibleDescription(" ".join((title, *lines)))

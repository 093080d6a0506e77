"""What stands above the Drill tab."""

from PySide6.QtCore import Qt

from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, steady


class Banner(Panel):
    """Stands in for the scoreboard during the drill, where it would give answers away."""

    def __init__(self) -> None:
        super().__init__()
        self.setPalette(theme.scoreboard_palette())
        self.standing = label(scale=1.5, bold=True)
        motto = label(
            "Each card comes back just before you would forget it.",
            role=theme.MUTED,
        )
        for text in (self.standing, motto):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            steady(text)
        self.setLayout(column(STRETCH, self.standing, motto, STRETCH, gap=2))

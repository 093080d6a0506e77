"""The decks: which of them the plan draws on, how far each has got, and a button to drill it alone."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLabel

from bgstudy.drill.card import Deck, Group
from bgstudy.drill.decks import DECKS
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, button, flat_button, label
from bgstudy.ui.widgets.layout import STRETCH, Panel, column, row


class DeckList(Panel):
    wanted = Signal(str)
    pinned_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.checks: dict[str, Check] = {}
        self.buttons: dict[str, QAbstractButton] = {}
        self._met: dict[str, QLabel] = {}
        self.pinned = button(
            "Pinned cards…", self.pinned_wanted.emit, "See or unpin what you sent to the drill."
        )
        sides = (
            column(self._grid([group for group in Group if group.has_boards is boards]), STRETCH)
            for boards in (True, False)
        )
        about = label("The plan draws on the decks that are ticked.", role=theme.MUTED)
        lists = row(*sides, gap=2 * theme.WIDE)
        self.setLayout(column(row(about, STRETCH, self.pinned), lists, margin=theme.WIDE))

    def _grid(self, groups: list[Group]) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for group in groups:
            heading = label(group, bold=True, role=theme.TAKE)
            heading.setContentsMargins(0, theme.WIDE, 0, 0)
            grid.addWidget(heading, grid.rowCount(), 0, 1, 3)
            for deck in DECKS.values():
                if deck.group is group:
                    self._add(grid, deck)
        return grid

    def _add(self, grid: QGridLayout, deck: Deck) -> None:
        key, line = deck.key, grid.rowCount()
        self.checks[key] = Check(deck.name, deck.asks, self._choose, 0.93)
        self._met[key] = label(scale=0.82, role=theme.MUTED)
        self.buttons[key] = drill = flat_button(
            "Drill", f"Drill {deck.name}", partial(self.wanted.emit, key), deck.asks
        )
        drill.setAutoRaise(False)
        drill.setFont(theme.font(theme.SMALL))
        grid.addWidget(self.checks[key], line, 0)
        grid.addWidget(self._met[key], line, 1, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(drill, line, 2)

    def _choose(self, _: bool) -> None:
        left_out = tuple(key for key in DECKS if not self.checks[key].isChecked())
        self._desk.prefer(self._desk.home.preferences._replace(decks_left_out=left_out))

    def show_decks(self, met: Mapping[str, tuple[int, int | None]], pinned: int) -> None:
        self.pinned.setText(f"Pinned cards: {pinned:,}…")
        self.pinned.setVisible(pinned > 0)
        for key, check in self.checks.items():
            check.setChecked(key not in self._desk.home.preferences.decks_left_out)
        for key, (done, cards) in met.items():
            counted = f"{done:,} done" if cards is None else f"{done:,} of {cards:,}"
            self._met[key].setText(DECKS[key].when_empty if cards == 0 else counted)
            self.buttons[key].setEnabled(cards != 0)

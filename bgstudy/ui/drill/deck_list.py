"""The decks: which of them the plan draws on, how far each has got, and a button to drill it alone."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from bgstudy.drill.decks import DECKS
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, flat_button, label

_PLACES = 4  # in the grid for each deck: its name, its count, its button and a gap


class DeckList(QWidget):
    wanted = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.checks, self.buttons, self._met = {}, {}, {}
        grid, lines = QGridLayout(self), ceil(len(DECKS) / 2)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(theme.GAP)
        boards_first = sorted(DECKS.items(), key=lambda item: (item[1].facts, not item[1].daily))
        for number, (key, deck) in enumerate(boards_first):
            self.checks[key] = Check(deck.name, deck.asks, self._choose, 1.0)
            self._met[key] = label(scale=theme.SMALL, role=theme.MUTED)
            self.buttons[key] = flat_button(
                "Drill", f"Drill {deck.name}", partial(self.wanted.emit, key), deck.asks
            )
            self.buttons[key].setAutoRaise(False)
            self.buttons[key].setFont(theme.font(theme.SMALL))
            line, left = number % lines, _PLACES * (number // lines)
            grid.addWidget(self.checks[key], line, left)
            grid.addWidget(self._met[key], line, left + 1, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(self.buttons[key], line, left + 2)
            grid.setColumnStretch(left, 1)
        grid.setColumnMinimumWidth(_PLACES - 1, theme.WIDE)

    def _choose(self, _: bool) -> None:
        left_out = tuple(key for key, check in self.checks.items() if not check.isChecked())
        self._desk.prefer(self._desk.home.preferences._replace(decks_left_out=left_out))

    def show_decks(self, met: Mapping[str, tuple[int, int | None]]) -> None:
        for key, (done, cards) in met.items():
            self.checks[key].setChecked(key not in self._desk.home.preferences.decks_left_out)
            counted = f"{done:,} done" if cards is None else f"{done:,} of {cards:,}"
            self._met[key].setText(DECKS[key].when_empty if cards == 0 else counted)
            self.buttons[key].setEnabled(cards != 0)

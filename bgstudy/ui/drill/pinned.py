"""The cards that the user has sent to the drill, and a way to take them out again."""

from PySide6.QtWidgets import QListWidget

from bgstudy.drill.card import CardId, Material
from bgstudy.drill.catalogue import card_label
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, describe, label
from bgstudy.ui.widgets.dialog import Dialog
from bgstudy.ui.widgets.layout import STRETCH, column, row

_ABOUT = (
    "These cards come up whichever decks you choose. One that you unpin keeps its schedule, and "
    "comes up only with its deck."
)


class PinnedDialog(Dialog):
    def __init__(self, desk: Desk, material: Material) -> None:
        super().__init__(desk.window, "Pinned cards", (32, 26))
        self._desk, self._material = desk, material
        self._cards: list[CardId] = []
        self.list = QListWidget()
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        describe(self.list, "Pinned cards")
        self.unpin = button(
            "&Unpin", lambda: self.attempt(self._unpin), "Unpin the selected cards."
        )
        self.list.itemSelectionChanged.connect(self._enable)
        buttons = row(self.unpin, STRETCH, button("Close", self.reject))
        self.setLayout(
            column(label(_ABOUT, wrap=True), self.list, self.problem, buttons, margin=theme.WIDE)
        )
        self.attempt(self._list_cards)

    def _enable(self) -> None:
        self.unpin.setEnabled(bool(self.list.selectedItems()))

    def _list_cards(self) -> None:
        place = max(self.list.currentRow(), 0)
        self._cards = self._desk.home.history.pinned()
        self.list.clear()
        self.list.addItems([card_label(card, self._material) for card in self._cards])
        self.list.setCurrentRow(min(place, len(self._cards) - 1))
        self._enable()

    def _unpin(self) -> None:
        selected = [self._cards[index.row()] for index in self.list.selectedIndexes()]
        self._desk.home.history.unpin(*selected)
        self._desk.history_changed.emit()
        self._list_cards()

"""A card's board, and the one that may stand beside it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bgstudy.drill.card import Beside, Card
from bgstudy.drill.keys import RightPlay
from bgstudy.game.notation import paths
from bgstudy.paint.board import NOTHING, Pointing
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.board_view import BoardView
from bgstudy.ui.widgets.controls import label
from bgstudy.ui.widgets.layout import column, holding, row, steady
from bgstudy.ui.widgets.play_board import PlayBoard


class Boards(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.own, self.other = PlayBoard(), BoardView()
        self.other.setAccessibleName("The board to compare with")
        self.captions = label(bold=True, wrap=True), label(bold=True, wrap=True)
        for caption in self.captions:
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            steady(caption)
        self._left = holding(column(self.captions[0], self.other, gap=theme.TIGHT))
        right = holding(column(self.captions[1], self.own, gap=theme.TIGHT))
        self._marked = NOTHING
        layout = row(self._left, right)
        for side in (self._left, right):
            layout.setStretchFactor(side, 1)
        self.setLayout(layout)

    def show_card(
        self, card: Card, beside: Beside | None, hides_pips: bool, answered: bool
    ) -> None:
        """A play can be made on the board until it has been answered, and then the best is drawn."""
        assert card.position is not None
        self.own.end()
        self.own.show_position(card.position, card.on_roll)
        self._left.setVisible(beside is not None)
        self.captions[1].setVisible(beside is not None)
        self._marked = Pointing(beside.marks) if beside else NOTHING
        if answered and isinstance(card.key, RightPlay):
            self._marked = Pointing(paths=paths(card.position.board, card.key.plays[0].play))
        if beside:
            self.other.show_position(beside.position, card.on_roll)
            for caption, text in zip(self.captions, beside.captions, strict=True):
                caption.setText(text)
        for board in (self.own, self.other):
            board.hide_pips(hides_pips)
            board.point(self._marked)
        if not answered and isinstance(card.key, RightPlay):
            self.own.begin(card.position, card.on_roll)

    def point(self, pointing: Pointing) -> None:
        """The marks of a sentence stand in for those of the change, while it is pointed at."""
        if not self.own.making:
            self.own.point(self._marked._replace(marks=pointing.marks or self._marked.marks))

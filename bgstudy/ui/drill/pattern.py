"""An empty table to paint the corrections on."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from bgstudy.drill.keys import Pattern
from bgstudy.drill.painting import can_paint, next_colour, painting_view
from bgstudy.match.score import Score
from bgstudy.ui.widgets.grid_table import GridTable

HOW = "Click a cell to change its colour, or use the arrows with + and −, and 0 to clear. Enter marks it."
_STEPS = {"+": 1, "=": 1, "-": -1}


class PatternGrid(GridTable):
    finished = Signal()

    def __init__(self) -> None:
        super().__init__("Table to paint")
        self._key, self._marked = Pattern(3, {}), False
        self.painted: dict[Score, int] = {}
        self.chosen.connect(self.show_selection)

    def begin(self, key: Pattern) -> None:
        self._key, self._marked, self.painted = key, False, {}
        self._show()
        self.show_selection(Score(2, 3))

    def reveal(self) -> None:
        self._marked = True
        self._show()

    def _show(self) -> None:
        self.show_view(painting_view(self._key, self.painted, self._marked))

    def _paint(self, fix: int) -> None:
        if self.selected and can_paint(self.selected) and not self._marked:
            self.painted[self.selected] = max(-9, min(9, fix))
            self._show()

    def _now(self) -> int:
        return self.painted.get(self.selected, 0) if self.selected else 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self.indexAt(event.position().toPoint()) == self.currentIndex():
            self._paint(next_colour(self._now(), self._key))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finished.emit()
        elif text in _STEPS:
            self._paint(self._now() + _STEPS[text])
        elif text.isascii() and text.isdigit():
            self._paint(int(text) * (-1 if self._now() < 0 else 1))
        else:
            super().keyPressEvent(event)

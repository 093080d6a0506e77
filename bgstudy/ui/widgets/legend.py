"""What stands under a grid: its legend, and Neil's numbers."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bgstudy.course.glossary import Term
from bgstudy.display.grid import Legend
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import describe

_CENTRE = Qt.AlignmentFlag.AlignCenter
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class _Strip(QWidget):
    def __init__(self, lines: float) -> None:
        super().__init__()
        self.setFont(theme.font(theme.SMALL))
        self.setFixedHeight(round(lines * self.fontMetrics().height()))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(14), self.height())


class Swatches(_Strip):
    def __init__(self) -> None:
        super().__init__(1.15)
        self.setAccessibleName("Legend")
        self.legend = Legend()

    def show_legend(self, legend: Legend) -> None:
        if legend != self.legend:
            self.legend = legend
            self.setAccessibleDescription(
                " ".join([legend.caption, *(t for _, t in legend.swatches)])
            )
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, metrics = theme.colours(self), self.fontMetrics()
        widths = [metrics.horizontalAdvance(text) + theme.WIDE for _, text in self.legend.swatches]
        room = self.width() - sum(widths) - 2 * len(widths) - theme.GAP
        caption = metrics.elidedText(self.legend.caption, Qt.TextElideMode.ElideRight, room)
        left = metrics.horizontalAdvance(caption) + theme.GAP * bool(caption)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.muted)
            painter.drawText(self.rect(), _MIDDLE, caption)
            for (shade, text), width in zip(self.legend.swatches, widths, strict=True):
                box = QRectF(left + 0.5, 0.5, width - 1, self.height() - 1)
                painter.setPen(colours.rule)
                painter.setBrush(colours.shade(shade))
                painter.drawRoundedRect(box, 3, 3)
                painter.setPen(colours.text)
                painter.drawText(box, _CENTRE, text)
                left += width + 2


class NeilStrip(_Strip):
    """A strip of as many of Neil's numbers as fit, always including the one in use."""

    _NAMES = ("Trailer needs", "Neil's number")

    def __init__(self) -> None:
        super().__init__(2.1)
        describe(self, "Neil's numbers", Term.NEILS_NUMBERS.meaning)
        self.numbers: dict[int, str] = {}
        self.in_use: int | None = None

    def show_numbers(self, numbers: dict[int, str], in_use: int | None) -> None:
        if (numbers, in_use) != (self.numbers, self.in_use):
            self.numbers, self.in_use = numbers, in_use
            self.setAccessibleDescription(", ".join(f"{a}-away {n}" for a, n in numbers.items()))
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, line = theme.colours(self), self.height() // 2
        left = max(map(self.fontMetrics().horizontalAdvance, self._NAMES)) + theme.GAP
        aways = list(self.numbers)
        count = max(1, min(len(aways), (self.width() - left) // theme.em(1.9)))
        first = max(0, aways.index(self.in_use) + 1 - count) if self.in_use in aways else 0
        width = min((self.width() - left) // count, theme.em(3.4))
        plain, bold = self.font(), theme.font(0.95, bold=True)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.muted)
            for index, name in enumerate(self._NAMES):
                painter.drawText(QRect(0, index * line, left, line), _MIDDLE, name)
            for index, away in enumerate(aways[first : first + count]):
                box, used = QRect(left + index * width, 0, width - 2, line), away == self.in_use
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.accent if used else colours.wash)
                painter.drawRoundedRect(box.adjusted(0, 0, 0, line), 4, 4)
                painter.setFont(plain)
                painter.setPen(colours.background if used else colours.muted)
                painter.drawText(box, _CENTRE, str(away))
                painter.setFont(bold)
                painter.setPen(colours.background if used else colours.text)
                painter.drawText(box.translated(0, line - 1), _CENTRE, self.numbers[away])

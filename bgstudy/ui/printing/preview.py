"""A sheet's pages on screen, two at a time, painted by the code that prints them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bgstudy.sheets.compose import Sheet
from bgstudy.sheets.page import Page
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import button, label
from bgstudy.ui.widgets.layout import STRETCH, column, holding, row

_SIDE_BY_SIDE = 2


class _Spread(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.pages: list[Page] = []
        self.setMinimumSize(theme.em(18), theme.em(18))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colours(self).tint(0.25))
            for index, page in enumerate(self.pages):
                width = self.width() / len(self.pages)
                slot = QRectF(index * width, 0, width, self.height())
                scale = min(
                    (slot.width() - 2 * theme.GAP) / page.width,
                    (slot.height() - 2 * theme.GAP) / page.height,
                )
                paper = QRectF(0, 0, page.width * scale, page.height * scale)
                painter.save()
                painter.translate(slot.center() - paper.center())
                painter.fillRect(paper, page.colours.background)
                page.paint(painter, scale)
                painter.restore()


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sheet: Sheet | None = None
        self._first, self._spread, self._place = 0, _Spread(), label(role=theme.MUTED)
        self._earlier = button("Earlier pages", lambda: self._turn_to(self._first - _SIDE_BY_SIDE))
        self._later = button("Later pages", lambda: self._turn_to(self._first + _SIDE_BY_SIDE))
        self._turning = holding(row(self._earlier, STRETCH, self._place, STRETCH, self._later))
        self.setLayout(column(self._spread, self._turning))

    def show_sheet(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        self._turn_to(self._first if sheet and self._first < len(sheet.pages) else 0)

    def _turn_to(self, first: int) -> None:
        pages = self.sheet.pages if self.sheet else []
        self._first, last = first, min(len(pages), first + _SIDE_BY_SIDE)
        self._spread.pages = pages[first:last]
        self._spread.update()
        self._turning.setVisible(len(pages) > _SIDE_BY_SIDE)
        shown = f"Pages {first + 1} and {last}" if last > first + 1 else f"Page {last}"
        self._place.setText(f"{shown} of {len(pages)}")
        self._earlier.setEnabled(first > 0)
        self._later.setEnabled(last < len(pages))

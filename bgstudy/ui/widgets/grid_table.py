"""The grid on screen. It paints every cell in one loop, which is several times quicker than a delegate."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QResizeEvent,
    QStaticText,
)
from PySide6.QtWidgets import QAbstractButton, QFrame, QHeaderView, QTableView, QWidget

from bgstudy.display.grid import GridView, place_of
from bgstudy.match.score import Score
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.grid_model import GridModel, Index
from bgstudy.ui.widgets.layout import plain_widget

_SMALLEST, _LARGEST, _MARK = 0.74, 1.45, 0.8  # of the system's font; a mark, of its figure
_BARS = (Qt.ScrollBarPolicy.ScrollBarAlwaysOff, Qt.ScrollBarPolicy.ScrollBarAlwaysOn)


class _Type:
    """One font, with each text laid out once."""

    def __init__(self, font: QFont) -> None:
        self.font = font
        metrics = QFontMetricsF(font)
        self.digit = metrics.capHeight()
        self._rise = metrics.ascent() - self.digit / 2
        self._laid_out: dict[str, tuple[QStaticText, float]] = {}

    def draw(self, painter: QPainter, texts: Iterable[tuple[float, float, str]]) -> None:
        """Each centred on its point."""
        if len(self._laid_out) > 1200:
            self._laid_out.clear()
        painter.setFont(self.font)
        known, rise, draw = self._laid_out, self._rise - 0.5, painter.drawStaticText
        for x, y, text in texts:
            static, half = known.get(text) or self._lay_out(text)
            draw(int(x - half + 0.5), int(y - rise), static)

    def _lay_out(self, text: str) -> tuple[QStaticText, float]:
        static = QStaticText(text)
        static.setTextFormat(Qt.TextFormat.PlainText)
        static.prepare(font=self.font)
        self._laid_out[text] = static, static.size().width() / 2
        return self._laid_out[text]


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, table: "GridTable") -> None:
        super().__init__(orientation, table)
        self.setViewport(plain_widget())
        self.marked: int | None = None
        self.headings: list[str] = []
        self.setAccessibleName(
            "Opponent's points away"
            if orientation == Qt.Orientation.Horizontal
            else "Your points away"
        )
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setFont(theme.font(0.82, bold=True))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(2.1), theme.em(1.5))

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours, viewport = theme.colours(self), self.viewport()
        across = self.orientation() == Qt.Orientation.Horizontal
        with QPainter(viewport) as painter:
            painter.fillRect(viewport.rect(), colours.background)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, heading in enumerate(self.headings):
                start, size = self.sectionViewportPosition(place), self.sectionSize(place)
                box = (
                    QRect(start, 0, size, self.height())
                    if across
                    else QRect(0, start, self.width(), size)
                )
                if place == self.marked:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(colours.accent)
                    painter.drawRoundedRect(box.adjusted(1, 1, -2, -2), 4, 4)
                painter.setPen(colours.background if place == self.marked else colours.muted)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, heading)


class GridTable(QTableView):
    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setViewport(plain_widget())
        self.viewport().setBackgroundRole(theme.Role.Base)
        self.viewport().setAutoFillBackground(True)  # opaque, so nothing behind it is repainted
        self.grid = GridModel(self)
        self.selected: Score | None = None
        self.reachable: Mapping[Score, int] = {}
        self._following = False
        self._fitted: object = None
        self._figures = self._marks = _Type(self.font())
        self._headers = (
            _Header(Qt.Orientation.Vertical, self),
            _Header(Qt.Orientation.Horizontal, self),
        )
        self.setVerticalHeader(self._headers[0])
        self.setHorizontalHeader(self._headers[1])
        self.setModel(self.grid)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setMinimumSize(theme.em(14), theme.em(9))
        self.setAutoFillBackground(True)
        self.setBackgroundRole(theme.Role.Base)
        for corner in self.findChildren(QAbstractButton):
            corner.setMaximumSize(0, 0)  # Qt shows it again at every resize
            corner.setAccessibleName("Corner")

    def show_view(self, view: GridView) -> None:
        self.grid.show_view(view)
        for header in self._headers:
            header.headings = self.grid.headings
        self._fit()
        self.viewport().update()

    def show_selection(
        self, score: Score | None, reachable: Mapping[Score, int] | None = None
    ) -> None:
        index = self.grid.index(*place_of(score)) if score else QModelIndex()
        reachable = reachable or {}
        if (score, reachable, index) == (self.selected, self.reachable, self.currentIndex()):
            return
        for each in filter(None, (self.selected, score, *self.reachable, *reachable)):
            self.viewport().update(self._box(each).adjusted(-3, -3, 3, 3))
        self.selected, self.reachable = score, reachable
        for header, place in zip(
            self._headers, place_of(score) if score else (None, None), strict=True
        ):
            header.marked = place
            header.viewport().update()
        self._following = True
        self.setCurrentIndex(index)
        self._following = False

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._following:
            self.chosen.emit(self.grid.view.cells[current.row()][current.column()].score)

    def focusInEvent(self, event: QFocusEvent) -> None:
        QWidget.focusInEvent(self, event)  # the item view would select its first cell
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def keyboardSearch(self, _search: str) -> None:
        """Typing a digit should not jump to a cell that happens to start with it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        """Fill the space, with type to suit; scroll rather than shrink past legibility."""
        cells = self.grid.view.cells
        longest = max((len(cell.text) for row in cells for cell in row), default=0)
        if not cells or self._fitted == (fitted := (self.size(), len(cells), longest)):
            return
        self._fitted = fitted
        widest = QFontMetricsF(theme.font()).horizontalAdvance("0" * max(longest - 1, 3) + ".")
        least = QSize(round(widest * _SMALLEST) + 6, theme.em(1.6))
        room = self.size() - self._headers[0].sizeHint() - QSize(1, 1)
        bar = self.verticalScrollBar().sizeHint().width()
        spare = room - least * len(cells)
        narrow = spare.width() < bar * (spare.height() < 0)
        short = spare.height() < bar * narrow
        # Left to itself, each bar would stay to make room for the other.
        self.setHorizontalScrollBarPolicy(_BARS[narrow])
        self.setVerticalScrollBarPolicy(_BARS[short])
        width = max(least.width(), min((room.width() - bar * short) // len(cells), theme.em(8)))
        height = max(least.height(), min((room.height() - bar * narrow) // len(cells), width))
        scale = max(_SMALLEST, min(_LARGEST, 0.74 * width / widest, 0.46 * height / theme.em()))
        self._figures = _Type(theme.font(scale))
        self._marks = _Type(theme.font(max(0.66, min(0.9, _MARK * scale)), bold=True))
        self._headers[0].setDefaultSectionSize(height)
        self._headers[1].setDefaultSectionSize(width)

    def _box(self, score: Score) -> QRect:
        row, column = place_of(score)
        height, width = (header.defaultSectionSize() for header in self._headers)
        left, top = column * width - self.horizontalOffset(), row * height - self.verticalOffset()
        return QRect(left, top, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self._paint_cells(painter, event.region())
            self._paint_outlines(painter)

    def _paint_cells(self, painter: QPainter, dirty: QRegion) -> None:
        colours, cells = theme.colours(self), self.grid.view.cells
        height, width = (header.defaultSectionSize() for header in self._headers)
        left, top, count = -self.horizontalOffset(), -self.verticalOffset(), len(cells)

        def within(start: int, end: int, size: int) -> range:
            return range(max(0, start // size), min(count, end // size + 1))

        # A click spoils a few cells in two far corners, and none of those between.
        places = {
            (row, column)
            for part in dirty  # type: ignore[attr-defined]  # it iterates; the stubs do not say so
            for row in within(part.top() - top, part.bottom() - top, height)
            for column in within(part.left() - left, part.right() - left, width)
        }
        shown = [(left + c * width, top + r * height, cells[r][c]) for r, c in places]
        painter.fillRect(left, top, count * width, 2 * height, colours.wash)
        painter.fillRect(left, top, 2 * width, count * height, colours.wash)
        for x, y, cell in shown:
            if cell.look.shade:
                painter.fillRect(x, y, width, height, colours.shade(cell.look.shade))
        for place in (*range(count + 1), 2):
            rule = colours.faint if place == 2 else colours.rule
            painter.fillRect(left + place * width, top, 1, count * height, rule)
            painter.fillRect(left, top + place * height, count * width, 1, rule)
        figures, marks = self._figures, self._marks
        gap = min(4.0, (height - figures.digit - marks.digit) / 3.2)
        across, down, lift = (width + 1) / 2, (height + 1) / 2, (marks.digit + gap) / 2
        for faded, colour in ((True, colours.faint), (False, colours.text)):
            painter.setPen(colour)
            figures.draw(
                painter,
                [
                    (x + across, y + down - (lift if look.mark else 0), text)
                    for x, y, (_, _, text, look) in shown
                    if text and look.faded is faded
                ],
            )
        down += (figures.digit + gap) / 2
        marks.draw(
            painter,
            [(x + across, y + down, cell.look.mark) for x, y, cell in shown if cell.look.mark],
        )

    def _paint_outlines(self, painter: QPainter) -> None:
        colours, count = theme.colours(self), len(self.grid.view.cells)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for score, dots in self.reachable.items():
            if max(place_of(score)) < count:
                draw_reachable(painter, QRectF(self._box(score)), dots, self)
        if self.selected and max(place_of(self.selected)) < count:
            painter.setPen(QPen(colours.accent if self.hasFocus() else colours.text, 3.2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(
                QRectF(self._box(self.selected)).adjusted(0.5, 0.5, 0.5, 0.5), 4, 4
            )


def draw_reachable(painter: QPainter, box: QRectF, dots: int, widget: QWidget) -> None:
    """A thin frame, with one dot for a single game, two for a gammon and three for a backgammon."""
    accent = theme.colours(widget).accent
    painter.setPen(QPen(accent, 1, Qt.PenStyle.DotLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box.adjusted(1.5, 1.5, -0.5, -0.5))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(accent)
    radius = max(1.5, min(2.6, box.height() / 20))
    for dot in range(dots):
        centre = box.bottomLeft() + QPointF(3 + radius + dot * (2 * radius + 1), -1.5 - radius)
        painter.drawEllipse(centre, radius, radius)

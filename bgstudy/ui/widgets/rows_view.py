"""A list with columns, of any length, in which one row is selected."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from bgstudy.display.rows import Column, Field, Row, Rows
from bgstudy.ui.widgets import theme

_Index = QModelIndex | QPersistentModelIndex
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_TOP = QModelIndex()
_MEASURED = 200  # rows, by which the columns are sized
_PADDING = theme.GAP - 2


def _alignment(column: Column) -> Qt.AlignmentFlag:
    return _Align.AlignVCenter | (_Align.AlignRight if column.figures else _Align.AlignLeft)


def _field(row: Row, column: int) -> Field:
    return row[column] if column < len(row) else Field("")


class _Model(QAbstractTableModel):
    shown = Rows()

    def rowCount(self, _parent: _Index = _TOP) -> int:
        return len(self.shown.rows)

    def columnCount(self, _parent: _Index = _TOP) -> int:
        return len(self.shown.columns)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        field = _field(self.shown.rows[index.row()], index.column())
        return f"{field.text} {field.under}".strip()

    def headerData(
        self, section: int, _orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if section >= len(self.shown.columns):
            return None
        column = self.shown.columns[section]
        return {_Role.DisplayRole: column.name, _Role.ToolTipRole: column.tip or None}.get(
            _Role(role)
        )


class _Header(QHeaderView):
    def __init__(self, model: _Model) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._model = model
        self.setMinimumSectionSize(0)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + theme.TIGHT + 2)

    def paintSection(self, painter: QPainter, box: QRect, section: int) -> None:
        colours, column = theme.colours(self), self._model.shown.columns[section]
        painter.fillRect(box, colours.background)
        painter.fillRect(box.adjusted(0, box.height() - 1, 0, 0), colours.rule)
        painter.setPen(colours.muted)
        painter.drawText(box.adjusted(_PADDING, 0, -_PADDING, 0), _alignment(column), column.name)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "RowsView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, colours = self._view, theme.colours(self._view)
        field, column = (
            _field(view.shown.rows[index.row()], index.column()),
            view.shown.columns[index.column()],
        )
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, colours.shade(1 / 3) if view.hasFocus() else colours.rule)
        box = option.rect.adjusted(_PADDING, 2, -_PADDING, -2)
        lines = [(field.text, view.fonts[field.bold], colours.ink(field.ink))]
        if field.under:
            lines.append((field.under, view.under_font, colours.muted))
        box.setHeight(box.height() // len(lines))
        for text, font, colour in lines:
            painter.setFont(font)
            painter.setPen(colour)
            elided = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, _alignment(column), elided)
            box.translate(0, box.height())


class RowsView(QTableView):
    """`chosen` comes when the user moves to a row, and `opened` for Enter or a double click on it."""

    chosen = Signal(int)
    opened = Signal(int)

    def __init__(self, name: str, lines: int = 1) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._lines, self._showing = lines, False
        self._widths: list[int] = []
        self._model = _Model(self)
        self.setHorizontalHeader(_Header(self._model))
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setShowGrid(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(0)
        self.setFont(theme.font(theme.SMALL + 0.05 * (lines - 1)))
        self._take_font()
        self.selectionModel().currentRowChanged.connect(self._moved)
        self.doubleClicked.connect(lambda index: self.opened.emit(index.row()))

    def _take_font(self) -> None:
        self.fonts, self.under_font = {False: self.font(), True: self.font()}, theme.font(0.8)
        self.fonts[True].setBold(True)
        height = self._lines * (self.fontMetrics().height() + 1) + 4
        self.verticalHeader().setDefaultSectionSize(height)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._take_font()
            self._size_columns()

    @property
    def shown(self) -> Rows:
        return self._model.shown

    @property
    def row(self) -> int:
        """The selected row, or −1."""
        return self.currentIndex().row()

    def height_for(self, rows: int) -> int:
        return (
            self.horizontalHeader().sizeHint().height()
            + rows * self.verticalHeader().defaultSectionSize()
        )

    def _moved(self, index: QModelIndex) -> None:
        if index.isValid() and not self._showing:
            self.chosen.emit(index.row())

    def show_rows(self, rows: Rows, selected: int = -1) -> None:
        """The list keeps its place, unless another row is selected."""
        self._showing, before, place = True, self.row, self.verticalScrollBar().value()
        if rows != self.shown:
            self._model.beginResetModel()
            self._model.shown = rows
            self._model.endResetModel()
            self._size_columns()
            self.clearSpans()
            for index, row in enumerate(rows.first(_MEASURED)):
                if len(row) < len(rows.columns):
                    self.setSpan(index, 0, 1, len(rows.columns))
            self.setAccessibleDescription("\n".join(rows.lines(_MEASURED)))
        if selected != self.row:
            self.setCurrentIndex(self._model.index(selected, 0))
        if selected == before:
            self.updateGeometries()
            self.verticalScrollBar().setValue(place)
        self._showing = False

    def _width_of(self, field: Field) -> int:
        under = QFontMetrics(self.under_font).horizontalAdvance(field.under)
        return max(QFontMetrics(self.fonts[field.bold]).horizontalAdvance(field.text), under)

    def _size_columns(self) -> None:
        header, self._widths = self.horizontalHeader(), []
        for index, column in enumerate(self.shown.columns):
            if column.gives_way:
                header.setSectionResizeMode(index, header.ResizeMode.Stretch)
                self._widths.append(self._width_of(Field(f"{column.name} 0000")))
                continue
            full = (
                row for row in self.shown.first(_MEASURED) if len(row) == len(self.shown.columns)
            )
            fields = {Field(column.name), *(row[index] for row in full)}
            self._widths.append(max(map(self._width_of, fields)) + 2 * _PADDING + 2)
            header.setSectionResizeMode(index, header.ResizeMode.Fixed)
            header.resizeSection(index, self._widths[-1])
        self._hide_spare_columns()

    def _hide_spare_columns(self) -> None:
        lacking = sum(self._widths) - self.width() + self.verticalScrollBar().sizeHint().width()
        for index, column in reversed(list(enumerate(self.shown.columns))):
            self.setColumnHidden(index, hidden := column.spare and lacking > 0)
            lacking -= self._widths[index] if hidden else 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._hide_spare_columns()

    def keyboardSearch(self, _text: str) -> None:
        """Letters are left for the tab's own keys."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.row >= 0:
            self.opened.emit(self.row)
        else:
            super().keyPressEvent(event)

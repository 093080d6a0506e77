"""Workings, set as rows of label, sum and result."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QFont,
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from bgstudy.paint.board import NOTHING, Pointing
from bgstudy.ui.widgets import theme
from bgstudy.working import Marks, Working

_WRAP = Qt.TextFlag.TextWordWrap
_RIGHT = Qt.AlignmentFlag.AlignRight


class _Piece(NamedTuple):
    box: QRect
    flags: int
    text: str
    font: QFont
    colour: str
    marks: Marks = frozenset()


class WorkingView(QWidget):
    """While the pointer or the focus is on a line that speaks of the board, it has `pointed` there."""

    pointed = Signal(object)  # a Pointing

    def __init__(self, name: str, scale: float = 0.93, gap: int = theme.WIDE) -> None:
        super().__init__()
        self._gap = gap
        self.setAccessibleName(name)
        self._sections: Sequence[Working] = ()
        self._pieces: dict[int, list[_Piece]] = {}
        self._line: int | None = None  # among those that have marks
        self.setMouseTracking(True)
        self._take_font()
        self.setFont(theme.font(scale))
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        copy = QAction("Copy the working", self)
        copy.triggered.connect(lambda: QGuiApplication.clipboard().setText(self.text()))
        self.addAction(copy)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def _take_font(self) -> None:
        self._plain, self._bold = self.font(), self.font()
        self._bold.setBold(True)
        self._pieces.clear()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._take_font()
        super().changeEvent(event)

    def show_working(self, *sections: Working) -> None:
        if sections != self._sections:
            self._sections = sections
            self._pieces.clear()
            self.setAccessibleDescription(self.text())
            marked = any(each.marks or any(s.marks for s in each.steps) for each in sections)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if marked else Qt.FocusPolicy.NoFocus)
            self._point_at(0 if marked and self.hasFocus() else None, again=True)
            self.updateGeometry()
            self.update()

    @property
    def marked_lines(self) -> list[QRect]:
        pieces = self._laid_out(self.width())
        return [QRect(0, p.box.top(), self.width(), p.box.height()) for p in pieces if p.marks]

    def _point_at(self, line: int | None, again: bool = False) -> None:
        if line != self._line or (again and line is not None):
            self._line = line
            marks = [piece.marks for piece in self._laid_out(self.width()) if piece.marks]
            self.pointed.emit(NOTHING if line is None else Pointing(marks[line]))
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        lines = (line for line, box in enumerate(self.marked_lines) if box.contains(at))
        self._point_at(next(lines, None))

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def hideEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def focusInEvent(self, _event: QFocusEvent) -> None:
        self._point_at(0 if self.marked_lines else None)

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step and self.marked_lines:
            self._point_at(
                0 if self._line is None else (self._line + step) % len(self.marked_lines)
            )
        else:
            super().keyPressEvent(event)

    def text(self) -> str:
        lines = (line for s in self._sections for line in (s.title, *map(str, s.steps), s.note))
        return "\n".join(filter(None, lines))

    def _laid_out(self, width: int) -> list[_Piece]:
        if width not in self._pieces:
            if len(self._pieces) > 4:
                self._pieces.clear()
            pieces: list[_Piece] = []
            for section in self._sections:
                # Sentences about the board stand close together, as one paragraph.
                gap = 2 if section.marks and pieces and pieces[-1].marks else self._gap
                top = pieces[-1].box.bottom() + gap if pieces else 0
                pieces += self._section(section, top, width - 3)  # clear of a scroll bar
            self._pieces[width] = pieces
        return self._pieces[width]

    def _section(self, working: Working, top: int, width: int) -> Iterator[_Piece]:
        plain, bold = QFontMetrics(self._plain), QFontMetrics(self._bold)

        def wrapped(text: str, left: int, room: int, font: QFont, colour: str) -> _Piece:
            metrics = bold if font is self._bold else plain
            height = metrics.height()
            if metrics.horizontalAdvance(text) >= room - 1:
                height = metrics.boundingRect(QRect(0, 0, max(room, 1), 0), _WRAP, text).height()
            return _Piece(QRect(left, top, room, height), _WRAP, text, font, colour)

        if working.title:
            yield (piece := wrapped(working.title, 0, width, self._bold, "accent"))
            top += piece.box.height() + 2
        widths = [
            [plain.horizontalAdvance(text) + theme.GAP for text in step[:2]]
            for step in working.rows
        ]
        results = max((bold.horizontalAdvance(step.result) for step in working.rows), default=0)
        tab = max((label for label, _ in widths), default=0)
        for step, (label_width, sum_width) in zip(working.rows, widths, strict=True):
            (label, written, result), heading = step.columns, step not in working.steps
            font, ink = (self._plain, "muted") if heading else (self._bold, "text")
            room = width - bold.horizontalAdvance(result)
            yield _Piece(QRect(room, top, width - room, bold.height()), _RIGHT, result, font, ink)
            if working.headings and written:
                # A column of figures stands under its heading, and a long label wraps beside it.
                left = width - results - sum_width
                yield wrapped(written, left, room - left, self._plain, ink)
                piece = wrapped(label, 0, left - 2, self._plain, "muted")
                yield piece._replace(marks=step.marks)
                top += piece.box.height() + 1
                continue
            yield (piece := wrapped(label, 0, room, self._plain, "muted"))._replace(
                marks=step.marks
            )
            # Sums line up where they can, move left where they must, and else take their own line.
            left = min(tab, room - sum_width)
            if written and left < label_width:
                top, left, room = top + piece.box.height() - 2, theme.WIDE, width
            if written:
                yield (piece := wrapped(written, left, room - left, self._plain, ink))
            top += max(piece.box.height(), plain.height()) + 1
        if working.note:
            top += 2 * bool(working.steps)
            yield wrapped(working.note, 0, width, self._plain, "text")._replace(marks=working.marks)

    def heightForWidth(self, width: int) -> int:
        return max((piece.box.bottom() + 2 for piece in self._laid_out(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(16), 0)

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours = theme.colours(self)
        with QPainter(self) as painter:
            if self._line is not None:
                painter.fillRect(self.marked_lines[self._line], colours.shade(1 / 3))
            for box, flags, text, font, colour, _ in self._laid_out(self.width()):
                painter.setFont(font)
                painter.setPen(getattr(colours, colour))
                painter.drawText(box, flags, text)

"""A message that floats over the foot of the scoreboard, or with no scoreboard beside the menus."""

from PySide6 import QtGui
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from bgstudy.ui.widgets import theme

_SECONDS = {True: 20, False: 6}


class Notice(QLabel):
    def __init__(self, over: QWidget, tabs: QWidget) -> None:
        super().__init__(over.window())
        self._over, self._tabs = over, tabs
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMargin(theme.GAP)
        self.is_error = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def refuse(self, text: str) -> None:
        self.tell(text, error=True)

    def tell(self, text: str, error: bool = False) -> None:
        self.is_error = error
        self.setText(text)
        self.place()
        self.show()
        self.raise_()
        self._timer.start(1000 * _SECONDS[error])
        QtGui.QAccessible.updateAccessibility(
            QtGui.QAccessibleEvent(self, QtGui.QAccessible.Event.Alert)
        )

    def place(self) -> None:
        window, left, top, least = self.window(), theme.WIDE, 0, 0
        if self._over.isVisible():
            least = 2 * self.fontMetrics().lineSpacing()  # the sentence that it covers
            foot = self._over.mapTo(window, self._over.rect().bottomLeft()).y()
            top = max(0, foot - least - theme.TIGHT)
        else:
            left += self._tabs.mapTo(window, self._tabs.rect().topRight()).x()
        width = window.width() - left - theme.WIDE
        self.setGeometry(left, top, width, max(self.heightForWidth(width), least))

    def clear_error(self) -> None:
        if self.is_error:
            self.hide()

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.error if self.is_error else colours.accent, 2))
            painter.setBrush(colours.shade(-0.3 if self.is_error else 0.3))
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(1, 1, -1, -1), theme.RADIUS, theme.RADIUS
            )
        super().paintEvent(event)

"""The labels and controls that panels are built from."""

from collections.abc import Callable, Container, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QFontMetrics,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QMenu,
    QPushButton,
    QTabBar,
    QToolButton,
    QWidget,
)

from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.keys import add_key, key_name

_FUSION_BOX = 14  # the side of a check box in the Fusion style


def describe(widget: QWidget, name: str, tip: str = "") -> None:
    """Give a control its accessible name, and a tooltip that wraps and is never read as markup."""
    widget.setAccessibleName(name)
    widget.setToolTip(f"<qt>{(tip or name).replace('&', '&amp;').replace('<', '&lt;')}</qt>")


def label(
    text: str = "",
    scale: float = 1.0,
    bold: bool = False,
    role: theme.Role = theme.Role.WindowText,
    wrap: bool = False,
) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setFont(theme.font(scale, bold))
    made.setForegroundRole(role)
    made.setWordWrap(wrap)
    return made


def give_focus(widget: QWidget) -> None:
    """Qt would give the keys even to a widget on a tab that is out of sight."""
    if widget.isVisible():
        widget.setFocus()


def caption(text: str, control: QWidget, scale: float = 1.0, keys: str = "") -> QLabel:
    """The `keys` go to the control, even while the caption is hidden, and its tip names them."""
    if keys:
        add_key(control, keys, lambda: control.setFocus(Qt.FocusReason.ShortcutFocusReason))
        control.setToolTip(control.toolTip().replace("</qt>", f" ({key_name(keys)})</qt>"))
    made = label(text, scale, role=theme.MUTED)
    made.setBuddy(control)
    made.setToolTip(control.toolTip())
    return made


def button(text: str, pressed: Callable[[], object], tip: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    describe(made, text.replace("&", "").rstrip("…"), tip)
    made.clicked.connect(lambda: pressed())
    return made


def flat_button(text: str, name: str, pressed: Callable[[], object], tip: str = "") -> QToolButton:
    made = QToolButton()
    made.setText(text)
    made.setAutoRaise(True)
    describe(made, name, tip)
    made.clicked.connect(lambda: pressed())
    return made


def menu_button(text: str, tip: str) -> tuple[QPushButton, QMenu]:
    made = QPushButton(text)
    describe(made, text.replace("&", ""), tip)
    menu = QMenu(made)
    menu.setToolTipsVisible(True)
    made.setMenu(menu)
    return made, menu


class Fold(QToolButton):
    """A button with an arrow, which shows or hides a part of its panel."""

    def __init__(self, name: str, tip: str, toggled: Callable[[], object]) -> None:
        super().__init__()
        self.setText(name)
        describe(self, name, tip)
        self.setAutoRaise(True)
        self.setCheckable(True)
        self.setFont(theme.font(theme.SMALL))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setIconSize(self.iconSize() * 0.6)
        self.setArrowType(Qt.ArrowType.RightArrow)
        self.toggled.connect(self._point)
        self.clicked.connect(lambda: toggled())

    def _point(self, unfolded: bool) -> None:
        self.setArrowType(Qt.ArrowType.DownArrow if unfolded else Qt.ArrowType.RightArrow)


def add_action(menu: QMenu, text: str, run: Callable[[], object], keys: str = "") -> QAction:
    action = menu.addAction(text)
    if keys:
        action.setShortcuts(QKeySequence.listFromString(keys))
    action.triggered.connect(lambda: run())
    return action


def show_value(control: Any, value: float) -> None:
    """Put the study's value in a spin box or a slider, without asking for it again."""
    if abs(control.value() - value) > 1e-9:
        with QSignalBlocker(control):
            control.setValue(value)


class Choice(QComboBox):
    """A combo box of keys and their names. `chosen` runs for the user's choices only."""

    def __init__(
        self, name: str, tip: str, choices: Mapping[Any, str], chosen: Callable[[Any], object]
    ) -> None:
        super().__init__()
        describe(self, name, tip)
        self._keys: list[Any] = []
        self.setMaxVisibleItems(20)
        self.offer(choices)
        self.activated.connect(lambda index: chosen(self._keys[index]))

    def offer(self, choices: Mapping[Any, str]) -> None:
        shown = dict(zip(self._keys, map(self.itemText, range(self.count())), strict=True))
        if list(shown.items()) != list(choices.items()):
            self._keys = list(choices)
            self.clear()
            self.addItems(list(choices.values()))

    def explain(self, tips: Mapping[Any, str]) -> None:
        for index, key in enumerate(self._keys):
            self.setItemData(index, tips[key], Qt.ItemDataRole.ToolTipRole)

    def narrow(self, characters: int) -> None:
        """Keep one width, however long the names."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("n" * characters) + theme.em(2.2))

    @property
    def key(self) -> Any:
        return self._keys[self.currentIndex()]

    def show_key(self, key: object) -> None:
        self.setCurrentIndex(self._keys.index(key) if key in self._keys else -1)


class Check(QCheckBox):
    """A check box whose frame shows on a dark palette, where the style's own does not."""

    def __init__(
        self, text: str, tip: str, clicked: Callable[[bool], object], scale: float = theme.SMALL
    ) -> None:
        super().__init__(text)
        describe(self, text, tip)
        self.setFont(theme.font(scale))
        self.clicked.connect(lambda: clicked(self.isChecked()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if theme.colours(self).dark:
            with QPainter(self) as painter:
                painter.setPen(theme.colours(self).faint)
                painter.drawRect(
                    0, (self.height() - _FUSION_BOX) // 2, _FUSION_BOX - 1, _FUSION_BOX - 1
                )


class Tabs(QTabBar):
    """Names in a row, with the current one underlined."""

    def __init__(
        self,
        name: str,
        choices: Mapping[str, str],
        chosen: Callable[[str], object],
        scale: float = 1.0,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._keys = list(choices)
        self.setFont(theme.font(scale, bold=True))
        self.setExpanding(False)
        self.setUsesScrollButtons(False)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.setDrawBase(False)
        for text in choices.values():
            self.addTab(text)
        self.currentChanged.connect(lambda index: chosen(self._keys[index]))

    def offer(self, keys: Container[str]) -> None:
        """Hide the tabs that are not among these."""
        with QSignalBlocker(self):
            for index, key in enumerate(self._keys):
                if self.isTabVisible(index) != (key in keys):
                    self.setTabVisible(index, key in keys)

    def show_key(self, key: str) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self._keys.index(key))

    def tabSizeHint(self, index: int) -> QSize:
        metrics = QFontMetrics(self.font())
        return QSize(
            metrics.horizontalAdvance(self.tabText(index)) + theme.em(0.9),
            metrics.height() + theme.GAP,
        )

    def minimumTabSizeHint(self, index: int) -> QSize:
        size = self.tabSizeHint(index)
        if self.elideMode() is not Qt.TextElideMode.ElideNone:
            size.setWidth(min(size.width(), theme.em(3.5)))
        return size

    def paintEvent(self, _event: QPaintEvent) -> None:
        colours = theme.colours(self)
        with QPainter(self) as painter:
            for index in filter(self.isTabVisible, range(self.count())):
                box, current = self.tabRect(index), index == self.currentIndex()
                if current:
                    painter.fillRect(box.adjusted(4, box.height() - 3, -4, 0), colours.accent)
                if current and self.hasFocus():
                    painter.fillRect(box.adjusted(4, 1, -4, -3), colours.shade(1 / 3))
                painter.setPen(colours.text if current else colours.muted)
                text = self.fontMetrics().elidedText(
                    self.tabText(index), self.elideMode(), box.width() - theme.TIGHT
                )
                painter.drawText(box.adjusted(0, 0, 0, -2), Qt.AlignmentFlag.AlignCenter, text)

"""A field for a percentage."""

from collections.abc import Callable

from PySide6.QtCore import QLocale
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox

from bgstudy.ui.widgets.controls import describe


class PercentBox(QDoubleSpinBox):
    """A percentage that takes a decimal point or a comma, and shows a point like every figure."""

    def __init__(self, name: str, tip: str, changed: Callable[[float], object]) -> None:
        super().__init__()
        describe(self, name, tip)
        self.setLocale(QLocale.c())
        self.setRange(0, 100)
        self.setDecimals(1)
        self.setSuffix("%")
        self.setKeyboardTracking(False)
        self.valueChanged.connect(lambda value: changed(value / 100))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(text.replace(",", "."), position)

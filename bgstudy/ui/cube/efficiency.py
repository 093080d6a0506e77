"""The recube efficiency slider, or the reason why it would change nothing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QStackedWidget

from bgstudy.course.glossary import TERMS
from bgstudy.figures import number
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import caption, describe, label, show_value
from bgstudy.ui.widgets.layout import column, holding, row, steady
from bgstudy.views.cube.answer import why_slider_is_idle
from bgstudy.views.table.grids import follows_efficiency


class EfficiencyControl(QStackedWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        describe(self.slider, "Recube efficiency", TERMS["Recube efficiency"])
        self.slider.valueChanged.connect(lambda value: model.set(efficiency=value / 100))
        self.value = label(bold=True)
        self.value.setFixedWidth(self.value.fontMetrics().horizontalAdvance("0.00") + 2)
        self.reason = label(scale=theme.SMALL, role=theme.MUTED, wrap=True)
        steady(self.reason)
        self.addWidget(
            holding(row(caption("&Recube efficiency", self.slider), self.slider, self.value))
        )
        self.addWidget(holding(column(self.reason)))
        self.setFixedHeight(2 * self.reason.fontMetrics().lineSpacing())

    def refresh(self) -> None:
        study = self._model.study
        reason = why_slider_is_idle(study)
        show_value(self.slider, round(100 * study.efficiency))
        self.value.setText(number(study.efficiency, 2))
        self.reason.setText("" if study.why_no_double else reason or "")
        # A whole grid that follows the slider keeps it useful at any score.
        useful = reason is None or (study.tab == "table" and follows_efficiency(study))
        self.setCurrentIndex(0 if useful else 1)

"""The recube efficiency slider, or the reason why it would change nothing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QStackedWidget

from bgstudy.course.glossary import Term
from bgstudy.figures import number
from bgstudy.study.state import Study
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import caption, describe, label, show_value
from bgstudy.ui.widgets.layout import column, holding, row, steady
from bgstudy.views.cube.answer import why_slider_is_idle


class EfficiencyControl(QStackedWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        describe(self.slider, "Recube efficiency", Term.RECUBE_EFFICIENCY.meaning)
        self.slider.valueChanged.connect(
            lambda value: model.apply(lambda study: study.with_efficiency(value / 100))
        )
        self.value = label(bold=True)
        self.value.setFixedWidth(self.value.fontMetrics().horizontalAdvance("0.00") + 2)
        self.reason = label(scale=theme.SMALL, role=theme.MUTED, wrap=True)
        steady(self.reason)
        self.addWidget(
            holding(row(caption("&Recube efficiency", self.slider), self.slider, self.value))
        )
        self.addWidget(holding(column(self.reason)))
        self.setFixedHeight(2 * self.reason.fontMetrics().lineSpacing())

    def show_study(self, study: Study, moves_grid: bool = False) -> None:
        """A slider that `moves_grid` is useful at any score."""
        reason = why_slider_is_idle(study)
        show_value(self.slider, round(100 * study.efficiency))
        self.value.setText(number(study.efficiency, 2))
        self.reason.setText("" if study.why_no_double else reason or "")
        self.setCurrentIndex(0 if reason is None or moves_grid else 1)

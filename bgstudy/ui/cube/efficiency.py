"""The recube efficiency slider, or the reason why it would change nothing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QStackedWidget, QToolButton

from bgstudy.course.glossary import Term
from bgstudy.cube.recube import ADAMS_HALF, REAL, Efficiency
from bgstudy.figures import DASH, number
from bgstudy.study.state import Study
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import caption, describe, flat_button, label, show_value
from bgstudy.ui.widgets.layout import STRETCH, column, holding, row, steady
from bgstudy.views.cube.answer import why_slider_is_idle


class EfficiencyControl(QStackedWidget):
    """The control for the recube's efficiency.

    `choose` is given a number, or `REAL` for the efficiency of the score or the position.
    """

    def __init__(self, choose: Callable[[Efficiency], object]) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        describe(self.slider, "Recube efficiency", Term.RECUBE_EFFICIENCY.meaning)
        self.slider.valueChanged.connect(lambda value: choose(value / 100))
        self.half = flat_button(
            "Adams's ½",
            "Adams's half",
            lambda: choose(ADAMS_HALF),
            "Use Rob Adams's guess of one half.",
        )
        self.half.setFont(theme.font(0.72))
        self.half.setFixedHeight(self.half.fontMetrics().height() + 2)
        self.value = label(bold=True)
        self.value.setFixedWidth(self.value.fontMetrics().horizontalAdvance("0.00") + 2)
        self.real: QToolButton = flat_button("Real games", "Real games", lambda: choose(REAL))
        self.real.setFont(theme.font(theme.SMALL))
        self.real.setAutoRaise(False)
        self.real.setCheckable(True)
        self.real.setFixedWidth(self.real.sizeHint().width())
        self.reason = label(scale=theme.SMALL, role=theme.MUTED, wrap=True)
        steady(self.reason)
        scale = column(self.slider, row(STRETCH, self.half, STRETCH), gap=0)
        name = caption("Recube efficiency", self.slider, theme.SMALL, "Alt+R")
        self.addWidget(holding(row(name, scale, self.value, self.real)))
        self.addWidget(holding(column(self.reason)))
        self.setFixedHeight(
            max(2 * self.reason.fontMetrics().lineSpacing() + 3, scale.sizeHint().height())
        )

    def show_study(self, study: Study, moves_grid: bool = False) -> None:
        """A slider that `moves_grid` is useful at any score."""
        reason, analysis = why_slider_is_idle(study), study.analysis
        efficiency = study.double.efficiency_of(study.efficiency)
        show_value(self.slider, round(100 * efficiency))
        self.value.setText(DASH if reason and study.efficiency == REAL else number(efficiency, 2))
        measured = study.follows_position and analysis and analysis.own_efficiency != REAL
        term = Term.MEASURED_EFFICIENCY if measured else Term.REAL_GAMES
        self.real.setText("Measured" if measured else "Real games")
        describe(self.real, self.real.text(), term.meaning)
        untouched = study.switch.efficiency is None
        self.real.setChecked(untouched if study.follows_position else study.efficiency == REAL)
        self.reason.setText("" if study.why_no_double else reason or "")
        self.setCurrentIndex(0 if reason is None or moves_grid else 1)

"""The control for the opponent's strength. It stands under the scoreboard for as long as it is in use."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QSlider

from bgstudy.course.glossary import Term
from bgstudy.match.strength import ELO_PER_PR, LARGEST_EDGE
from bgstudy.study.state import Study
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, button, describe, label, show_value
from bgstudy.ui.widgets.layout import Panel, row, steady
from bgstudy.views.edge import edge_caveat, who_is_stronger

_STEP = 10  # Elo


def _in_units(study: Study, in_pr: bool) -> Study:
    return study.with_table(replace(study.setting.choice, in_pr=in_pr))


class EdgeBar(Panel):
    cleared = Signal()

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self.words = label(bold=True, role=theme.PASS)
        self.words.setFixedWidth(
            self.words.fontMetrics().horizontalAdvance("Your opponent is 300 Elo stronger ")
        )
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(-LARGEST_EDGE // _STEP, LARGEST_EDGE // _STEP)
        self.slider.setMinimumWidth(theme.em(5))
        self.slider.setMaximumWidth(theme.em(12))
        describe(self.slider, "Your edge in Elo", Term.EDGE.meaning)
        self.slider.valueChanged.connect(lambda steps: self._set(steps * _STEP))
        # It takes more than the limit, so that a figure beyond it is refused with the reason.
        self.figure = QDoubleSpinBox(minimum=-9999, maximum=9999)
        self.figure.setKeyboardTracking(False)
        self.figure.setFixedWidth(theme.em(4.6))
        describe(self.figure, "Your edge", Term.EDGE.meaning)
        self.figure.valueChanged.connect(
            lambda value: self._set(round(value * self._elo_per_unit, 6))
        )
        self.units = Choice(
            "Units of the edge",
            f"One point of PR counts as {ELO_PER_PR} Elo.",
            {False: "Elo", True: "PR"},
            lambda in_pr: model.apply(lambda study: _in_units(study, in_pr)),
        )
        self.caveat = label(scale=0.8, role=theme.MUTED, wrap=True)
        steady(self.caveat)
        clear = button("Clear", self._clear, "Make the players equal again.")
        layout = row(self.words, self.slider, self.figure, self.units, self.caveat, clear)
        layout.setContentsMargins(theme.WIDE, 2, theme.TIGHT, 2)
        layout.setStretchFactor(self.slider, 1)
        layout.setStretchFactor(self.caveat, 5)
        self.setLayout(layout)
        self.setFixedHeight(2 * self.caveat.fontMetrics().lineSpacing() + theme.GAP)
        model.changed.connect(self.refresh)
        self.refresh()

    @property
    def _elo_per_unit(self) -> int:
        return ELO_PER_PR if self._model.study.setting.choice.in_pr else 1

    def _set(self, elo: float) -> None:
        self._model.apply(lambda study: study.with_edge(elo))

    def _clear(self) -> None:
        self._set(0)
        self.cleared.emit()

    def refresh(self) -> None:
        study = self._model.study
        choice = study.setting.choice
        self.words.setText(who_is_stronger(study))
        self.caveat.setText(edge_caveat(study))
        self.units.show_key(choice.in_pr)
        show_value(self.slider, round(choice.elo / _STEP))
        with QSignalBlocker(self.figure):
            self.figure.setDecimals(1 if choice.in_pr else 0)
            self.figure.setSingleStep(0.5 if choice.in_pr else _STEP)
            self.figure.setValue(choice.elo / self._elo_per_unit)

"""Both players' gammon and backgammon rates."""

from PySide6.QtWidgets import QGridLayout, QWidget

from bgstudy.course.glossary import Term
from bgstudy.match.scoreboard import Side
from bgstudy.ui.cube.percent_box import PercentBox
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, Choice, label, show_value
from bgstudy.ui.widgets.layout import STRETCH, row
from bgstudy.views.cube.rates import rate_fields, with_rate_field

_BASES = {False: "Shares of all games", True: "Shares of that player's wins"}
_HEADINGS = {
    False: ("Gammons, with backgammons", "Backgammons"),
    True: ("Gammons", "Backgammons, apart"),
}


class RatesPanel(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self.setFont(theme.font(theme.SMALL))
        self.basis = Choice(
            "Rates are",
            "The programs print shares of all games. Those grow and shrink with that player's wins.",
            _BASES,
            lambda of_wins: model.apply(lambda study: study.with_gammons_of_wins(of_wins)),
        )
        self.backgammons = Check(
            "Backgammons too",
            "Show the backgammon rates, which seldom matter.",
            lambda _: self.refresh(),
        )
        self._headings = [label(scale=theme.SMALL, role=theme.MUTED) for _ in range(2)]
        self.fields = {(side, which): self._field(side, which) for side in Side for which in (0, 1)}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.addLayout(row(self.basis, STRETCH, self.backgammons), 0, 0, 1, 3)
        for which, heading in enumerate(self._headings):
            grid.addWidget(heading, 1, which + 1)
            grid.setColumnStretch(which + 1, 1)
        for line, (side, name) in enumerate(((Side.ME, "You"), (Side.OPPONENT, "Opponent")), 2):
            grid.addWidget(label(name, theme.SMALL), line, 0)
            for which in (0, 1):
                grid.addWidget(self.fields[side, which], line, which + 1)

    def _field(self, side: Side, which: int) -> PercentBox:
        def changed(share: float) -> None:
            self._model.apply(lambda study: with_rate_field(study, side, which, share))

        name = f"{'Your' if side is Side.ME else 'Opponent’s'} {('gammons', 'backgammons')[which]}"
        return PercentBox(name, Term.GAMMON_RATE.meaning, changed)

    def refresh(self) -> None:
        study = self._model.study
        self.basis.show_key(of_wins := study.view.gammons_of_wins)
        for heading, text in zip(self._headings, _HEADINGS[of_wins], strict=True):
            heading.setText(text)
        for widget in (self._headings[1], *(self.fields[side, 1] for side in Side)):
            widget.setVisible(self.backgammons.isChecked())
        for (side, which), field in self.fields.items():
            show_value(field, round(100 * rate_fields(study, side)[which], 1))

"""The controls above the table: what to show, how to colour it, and how far."""

from dataclasses import replace
from itertools import chain

from PySide6.QtWidgets import QSpinBox, QWidget

from bgstudy.store.builtin import DEFAULT
from bgstudy.store.library import Library
from bgstudy.study.state import SMALLEST_SIZE, Study
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, caption, describe, show_value
from bgstudy.ui.widgets.layout import row
from bgstudy.views.table.grids import GRIDS
from bgstudy.views.table.overlays import OVERLAYS

_OVERLAYS = {key: overlay.name for key, overlay in OVERLAYS.items()}


class TableControls(QWidget):
    def __init__(self, model: Model, library: Library) -> None:
        super().__init__()
        self._model, self._library = model, library
        grids = {key: grid.name for key, grid in GRIDS.items()}
        self.grid = Choice(
            "Show", "The figure that each cell gives.", grids, lambda key: model.set(grid=key)
        )
        self.grid.explain({key: grid.tip for key, grid in GRIDS.items()})
        self.overlay = Choice(
            "Colour",
            "What the cells' colours mean.",
            _OVERLAYS,
            lambda key: model.apply(lambda s: self._coloured(s, key)),
        )
        self.overlay.narrow(15)
        self.overlay.explain({key: overlay.tip for key, overlay in OVERLAYS.items()})
        self.reach = QSpinBox(minimum=SMALLEST_SIZE)
        self.reach.setKeyboardTracking(False)
        describe(self.reach, "Up to", "The most points away that the table shows.")
        self.reach.valueChanged.connect(lambda size: model.set(size=size))
        self.decimals = Choice(
            "Decimals",
            "How many decimals each percentage has.",
            {0: "Whole %", 1: "1 decimal", 2: "2 decimals"},
            lambda n: model.set(decimals=n),
        )
        named = {"&Show": self.grid, "&Colour": self.overlay, "&Up to": self.reach}
        self.captions = [caption(text, control) for text, control in named.items()]
        pairs = zip(self.captions, named.values(), strict=True)
        self.setLayout(row(*chain(*pairs), self.decimals, gap=theme.GAP - 2))
        model.changed.connect(self.refresh)
        self.refresh()

    def _coloured(self, study: Study, overlay: str) -> Study:
        if overlay == "difference" and study.compared is None:
            other = "kazaross-xg2" if study.table.key == DEFAULT else DEFAULT
            study = replace(study, compared=self._library.table(other))
        return replace(study, overlay=overlay)

    def refresh(self) -> None:
        study = self._model.study
        self.grid.show_key(study.grid)
        equity = study.grid == "equity"
        self.overlay.setPlaceholderText(
            "Against money" if GRIDS[study.grid].bands else "By correction"
        )
        self.overlay.show_key(study.overlay if equity else None)
        self.overlay.setEnabled(equity)
        self.reach.blockSignals(True)
        self.reach.setMaximum(study.table.size)
        self.reach.blockSignals(False)
        show_value(self.reach, study.size)
        self.decimals.show_key(study.decimals)

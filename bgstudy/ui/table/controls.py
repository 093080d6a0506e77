"""The controls above the table: what to show, how to colour it, and how far."""

from dataclasses import replace
from itertools import chain

from PySide6.QtWidgets import QSpinBox, QWidget

from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.study.grid_options import SMALLEST_SIZE
from bgstudy.study.state import Study
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Choice, caption, describe, show_value
from bgstudy.ui.widgets.layout import row
from bgstudy.views.table.grids import GRIDS
from bgstudy.views.table.overlay import Uses
from bgstudy.views.table.overlays import OVERLAYS
from bgstudy.views.table.shown import grid_of

_OVERLAYS = {key: overlay.name for key, overlay in OVERLAYS.items()}


def _coloured(study: Study, overlay: str) -> Study:
    compared = study.grid.compared
    if Uses.OTHER_TABLE in OVERLAYS[overlay].uses and compared is None:
        compared = builtin("kazaross-xg2" if study.table == builtin(DEFAULT) else DEFAULT)
    return replace(study, grid=replace(study.grid, overlay=overlay, compared=compared))


class TableControls(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        grids = {key: grid.name for key, grid in GRIDS.items()}
        self.grid = Choice(
            "Show",
            "The figure that each cell gives.",
            grids,
            lambda key: model.apply(lambda study: study.with_grid(key)),
        )
        self.grid.explain({key: grid.tip for key, grid in GRIDS.items()})
        self.overlay = Choice(
            "Colour",
            "What the cells' colours mean.",
            _OVERLAYS,
            lambda key: model.apply(lambda study: _coloured(study, key)),
        )
        self.overlay.narrow(15)
        self.overlay.explain({key: overlay.tip for key, overlay in OVERLAYS.items()})
        self.reach = QSpinBox(minimum=SMALLEST_SIZE)
        self.reach.setKeyboardTracking(False)
        describe(self.reach, "Up to", "The most points away that the table shows.")
        self.reach.valueChanged.connect(
            lambda size: model.apply(lambda study: study.with_size(size))
        )
        self.decimals = Choice(
            "Decimals",
            "How many decimals each percentage has.",
            {0: "Whole %", 1: "1 decimal", 2: "2 decimals"},
            lambda n: model.change_grid(lambda grid: replace(grid, decimals=n)),
        )
        named = {"&Show": self.grid, "&Colour": self.overlay, "&Up to": self.reach}
        captions = [caption(text, control) for text, control in named.items()]
        pairs = zip(captions, named.values(), strict=True)
        self.setLayout(row(*chain(*pairs), self.decimals, gap=theme.GAP - 2))
        model.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        study = self._model.study
        grid = grid_of(study)
        overlay = grid.overlay(study)
        self.grid.show_key(grid.key)
        self.overlay.setPlaceholderText(grid.colours)
        self.overlay.show_key(overlay.key if overlay else None)
        self.overlay.setEnabled(overlay is not None)
        self.reach.blockSignals(True)
        self.reach.setMaximum(study.table.size)
        self.reach.blockSignals(False)
        show_value(self.reach, study.size)
        self.decimals.show_key(study.decimals)

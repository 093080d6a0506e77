"""The controls above the table: what to show, how to colour it, and how far."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain

from PySide6.QtWidgets import QSpinBox, QWidget

from bgstudy.recall.formulas import METHODS
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.study.grid_options import SMALLEST_SIZE
from bgstudy.study.state import Study
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import (
    Choice,
    add_action,
    caption,
    describe,
    menu_button,
    show_value,
)
from bgstudy.ui.widgets.layout import row
from bgstudy.views.table.grid import Grid
from bgstudy.views.table.grids import GRIDS
from bgstudy.views.table.grids.equity import EQUITY
from bgstudy.views.table.overlay import Overlay, Uses
from bgstudy.views.table.overlays import OVERLAYS
from bgstudy.views.table.shown import grid_of

_DECIMALS = {0: "Whole percentages", 1: "1 decimal", 2: "2 decimals"}


def _coloured(study: Study, overlay: str) -> Study:
    compared = study.grid.compared
    if Uses.OTHER_TABLE in OVERLAYS[overlay].uses and compared is None:
        compared = builtin("kazaross-xg2" if study.table == builtin(DEFAULT) else DEFAULT)
    return replace(
        study, grid=replace(study.grid, key=EQUITY.key, overlay=overlay, compared=compared)
    )


def _offer(box: Choice, records: Mapping[str, Grid | Overlay], current: str | None) -> None:
    """A rare record is listed only while it is the one on view."""
    box.offer({key: each.name for key, each in records.items() if not each.rare or key == current})
    box.explain({key: each.tip for key, each in records.items()})
    box.show_key(current)


class TableControls(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._model = desk, desk.model
        model = desk.model
        self.grid = Choice(
            "Show",
            "The figure that each cell gives.",
            {},
            lambda key: model.apply(lambda study: study.with_grid(key)),
        )
        self.grid.narrow(13)
        self.overlay = Choice(
            "Colour",
            "What the cells' colours mean.",
            {},
            lambda key: model.apply(lambda study: _coloured(study, key)),
        )
        self.overlay.narrow(12)
        self.reach = QSpinBox(minimum=SMALLEST_SIZE)
        self.reach.setKeyboardTracking(False)
        describe(self.reach, "Up to", "The most points away that the table shows.")
        self.reach.valueChanged.connect(lambda size: model.apply(lambda s: s.with_size(size)))
        self.more, self.menu = menu_button(
            "&More", "The opponent's strength, and other grids, colours, formulas and decimals."
        )
        self.menu.aboutToShow.connect(self._fill_menu)
        named = {"Show": self.grid, "Colour": self.overlay, "Up to": self.reach}
        captions = [
            caption(text, control, keys=f"Alt+{text[0]}") for text, control in named.items()
        ]
        pairs = zip(captions, named.values(), strict=True)
        self.setLayout(row(*chain(*pairs), self.more, gap=theme.GAP - 2))
        model.changed.connect(self.refresh)
        self.refresh()

    def _fill_menu(self) -> None:
        study = self._model.study
        options, overlay_on_view = study.grid, grid_of(study).overlay(study)

        def item(text: str, change: Callable[[Study], Study], on: bool, tip: str = "") -> None:
            action = add_action(self.menu, text, partial(self._model.apply, change))
            action.setCheckable(True)
            action.setChecked(on)
            action.setToolTip(tip)

        self.menu.clear()
        add_action(self.menu, "Opponent's strength", lambda: self._desk.ask(wishes.EDGE))
        self.menu.addSeparator()
        for grid in (grid for grid in GRIDS.values() if grid.rare):
            change = partial(Study.with_grid, key=grid.key)
            item(f"Show: {grid.name}", change, grid.key == options.key, grid.tip)
        self.menu.addSeparator()
        for overlay in (overlay for overlay in OVERLAYS.values() if overlay.rare):
            change = partial(_coloured, overlay=overlay.key)
            item(f"Colour: {overlay.name}", change, overlay is overlay_on_view, overlay.tip)
        self.menu.addSeparator()
        for method in METHODS.values():
            change = partial(replace, grid=replace(options, method=method))
            item(f"Estimate by {method.name}", change, method is options.method)
        self.menu.addSeparator()
        for decimals, name in _DECIMALS.items():
            change = partial(replace, grid=replace(options, decimals=decimals))
            item(name, change, decimals == options.decimals)

    def refresh(self) -> None:
        study = self._model.study
        grid = grid_of(study)
        overlay = grid.overlay(study)
        _offer(self.grid, GRIDS, grid.key)
        self.overlay.setPlaceholderText(grid.colours(study))
        _offer(self.overlay, OVERLAYS, overlay.key if overlay else None)
        self.overlay.setEnabled(overlay is not None)
        self.reach.blockSignals(True)
        self.reach.setMaximum(study.table.size)
        self.reach.blockSignals(False)
        show_value(self.reach, study.size)

"""The grid, with its title, its legend and the options of the overlay on view."""

from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtWidgets import QSpinBox

from bgstudy.cube.race_rule import LONGEST_RACE, SHORTEST_RACE
from bgstudy.match.scoreboard import Side
from bgstudy.store.library import Library
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets import theme
from bgstudy.ui.widgets.controls import Check, Choice, describe, label, show_value
from bgstudy.ui.widgets.grid_table import GridTable
from bgstudy.ui.widgets.layout import Panel, column, row, steady
from bgstudy.ui.widgets.legend import NeilStrip, Swatches
from bgstudy.views.meaning import sentence
from bgstudy.views.table.facts import neils_numbers
from bgstudy.views.table.inspection import neils_number_in_use, reachable
from bgstudy.views.table.overlay import Uses
from bgstudy.views.table.shown import grid_inputs, grid_of, grid_view

_AXES = (
    "Your points away run down the side. C is the Crawford game, and PC is post-Crawford. "
    "Dots show where this game can lead."
)


class GridPanel(Panel):
    def __init__(self, model: Model, library: Library) -> None:
        super().__init__()
        self._model, self._library = model, library
        self._inputs: Hashable = None
        self.title = label(bold=True)
        steady(self.title)
        self.compared = Choice(
            "Table to compare with",
            "The table that is subtracted from this one.",
            {},
            lambda table_id: model.change_grid(
                lambda grid: replace(grid, compared=library.table(table_id))
            ),
        )
        self.compared.narrow(14)
        self.stronger = Choice(
            "The stronger player",
            "This table is for unequal players.",
            {Side.ME: "You are stronger", Side.OPPONENT: "Opponent is stronger"},
            self._choose_stronger,
        )
        self.pips = QSpinBox(
            minimum=SHORTEST_RACE, maximum=LONGEST_RACE, prefix="Race of ", suffix=" pips"
        )
        describe(self.pips, "Length of the race", "The count of the player who doubles you.")
        self.pips.setKeyboardTracking(False)
        self.pips.valueChanged.connect(
            lambda pips: model.change_grid(lambda grid: replace(grid, pips=pips))
        )
        self.both_halves = Check(
            "Both halves",
            "Colour the trailer's half too, with the opposite signs.",
            lambda on: model.change_grid(lambda grid: replace(grid, both_halves=on)),
        )
        self.table = GridTable("Table of scores")
        self.table.chosen.connect(lambda score: model.apply(lambda study: study.at(score)))
        self.swatches, self.neil = Swatches(), NeilStrip()
        self.note = label(scale=0.82, role=theme.MUTED, wrap=True)
        steady(self.note)
        for option in (self.compared, self.pips, self.stronger):
            option.setFont(theme.font(theme.SMALL))
        top = row(self.title, self.compared, self.pips, self.stronger)
        top.setStretch(0, 1)
        top.addStrut(self.compared.sizeHint().height())
        layout = column(
            top, self.table, row(self.swatches, self.both_halves), self.note, self.neil,
            gap=theme.TIGHT, margin=theme.WIDE - 2,
        )  # fmt: skip
        layout.setStretch(1, 1)
        self.setLayout(layout)
        model.changed.connect(self.refresh)
        self.refresh()

    def _choose_stronger(self, side: Side) -> None:
        self._model.apply(
            lambda study: study.with_table(replace(study.setting.choice, stronger=side))
        )

    def offer_tables(self) -> None:
        compared = self._model.study.grid.compared
        self.compared.offer(self._library.names())
        self.compared.show_key(compared.id if compared else None)

    def refresh(self) -> None:
        study = self._model.study
        if (inputs := grid_inputs(study)) != self._inputs:
            self._inputs = inputs
            self._show_grid()
        self.table.show_selection(study.score, reachable(study))
        in_use = neils_number_in_use(study)
        self.neil.show_numbers(neils_numbers(max(study.size, in_use or 0)), in_use)

    def _show_grid(self) -> None:
        study = self._model.study
        view, overlay = grid_view(study), grid_of(study).overlay(study)
        uses = grid_of(study).uses(study)
        self.table.show_view(view)
        self.title.setText(view.title)
        self.swatches.show_legend(view.legend)
        notes = filter(None, (sentence(view.setting), view.legend.note))
        self.note.setText(" · ".join(notes) or _AXES)
        estimates = overlay is not None and not study.table.unequal
        self.neil.setVisible(estimates)
        self.both_halves.setVisible(estimates and Uses.BOTH_HALVES in uses)
        self.both_halves.setChecked(study.grid.both_halves)
        self.compared.setVisible(Uses.OTHER_TABLE in uses)
        if Uses.OTHER_TABLE in uses:
            self.offer_tables()
        self.pips.setVisible(Uses.RACE_LENGTH in uses)
        show_value(self.pips, study.grid.pips)
        self.stronger.setVisible(study.setting.choice.written.unequal)
        self.stronger.show_key(study.setting.choice.stronger)

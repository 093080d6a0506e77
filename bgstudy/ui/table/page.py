"""The Table tab, completed once its grid is on screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QTimer
from PySide6.QtGui import QGuiApplication

from bgstudy.export.grid_text import as_spreadsheet
from bgstudy.study.findings import Findings
from bgstudy.study.on_view import TABLE_TAB
from bgstudy.ui.shell.desk import Desk
from bgstudy.ui.shell.tab import TabPage
from bgstudy.ui.table.controls import TableControls
from bgstudy.ui.table.first_screen import FirstScreen
from bgstudy.ui.table.inspector import Inspector
from bgstudy.views.table.overlay import Uses
from bgstudy.views.table.shown import grid_uses, grid_view

if TYPE_CHECKING:
    from bgstudy.drill.card import CardId

_READ_AGAIN_MS = 2000


def _card(desk: Desk) -> "CardId":
    from bgstudy.drill.catalogue import card_for_cell  # the decks would delay the plot by 30 ms

    return card_for_cell(desk.model.study)


def _copy_grid(desk: Desk) -> None:
    text = as_spreadsheet(grid_view(desk.model.study), "\t", QLocale().decimalPoint())
    QGuiApplication.clipboard().setText(text)
    desk.model.told.emit("The grid has been copied, ready to paste into a spreadsheet.")


def _with_mastery(desk: Desk) -> Findings:
    from bgstudy.drill.progress import mastery  # loads fsrs

    return desk.model.study.findings._replace(mastery=mastery(desk.home.history.memories()))


def _with_errors(desk: Desk) -> Findings:
    from bgstudy.store.matches.mine import at_scores  # loads the store of matches
    from bgstudy.views.matches.on_the_table import errors_on_the_table

    scores = at_scores(desk.home.matches) if desk.home.has_matches else {}
    return desk.model.study.findings._replace(errors=errors_on_the_table(scores))


class _Lookup(QObject):
    """A reader of what a grid `uses` each time that such a grid comes into view."""

    def __init__(self, desk: Desk, uses: Uses, read: Callable[[Desk], Findings]) -> None:
        super().__init__(desk)
        self._desk, self._uses, self._read, self._on_view = desk, uses, read, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._load)
        desk.model.changed.connect(self._check)
        self._check()

    def _check(self) -> None:
        was_on_view, study = self._on_view, self._desk.model.study
        self._on_view = study.tab == TABLE_TAB and grid_uses(study, self._uses)
        if self._on_view and not was_on_view:
            self._timer.start(0)

    def outdated(self) -> None:
        if self._on_view and not self._timer.isActive():
            self._timer.start(_READ_AGAIN_MS)

    def _load(self) -> None:
        with self._desk.model.reporting():
            self._desk.model.found(self._read(self._desk))


def table_tab(desk: Desk) -> TabPage:
    screen = desk.window.findChild(FirstScreen)
    assert screen is not None  # the window makes it before anything else
    screen.inspector.fill(Inspector(desk))
    desk.tables_changed.connect(screen.grid.offer_tables)
    _Lookup(desk, Uses.MASTERY, _with_mastery)
    desk.matches_changed.connect(_Lookup(desk, Uses.MY_ERRORS, _with_errors).outdated)
    return TabPage(
        screen,
        controls=TableControls(desk),
        copy=lambda: _copy_grid(desk),
        card=lambda: _card(desk),
    )

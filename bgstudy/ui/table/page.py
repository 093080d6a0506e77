"""The Table tab, completed once its grid is on screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QGuiApplication

from bgstudy.export.grid_text import as_spreadsheet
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


def _card(desk: Desk) -> "CardId":
    from bgstudy.drill.catalogue import card_for_cell  # the decks would delay the plot by 30 ms

    return card_for_cell(desk.model.study)


def _copy_grid(desk: Desk) -> None:
    text = as_spreadsheet(grid_view(desk.model.study), "\t", QLocale().decimalPoint())
    QGuiApplication.clipboard().setText(text)
    desk.model.told.emit("The grid has been copied, ready to paste into a spreadsheet.")


def _follow_mastery(desk: Desk, screen: FirstScreen) -> None:
    """Read the drill's history each time that a grid which shows it comes into view."""
    model, on_view = desk.model, False

    def load() -> None:
        from bgstudy.drill.progress import mastery  # loads fsrs

        with model.reporting():
            found = mastery(desk.home.history.memories())
            model.found(model.study.findings._replace(mastery=found))

    def check() -> None:
        nonlocal on_view
        was_on_view, study = on_view, model.study
        on_view = study.tab == TABLE_TAB and grid_uses(study, Uses.MASTERY)
        if on_view and not was_on_view:
            QTimer.singleShot(0, screen, load)

    model.changed.connect(check)
    check()


def table_tab(desk: Desk) -> TabPage:
    screen = desk.window.findChild(FirstScreen)
    assert screen is not None  # the window makes it before anything else
    screen.inspector.fill(Inspector(desk))
    desk.tables_changed.connect(screen.grid.offer_tables)
    _follow_mastery(desk, screen)
    return TabPage(
        screen,
        controls=TableControls(desk.model),
        copy=lambda: _copy_grid(desk),
        card=lambda: _card(desk),
    )

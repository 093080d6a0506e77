"""Copying and saving the position on the board, and hiding its verdict."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from bgstudy.errors import PositionError, quoted
from bgstudy.formats.positions.gnubg_id import format_gnubg_id
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.game.position import Position
from bgstudy.study.entry import with_position
from bgstudy.study.on_view import POSITION_TAB
from bgstudy.study.state import Study
from bgstudy.ui.shell.desk import Command, Desk


def copy_text(desk: Desk, text: str) -> None:
    QGuiApplication.clipboard().setText(text)
    desk.model.told.emit(f"Copied {text}")


def _copy_id(desk: Desk, write: Callable[[Position], str]) -> None:
    position = desk.model.study.position
    position.check_playable()
    copy_text(desk, write(position))


def _copy_picture(desk: Desk) -> None:
    from bgstudy.sheets.board_picture import board_picture  # loads the sheets

    study = desk.model.study
    QGuiApplication.clipboard().setImage(board_picture(study.position, study.setup.on_roll))
    desk.model.told.emit("Copied the board as a picture.")


def _hide_verdicts(study: Study) -> Study:
    hiding = study.hiding_verdicts(not study.view.hides_verdicts)
    return hiding.on_tab(POSITION_TAB) if hiding.verdict_hidden else hiding


def _next_of_the_set(desk: Desk) -> None:
    if (chosen := desk.set_on_view) is None:
        raise PositionError("First choose a set, under File → Saved Positions and Sets.")
    members, now = desk.home.sets.members(chosen), desk.model.study.position
    here = (n for n, saved in enumerate(members, 1) if saved.position.key == now.key)
    if (place := max(here, default=0)) == len(members):
        desk.model.told.emit(f"That is the end of {quoted(chosen.name)}.")
        return
    saved = members[place]
    desk.model.apply(lambda study: with_position(study, saved.position, saved.pasted))


def _show_saved(desk: Desk) -> None:
    from bgstudy.ui.position.saved_dialog import PositionsDialog  # loads the decks

    PositionsDialog(desk).open()


def _show_bank(desk: Desk) -> None:
    from bgstudy.ui.position.bank_dialog import BankDialog  # loads the bank

    BankDialog(desk).open()


COPY_XGID = Command("XGID", lambda desk: _copy_id(desk, format_xgid))
COPY_GNUBG_ID = Command("GNUbg id", lambda desk: _copy_id(desk, format_gnubg_id))
COPY_PICTURE = Command("Copy Board as P&icture", _copy_picture, "Ctrl+Shift+C")
HIDE_VERDICTS = Command(
    "&Hide Verdicts",
    lambda desk: desk.model.apply(_hide_verdicts),
    "Ctrl+Shift+H",
    lambda desk: desk.model.study.view.hides_verdicts,
)
REVEAL = Command("Show This &Verdict", lambda desk: desk.model.apply(Study.revealing), "F2")
NEXT_OF_THE_SET = Command("&Next Position of the Set", _next_of_the_set, "F3")
SAVED = Command("&Saved Positions and Sets…", _show_saved, "Ctrl+S")
BANK = Command("&Bank of Boards…", _show_bank, "Ctrl+B")

"""Sending a card to the drill, and exporting or resetting what the drill holds."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from bgstudy.study.on_view import DRILL_TAB
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.widgets.dialog import confirm, file_to_save

if TYPE_CHECKING:
    from bgstudy.drill.card import CardId
    from bgstudy.review.totals import Selection

ROUND: "wishes.Wish[[Sequence[CardId], Sequence[str], str]]" = wishes.Wish(DRILL_TAB)
LIKE_ERRORS: "wishes.Wish[[Selection]]" = wishes.Wish(DRILL_TAB)


def pin(desk: Desk, card: "CardId") -> None:
    desk.home.history.pin(card, date.today())
    desk.model.told.emit("It will come up in your next round on the Drill tab.")


def drill_now(
    desk: Desk, cards: Sequence["CardId"] = (), decks: Sequence[str] = (), title: str = ""
) -> None:
    """Go to the Drill tab, and start a round of these cards and then some from these decks."""
    desk.ask(ROUND, cards, decks, title)


def write_history(desk: Desk, path: Path) -> Iterator[None]:
    from bgstudy.export.history_csv import export_history  # loads fsrs

    yield from export_history(desk.home.history, path)
    desk.model.told.emit(f"Saved {path}.")


def _export_history(desk: Desk) -> None:
    name, kinds = "bgstudy-history.csv", {"csv": "CSV"}
    if path := file_to_save(desk.window, "Export the history", name, kinds):
        desk.in_slices(write_history(desk, path))


def _ask_to_reset(desk: Desk) -> None:
    def reset() -> None:
        with desk.model.reporting():
            desk.home.history.reset()
            desk.history_changed.emit()

    question = "Forget every answer and the whole schedule? This cannot be undone."
    confirm(desk.window, question, "Reset", reset)


def _export_anki(desk: Desk) -> None:
    from bgstudy.export.anki import write_deck  # loads genanki

    if path := file_to_save(desk.window, "Export an Anki deck", "bgstudy.apkg", {"apkg": "Anki"}):
        desk.model.told.emit(
            f"Saved {write_deck(path, desk.model.study.table.without_edge)} cards to {path}."
        )


def _export_anki_with_errors(desk: Desk) -> None:
    from bgstudy.ui.drill.anki import write_with_errors  # loads genanki and the sheets

    if path := file_to_save(desk.window, "Export an Anki deck", "bgstudy.apkg", {"apkg": "Anki"}):
        desk.in_slices(write_with_errors(desk, path))


ANKI_WITH_ERRORS = Command("Export Anki Deck with M&y Errors…", _export_anki_with_errors)
SEND_TO_DRILL = Command("Send to &Drill", lambda desk: desk.ask(wishes.PIN), "Ctrl+D")
EXPORT_ANKI = Command("Export &Anki Deck…", _export_anki)
EXPORT_HISTORY = Command("Export…", _export_history)
RESET = Command("Reset…", _ask_to_reset)

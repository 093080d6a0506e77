"""Writing the Anki deck with the player's own errors, whose boards have to be drawn."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from pathlib import Path
from random import Random

from PySide6.QtCore import QBuffer, Qt

from bgstudy.drill.card import Card
from bgstudy.drill.catalogue import make_card
from bgstudy.drill.decks.my_errors import MY_ERRORS
from bgstudy.drill.decks.plays import MY_BLUNDERS
from bgstudy.export.anki import Pictured, write_deck
from bgstudy.sheets.board_picture import board_picture
from bgstudy.ui.drill.planner import Planner
from bgstudy.ui.shell.desk import Desk

_OF_EACH, _PIXELS = 100, 640


def _png(card: Card) -> bytes:
    assert card.position is not None
    picture, out = board_picture(card.position, card.on_roll), QBuffer()
    picture.scaledToWidth(_PIXELS, Qt.TransformationMode.SmoothTransformation).save(out, "PNG")  # type: ignore[call-overload]
    return bytes(out.data().data())


def write_with_errors(desk: Desk, path: Path) -> Iterator[None]:
    """The worst cube errors and checker blunders, with a pause after each picture."""
    material, errors = Planner(desk, Random(), date.today()).material, []
    for deck in (MY_ERRORS, MY_BLUNDERS):
        for name in islice(deck.cards(material), _OF_EACH):
            if card := make_card(name, material):
                errors.append(Pictured(name, card, _png(card)))
            yield
    cards = write_deck(path, material.table, errors=errors)
    desk.model.told.emit(f"Saved {cards} cards to {path}, with {len(errors)} of your own errors.")

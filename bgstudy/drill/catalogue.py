"""From a card's id to its kind, its deck and the card itself."""

from random import Random

from bgstudy.drill.card import Card, CardId, Deck, Material, NoCard
from bgstudy.drill.decks import DECKS
from bgstudy.errors import TableError
from bgstudy.study.state import Study
from bgstudy.views.table.shown import grid_of

KINDS = {kind.key: kind for deck in DECKS.values() for kind in deck.kinds}


def deck_of(card: CardId) -> Deck:
    """The first deck that has cards of this kind, and claims this one."""
    kind = KINDS[card.kind]
    return next(deck for deck in DECKS.values() if kind in deck.kinds and deck.claims(card))


def on_offer(card: CardId, material: Material) -> bool:
    return card.kind in KINDS and KINDS[card.kind].on_offer(card, material)


def card_label(card: CardId, material: Material) -> str:
    return KINDS[card.kind].label(card, material) if card.kind in KINDS else str(card)


def make_card(card: CardId, material: Material) -> Card | None:
    """Make the card, unless the table in use has no such fact."""
    try:
        return KINDS[card.kind].make(card, material) if on_offer(card, material) else None
    except (NoCard, TableError):
        return None


def card_for_cell(study: Study) -> CardId:
    """The card that asks for the figure in the selected cell."""
    if study.score is None:
        raise NoCard("Select a score in the table first.")
    for kind in KINDS.values():
        if kind.grid is grid_of(study):
            card = CardId.at(kind.key, study.score, study.scoreboard.cube if kind.by_cube else 1)
            if make_card(card, Material(study.table.without_edge, study.size, Random(0))):
                return card
    raise NoCard("This cell has no figure to ask for.")

"""Cards that ask for the right action in the user's saved positions.

Adams's five bear-offs have cards of this kind too, which only his chapter of the course deals.
"""

from functools import partial

from bgstudy.analysis.analysis import Analysis
from bgstudy.drill.action_card import action_card
from bgstudy.drill.card import (
    Card,
    CardId,
    CardKind,
    Deck,
    Group,
    Material,
    NoCard,
)
from bgstudy.drill.decks.my_errors import error_card_at
from bgstudy.drill.play_card import play_card
from bgstudy.engine.evaluate import SOLVER, Request
from bgstudy.errors import PositionError
from bgstudy.study.entry import with_position
from bgstudy.study.saved import figures_for
from bgstudy.views.position.examples import ADAMS

_EXAMPLES = {f"adams-{number}": example for number, example in enumerate(ADAMS, 1)}


class _Positions(CardKind):
    """Cards on one position each. The subject is a saved position's key, or an example's name."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        if card.subject in _EXAMPLES:
            return material.covers(_EXAMPLES[card.subject].position.scoreboard.score)
        saved = material.saved.get(card.subject)
        if saved is None or not saved.has_decision:
            return False
        return material.covers(saved.position.scoreboard.score)

    def make(self, card: CardId, material: Material) -> Card:
        table, saved = material.table, material.saved.get(card.subject)
        if saved and saved.position.doubled:
            table = table.flipped  # the doubler's
        try:
            if saved is None:
                found: Analysis | Request = Request(SOLVER, _EXAMPLES[card.subject].position, table)
            else:
                found = figures_for(saved.evaluation, table)
            position = found.position  # an analysis may be shared with another length of match
            analysis = material.analyse(found) if isinstance(found, Request) else found
        except PositionError as error:
            raise NoCard(str(error)) from None
        pasted = saved.pasted if saved else None
        if position.dice and saved:
            opening = partial(with_position, position=position, evaluation=pasted)
            return play_card(analysis.but(position=position), opening, saved.note)
        return action_card(
            analysis.but(position=position),
            material,
            lambda study: with_position(study, position, pasted),
            saved.note if saved else "",
        )

    def label(self, card: CardId, material: Material) -> str:
        saved = material.saved.get(card.subject)
        if saved is None:
            return "A position that is no longer saved"
        return f"Position at {saved.label}: {saved.note}".removesuffix(": ")


_POSITION = _Positions("position", "Position", None, tests_score=False)


def position_card(key: str) -> CardId:
    return CardId(_POSITION.key, 0, key)


ADAMS_CARDS = tuple(map(position_card, _EXAMPLES))


def _cards(material: Material) -> list[CardId]:
    """A position that is one of the player's own errors is left to that deck."""
    keys = (
        key
        for key, saved in material.saved.items()
        if not (material.errors and error_card_at(saved.position, material.errors))
    )
    cards = map(position_card, keys)
    return [card for card in cards if _POSITION.on_offer(card, material)]


POSITIONS = Deck(
    "positions",
    "Saved positions",
    "You see a position that has been saved, and give its cube action or its best play.",
    "exactly",
    45,
    (_POSITION,),
    _cards,
    facts=False,
    weight=0.5,
    when_empty="none yet",
    group=Group.OWN,
)

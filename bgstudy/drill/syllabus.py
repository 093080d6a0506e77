"""Which cards to meet first: those that save the most, at the scores that cost the most."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from bgstudy.drill.card import CardId, Deck, Material
from bgstudy.drill.catalogue import KINDS
from bgstudy.drill.costly import score_weight
from bgstudy.match.score import Score
from bgstudy.views.briefing.advice import REDOUBLE_WEIGHT

A_FEW = 10  # cards, for a round of one deck


class Syllabus(NamedTuple):
    """The cards in the order to meet them. The plan promises the `core`, which comes first.

    Cards that are asked once are apart from those: `fresh` has the next few of each such deck.
    """

    cards: list[CardId]
    core: frozenset[CardId]
    fresh: tuple[tuple[Deck, list[CardId]], ...] = ()


def syllabus(
    decks: Iterable[Deck], material: Material, losses: Mapping[Score | None, float]
) -> Syllabus:
    """`losses` are what the player has lost at each score in their own matches."""
    total = sum(losses.values())
    own_shares = {score: loss / total for score, loss in losses.items() if score and loss}
    worth: dict[CardId, float] = {}
    core: set[CardId] = set()
    aways: dict[CardId, tuple[int, ...]] = {}
    fresh = []
    for deck in decks:
        if deck.fresh:
            fresh.append((deck, list(islice(deck.cards(material), A_FEW))))
            continue
        promised = [card for card in deck.core(material) if not KINDS[card.kind].only_on_request]
        core.update(promised)
        alike: Counter[Score | None] = Counter()
        for card in dict.fromkeys([*promised, *deck.cards(material)]):
            score = KINDS[card.kind].score_of(card, material)
            aways[card] = (score.trailer_needs, score.leader_needs) if score else ()
            alike[score] += 1  # each card at a score teaches less than the one before
            weight = deck.weight * score_weight(score, material.longest, own_shares) / alike[score]
            worth[card] = weight * REDOUBLE_WEIGHT if card.number > 1 else weight
    sequels = [KINDS[card.kind].sequel(card, material) for card in worth]
    worth = dict.fromkeys(filter(None, sequels), 0.0) | worth  # so that they too come due

    def place(card: CardId) -> tuple[object, ...]:
        """Among equals, a score's facts and its board stay together, and so come on the same day."""
        return card not in core, -worth[card], aways.get(card, ()) if card in core else ()

    return Syllabus(sorted(worth, key=place), frozenset(core), tuple(fresh))

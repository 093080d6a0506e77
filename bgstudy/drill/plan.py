"""What to do today: the cards that are due, and as many new ones as the player's goal needs."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from bgstudy.drill.card import CardId, CardKind
from bgstudy.drill.catalogue import KINDS, deck_of
from bgstudy.drill.schedule import Memory
from bgstudy.drill.syllabus import Syllabus

ROUND = 20
USUAL_MINUTES, FEWEST_MINUTES = 15, 10  # a day, with no date and with one that is far off
_MORE_NEW = 10
_READING = 10  # seconds, for the feedback
# A missed card is asked again, so on average a card is asked this many times in a day.
_NEW_FACT, _ANY_OTHER = 1.8, 1.4


class Learning(NamedTuple):
    """What the history knows. A card is `missed` if its last answer was today, and wrong."""

    memories: Mapping[CardId, Memory]
    pinned: Sequence[CardId] = ()
    missed: Collection[CardId] = ()


def _askings(kind: CardKind, new: bool) -> float:
    if kind.once:
        return 1
    return _NEW_FACT if new and not kind.judgement else _ANY_OTHER


def _seconds(cards: Iterable[CardId], new: bool) -> float:
    return sum((deck_of(card).par + _READING) * _askings(KINDS[card.kind], new) for card in cards)


class Plan(NamedTuple):
    """The cards on offer, sorted into those due, those new today, and the rest."""

    due: list[CardId]
    new: list[CardId]
    unseen: list[CardId]
    later: list[CardId]

    def everything(self) -> list[CardId]:
        return self.due + self.new + self.unseen + self.later

    @property
    def today(self) -> list[CardId]:
        return self.due + self.new

    def minutes(self, cards: Iterable[CardId]) -> float:
        """About how long these of its cards will take."""
        due = set(self.due)
        return sum(_seconds([card], new=card not in due) for card in cards) / 60

    @property
    def extra(self) -> list[CardId]:
        """More to do: new cards beyond today's, and those that will be forgotten first."""
        fresh = (self.new + self.unseen)[:_MORE_NEW]
        return fresh + (self.due + self.later)[: _MORE_NEW // 2 if fresh else ROUND]


def _seconds_left(
    core: list[CardId], begun: list[CardId], routine: float, days: int | None
) -> float:
    """The time still to spend on new cards today. `core` has the promised cards not met before today."""
    spent = routine + _seconds(begun, new=True)
    if days is None:
        return 60 * USUAL_MINUTES - spent
    # The early days take more than an even share, because the later ones have more to review.
    share = _seconds(core, new=True) * 2 / (days + 1)
    return max(share - _seconds(set(begun) & set(core), new=True), 60 * FEWEST_MINUTES - spent)


def _fresh_boards(
    syllabus: Syllabus, memories: Mapping[CardId, Memory], today: date, requested: bool
) -> tuple[list[CardId], list[CardId]]:
    """The boards still to do today, and some for a player who wants more."""
    done = Counter(card.kind for card, memory in memories.items() if memory.first_seen == today)
    daily, more = [], []
    for deck, cards in syllabus.fresh:
        left = max(0, deck.daily - sum(done[kind.key] for kind in deck.kinds))
        daily += cards[:left]
        more += cards[left:] if requested else cards[left : left + deck.daily // 2]
    return daily, more


def days_left(today: date, match_day: date | None) -> int | None:
    """The days of practice before the match. A day that has passed no longer counts."""
    return max(1, (match_day - today).days) if match_day and match_day >= today else None


def plan(
    syllabus: Syllabus,
    learning: Learning,
    today: date,
    match_day: date | None = None,
    requested: bool = False,
) -> Plan:
    """Pinned cards come first, on top of the day's amount. A deck drilled alone is `requested`."""
    memories, pinned = learning.memories, set(learning.pinned)
    offered = list(dict.fromkeys([*learning.pinned, *syllabus.cards]))
    dues = {
        card: today if card in learning.missed else memories[card].due_by_clock(today)
        for card in offered
        if card in memories
    }
    seen = sorted(dues, key=lambda card: dues[card])
    due = [card for card in seen if dues[card] <= today]
    unseen = [
        card
        for card in offered
        if card not in memories
        and (requested or card in pinned or not KINDS[card.kind].only_on_request)
    ]
    # The amount is worked out as it stood this morning, so that it holds still through the day.
    planned = [card for card in seen if card not in pinned]
    begun = [card for card in planned if memories[card].first_seen == today]
    reviews = [
        card
        for card in planned
        if memories[card].first_seen != today
        and (dues[card] <= today or memories[card].last_seen == today)
    ]
    core = [card for card in begun + unseen if card in syllabus.core]
    boards = [card for deck, cards in syllabus.fresh for card in cards[: deck.daily]]
    spent = _seconds(reviews + boards, new=False)
    left = _seconds_left(core, begun, spent, days_left(today, match_day))
    allowed = sum(card in pinned for card in unseen)
    while allowed < len(unseen) and left > 1:
        left -= _seconds([unseen[allowed]], new=True)
        allowed += 1
    daily, more = _fresh_boards(syllabus, memories, today, requested)
    return Plan(due, daily + unseen[:allowed], more + unseen[allowed:], seen[len(due) :])

"""When each card comes back. FSRS does the forecasting, in whole days."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time
from typing import NamedTuple

import fsrs
from fsrs import Rating

from bgstudy.drill.card import CardId

NEW_A_DAY = 10
ROUND = 20
# A round itself asks a missed card again, so FSRS needs no steps of minutes.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Memory(NamedTuple):
    """`stability` is the days after which the chance of recall has fallen to 90%."""

    stability: float
    difficulty: float
    first_seen: date
    last_seen: date
    due: date

    def due_by_clock(self, today: date) -> date:
        """A card that was last seen in the future was scheduled by a wrong clock, and is due now."""
        return today if self.last_seen > today else self.due


def grade(right: bool, hints: int, seconds: float, par: float) -> Rating:
    if not right:
        return Rating.Again
    if hints or seconds > 2 * par:
        return Rating.Hard
    return Rating.Easy if seconds < par / 2 else Rating.Good


def reviewed(memory: Memory | None, rating: Rating, today: date) -> Memory:
    def start_of(day: date) -> datetime:  # so that last night and this morning are a day apart
        return datetime.combine(day, time(), UTC)

    card = fsrs.Card(card_id=0)
    if memory:
        last = start_of(memory.last_seen)
        card = fsrs.Card(
            0,
            fsrs.State.Review,
            None,
            memory.stability,
            memory.difficulty,
            start_of(memory.due),
            last,
        )
    card, _ = _SCHEDULER.review_card(card, rating, start_of(today))
    assert card.stability is not None and card.difficulty is not None
    first_seen = memory.first_seen if memory else today
    return Memory(card.stability, card.difficulty, first_seen, today, card.due.date())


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
        return (self.due + self.new)[:ROUND]

    @property
    def extra(self) -> list[CardId]:
        """More to do: new cards beyond today's, and those that will be forgotten first."""
        fresh = (self.new + self.unseen)[:NEW_A_DAY]
        return fresh + (self.due + self.later)[: NEW_A_DAY // 2 if fresh else ROUND]


def plan(
    cards: Sequence[CardId],
    pinned: Sequence[CardId],
    memories: Mapping[CardId, Memory],
    today: date,
) -> Plan:
    """Cards that the user has sent to the drill come first, and on top of the day's allowance."""
    offered = list(dict.fromkeys([*pinned, *cards]))
    dues = {card: memories[card].due_by_clock(today) for card in offered if card in memories}
    seen = sorted(dues, key=lambda card: dues[card])
    unseen = [card for card in offered if card not in memories]
    sent = set(pinned)
    begun = sum(memory.first_seen == today for card, memory in memories.items() if card not in sent)
    allowed = max(0, NEW_A_DAY - begun) + sum(card not in memories for card in sent)
    due = [card for card in seen if dues[card] <= today]
    return Plan(due, unseen[:allowed], unseen[allowed:], seen[len(due) :])

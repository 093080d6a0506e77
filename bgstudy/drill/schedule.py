"""When each card comes back. FSRS does the forecasting, in whole days."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

from bgstudy.drill.card import CardId

NEW_A_DAY = 10
ROUND = 20
# A round itself asks a missed card again, so FSRS needs no steps of minutes.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Memory(NamedTuple):
    """`stability` is the days after which the chance of recall has fallen to 90%."""

    stability: float
    difficulty: float
    first_seen: date
    last_seen: date
    due: date


def grade(right: bool, hints: int, seconds: float, par: float) -> Rating:
    if not right:
        return Rating.Again
    if hints or seconds > 2 * par:
        return Rating.Hard
    return Rating.Easy if seconds < par / 2 else Rating.Good


def reviewed(memory: Memory | None, rating: Rating, today: date) -> Memory:
    def start_of(day: date) -> datetime:  # so that last night and this morning are a day apart
        return datetime.combine(day, time(), UTC)

    card = Card(card_id=0)
    if memory:
        last = start_of(min(memory.last_seen, today))
        card = Card(
            0, State.Review, None, memory.stability, memory.difficulty, start_of(memory.due), last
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
    seen = sorted(
        (card for card in offered if card in memories), key=lambda card: memories[card].due
    )
    unseen = [card for card in offered if card not in memories]
    begun = sum(
        memory.first_seen == today for card, memory in memories.items() if card not in pinned
    )
    allowed = max(0, NEW_A_DAY - begun) + sum(card not in memories for card in pinned)
    due = [card for card in seen if memories[card].due <= today]
    return Plan(due, unseen[:allowed], unseen[allowed:], seen[len(due) :])

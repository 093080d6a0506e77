"""When each card comes back. FSRS does the forecasting, in whole days."""

from datetime import UTC, date, datetime, time
from typing import NamedTuple

import fsrs
from fsrs import Rating

# A round itself asks a missed card again, so FSRS needs no steps of minutes.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Memory(NamedTuple):
    """One card's schedule. `stability` is the days after which the chance of recall is down to 90%."""

    stability: float
    difficulty: float
    first_seen: date
    last_seen: date
    due: date

    def due_by_clock(self, today: date) -> date:
        """A card that was last seen in the future shows that one clock was wrong, and is due now."""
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

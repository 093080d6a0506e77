"""A simulated player, who does each day what the plan asks."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from random import Random

from helpers import right_answer

from bgstudy.drill.bank import boards_in
from bgstudy.drill.card import Material
from bgstudy.drill.catalogue import KINDS
from bgstudy.drill.deal import in_order, with_sequels
from bgstudy.drill.decks import DECKS
from bgstudy.drill.plan import Learning, plan
from bgstudy.drill.round import Round
from bgstudy.drill.schedule import reviewed
from bgstudy.drill.syllabus import syllabus
from bgstudy.store.bank import bank

# Seconds to answer, by deck. These are guesses at a club player, and not the plan's own figures.
THINKING = {"cube-action": 35, "head": 35, "chances": 25, "pairs": 20, "briefing": 12, "races": 45}
OTHERWISE, READING_IF_RIGHT, READING_IF_WRONG = 10, 5, 18
# The chance of a miss: at a fact's first sight, at a board's, on a later day, and just after a miss.
NEW_FACT, NEW_BOARD, LATER, AT_ONCE = 0.7, 0.45, 0.25, 0.1


class Pupil:
    def __init__(self, table, length, match_day=None, seed=1):
        self.random, self.match_day = Random(seed), match_day
        self.material = Material(table, length, Random(seed), bank=bank())
        self.syllabus = syllabus(DECKS.values(), self.material, {})
        self._fresh_decks = [deck for deck in DECKS.values() if deck.fresh]
        self.memories, self.missed = {}, set()

    def _record(self, answer):
        day = answer.at.date()
        self.memories[answer.card] = reviewed(self.memories.get(answer.card), answer.rating, day)
        (self.missed.discard if answer.right else self.missed.add)(answer.card)

    def plan(self, day):
        seen = boards_in(card.subject for card in self.memories)
        fresh = syllabus(self._fresh_decks, replace(self.material, seen=seen), {}).fresh
        return plan(
            self.syllabus._replace(fresh=fresh),
            Learning(self.memories, (), self.missed),
            day,
            self.match_day,
        )

    def _chance_of_a_miss(self, card):
        if card in self.missed:
            return AT_ONCE
        if card in self.memories:
            return LATER
        return NEW_BOARD if KINDS[card.kind].judgement else NEW_FACT

    def minutes_on(self, day):
        """Play rounds until the plan says that the day is done."""
        self.now = start = datetime.combine(day, time(18), UTC)
        while cards := self.plan(day).today:
            cards = in_order(with_sequels(cards, self.material, self.memories), self.material)
            sitting = Round(
                cards, self.material, self._record, lambda: self.now, None, {*self.missed}
            )
            while sitting.card:
                thinking = THINKING.get(sitting.deck.key, OTHERWISE)
                self.now += timedelta(seconds=thinking * self.random.uniform(0.6, 1.4))
                misses = self.random.random() < self._chance_of_a_miss(sitting.id)
                sitting.answer(None if misses else right_answer(sitting.card))
                self.now += timedelta(seconds=READING_IF_WRONG if misses else READING_IF_RIGHT)
                sitting.advance()
        return (self.now - start).total_seconds() / 60

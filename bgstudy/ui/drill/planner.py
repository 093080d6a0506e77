"""Puts the user's history, matches and choices together into the plan and its charts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.display.plot import Plot
from bgstudy.drill import progress
from bgstudy.drill.bank import boards_in
from bgstudy.drill.card import CardId, Material, NoCard, NotYet
from bgstudy.drill.catalogue import on_offer
from bgstudy.drill.cube_test import Result, cube_test_cards, results
from bgstudy.drill.deal import in_order, with_sequels
from bgstudy.drill.decks import DECKS
from bgstudy.drill.decks.chances import CHANCES
from bgstudy.drill.decks.cube_action import TESTED
from bgstudy.drill.decks.leak import MY_LEAK
from bgstudy.drill.plan import ROUND, Learning, Plan, days_left, plan
from bgstudy.drill.syllabus import A_FEW, Syllabus, syllabus
from bgstudy.drill.typical_error import CHARTED, Guess, guesses
from bgstudy.engine.evaluate import Request
from bgstudy.errors import FileError
from bgstudy.match.score import Score
from bgstudy.review.totals import Selection
from bgstudy.store.bank import bank
from bgstudy.store.matches import mine
from bgstudy.store.matches.plays import MyBlunders
from bgstudy.ui.shell.desk import Desk


class Progress(NamedTuple):
    """What the lobby's charts show."""

    tests: Sequence[Result] = ()
    guesses: Sequence[Guess] = ()
    accuracy: Plot | None = None
    coming_up: Plot | None = None


class Planner:
    """The drill as it stands for one user on one day. It is a snapshot, so each use needs a new one."""

    def __init__(self, desk: Desk, random: Random, today: date) -> None:
        home, table = desk.home, desk.model.study.table.without_edge
        self._desk, self._history, self._chosen, self.today = (
            desk,
            home.history,
            home.preferences,
            today,
        )
        saved = {each.key: each for each in home.positions.all()}
        memories, self._tested = (
            self._history.memories(today),
            self._history.first_answers(TESTED.key),
        )
        met = (*memories, *(answer.card for answer in self._tested))
        self.material = Material(
            table,
            self._chosen.longest_match,
            random,
            saved,
            self._analyse,
            bank=bank(),
            changed=home.history.changed(),
            seen=boards_in(card.subject for card in met),
        )
        self._losses: dict[Score | None, float] = {}
        with suppress(FileError):  # the Matches tab says what is wrong, and the other decks go on
            if home.has_matches:
                errors, leak = (
                    mine.MyErrors(home.matches, table.size),
                    mine.costliest_leak(home.matches),
                )
                self.material = replace(
                    self.material, errors=errors, leak=leak, blunders=MyBlunders(home.matches)
                )
                self._losses = mine.losses_by_score(home.matches)
        self.pinned = self._history.pinned()
        self.learning = Learning(
            memories,
            [card for card in self.pinned if on_offer(card, self.material)],
            self._history.missed(today),
        )

    def _analyse(self, request: Request) -> Analysis:
        if analysis := self._desk.analyses.at_once(request):
            return analysis
        raise NotYet(request)

    def _syllabus_of(self, keys: Iterable[str]) -> Syllabus:
        return syllabus((DECKS[key] for key in keys), self.material, self._losses)

    @cached_property
    def _syllabus(self) -> Syllabus:
        return self._syllabus_of(key for key in DECKS if key not in self._chosen.decks_left_out)

    @cached_property
    def plan(self) -> Plan:
        return plan(self._syllabus, self.learning, self.today, self._chosen.match_day)

    def round_of(self, keys: Iterable[str]) -> list[CardId]:
        """Cards of these decks alone, whatever the day's amount: those due, then new, then the rest."""
        alone = self.learning._replace(pinned=())
        found = plan(self._syllabus_of(keys), alone, self.today, requested=True)
        return found.everything()[: min(ROUND, max(A_FEW, len(found.due)))]

    @cached_property
    def todays_cards(self) -> list[CardId]:
        return with_sequels(self.plan.today, self.material, self.learning.memories)

    def dealt(self, cards: list[CardId]) -> list[CardId]:
        return in_order(with_sequels(cards, self.material, self.learning.memories), self.material)

    def cube_test(self) -> list[CardId]:
        return cube_test_cards(self.material)

    def like(self, selection: Selection) -> list[CardId]:
        """A round of fresh boards like these errors."""
        if self.material.table.unequal:
            raise NoCard("The bank's boards are for equal players. Choose such a table first.")
        material = replace(self.material, leak=mine.leak(self._desk.home.matches, selection))
        if cards := list(islice(MY_LEAK.cards(material), A_FEW)):
            return material.random.sample(cards, len(cards))
        raise NoCard("The bank has no boards like those errors that you have not seen.")

    def guesses(self, latest: int) -> list[Guess]:
        answers = self._history.first_answers(CHANCES.key)[-latest:]
        return guesses(((answer.card, answer.text) for answer in answers), bank())

    @cached_property
    def tests(self) -> list[Result]:
        return results(self._tested, bank())

    def promise(self) -> str:
        days = days_left(self.today, self._chosen.match_day)
        return progress.promise(
            self._syllabus.core, self.learning.memories, self.material.longest, days
        )

    def met(self) -> dict[str, tuple[int, int | None]]:
        """For each deck, the cards that have been met, and its cards, or None if they are past counting."""
        memories, planned = self.learning.memories, dict(self._syllabus.fresh)
        by_kind = Counter(card.kind for card in memories)
        met: dict[str, tuple[int, int | None]] = {}
        for key, deck in DECKS.items():
            if deck.fresh:
                any_left = planned.get(deck) or any(deck.cards(self.material))
                met[key] = sum(by_kind[kind.key] for kind in deck.kinds), None if any_left else 0
            else:
                cards = list(deck.cards(self.material))
                met[key] = sum(card in memories for card in cards), len(cards)
        return met

    def progress(self) -> Progress:
        today, memories, days = self.today, self.learning.memories, self._history.days(self.today)
        return Progress(
            self.tests,
            self.guesses(CHARTED),
            progress.accuracy_plot(days, today) if days else None,
            progress.due_plot(self.plan, memories, today) if memories else None,
        )

"""Puts the user's history, matches and choices together into the plan and its charts."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property
from random import Random

from bgstudy.analysis.analysis import Analysis
from bgstudy.drill import progress
from bgstudy.drill.bias import guesses
from bgstudy.drill.card import CardId, Material, NotYet
from bgstudy.drill.catalogue import on_offer
from bgstudy.drill.cube_test import Result, cube_test_cards, results
from bgstudy.drill.decks import DECKS
from bgstudy.drill.decks.chances import CHANCES
from bgstudy.drill.decks.cube_action import TESTED
from bgstudy.drill.plan import ROUND, Learning, Plan, days_left, plan
from bgstudy.drill.round import mixed_up, with_sequels
from bgstudy.drill.syllabus import Syllabus, syllabus
from bgstudy.engine.evaluate import Request
from bgstudy.errors import FileError
from bgstudy.match.score import Score
from bgstudy.store.bank import bank
from bgstudy.store.matches.mine import MyErrors, losses_by_score
from bgstudy.ui.drill.progress_panel import Progress
from bgstudy.ui.shell.desk import Desk

_OF_ONE_DECK = 10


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
        self.material = Material(
            table,
            self._chosen.longest_match,
            random,
            saved,
            self._analyse,
            bank=bank(),
            changed=home.history.changed(),
        )
        self._losses: dict[Score | None, float] = {}
        with suppress(FileError):  # the Matches tab says what is wrong, and the other decks go on
            if home.has_matches:
                self.material = replace(self.material, errors=MyErrors(home.matches, table.size))
                self._losses = losses_by_score(home.matches)
        self.pinned = self._history.pinned()
        self.learning = Learning(
            self._history.memories(today),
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
        return found.everything()[: min(ROUND, max(_OF_ONE_DECK, len(found.due)))]

    def dealt(self, cards: list[CardId]) -> list[CardId]:
        return with_sequels(mixed_up(cards, self.material), self.material, self.learning.memories)

    def cube_test(self) -> list[CardId]:
        tested = (answer.card for answer in self._history.first_answers(TESTED.key))
        return cube_test_cards(self.material, [*self.learning.memories, *tested])

    @cached_property
    def tests(self) -> list[Result]:
        return results(self._history.first_answers(TESTED.key), bank())

    def promise(self) -> str:
        days = days_left(self.today, self._chosen.match_day)
        return progress.promise(
            self._syllabus.core, self.learning.memories, self.material.longest, days
        )

    def standing(self) -> str:
        return progress.standing(self.plan, self.learning.memories, self.today)

    def met(self) -> dict[str, tuple[int, int]]:
        decks = {key: list(deck.cards(self.material)) for key, deck in DECKS.items()}
        return {
            key: (sum(card in self.learning.memories for card in cards), len(cards))
            for key, cards in decks.items()
        }

    def progress(self) -> Progress:
        today, memories, days = self.today, self.learning.memories, self._history.days(self.today)
        return Progress(
            today,
            self.tests,
            lambda: guesses(self._history.first_answers(CHANCES.key), bank()),
            progress.accuracy_plot(days, today) if days else None,
            progress.due_plot(self.plan, memories, today) if memories else None,
        )

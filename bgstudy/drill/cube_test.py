"""A short test on boards that the player has never seen, and the cube PR that it gives."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from random import SystemRandom
from typing import NamedTuple

from bgstudy.analysis.choices import CHOICES_IN, costs
from bgstudy.display.plot import Axis, Ink, Label, Line, Plot
from bgstudy.drill.action_card import LETTERS
from bgstudy.drill.bank import Bank, Problem
from bgstudy.drill.card import CardId, Material, NoCard
from bgstudy.drill.decks.cube_action import TESTED, reach_of_the_bank
from bgstudy.drill.keys import Pick, Typo
from bgstudy.drill.round import Exam, Given
from bgstudy.figures import number
from bgstudy.review.decision import Tally

CUBE_TEST = Exam("Cube test", 15, may_give_up=False)
HOW_IT_IS_SCORED = (
    "Cube PR is 500 times the equity that you lose for each decision, so lower is better. Each board "
    "counts as two decisions, the doubler's and the taker's. These are all close, so the figure is "
    "not comparable with one from whole matches."
)
_TESTS_SHOWN = 20
_NUMBERS = 10**8


class Result(NamedTuple):
    """One finished test. Its `number` tells it from the others, and says nothing of their order."""

    number: int
    day: date
    cube_pr: float


def cube_test_cards(material: Material) -> list[CardId]:
    """The boards are from the player's match while enough of those are unseen, and then from any."""
    if not reach_of_the_bank(material):
        raise NoCard("The cube test is for equal players. Choose a table for equal players first.")
    test = SystemRandom().randrange(_NUMBERS)  # the next in order may be in use in another window
    for reach in (material.reach, material.table.size):
        unseen = [
            each for each in material.bank.boards(reach) if each.board_id not in material.seen
        ]
        if len(unseen) >= CUBE_TEST.length:
            chosen = material.random.sample(unseen, len(unseen))
            return [CardId(TESTED.key, test, problem.xgid) for problem in chosen]
    raise NoCard("You have seen nearly every board, so there are too few left for a test.")


def _loss(problem: Problem, given: str) -> float:
    action, losses = LETTERS[Pick(LETTERS, "").letter(given)], costs(problem.equities)
    return sum(losses.get(choice, 0) for choice in CHOICES_IN[action])


def results(answers: Iterable[Given], bank: Bank) -> list[Result]:
    """The tests that were finished, in the order of their finishing."""
    losses, finished = defaultdict(list), {}
    for card, day, given in answers:
        with suppress(KeyError, Typo):  # a later bank may lack the board
            losses[card.number].append(_loss(bank.by_xgid[card.subject], given))
            if len(losses[card.number]) == CUBE_TEST.length:
                finished[card.number] = day
    return [
        Result(test, day, Tally(2 * len(losses[test]), loss=sum(losses[test])).pr or 0)
        for test, day in finished.items()
    ]


def against_the_last(tests: list[Result]) -> str:
    now = f"Your cube PR in this test is {number(tests[-1].cube_pr, 1)}."
    if len(tests) == 1:
        return f"{now} Lower is better."
    return f"{now} Last time it was {number(tests[-2].cube_pr, 1)}."


def results_plot(tests: list[Result]) -> Plot:
    shown = tests[-_TESTS_SHOWN:]
    points = [(float(place), test.cube_pr) for place, test in enumerate(shown)]
    every = len(shown) // 8 + 1
    names = tuple(
        "" if place % every else f"{test.day.day}\n{test.day:%b}"
        for place, test in enumerate(shown)
    )
    return Plot(
        Axis("", (-0.5, max(len(shown), 5) - 0.5), names=names),
        Axis("Cube PR in each test", (0, 1.2 * max(10, *(pr for _, pr in points))), ""),
        (Line(points, Ink.TAKE),) if len(points) > 1 else (),
        labels=tuple(
            Label(point, number(point[1], 1), towards=(0, 1), dot=True) for point in points
        ),
    )

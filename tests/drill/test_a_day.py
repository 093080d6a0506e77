"""The order of a day's cards, and how an action may be typed."""

from datetime import date, timedelta

import pytest
from helpers import score
from pupil import Pupil

from bgstudy.drill.action_card import LETTERS
from bgstudy.drill.card import CardId
from bgstudy.drill.catalogue import KINDS, deck_of, make_card
from bgstudy.drill.deal import in_order, with_sequels
from bgstudy.drill.keys import Pick, Typo, take_or_pass

MONDAY = date(2030, 1, 7)
WITH_BOARDS = {"chances", "pairs", "references", "cube-action", "races", "plays"}


def dealt(pupil, day):
    cards = with_sequels(pupil.plan(day).today, pupil.material, pupil.memories)
    return cards, in_order(cards, pupil.material)


def is_board(card):
    return deck_of(card).key in WITH_BOARDS


def aways(card, pupil):
    at = KINDS[card.kind].score_of(card, pupil.material)
    return at and sorted((at.me, at.opponent))


@pytest.mark.parametrize("length", [3, 5, 7, 11])
@pytest.mark.parametrize("seed", range(3))
def test_the_first_round_has_a_board_within_three_cards_and_loses_none(rk, length, seed):
    cards, order = dealt(Pupil(rk, length, seed=seed), MONDAY)
    assert sorted(map(str, order)) == sorted(map(str, cards))
    assert any(map(is_board, order[:3]))


def test_every_day_mixes_boards_with_facts_and_a_scores_figures_come_before_its_boards(rk):
    pupil, needed = Pupil(rk, 7, MONDAY + timedelta(7)), 0
    for day in (MONDAY + timedelta(n) for n in range(4)):
        _, order = dealt(pupil, day)
        half = len(order) // 2
        for part in (order[:half], order[half:]):
            assert {is_board(card) for card in part} == {True, False}
        for place, fact in enumerate(order):
            at = aways(fact, pupil)
            boards = [
                n for n, card in enumerate(order) if is_board(card) and aways(card, pupil) == at
            ]
            if deck_of(fact).key == "briefing" and boards:
                needed += 1
                assert place < boards[0]
                assert sum(map(is_board, order[place : boards[0]])) <= 1  # the first of a pair
        pupil.minutes_on(day)
    assert needed >= 10


def test_a_board_at_a_second_score_comes_straight_after_the_first(rk):
    pupil, pairs = Pupil(rk, 7), 0
    cards = with_sequels(pupil.plan(MONDAY).everything()[:150], pupil.material, ())
    order = in_order(cards, pupil.material)
    for place, card in enumerate(order):
        if (sequel := KINDS[card.kind].sequel(card, pupil.material)) and sequel in order[place:]:
            pairs += 1
            assert order[place + 1] == sequel
    assert pairs


@pytest.mark.parametrize(
    ("letter", "spellings"),
    [("N", "n R nd ND N/D roll"), ("T", "t dt D/T take"), ("P", "p dp D/P drop"), ("G", "g tg TG")],
)
def test_the_usual_spellings_of_a_cube_action(letter, spellings):
    assert {Pick(LETTERS, "").letter(text) for text in spellings.split()} == {letter}


def test_the_spellings_mean_the_same_where_only_half_the_action_is_asked():
    doubler = Pick({"N": "No double", "D": "Double"}, "")
    assert [doubler.letter(text) for text in ("r", "nd", "tg", "g", "dt", "dp")] == [*"NNNNDD"]
    assert [take_or_pass(True).letter(text) for text in ("dt", "dp")] == ["T", "P"]
    with pytest.raises(Typo):
        take_or_pass(True).letter("nd")


@pytest.mark.parametrize("typed", ["0 32", "at once 32", "Now, 32%"])
def test_doubling_at_once_can_be_typed_in_the_apps_own_words(rk, typed):
    card = make_card(CardId.at("brief-middle", score("2a2a")), Pupil(rk, 5).material)
    assert card.key.mark(typed).right

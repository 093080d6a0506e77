"""What the drill tells the player before an answer, and what it makes of the answer."""

from dataclasses import replace
from datetime import UTC, date, datetime
from random import Random

import pytest
from fsrs import Rating
from helpers import XG, score
from played import club_xg, read

from bgstudy.drill.card import CardId, Material
from bgstudy.drill.catalogue import make_card
from bgstudy.drill.decks import DECKS
from bgstudy.drill.decks.positions import position_card
from bgstudy.drill.progress import mastery
from bgstudy.drill.round import Round
from bgstudy.drill.schedule import Memory
from bgstudy.formats.positions.analysis_text import parse_analysis
from bgstudy.store.home import Home
from bgstudy.store.matches.mine import MyErrors

NOW = datetime(2026, 12, 1, 9, tzinfo=UTC)
CARD, RIGHT, WRONG = CardId.at("equity", score("3a5a")), "65", "10"


def hint(wins, gammons, theirs):
    return (
        f"You win {wins}% of games, with {gammons}% gammons. Your opponent has {theirs}% gammons."
    )


@pytest.mark.parametrize(
    ("question", "chances"),
    [("You are doubled to 2.", (26, 5, 50)), ("You are on roll.", (58, 17, 5))],
)
def test_the_hint_for_my_error_gives_my_own_chances(rk, question, chances):
    kept = Home().matches
    kept.add(read(club_xg()), NOW.date())
    kept.set_names({"Zoë": True})
    material = Material(rk, 7, Random(1), errors=MyErrors(kept, 25))
    cards = [make_card(card, material) for card in DECKS["my-errors"].cards(material)]
    (asked,) = (card for card in cards if card.question.startswith(question))
    assert asked.hints == (hint(*chances),)


@pytest.mark.parametrize(("doubled", "chances"), [(True, (34, 9, 40)), (False, (66, 40, 9))])
def test_the_hint_for_a_saved_position_gives_the_chances_of_the_player_asked(rk, doubled, chances):
    position, evaluation = parse_analysis(XG)
    faced = replace(evaluation, position=replace(position, doubled=doubled))
    saved = Home().positions.keep(faced)
    card = make_card(position_card(saved.key), Material(rk, 7, Random(1), {saved.key: saved}))
    assert card.hints == (hint(*chances),)


@pytest.fixture
def grades(rk):
    """Gives these answers to one card, each in no time at all, and returns their grades."""

    def answer(*answers, just_missed=()):
        recorded, material = [], Material(rk, 7, Random(1))
        sitting = Round([CARD], material, recorded.append, lambda: NOW, just_missed=just_missed)
        for given in answers:
            sitting.answer(given)
            sitting.advance()
        return [each.rating for each in recorded]

    return answer


def test_a_quick_right_answer_at_first_sight_is_easy(grades):
    assert grades(RIGHT) == [Rating.Easy]


@pytest.mark.parametrize("given", [WRONG, None])
def test_a_miss_is_to_be_asked_again_however_quick_it_was(grades, given):
    assert grades(given) == [Rating.Again]


def test_a_card_missed_in_this_round_is_not_easy_for_a_quick_answer(grades):
    assert grades(WRONG, RIGHT) == [Rating.Again, Rating.Good]


def test_a_card_missed_earlier_today_is_not_easy_for_a_quick_answer(grades):
    assert grades(RIGHT, just_missed={CARD}) == [Rating.Good]


def test_a_scores_mastery_is_that_of_its_weakest_card():
    days = {
        ("equity", "3a5a"): 40.0,
        ("take-point", "3a5a"): 1.5,
        ("gammon-value", "3a5a"): 9.0,
        ("equity", "2a4a"): 20.0,
    }
    seen = date(2026, 12, 1)
    memories = {
        CardId.at(kind, score(at)): Memory(stability, 5.0, seen, seen, seen)
        for (kind, at), stability in days.items()
    }
    assert dict(mastery(memories)) == {score("3a5a"): 1.5, score("2a4a"): 20.0}

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from itertools import islice, pairwise
from random import Random

import pytest
from helpers import right_answer, score, some

from bgstudy import load_table
from bgstudy.drill.card import CardId, Material
from bgstudy.drill.catalogue import deck_of, make_card
from bgstudy.drill.decks import DECKS
from bgstudy.drill.keys import Figure, Typo, read_number
from bgstudy.drill.plan import Learning, plan
from bgstudy.drill.round import Round
from bgstudy.drill.schedule import grade, reviewed
from bgstudy.drill.syllabus import Syllabus
from bgstudy.match.scoreboard import Side
from bgstudy.store.bank import bank
from bgstudy.store.builtin import BUILTIN


@pytest.fixture
def card(rk):
    return lambda kind, text, cube=1: make_card(
        CardId.at(kind, score(text), cube), Material(rk, 11, Random(1))
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("64.8", 64.8),
        ("64,8", 64.8),
        ("65%", 65),
        (" 65 % ", 65),
        ("6 1/2", 6.5),
        ("6½", 6.5),
        ("−2", -2),
        ("+1", 1),
        (".5", 0.5),
    ],
)
def test_answers_as_people_type_them(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize("text", ["", "6o", "64..8", "648", "1/0", "nan", "-5"])
def test_a_typo_is_asked_again(card, text):
    with pytest.raises(Typo):
        card("equity", "3a5a").key.mark(text)


@pytest.mark.parametrize(
    ("kind", "at", "cube", "given"),
    [
        ("equity", "3a5a", 1, "65"),
        ("equity", "3a5a", 1, "0.648"),
        ("equity", "7a2a", 1, "15 1/2"),
        ("neil", "2a9a", 1, "5 2/3"),
        ("neil", "2a9a", 1, "5.7"),
        ("away", "2a4a", 1, "-2,-4"),
        ("gammons", "2a4a", 2, "o"),
        ("dead", "2a4a", 2, "yes"),
        ("take-point", "7a7a", 2, "23"),
        ("gammon-value", "4a2a", 2, "1"),
        ("gammon-value", "4a2a", 2, "100"),
        ("gammon-value", "5a4a", 2, "80"),
        ("gammon-value", "5a4a", 2, "80%"),
        ("window-opens", "2a4a", 1, "76"),
        ("cash-point", "4a5a", 1, "76"),
        ("pattern", "2a5a", 1, "3a4a=-2 2a4a=-1 3a5a=-1"),
    ],
)
def test_right_answers(card, kind, at, cube, given):
    assert card(kind, at, cube).key.mark(given).right


@pytest.mark.parametrize(
    ("kind", "at", "given", "slip"),
    [
        ("equity", "2a6a", "78", "Perhaps you left out the correction of +2"),
        ("equity", "2a6a", "76", "Perhaps you gave the correction the wrong sign"),
        ("equity", "6a2a", "24", "wrong sign: from your side it is −2"),
        ("equity", "4a7a", "77", "Perhaps you used Neil's number for 4-away"),
        ("equity", "5a3a", "65", "other side's figure"),
        ("equity", "2a1a pc", "32", "That is the Crawford figure"),
        ("take-point", "5a4a", "22", "money take point"),
        ("take-point", "5a4a", "30", "last-roll take point"),
        ("correction", "2a6a", "-2", "wrong sign"),
        ("away", "2a4a", "4 2", "other way round"),
        ("pattern", "2a5a", "3a4a=-1 2a4a=-1 3a5a=-1", "1 cell to mend: 3a4a"),
    ],
)
def test_a_miss_names_the_likely_slip(card, kind, at, given, slip):
    mark = card(kind, at).key.mark(given)
    assert (mark.right, slip in mark.slip) == (False, True)


@pytest.mark.parametrize(
    ("at", "owner"), [("4a2a", Side.OPPONENT), ("2a4a", Side.ME), ("5a4a", Side.ME)]
)
def test_a_gammon_value_card_gives_the_cube_to_nobody_who_would_recube_at_once(card, at, owner):
    assert card("gammon-value", at, 2).scoreboard.owner is owner


@pytest.mark.parametrize(
    ("at", "last"),
    [
        ("3a1a pc", "32"),
        ("5a1a pc", "19"),
        ("7a1a pc", "11.5"),
        ("6a1a pc", "under 19"),
        ("2a1a pc", "under 50"),
        ("1a5a pc", "81"),
        ("1a4a pc", "over 68"),
    ],
)
def test_a_card_after_crawford_has_its_rule_of_thumb(card, at, last):
    assert card("equity", at).working.steps[-1].result == last


def test_adamss_fifth_position_says_that_it_depends_on_the_table(rk):
    asked = make_card(CardId("position", 0, "adams-5"), Material(rk, 11, Random(1)))
    assert "on Snowie's table he is right" in asked.working.note


def test_take_or_pass_is_close_and_a_wrong_answer_is_priced(card, study):
    asked = card("decision", "2a4a")  # the take point is 19.8, and each 1% of wins is worth 0.5
    wins = 100 * asked.open(study).wins
    assert 1.5 <= abs(wins - 19.8) <= 4
    assert (
        f"costs {abs(wins - 19.8) / 2:.1f}% of the match"
        in asked.key.mark("p" if wins > 19.8 else "t").slip
    )


def test_hints_come_a_step_at_a_time_and_stop_short_of_the_answer(card):
    assert card("equity", "2a6a").hints == (
        "Neil's number: for 6-away = 7",
        "Leader: 50 + 4 × 7 = 78",
        "Correction: +2 = ?",
    )
    assert card("equity", "2a3a").hints[-1] == "Leader: 50 + 1 × 10 = ?"


@pytest.mark.parametrize("name", some(BUILTIN, 3))
def test_every_card_takes_its_own_answer_and_hides_it(name):
    material = Material(load_table(name), 7, Random(2), bank=bank())
    for key, deck in DECKS.items():
        for each in islice(deck.cards(material), None if deck.facts else 40):
            made = make_card(each, material)
            assert (deck_of(each).key, CardId.parse(str(each))) == (key, each)
            assert made.key.mark(right_answer(made)).right, each
            made.picture()
            if isinstance(made.key, Figure) and made.key.percentage:
                assert made.key.shown not in made.question + "".join(made.hints[-1:])
            assert made.answer.endswith((".", ".”")), each
            assert not any(hint.startswith("The score is") for hint in made.hints), each


def test_grades_follow_correctness_hints_and_time():
    cases = [(False, 0, 1), (True, 1, 1), (True, 0, 30), (True, 0, 10), (True, 0, 2)]
    assert [grade(*case, par=10).name for case in cases] == [
        "Again",
        "Hard",
        "Hard",
        "Good",
        "Easy",
    ]


def test_over_60_days_missed_cards_come_back_sooner_and_known_ones_later(rk):
    material, memories, days_asked = Material(rk, 5, Random(3)), {}, {}
    cards = list(DECKS["equities"].cards(material))
    hard, now = set(cards[::3]), datetime(2026, 1, 1, 20, tzinfo=UTC)

    def record(answer):
        memories[answer.card] = reviewed(memories.get(answer.card), answer.rating, now.date())
        days_asked.setdefault(answer.card, set()).add(now.date())

    for day in range(60):
        now = datetime(2026, 1, 1, 20, tzinfo=UTC) + timedelta(day)
        today = plan(Syllabus(cards, frozenset()), Learning(memories), now.date())
        assert len(today.new) == (12 if day == 0 else 0)
        sitting = Round(today.today, material, record, lambda: now)  # noqa: B023
        while sitting.card:
            now += timedelta(seconds=12)
            missed = sitting.id in hard and material.random.random() < 0.6
            sitting.answer("1" if missed else right_answer(sitting.card))
            sitting.advance()
    visits = Counter({card: len(days) for card, days in days_asked.items()})
    assert min(visits[card] for card in hard) > max(visits[card] for card in set(cards) - hard)
    for known in set(cards) - hard:
        days = sorted(days_asked[known])
        gaps = [(later - earlier).days for earlier, later in pairwise(days)]
        assert gaps == sorted(set(gaps))
        assert memories[known].due > date(2026, 3, 1)

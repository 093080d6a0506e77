from datetime import date, timedelta
from random import Random

import pytest
from helpers import score
from pupil import Pupil

from bgstudy import load_table
from bgstudy.drill.card import CardId, Material
from bgstudy.drill.catalogue import KINDS, deck_of
from bgstudy.drill.decks import DECKS
from bgstudy.drill.plan import Learning, plan
from bgstudy.drill.schedule import Memory
from bgstudy.drill.syllabus import syllabus
from bgstudy.store.bank import bank

MONDAY = date(2030, 1, 7)


def material_for(table, length):
    return Material(table, length, Random(1), bank=bank())


def scores_of(cards, kind, material):
    return [KINDS[kind].score_of(card, material) for card in cards if card.kind == kind]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_week_covers_a_7_point_match_in_about_20_minutes_a_day(rk, seed):
    pupil = Pupil(rk, 7, MONDAY + timedelta(7), seed)
    minutes = [pupil.minutes_on(MONDAY + timedelta(day)) for day in range(7)]
    assert 17 <= sum(minutes) / 7 <= 25
    assert max(minutes) <= 35
    assert pupil.syllabus.core <= pupil.memories.keys()
    every_score = {score(f"{me}a{other}a") for me in range(2, 8) for other in range(2, 8)}
    assert set(scores_of(pupil.memories, "brief-middle", pupil.material)) == every_score
    boards = set(scores_of(pupil.memories, "cube-action", pupil.material))
    assert all(each in boards or each.flipped() in boards for each in every_score)
    assert any(each.post_crawford for each in boards)
    assert {"head", "chances"} <= {card.kind for card in pupil.memories}


@pytest.mark.parametrize("days", [0, 1, 3, 14])
def test_whatever_the_date_the_plan_is_met_by_then(rk, days):
    pupil = Pupil(rk, 5, MONDAY + timedelta(days))
    for day in range(max(days, 1)):
        pupil.minutes_on(MONDAY + timedelta(day))
    assert pupil.syllabus.core <= pupil.memories.keys()


def test_a_nearer_date_asks_more_of_today_and_one_that_has_passed_counts_for_nothing(rk):
    plans = {days: Pupil(rk, 7, MONDAY + timedelta(days)).plan(MONDAY) for days in (3, 7, 200, -1)}
    minutes = {days: plan.minutes(plan.today) for days, plan in plans.items()}
    assert minutes[3] > minutes[7] > minutes[200] >= 10
    assert len(plans[-1].today) == len(Pupil(rk, 7).plan(MONDAY).today)


def test_the_first_day_is_doubling_and_gammons_at_the_costliest_scores(rk):
    pupil = Pupil(rk, 7)
    first = pupil.plan(MONDAY).new
    assert {deck_of(card).key for card in first} >= {"briefing", "chances", "cube-action"}
    costliest = {"5a5a", "4a5a", "5a4a", "3a5a", "5a3a", "3a4a", "4a3a"}
    asked = [str(each) for each in scores_of(pupil.syllabus.cards, "brief-middle", pupil.material)]
    assert set(asked[:7]) == costliest


def test_a_score_where_the_player_loses_most_comes_first(rk):
    material = material_for(rk, 7)
    losses = {score("6a2a"): 0.9, score("5a5a"): 0.1, None: 0.3}
    cards = syllabus(DECKS.values(), material, losses).cards
    assert scores_of(cards, "brief-middle", material)[0] == score("6a2a")


def test_subtraction_is_met_only_on_request_and_then_keeps_its_schedule(rk):
    every = syllabus(DECKS.values(), material_for(rk, 7), {})
    card = CardId.at("away", score("2a4a"))
    assert card not in plan(every, Learning({}), MONDAY).everything()
    assert card in plan(every, Learning({}), MONDAY, requested=True).everything()
    long_ago = MONDAY - timedelta(30)
    met = Learning({card: Memory(5, 5, long_ago, long_ago, MONDAY)})
    assert plan(every, met, MONDAY).due == [card]


def test_the_days_amount_holds_still_as_it_is_done(rk):
    pupil = Pupil(rk, 7, MONDAY + timedelta(7))
    pupil.minutes_on(MONDAY)
    tuesday = MONDAY + timedelta(1)
    promised = [card for card in pupil.plan(tuesday).new if not KINDS[card.kind].once]
    before = set(pupil.memories)
    pupil.minutes_on(tuesday)
    met = [card for card in pupil.syllabus.cards if card in pupil.memories and card not in before]
    sequels = {KINDS[card.kind].sequel(card, pupil.material) for card in promised}
    assert [card for card in met if card not in sequels] == promised


def test_a_table_for_unequal_players_gets_no_verdict_that_is_for_equal_ones():
    cards, _, fresh = syllabus(DECKS.values(), material_for(load_table("fish-100"), 7), {})
    assert "cube-action" not in {card.kind for card in cards}
    assert dict(fresh)[DECKS["chances"]]


def test_extra_practice_takes_nothing_from_what_the_plan_promises(rk):
    pupil = Pupil(rk, 7, MONDAY + timedelta(7))
    promised = pupil.plan(MONDAY).new
    for card in pupil.syllabus.cards[-60:]:
        pupil.memories[card] = Memory(5, 5, MONDAY, MONDAY, MONDAY + timedelta(5))
    assert len(pupil.plan(MONDAY).new) == len(promised)
    assert pupil.plan(MONDAY).new[7:] == promised[7:]  # the boards to read are any that are unseen

"""Each kind of card, marked with figures that bgstudy did not work out."""

from random import Random

import pytest
from helpers import TABLE_KEYS, reference_rows, score

from bgstudy import Score, load_table
from bgstudy.drill.card import CardId, Material
from bgstudy.drill.catalogue import KINDS, card_for_cell, make_card
from bgstudy.drill.decks import DECKS
from bgstudy.drill.decks.positions import position_card
from bgstudy.drill.keys import Figure
from bgstudy.engine.evaluate import SOLVER
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.store.builtin import BUILTIN
from bgstudy.store.home import Home
from bgstudy.study.entry import with_position
from bgstudy.study.saved import snapshot
from bgstudy.study.state import Study
from bgstudy.views.cube.answer import cube_verdict
from bgstudy.views.table.shown import grid_of


def card(kind, at, table, cube=1):
    return make_card(CardId.at(kind, at, cube), Material(table, 11, Random(1)))


def test_cube_cards_have_gnu_backgammons_figures():
    rows = reference_rows("gnubg-cube-points.csv")
    rows = [row for row in rows if row["taker_g"] == row["doubler_g"] == "0"]
    assert len(rows) > 100
    for row in rows:
        me, opponent, cube = (int(row[name]) for name in ("taker_away", "doubler_away", "cube"))
        at = Score(me, opponent, min(me, opponent) == 1)
        table = load_table(TABLE_KEYS.get(row["table"], row["table"]))
        for kind, column in (
            ("last-roll", "naive_take_point"),
            ("fully-live", "live_take_point"),
            ("gammon-value", "taker_gammon_value"),
        ):
            figure = card(kind, at, table, cube).key.value
            assert figure == pytest.approx(float(row[column]), abs=0.0051), (kind, row)


@pytest.mark.parametrize(
    ("kind", "at", "table", "right", "wrong"),
    [
        ("take-point", "4a3a", "rockwell-kazaross", "25.3", "28.1"),  # real games, and at ½
        ("cash-point", "3a4a", "rockwell-kazaross", "74.7", "71.9"),
        ("doubling-point", "3a4a", "rockwell-kazaross", "70.3", "74.7"),
        ("window-opens", "2a4a", "rockwell-kazaross", "76.3", "34.7"),
        ("equity", "3a5a", "rockwell-kazaross", "64.8", "35.2"),
        ("equity", "2a1a", "rockwell-kazaross", "32.3", "48.8"),
        ("equity", "2a1a pc", "rockwell-kazaross", "48.8", "32.3"),
        ("neil", "2a8a", "woolsey", "6", "7"),
        ("correction", "3a4a", "rockwell-kazaross", "-2", "2"),  # 57.1 against 50 + 9
        ("away", "7a4a", "woolsey", "7 4", "4 7"),
        ("dead", "3a2a", "woolsey", "n", "y"),
        ("gammons", "4a1a", "woolsey", "m", "b"),
    ],
)
def test_published_figures_are_marked_right_and_their_rivals_wrong(kind, at, table, right, wrong):
    key = card(kind, score(at), load_table(table)).key
    assert key.mark(right).right
    assert not key.mark(wrong).right


def test_position_cards_have_the_reference_actions_whichever_table_they_were_saved_on():
    positions, saved_on = Home().positions, Study.of(load_table("g11"))
    for row in reference_rows("exact-bearoffs.csv"):
        study = with_position(saved_on, parse_xgid(row["xgid"]))
        study = study.with_evaluated(SOLVER.evaluate(study.position, study.table))
        key = positions.add(snapshot(study), "").key
        table = load_table(TABLE_KEYS.get(row["table"], row["table"] or "snowie"))
        material = Material(table, 5, Random(1), {each.key: each for each in positions.all()})
        hold, take, drop = (
            float(row[name]) for name in ("no_double", "double_take", "double_pass")
        )
        marks = make_card(position_card(key), material).key
        if abs(take - drop) > 1e-5 and abs(min(take, drop) - hold) > 1e-5:
            wanted = "G" if hold > drop else "N" if hold > take else "T" if take < drop else "P"
            assert marks.right == wanted, row


@pytest.mark.parametrize("name", BUILTIN)
def test_a_card_agrees_with_the_tab_that_it_opens(name):
    table, compared = load_table(name), 0
    material, start = Material(table, 4, Random(2)), Study.of(table).with_efficiency(0.9)
    decks = (deck for key, deck in DECKS.items() if key != "head")  # which needs the bank
    for card_id in (each for deck in decks for each in deck.cards(material)):
        made = make_card(card_id, material)
        study = made.open(start)
        if KINDS[card_id.kind].grid is grid_of(study) and isinstance(made.key, Figure):
            scale = 100 if grid_of(study).percent else 1
            assert made.key.value == scale * grid_of(study).value(study, study.score)
            assert card_for_cell(study) == card_id
            compared += 1
        elif card_id.kind == "decision":
            assert cube_verdict(study).takes == made.key.mark("take").right
    assert compared > 40

"""The counts, the race rule at a score, and the Races deck."""

import os
import re
import subprocess
from random import Random

import pytest
from helpers import BLITZ, GNUBG, XG, needs_gnubg, score

from bgstudy import Double
from bgstudy.cube.race_rule import money_last_take, race_rule, race_wins
from bgstudy.drill.card import CardId, Material
from bgstudy.drill.catalogue import make_card
from bgstudy.drill.decks import DECKS
from bgstudy.formats.positions.gnubg_id import format_gnubg_id
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.position.board import Board, checkers_on
from bgstudy.position.counts import ISIGHT, Count
from bgstudy.position.position import Position
from bgstudy.position.race import KeithRace, counts, race_in

REFERENCE = [
    ("-ABAABD-AA---Bb--a-fbca---:0:0:1:00:15:19:0:25:10", [92, 91], 53, 9, 11),
    ("-CCAD-C--A----a--a-abcbbc-:0:0:1:00:22:20:0:25:10", [59, 63], 71, 3, 7),
    ("--CBC-EA---A-b---a-d--bbd-:1:1:1:00:15:20:0:25:10", [73, 76], 65, 4, 6),
    ("-DAAEB------------a-bbbce-:0:0:1:00:22:23:0:25:10", [43, 52], 85, 1, 3),
]
BOARD = REFERENCE[1][0][:26]


def analysed(xgid):
    """With pasted figures, which say double and take, so that no engine is needed."""
    return (
        XG.replace(BLITZ, f"XGID={xgid}")
        .replace("+1.300 (+0.300)", "+0.800 (-0.200)")
        .replace("66.00%", "50.00%")
        .replace("34.00%", "50.00%")
    )


@pytest.mark.parametrize(("xgid", "both", "wins", "double_from", "last_take"), REFERENCE)
def test_the_reference_races(answer, xgid, both, wins, double_from, last_take):
    expected = {
        "counts": both,
        "wins": wins / 100,
        "double_from": double_from,
        "last_take": last_take,
    }
    assert answer("position", analysed(xgid))["race"] == expected


def test_there_is_no_race_with_contact(answer):
    assert answer("position", XG)["race"] is None
    assert not Board(checkers_on(12), checkers_on(12)).contact
    assert Board(checkers_on(14), checkers_on(12)).contact


@pytest.mark.parametrize(
    ("state", "leads"),
    [
        ("0:0:1:00:0:0:0:0", (5, 7)),
        ("0:0:1:00:3:3:0:5", (None, 2)),  # 2a2a: at once, and a take point of 32.3
        ("0:0:1:00:2:4:1:5", (None, None)),  # the Crawford game
        ("1:-1:1:00:0:0:0:5", (None, None)),  # the other player's cube
        ("0:0:1:31:0:0:0:5", (None, None)),  # the dice have been rolled
    ],
)
def test_the_leads_where_the_cube_is_not_ordinary(rk, state, leads):
    race = race_in(parse_xgid(f"{BOARD}:{state}:10"), rk)
    assert (race.leads or (None, None)) == leads


def test_the_money_rule_and_the_wins():
    assert [money_last_take(length) for length in (26, 61, 62, 70, 71, 100)] == [3, 8, 8, 8, 9, 11]
    assert [race_wins(70, lead) for lead in (-40, 0, 8, 30)] == [0, 0.61, 0.77, 1]


@pytest.mark.parametrize(
    ("mine", "theirs", "added"),
    [
        ((1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3), (1,) * 11, [4, 1, 1, 0, 0, 0]),
        ((6, 6, 3), (4, 5, 6), [0, 0, 0, 2, 0, 0]),
        ((6, 6, 3), (4, 6), [0, 0, 0, 1, 1, 0]),
        ((13, 7, 6), (12, 6, 6), [0, 0, 0, 0, 0, 2]),
    ],
)
def test_each_adjustment(mine, theirs, added):
    count = Count.of(checkers_on(*mine), checkers_on(*theirs))
    assert (count.pips, list(count.added.values())) == (sum(mine), added)


def seeded_races(number):
    random = Random(7)
    for _ in range(number):
        back = random.randint(4, 18)
        sides = [
            checkers_on(
                *(
                    random.randint(1, random.choice([3, 6, top]))
                    for _ in range(random.randint(8, 15))
                )
            )
            for top in (back, min(24 - back, back + 2))
        ]
        yield Board(*sides)


@needs_gnubg
def test_the_counts_are_gnu_backgammons(tmp_path):
    boards = list(seeded_races(300))
    ids = (format_gnubg_id(Position(board, Scoreboard(money=True))) for board in boards)
    script = "set display off\nset confirm new off\n" + "".join(
        f"set gnubgid {id}\nshow isight\nshow keith\n" for id in ids
    )
    environment = os.environ | {"HOME": str(tmp_path), "LC_ALL": "C"}
    run = [GNUBG, "-t", "-q", "-r"]
    out = subprocess.run(
        run, input=script, env=environment, capture_output=True, text=True, timeout=60, check=True
    ).stdout
    isight = re.findall(r"Isight Count Leader +L: (\d+)\s+Isight Count Trailer +T: (\d+)", out)
    keith = re.findall(r"Keith Count Leader +: (\d+)\s.*L: ([\d.]+)\s.*T: (\d+)\s+(.*)", out)
    for board, both, (mover, raised, other, verdict) in zip(boards, isight, keith, strict=True):
        assert [count.total for count in counts(board)] == list(map(int, both))
        ours = KeithRace.of(board)
        assert (ours.mover.total, round(ours.raised, 1), ours.other.total) == (
            int(mover),
            float(raised),
            int(other),
        )
        assert (ours.action(redouble=False) != "No double") == (
            not verdict.startswith("No Double")
        ), verdict
        assert (ours.action(redouble=False) == "Double, pass") == ("Drop" in verdict), verdict


def test_the_grid_of_last_takes(answer, command):
    cells = answer("grid", "last-take", "--pips", 59, "--efficiency", 0, "--gammons", 20, 20)[
        "cells"
    ]
    assert cells[4][2] == 7  # the second reference race
    assert cells[0][2] is None
    assert answer("grid", "last-take", "--pips", 73, "--cube", 2)["cells"][4][9] == 6
    for pips in (20, 376):
        status, _, err = command("grid", "last-take", "--pips", pips)
        assert status == 2
        assert "21 to 375 pips" in err


def test_the_briefing_gives_the_pips_against_money(answer, command):
    """At 5a4a your take point is 24.1% and your doubling point 75.4%, against 21.5% and 71.4%."""
    found = answer("brief", "5a4a")
    assert found["cubes"][0]["me"]["race_pips"] == {"double_from": 2, "last_take": -1}
    assert (
        found["race_advice"]
        == "In a race, double 2 pips later, and pass 1 pip sooner than for money."
    )
    assert found["race_advice"] in command("brief", "5a4a")[1]
    assert "take 2 pips further behind" in answer("brief", "4a2a")["race_advice"]
    assert "rough" in answer("brief", "1a3a pc")["race_advice"]
    assert answer("brief", "1a3a")["race_advice"] is None


def test_the_text_says_when_the_rule_disagrees_and_when_the_race_is_too_short(command):
    assert "double from a lead of 3, last take at 7" in (
        out := command("position", analysed(REFERENCE[1][0]))[1]
    )
    assert out.index("Double, take. Pasted") < out.index("That agrees with the analysis")
    assert "Keith's count" in out
    assert (
        "no double. That disagrees with the analysis"
        in command("position", analysed(REFERENCE[0][0]))[1]
    )
    short = command("position", "XGID=--A--A------------------a-:0:0:1:00:0:0:0:7:10")[1]
    assert "too short for any rule" in short
    assert "last take at" not in short.lower()


@pytest.mark.parametrize("adjustment", ISIGHT, ids=lambda adjustment: adjustment.key)
def test_a_count_card_names_the_adjustment_that_was_missed(rk, adjustment):
    for seed in range(10):
        card = make_card(CardId("race-count", 0, adjustment.key), Material(rk, 5, Random(seed)))
        count, _ = counts(card.position.board)
        assert card.key.mark(str(count.total)).right
        missed = card.key.mark(str(count.total - count.added[adjustment]))
        assert not missed.right
        assert adjustment.name.lower() in missed.slip


def test_an_action_card_agrees_with_the_position_tab_and_asks_every_action(rk, study):
    material, answers, slips = Material(rk, 7, Random(1)), set(), set()
    for card_id in [
        card for card in DECKS["races"].cards(material) if card.kind == "race-action"
    ] * 3:
        card = make_card(card_id, material)
        race = card.open(study).race
        assert card.key.shown == race.action
        assert not race.too_short
        answers.add(card.key.shown)
        slips |= {card.key.mark(letter).slip[:28] for letter in "NTP" if letter != card.key.right}
    assert len(answers) == 3
    assert slips == {"", "That is the action for money", "That is the action if you le"}


def test_the_deck_leaves_out_scores_where_the_rule_is_rough(rk):
    assert race_rule(Double(score("1a3a pc"), rk)).rough
    asked = {str(card.score) for card in DECKS["races"].cards(Material(rk, 5, Random(1)))}
    assert "2a2a" not in asked
    assert "5a4a" in asked


def test_a_race_that_may_be_a_gammon_warns_that_the_rule_ignores_it(command):
    runaway = "-CCCC---------ccc--bbb----:0:0:1:00:0:0:0:7:10"
    assert "knows nothing of gammons" in command("position", analysed(runaway))[1]
    assert "of gammons" not in command("position", analysed(REFERENCE[1][0]))[1]

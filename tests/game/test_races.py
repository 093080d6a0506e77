"""The counts, the race rule at a score, and the Races deck."""

import os
import re
import subprocess
from dataclasses import replace
from math import ceil
from random import Random

import pytest
from helpers import BLITZ, GNUBG, XG, needs_gnubg, percent, score

from bgstudy import Double
from bgstudy.analysis.race import KeithRace, counts, race_in
from bgstudy.cube.race_rule import money_last_take, race_rule, race_wins
from bgstudy.cube.race_working import last_take_working
from bgstudy.drill.card import CardId, Material
from bgstudy.drill.catalogue import make_card
from bgstudy.drill.decks import DECKS
from bgstudy.formats.positions.gnubg_id import format_gnubg_id
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.board import Board, checkers_on
from bgstudy.game.counts import ISIGHT, Count
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard

REFERENCE = [
    ("-ABAABD-AA---Bb--a-fbca---:0:0:1:00:15:19:0:25:10", [92, 91], 54.16, 8, 12),
    ("-CCAD-C--A----a--a-abcbbc-:0:0:1:00:22:20:0:25:10", [59, 63], 71.01, 5, 7),
    ("--CBC-EA---A-b---a-d--bbd-:1:1:1:00:15:20:0:25:10", [73, 76], 65.94, 2, 6),
    ("-DAAEB------------a-bbbce-:0:0:1:00:22:23:0:25:10", [43, 52], 83.66, 1, 3),
    ("--ABECC-A---------bfcbaa--:0:0:1:00:3:1:0:5:10", [69, 79], 78.50, 12, 11),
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
        "wins": percent(wins),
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


def test_the_last_take_for_money_has_one_formula_at_every_length():
    assert [money_last_take(length) for length in (26, 50, 61, 80, 110)] == [3, 6, 8, 10, 15]


def test_the_ladder_in_a_race_of_80():
    pips = (-16, -12, -8, -4, 0, 4, 8, 12, 16, 24)
    wins = [100 * race_wins(80, 11 + each) for each in pips]
    assert wins == pytest.approx([48, 56, 65, 72, 78.5, 84, 88, 91, 94, 97], abs=0.5)


@pytest.mark.parametrize(
    ("taker", "cube", "at_50", "at_80", "at_110", "added", "words"),
    [
        (None, 1, (4, 6), (7, 10), (11, 15), (0, 0), ""),
        (None, 2, (4, 6), (7, 10), (12, 15), (0, 0), ""),
        ("3a3a", 1, (3, 5), (6, 8), (10, 13), (-1, -2), ""),
        ("5a5a", 1, (5, 7), (9, 12), (13, 17), (2, 2), ""),
        ("3a2a", 1, (4, 5), (8, 8), (12, 13), (1, -2), ""),
        ("4a2a", 1, (9, 8), (14, 13), (19, 18), (7, 3), "only to cash"),
        ("5a3a", 2, (11, 10), (16, 15), (22, 21), (9, 5), "only to cash"),
        ("7a3a", 2, (17, 16), (23, 22), (30, 29), (16, 12), "only to cash"),
        ("3a4a", 2, (-5, -2), (-4, 0), (-2, 3), (-11, -10), ""),
        ("11a5a", 4, (27, 26), (35, 34), (45, 44), (28, 24), "never"),
        ("1a2a pc", 1, (None, -6), (None, -4), (None, -2), (None, -14), ""),
        ("1a3a pc", 1, (None, 29), (None, 38), (None, 48), (None, 28), "take any"),
    ],
)
def test_the_published_leads(rk, taker, cube, at_50, at_80, at_110, added, words):
    rule = race_rule(Double(taker and score(taker), rk, cube))
    assert [rule.at(length) for length in (50, 80, 110)] == [at_50, at_80, at_110]
    assert rule.from_money == added
    assert rule.at(80).only_to_cash == (words in ("only to cash", "never"))
    assert rule.never_doubles == (words == "never")
    assert rule.takes_any == (words == "take any")


def test_a_taker_with_a_recube_is_never_told_to_take_any_race(rk):
    double = Double(score("11a5a"), rk, 4)
    assert double.real_take_point == percent(3.36)
    assert not race_rule(double).takes_any


def test_the_working_of_a_last_take_can_be_checked_by_hand(rk):
    random = Random(2)
    for _ in range(300):
        facing = score(f"{random.randint(2, 9)}a{random.randint(3, 9)}a")
        double, length = Double(facing, rk, random.choice([1, 2])), random.randint(21, 200)
        *_, first_pass, last_take = last_take_working(double, length).steps
        written = first_pass.sum.removesuffix(", up").replace("−", "-").replace("×", "*")
        assert ceil(round(eval(written), 9)) == int(first_pass.result.replace("−", "-"))
        assert int(last_take.result.replace("−", "-")) == race_rule(double).at(length).last_take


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


def test_the_command_keeps_its_race_of_70_and_the_window_starts_at_80(answer, study):
    assert answer("grid", "last-take") == answer("grid", "last-take", "--pips", 70)
    assert study.grid.pips == 80


def test_the_briefing_gives_the_pips_against_money_for_a_race_of_80(answer, command):
    found = answer("brief", "3a3a")
    assert found["cubes"][0]["me"]["race_pips"] == {"double_from": -1, "last_take": -2}
    assert (
        found["race_advice"]
        == "In a race of 80, double 1 pip earlier and pass 2 pips sooner than for money."
    )
    assert found["race_advice"] in command("brief", "3a3a")[1]
    assert "take 3 pips further behind" in answer("brief", "4a2a")["race_advice"]
    assert "double only to cash, from a lead of 14" in answer("brief", "2a4a")["race_advice"]
    assert answer("brief", "1a3a")["race_advice"] is None


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (("1a3a pc",), "Take any race that you can still win."),
        (("1a5a pc",), "Take any race that you can still win."),
        (("5a11a", "--cube", 4), "Never redouble in a race."),
    ],
)
def test_where_the_advice_is_never_or_anything_there_are_no_pips(answer, words, advice):
    found = answer("brief", *words)
    assert found["race_advice"].startswith(advice)
    assert "later" not in found["race_advice"]
    assert any(found["cubes"][0]["me"]["race_pips"].values())  # scripts still get the numbers


def test_the_grid_and_a_board_say_any_race_too(command):
    assert re.search(r"(?m)^PC +– +−5 free +any", command("grid", "last-take", "--size", 3)[1])
    out = command("position", analysed(f"{BOARD}:0:0:1:00:2:4:0:5:10"))[1]
    assert "take any race that can still be won" in out
    assert "last take at" not in out


def test_the_2_away_leader_does_not_double_a_race_too_soon(command):
    out = command("position", analysed(REFERENCE[4][0]))[1]
    assert "double only to cash, from a lead of 12" in out
    assert "the rule says no double" in out


def test_the_text_says_when_the_rule_disagrees_and_when_the_race_is_too_short(command):
    assert "double from a lead of 5, last take at 7" in (
        out := command("position", analysed(REFERENCE[1][0]))[1]
    )
    agreeing = command("position", analysed(REFERENCE[2][0]))[1]
    assert agreeing.index("take. Pasted") < agreeing.index("That agrees with the analysis")
    assert "Keith's count" in out
    assert (
        "no double. By the analysis, not doubling costs 0.100. The count gives 71% wins, and the "
        "analysis 50%." in out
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


def test_the_deck_asks_every_score_at_which_the_lead_decides_the_double(rk):
    asked = {str(card.score) for card in DECKS["races"].cards(Material(rk, 5, Random(1)))}
    assert "2a2a" not in asked
    assert {"5a4a", "2a4a"} <= asked


def test_an_action_card_can_be_answered_from_the_pips_for_a_race_of_80(rk):
    material = Material(rk, 5, Random(4))
    for _ in range(40):  # at 3a3a the leads are 6 and 8, where money's last take is 10
        card = make_card(CardId.at("race-action", score("3a3a")), material)
        mine, theirs = (count.total for count in counts(card.position.board))
        over = theirs - mine - (mine - 5) // 7
        assert card.key.right == ("N" if over < -4 else "T" if over <= -2 else "P")


def test_a_card_for_the_pips_names_its_race_or_asks_for_no_pips(rk, study):
    material = Material(rk, 5, Random(1))
    card = make_card(CardId.at("race-pips", score("4a2a")), material)
    assert "race of 80" in card.question
    assert card.key.value == 3
    assert card.open(replace(study, grid=replace(study.grid, pips=50))).grid.pips == 80
    assert make_card(CardId.at("race-pips", score("1a3a pc")), material).key.shown == "Take"


def test_a_race_that_may_be_a_gammon_warns_that_the_rule_ignores_it(command):
    runaway = "-CCCC---------ccc--bbb----:0:0:1:00:0:0:0:7:10"
    assert "knows nothing of gammons" in command("position", analysed(runaway))[1]
    assert "of gammons" not in command("position", analysed(REFERENCE[1][0]))[1]

"""A stronger or weaker opponent."""

from random import Random

import pytest
from helpers import BLITZ, SMALL_TABLE, XG, needs_engine, percent, score

from bgstudy import BgstudyError, Double, Score, load_table
from bgstudy.match.stakes import Stakes
from bgstudy.match.strength import LARGEST_EDGE, with_edge
from bgstudy.store.builtin import BUILTIN

EQUAL = [name for name in BUILTIN if "fish" not in name]
LAST_ROLL = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:7:10"


def every_score(size):
    aways = range(1, size + 1)
    return [Score(a, b, pc) for a in aways for b in aways for pc in {False, min(a, b) == 1}]


@pytest.mark.parametrize(
    ("elo", "at", "expected"),
    [
        (100, "1a1a", 52.0341),
        (100, "7a7a", 57.2858),
        (100, "3a5a", 69.5517),
        (-100, "3a5a", 59.7452),
        (200, "4a1a", 23.7178),
        (200, "4a1a pc", 36.2852),
    ],
)
def test_the_reference_equities(answer, elo, at, expected):
    assert answer("equity", at, "--edge", elo)["equity"] == percent(expected, 0.00005)


@pytest.mark.parametrize(("elo", "expected"), [(0, 21.73), (100, 24.49), (-100, 19.11)])
def test_the_reference_take_points(answer, elo, expected):
    assert answer("cube", "7a7a", "--edge", elo)["real_take_point"] == percent(expected)
    grid = answer("grid", "take-point", "--efficiency", "real", "--edge", elo)
    assert grid["cells"][6][6] == percent(expected)
    assert answer("brief", "7a7a", "--edge", elo)["cubes"][0]["me"]["take_point"][
        "race"
    ] == percent(expected)


@pytest.mark.parametrize(("elo", "within"), [(50, 0.5), (100, 0.95)])
def test_the_model_is_close_to_jacobs_and_trices_tables(elo, within):
    ours, theirs = with_edge(load_table("jacobs-trice"), elo), load_table(f"fish-{elo}")
    for each in every_score(11):
        if not each.post_crawford:
            assert ours.equity(each) == percent(100 * theirs.equity(each), within), each


@pytest.mark.parametrize("name", EQUAL)
def test_no_edge_changes_nothing_and_one_seats_edge_is_the_others_handicap(name):
    table, random = load_table(name), Random(name)
    assert with_edge(table, 0) is table
    for elo in (1e-6, random.uniform(1, 100), random.uniform(100, LARGEST_EDGE), LARGEST_EDGE):
        mine, theirs = with_edge(table, elo), with_edge(table, -elo)
        assert mine.flipped.without_edge == table.flipped
        for each in random.sample(every_score(min(15, table.size)), 60):
            assert mine.equity(each) == pytest.approx(1 - theirs.equity(each.flipped()), abs=1e-9)
            assert theirs.equity(each) <= table.equity(each) <= mine.equity(each)
            assert mine.equity(each) - table.equity(each) < elo / 400
            results = [Stakes(each, mine).after(points) for points in (-4, -2, -1, 1, 2, 4)]
            assert results == pytest.approx(sorted(results), abs=0.003)  # a table's ties may part
            facing = Double(each, mine)
            assert facing.real_take_point == pytest.approx(
                Double(each, theirs.flipped).real_take_point
            )


@pytest.mark.parametrize(
    "words",
    [
        ("equity", "3a5a"),
        ("cube", "3a5a"),
        ("brief", "2a4a"),
        ("grid", "last-take"),
        ("position", LAST_ROLL),
    ],
)
def test_every_command_is_the_same_with_an_edge_of_0(command, words):
    assert command(*words, "--edge", 0) == command(*words)
    assert command(*words, "--edge", 80) != command(*words)
    assert command("--edge", 80, *words) == command(*words, "--edge", 80)


def test_an_imported_table_takes_an_edge(answer, tmp_path):
    (tmp_path / "club.txt").write_text(SMALL_TABLE)
    assert answer("equity", "1a1a", "--table", tmp_path / "club.txt", "--edge", 100)[
        "equity"
    ] == percent(52.0341)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (("equity", "3a5a", "--edge", 401), "400 Elo at most"),
        (("equity", "3a5a", "--edge", "-401"), "400 Elo at most"),
        (("equity", "3a5a", "--edge", "nan"), "400 Elo at most"),
        (("equity", "3a5a", "--edge", "lots"), "not a number"),
        (("equity", "3a5a", "--edge", 50, "--table", "fish-50"), "already for unequal players"),
        (("deck", "-o", "x.apkg", "--edge", 50), "--edge"),
        (("--edge", 50, "review", "x.mat"), "does not take --edge"),
    ],
)
def test_an_edge_that_cannot_be_is_refused(command, words, why):
    status, out, err = command(*words)
    assert (status, out) == (2, "")
    assert why in err


def test_the_solver_follows_the_edge(answer, rk):
    stronger = with_edge(rk, 100)
    found = answer("position", LAST_ROLL, "--edge", 100)
    won, lost = (stronger.equity(score(at)) for at in ("5a7a", "7a5a"))
    assert found["double_take"] == pytest.approx((19 * won + 17 * lost) / 36)
    assert found["notes"] == []


@pytest.mark.parametrize("text", [XG, pytest.param(BLITZ, marks=needs_engine)])
def test_the_engine_and_a_pasted_analysis_do_not_follow_it_and_say_so(answer, text):
    equal, unequal = answer("position", text), answer("position", text, "--edge", 100)
    assert "for equal players" in unequal["notes"].pop(0)
    assert unequal == equal


def test_the_briefing_says_what_the_edge_changes(answer, command):
    said = answer("brief", "7a7a", "--edge", 100)["advice"][0]
    assert said.startswith(
        "In a race, being the stronger raises your take point from 22% to 24%, and raises"
    )
    assert "lowers your take point from 22% to 19%" in command("brief", "7a7a", "--edge", -100)[1]
    assert answer("brief", "1a1a", "--edge", 100)["advice"][0].endswith(
        "match-winning chances from 50% to 52%."
    )
    assert answer("brief", "money", "--edge", 100) == answer("brief", "money")


def test_a_table_with_an_edge_takes_no_second_one(rk):
    with pytest.raises(BgstudyError):
        with_edge(with_edge(rk, 1), 1)

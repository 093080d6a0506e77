import pytest
from helpers import percent, score

from bgstudy import Score, correction, estimate, load_table
from bgstudy.recall.estimate import accuracy, leading_scores
from bgstudy.recall.formulas import METHODS, neils_number
from bgstudy.recall.ladder import rung
from bgstudy.recall.working import recall_working


def test_neils_numbers():
    listed = [10, 9, 8, 7, 6.5, 6, 17 / 3, 16 / 3, 5, 4.75, 4.5, 4.25, 4]
    assert [neils_number(away) for away in range(3, 16)] == pytest.approx(listed)
    assert (neils_number(20), neils_number(26)) == (3, 2)


def test_eleven_of_45_cells_have_a_correction(rk):
    found = {str(each): correction(each, rk) for each in leading_scores(11)}
    assert len(found) == 45
    assert {name: fix for name, fix in found.items() if fix} == {
        "2a6a": 2, "2a7a": 2, "2a8a": 2, "2a9a": 1, "4a8a": 1,
        "2a4a": -1, "2a11a": -1, "3a5a": -1, "3a11a": -1, "7a8a": -1, "3a4a": -2,
    }  # fmt: skip


def test_an_exact_half_goes_toward_zero(snowie):
    assert correction(score("3a5a"), snowie) == -1
    assert correction(score("5a3a"), snowie) == 1


def test_the_estimate_is_capped_at_100_before_it_is_corrected(rk):
    assert estimate(score("2a15a"), rk) == 1  # 50 + 13 × 4 is 102
    assert correction(score("2a15a"), rk) == -2  # the table has 97.7
    assert correction(score("12a25a"), rk) == 10


@pytest.mark.parametrize("name", ["rockwell-kazaross", "snowie", "woolsey", "g11"])
def test_a_corrected_estimate_is_always_within_half_a_point(name):
    table = load_table(name)
    for me in range(1, table.size + 1):
        for opponent in range(1, table.size + 1):
            at = Score(me, opponent)
            recalled = 100 * estimate(at, table) + correction(at, table)
            assert table.equity(at) == percent(recalled, 0.5)
            assert correction(at, table) == -correction(at.flipped(), table)


def test_the_crawford_ladder(rk):
    assert [rung(away) for away in range(2, 12)] == [32, 25, 19, 16, 11.5, 9.5, 7, 6, 4, 3.5]
    for away in range(2, 26):
        assert rk.equity(Score(away, 1)) == percent(rung(away), 0.5)


def test_there_is_no_estimate_after_crawford_or_for_unequal_players(rk):
    fish = load_table("fish-50")
    assert estimate(score("4a1a pc"), rk) is correction(score("3a5a"), fish) is None
    assert "unequal" in recall_working(score("3a5a"), fish).note
    assert estimate(score("7a7a"), rk) == 0.5


@pytest.mark.parametrize(
    ("method", "mean", "worst"),
    [("neil", 0.48, 1.90), ("janowski", 0.41, 1.57), ("turner", 0.68, 2.71)],
)
def test_each_methods_error_to_eleven_away(rk, method, mean, worst):
    assert accuracy(rk, 11, METHODS[method])[:2] == pytest.approx((mean, worst), abs=0.005)


def test_the_working_shows_each_step(rk):
    def steps(text):
        return [str(step) for step in recall_working(score(text), rk).steps]

    assert steps("7a2a")[1:] == [
        "Neil's number: for 7-away = 6½",
        "Leader: 50 + 5 × 6½ = 82½",
        "Correction: +2 = 84½",
        "Mirror of 2a7a: 100 − 84½ = 15½",
    ]
    assert steps("1a9a") == [
        "4-away: learn by heart = 19",
        "6-away, even: 60% of 19 = 11.5",
        "9-away, odd: half of 11.5 = 6",
        "The leader: 100 − 6 = 94",
    ]
    assert "fails in long matches" in recall_working(score("12a25a"), rk).note

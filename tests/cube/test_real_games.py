"""The rules for real games, against figures that were worked out apart from bgstudy."""

from random import Random

import pytest
from helpers import percent, score

from bgstudy import Double, Gammons, Rates, Score, load_table
from bgstudy.cube.doubler_working import doubling_working, play_on_working
from bgstudy.cube.head import Estimate, HeadSums, head_figures
from bgstudy.cube.head_working import head_working
from bgstudy.cube.kinds import KINDS
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.store.builtin import BUILTIN

MIDDLE = Gammons(Rates(0.21, 0.01), Rates(0.32, 0.02))
RACE = Gammons()


@pytest.mark.parametrize(
    ("taker", "cube", "gammons", "last_roll", "half", "real", "x", "doubling", "play_on"),
    [
        (None, 1, RACE, 25.00, 21.88, 21.50, 0.56, 71.36, 100),
        (None, 2, RACE, 25.00, 21.88, 21.50, 0.56, 71.76, 100),
        ("3a3a", 1, RACE, 30.29, 26.53, 25.02, 0.70, 69.64, 100),
        ("3a3a", 2, RACE, 24.88, 24.88, 24.88, None, 65.69, 100),
        ("5a4a", 1, RACE, 30.40, 25.88, 24.07, 0.70, 70.12, 100),
        ("4a3a", 1, RACE, 35.17, 28.12, 25.30, 0.70, 70.27, 100),
        ("5a5a", 1, RACE, 23.80, 20.42, 19.81, 0.59, 73.83, 100),
        ("3a7a", 1, RACE, 24.62, 22.34, 23.02, 0.35, 67.73, 100),
        ("7a7a", 2, RACE, 25.88, 22.81, 21.58, 0.70, 72.21, 100),
        ("2a4a", 1, RACE, 19.80, 19.80, 19.80, None, 74.98, 100),
        ("4a2a", 1, RACE, 37.25, 18.62, 18.62, None, 80.07, 100),
        (None, 1, MIDDLE, 33.20, 29.69, 29.44, 0.53, 64.61, 79.14),
        ("5a4a", 1, MIDDLE, 40.01, 35.21, 33.30, 0.70, 61.87, 75.68),
        ("2a4a", 1, MIDDLE, 40.15, 40.15, 40.15, None, 50.90, 76.67),
        ("3a2a", 1, MIDDLE, 33.27, 24.88, 24.88, None, 74.65, 76.01),
        ("4a2a", 1, MIDDLE, 30.53, 18.62, 18.62, None, 81.38, 81.38),
        ("3a7a", 2, MIDDLE, 47.42, 47.42, 47.42, None, 37.31, 70.83),
    ],
)
def test_the_published_points(
    rk, taker, cube, gammons, last_roll, half, real, x, doubling, play_on
):
    double = Double(taker and score(taker), rk, cube, gammons)
    assert double.naive_take_point == percent(last_roll)
    assert double.take_point(0.5) == percent(half)
    assert double.real_take_point == percent(real)
    assert double.real_efficiency == (x and pytest.approx(x, abs=0.005))
    assert double.doubling_point == percent(doubling, 0.006)
    assert double.play_on_point == percent(play_on)


def test_the_worked_doubling_point_at_5_away_4_away(rk):
    window = DoublingWindow(Double(score("5a4a"), rk), REAL)
    assert window.opens() == percent(42.73)
    assert window.climbs[0].slope == pytest.approx(0.4748, abs=5e-5)
    assert window.climbs[1].slope == pytest.approx(0.2501, abs=5e-5)
    assert window.weight == pytest.approx(0.7866, abs=5e-5)
    assert window.share_of_window == pytest.approx(0.8247, abs=5e-5)


def test_only_the_full_working_has_the_slopes(rk):
    window = DoublingWindow(Double(score("5a4a"), rk), REAL)
    short, full = ("\n".join(doubling_working(window, 1, each).lines()) for each in (False, True))
    assert "The more that a double gives away" in short
    assert "slope" not in short.lower()
    assert "0.475" in full
    assert "0.250" in full


def test_the_worked_play_on_point_for_money():
    text = "\n".join(play_on_working(DoublingWindow(Double(None, gammons=MIDDLE), REAL)).lines())
    assert "2.23 ÷ 0.36" in text
    assert "79.1%" in text


def test_the_kinds_have_the_measured_rates():
    def rates(kind):
        sides = KINDS[kind].gammons.theirs, KINDS[kind].gammons.mine
        return [round(100 * rate, 1) for side in sides for rate in (side.gammon, side.backgammon)]

    assert {kind: rates(kind) for kind in KINDS} == {
        "race": [0, 0, 0, 0],
        "backgame": [42, 4.5, 12, 0],
        "blitz": [44, 2, 22, 1],
        "one-back": [31, 1, 20, 1],
        "holding-game": [7, 0, 8, 0],
        "deep-anchor": [16, 1, 13, 0],
        "middle-game": [32, 2, 21, 1],
        "opening": [26, 1, 26, 1],
    }


@pytest.mark.parametrize("taker", ["2a2a", "1a2a pc", "1a5a pc"])
def test_some_first_doubles_come_at_once(rk, taker):
    assert Double(score(taker), rk, gammons=MIDDLE).doubling_point == 0


def test_with_no_window_the_doubler_turns_the_cube_only_to_cash(rk):
    double = Double(score("4a2a"), rk, gammons=MIDDLE)
    assert DoublingWindow(double, REAL).opens() > 1 - double.real_take_point
    assert double.doubling_point == pytest.approx(1 - double.real_take_point)


def test_nobody_is_too_good_under_the_jacoby_rule():
    assert DoublingWindow(Double(None, gammons=MIDDLE), REAL, jacoby=True).play_on_point == 1


@pytest.mark.parametrize("name", BUILTIN)
def test_the_doublers_points_come_in_order(name):
    table, random = load_table(name), Random(name)
    for _ in range(300):
        facing = Score(random.randint(2, table.size), random.randint(2, table.size))
        gammons = random.choice(list(KINDS.values())).gammons
        double = Double(facing, table, random.choice([1, 1, 2, 4]), gammons)
        if double.doubling_point is not None:
            cash = 1 - double.real_take_point
            assert 0 <= double.doubling_point <= cash + 1e-9, double
            assert cash - 1e-9 <= double.play_on_point <= 1, double


def test_the_head_method_for_money():
    figures = head_figures(Double(None))
    assert (figures.start, figures.doubled, figures.share, figures.gap) == (25, (0.5, 0.5), 15, 7)


def test_the_head_method_at_5_away_4_away(rk):
    double = Double(score("5a4a"), rk, gammons=Gammons(Rates(7 / 33), Rates(22 / 67)))
    sums = HeadSums(head_figures(double), Estimate.of(double, 0.33))
    assert sums.estimate == (33, 22, 7)
    assert (sums.with_gammons, sums.take_point) == (42, 33.6)
    assert (round(sums.cash_point), round(sums.doubling_point)) == (66, 60)
    assert double.real_take_point == percent(33.1, 0.05)
    working = " ".join(head_working(DoublingWindow(double, REAL), 0.33).lines())
    assert "0.8 × 22" in working
    assert "33.1" in working


def test_the_head_method_uses_the_4_cube_at_an_automatic_recube(rk):
    figures = head_figures(Double(score("4a2a"), rk))
    assert (figures.cube, figures.start, figures.doubled, figures.share) == (4, 19, (0, 0), 0)


def test_far_from_the_take_point_the_head_method_says_what_it_gives_there(rk):
    window = DoublingWindow(Double(score("3a7a"), rk, 2, MIDDLE), REAL)
    # 30 + 1.0 × 18, since the doubler's gammons are 34% of 53% wins.
    assert "winning 47%, these steps give 48." in head_working(window, 0.25).note
    assert "these steps" not in head_working(window, 0.47).note

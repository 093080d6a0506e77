import math
from random import Random

import pytest
from helpers import TABLE_KEYS, gammons, percent, reference_rows, score, some

from bgstudy import BgstudyError, Double, Gammons, Rates, Score, load_table
from bgstudy.cube import working
from bgstudy.cube.doubler_working import doubling_working, play_on_working
from bgstudy.cube.take_line import gain_by_taking, height, take_line
from bgstudy.cube.window import DoublingWindow
from bgstudy.store.builtin import BUILTIN


@pytest.mark.parametrize(
    ("facing", "table", "cube", "rates", "figures", "within"),
    [
        (None, "snowie", 1, (0, 0), (25, 25, 21.875, 18.75, 20), 1e-9),
        ("5a4a", "snowie", 1, (0, 0), (29.3, 29.3, 24.9, 20.5, 20.5), 0.05),
        ("5a4a", "rockwell-kazaross", 1, (0, 0), (30.40, 30.40, 25.88, 21.35, 21.35), 0.005),
        ("5a5a", "rockwell-kazaross", 1, (0, 0), (23.80, 23.80, 20.42, 17.04, 18.11), 0.005),
        ("2a4a", "rockwell-kazaross", 1, (0, 0), (19.80,) * 5, 0.005),
        ("4a2a", "rockwell-kazaross", 1, (0, 0), (37.25, 18.62, 18.62, 18.62, 18.62), 0.005),
        ("7a7a", "rockwell-kazaross", 2, (0, 0), (25.88, 25.88, 22.81, 19.73, 19.73), 0.005),
        ("5a4a", "rockwell-kazaross", 1, (20, 30), (39.22, 39.22, 34.41, 29.59, 29.59), 0.005),
        ("4a4a", "rockwell-kazaross", 1, (0, 90), (62.23, 42.86, 42.86, 41.60, 41.60), 0.005),
    ],
)  # fmt: skip
def test_worked_take_points(facing, table, cube, rates, figures, within):
    double = Double(facing and score(facing), load_table(table), cube, gammons(*rates))
    found = [double.naive_take_point, *map(double.take_point, (0, 0.5, 1)), double.live_take_point]
    assert found == [percent(figure, within) for figure in figures]


def test_all_382_cases_agree_with_gnu_backgammon():
    rows = reference_rows("gnubg-cube-points.csv")
    assert len(rows) == 382
    for row in rows:
        me, opponent = int(row["taker_away"]), int(row["doubler_away"])
        rates = (
            Rates(float(row[f"{who}_g"]) / 100, float(row[f"{who}_bg"]) / 100)
            for who in ("taker", "doubler")
        )
        table = load_table(TABLE_KEYS.get(row["table"], row["table"]))
        double = Double(
            Score(me, opponent, min(me, opponent) == 1), table, int(row["cube"]), Gammons(*rates)
        )
        found = (
            double.naive_take_point,
            double.live_take_point,
            DoublingWindow(double).opens(last_roll=True),
        )
        names = ("naive_take_point", "live_take_point", "doubler_window_opens")
        assert list(found) == [percent(float(row[name])) for name in names], row
        assert double.gammon_value == pytest.approx(float(row["taker_gammon_value"]), abs=5e-5), row


def test_money_is_the_same_at_every_cube():
    assert {Double(None, cube=2**power).take_point() for power in range(16)} == {0.21875}


def test_other_worked_figures(rk, snowie):
    assert Double(score("5a4a"), snowie).recube_take_point == percent(30.2, 0.05)
    assert Double(score("1a2a pc"), rk).take_point() == percent(50)
    assert Double(score("1a3a pc"), rk).take_point() == percent(2.46)
    assert Double(score("2a4a"), rk, gammons=gammons(20, 20)).take_point() == percent(33.2, 0.05)


@pytest.mark.parametrize(
    ("text", "cube"), [("3a1a", 1), ("1a3a", 1), ("3a1a pc", 1), ("5a2a", 2), ("1a1a pc", 1)]
)
def test_nobody_doubles_in_the_crawford_game_or_with_a_dead_cube(rk, text, cube):
    double = Double(score(text), rk, cube)
    assert double.why_impossible
    assert double.take_point() is double.live_take_point is DoublingWindow(double).opens() is None


def test_a_coarse_table_gives_no_figure_where_there_is_nothing_to_divide_by():
    double = Double(score("1a7a pc"), load_table("woolsey"))
    assert DoublingWindow(double).opens() is None
    assert double.take_point() == 0  # passing is as bad as losing
    assert take_line(double, 0.5) == [(0, double.lose), (1, double.win)]


def test_the_cost_of_a_wrong_choice_in_both_units():
    double = Double(None, cube=2)
    gain = gain_by_taking(double, 0, wins=0.2)  # 0.2 × 4 − 0.8 × 4, against −2
    assert gain == pytest.approx(-0.4)
    assert double.stakes.cost(-gain, 2) == "0.400 points (equity 0.200)"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Double(None, cube=3), "power of two"),
        (lambda: Double(None).take_point(1.5), "from 0 to 1"),
        (lambda: Double(None).take_point(math.nan), "from 0 to 1"),
        (lambda: Rates(0.8, 0.3), "exceed 100%"),
        (lambda: Rates.from_games(0.2, 0.3, 0), "more than that player's wins"),
        (lambda: Double(Score(3, 5)), "needs a match equity table"),
    ],
)
def test_impossible_input_is_refused(make, cause):
    with pytest.raises(BgstudyError, match=cause):
        make()


def test_shares_of_all_games_become_shares_of_wins():
    rates = Rates.from_games(wins=0.5, gammons=0.2, backgammons=0.05)
    assert (rates.gammon, rates.backgammon) == pytest.approx((0.3, 0.1))
    assert rates.of_games(0.5) == pytest.approx((0.2, 0.05))


def _rates(random):
    gammon = random.choice([0, 1, random.random(), random.random() / 2])
    return Rates(gammon, random.choice([0, 1 - gammon, random.random() * (1 - gammon) / 5]))


@pytest.mark.parametrize("name", some(BUILTIN, 3))
def test_every_score_and_cube_gives_sound_figures(name):
    table, random = load_table(name), Random(name)
    aways = range(1, table.size + 1)
    scores = [Score(a, b) for a in aways for b in aways]
    scores += [each for a in aways for each in (Score(a, 1, True), Score(1, a, True))]
    for facing in scores:
        for cube in (1, 2, 4, 8, 16):
            rates = Gammons(_rates(random), _rates(random)) if random.random() < 0.7 else Gammons()
            double = Double(facing, table, cube, rates)
            window = DoublingWindow(double, random.random())
            points = [double.take_point(x) for x in (0, 0.3, 0.7, 1)]
            others = [double.live_take_point, window.opens(), window.cash_point, window.too_good]
            others += [window.doubling_point, window.play_on_point, double.real_take_point]
            assert all(figure is None or 0 <= figure <= 1 for figure in points + others), double
            assert double.gammon_value is None or math.isfinite(double.gammon_value)
            known = [point for point in points if point is not None]
            assert known == sorted(known, reverse=True), double
            if points[1] and points[1] < 1:
                assert height(take_line(double, 0.3), points[1]) == pytest.approx(double.passing), (
                    double
                )
            if random.random() < 0.05:
                workings = (
                    working.take_point_working(double, 0.3),
                    working.live_working(double),
                    doubling_working(window),
                    play_on_working(window),
                )
                assert "nan" not in str(workings).replace("Janowski", "")

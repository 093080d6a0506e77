from random import Random

import pytest
from helpers import percent, score

from bgstudy import BgstudyError, Score, load_table
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.stakes import Stakes


@pytest.mark.parametrize(
    ("text", "equity"),
    [
        ("3a5a", 64.77),
        ("2a4a", 66.86),
        ("2a1a", 32.31),
        ("2a1a pc", 48.77),
        ("4a1a pc", 31.03),
        ("1a4a pc", 68.97),
        ("1a1a pc", 50),
    ],
)
def test_equities_are_those_of_the_published_table(rk, text, equity):
    assert rk.equity(score(text)) == percent(equity)


def test_a_result_leads_to_crawford_once_and_then_past_it():
    assert score("3a5a").after(2) == Score(1, 5)
    assert score("1a5a").after(-1) == Score(1, 4, post_crawford=True)
    assert score("1a5a pc").after(-2) == Score(1, 3, post_crawford=True)
    assert score("2a5a").after(4) is None


def test_points_beyond_the_match_are_worth_nothing(rk):
    stakes = Stakes(score("2a4a"), rk)
    assert stakes.after(2) == stakes.after(6) == 1
    assert stakes.after(-4) == stakes.after(-6) == 0


def test_the_stronger_player_stays_the_same_person_when_the_view_flips():
    fish = load_table("fish-100")
    for text in ("3a5a", "5a5a", "1a4a pc", "4a1a pc", "1a1a"):
        mine = fish.equity(score(text))
        assert fish.flipped.equity(score(text).flipped()) == pytest.approx(1 - mine)
    assert fish.equity(score("2a1a pc")) == percent(50.9)
    assert fish.equity(score("1a2a pc")) == percent(100 - 46.9)
    assert fish.flipped.flipped is fish


def test_an_entry_that_the_table_lacks_is_refused_by_name(rk):
    with pytest.raises(BgstudyError, match="g11 has no post-Crawford figure for 25-away"):
        load_table("g11").equity(score("25a1a pc"))
    with pytest.raises(BgstudyError, match="26a3a is beyond Rockwell-Kazaross"):
        rk.equity(score("26a3a"))


def test_reaching_one_away_starts_crawford_and_the_next_result_ends_it():
    crawford = Scoreboard(5, 3, 0).with_points(Side.ME, 4)
    assert crawford.score == score("1a5a")
    after = crawford.with_points(Side.OPPONENT, 1)
    assert after.score == score("1a4a pc")
    assert after.with_points(Side.OPPONENT, 0).score == score("1a5a")
    assert after.with_points(Side.ME, 3).score == score("2a4a")
    assert after.with_points(Side.ME, 5).finished


@pytest.mark.parametrize(
    ("length", "text", "grown"),
    [
        (5, "3a5a", 5),
        (6, "6a2a", 6),
        (5, "6a2a", 7),
        (5, "7a7a", 7),
        (5, "1a5a pc", 7),
        (5, "1a6a pc", 7),
        (11, "2a2a", 11),
    ],
)
def test_the_match_keeps_its_length_or_grows_to_the_next_odd_one(length, text, grown):
    assert Scoreboard(length).at(score(text)).length == grown


def test_every_score_survives_a_trip_through_the_scoreboard():
    random = Random(1)
    for _ in range(500):
        me, opponent = random.randint(1, 25), random.choice([1, random.randint(1, 25)])
        wanted = Score(me, opponent, opponent == 1 and random.random() < 0.5)
        scoreboard = Scoreboard(random.randint(1, 25)).at(wanted)
        assert scoreboard.score == wanted
        assert scoreboard.flipped().score == wanted.flipped()

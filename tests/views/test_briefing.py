import re

import pytest
from helpers import percent, score, some

from bgstudy import Score, load_table
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
from bgstudy.store.builtin import BUILTIN
from bgstudy.views.briefing.advice import advice
from bgstudy.views.briefing.figures import briefing
from bgstudy.views.briefing.table import briefing_table


def told(text, table, cube=1):
    return " ".join(advice(briefing(Stakes(score(text), table), cube)))


def scores_of_a_match(length):
    aways = range(1, length + 1)
    yield from (Score(me, other) for me in aways for other in aways)
    for away in aways[1:]:
        yield from (Score(1, away, True), Score(away, 1, True))


def test_each_player_has_their_own_figures(rk):
    two = briefing(Stakes(score("2a4a"), rk)).levels[0]
    assert two.offers[Side.OPPONENT].taking == (percent(19.80), percent(40.15))
    assert two.offers[Side.OPPONENT].doubling == (percent(74.98), percent(50.90))
    assert two.offers[Side.ME].doubling.race == percent(80.07)
    assert two.gammon_values[Side.ME] == 0


def test_figures_are_marked_against_money(rk):
    rows = {
        row.label: row.cells for row in briefing_table(briefing(Stakes(score("2a4a"), rk))).rows
    }
    assert rows["Take, middle"][0] == ("40", 1)
    assert rows["Take, race"][0] == ("20", 0)
    assert rows["Double, middle"][1] == ("51", -1)
    assert rows["Take, middle"][-1] == ("29", 0)
    assert rows["Play on, middle"][:2] == (("81", 0), ("77", 0))
    assert rows["Play on, middle"][-1] == ("79", 0)


@pytest.mark.parametrize(
    ("at", "phrase"),
    [
        ("2a2a", "Double at once"),
        ("2a1a", "gammon-go for you and gammon-save for your opponent"),
        ("1a2a", "gammon-go for your opponent"),
        ("3a1a", "Your gammon hardly counts, but a backgammon wins the match"),
        ("1a5a", "gammon hardly counts, but a backgammon is worth 0.6"),
        ("2a3a", "On a centred cube a gammon is worth 1.0 to you and 0.7 to your opp"),
        ("3a3a", "On a centred cube a gammon is worth 0.8 to either player"),
        ("2a4a", "You should double a race only to cash"),
        ("1a3a pc", "take any race that can still be won"),
        ("1a2a pc", "You can use the free drop"),
        ("1a3a pc", "no free drop"),
        ("2a1a pc", "double at once, but from 62% in a middle game play on"),
        ("2a4a", "the recube is automatic"),
        ("4a2a", "You should double a middle game early, from 51%"),
        ("2a4a", "and a take needs 40%"),
        ("4a4a", "On a centred cube a gammon is worth 0.7"),
        ("1a1a", "decides the match"),
    ],
)
def test_the_special_cases(rk, at, phrase):
    assert phrase in told(at, rk)


@pytest.mark.parametrize("name", some(BUILTIN, 3))
def test_advice_is_two_or_three_sentences_whose_figures_are_in_the_table(name):
    table = load_table(name)
    for at in scores_of_a_match(7):
        for cube in (1, 2, 4) if at.phase != "crawford" else (1,):
            found = briefing(Stakes(at, table), cube)
            sentences = advice(found)
            assert 2 <= len(sentences) <= 3, (at, cube)
            shown = {cell.text for row in briefing_table(found).rows for cell in row.cells}
            assert set(re.findall(r"(\d+)%", " ".join(sentences))) <= shown, (at, cube)


def test_every_score_before_crawford_has_advice_of_its_own(rk):
    texts = [told(f"{me}a{other}a", rk) for me in range(2, 8) for other in range(2, 8)]
    assert len(set(texts)) == 36


def test_the_command_prints_the_same_briefing(answer, command, rk):
    printed = answer("brief", "2a4a")
    assert printed["cubes"][0]["me"]["take_point"] == {
        "race": percent(19.80),
        "middle_game": percent(40.15),
    }
    assert " ".join(printed["advice"]) == told("2a4a", rk)
    assert printed["advice"][0] in " ".join(command("brief", "2a4a")[1].split())
    assert "cube stays on 1" in command("brief", "2a1a", "--cube", 2)[2]


def test_advice_to_double_at_once_allows_for_a_position_that_is_too_good(rk):
    sentences = [s for at in scores_of_a_match(7) for s in advice(briefing(Stakes(at, rk)))]
    at_once = [sentence for sentence in sentences if "double at once" in sentence.lower()]
    assert len(at_once) == 13  # 2a2a, and each score after Crawford
    assert all("too good" in sentence or "play on" in sentence for sentence in at_once)


@pytest.mark.parametrize("trailer", range(3, 12))
def test_a_2_away_leader_is_told_when_to_play_on(rk, trailer):
    for at in (f"2a{trailer}a", f"{trailer}a2a"):
        assert "as a rule play on once gammons outnumber losses" in told(at, rk)


def test_the_centred_cubes_gammon_values_are_left_out_where_they_are_as_for_money(rk):
    assert "centre" not in told("5a5a", rk)
    assert "centre" not in told("3a3a", rk, cube=2)


def test_a_backgammon_is_not_mentioned_where_the_gammon_counts(rk):
    assert "backgammon" not in told("4a1a", rk)


def test_a_briefing_says_which_figures_a_holding_game_uses(command):
    assert "A holding game uses the race's figures." in command("brief", "5a4a")[1]
    assert "holding game" not in command("brief", "1a4a")[1]  # nobody can double


def test_the_command_gives_the_figures_for_playing_on(answer):
    printed = answer("brief", "3a2a")
    assert printed["cubes"][0]["opponent"]["play_on_point"] == percent(76.01)
    # A single win leaves 75.1% and a loss 50%, and a gammon wins the match.
    assert printed["gammon_values"]["opponent"] == pytest.approx(24.9 / 25.1, abs=0.003)


def test_a_warning_about_a_race_is_given_only_where_a_take_needs_more_than_for_money(rk):
    advised = " ".join(
        sentence
        for at in scores_of_a_match(7)
        for cube in ((1,) if at.phase == "crawford" else (1, 2))
        for sentence in advice(briefing(Stakes(at, rk), cube))
    )
    needs = re.findall(r"careful in a race, where a take needs (\d+)%", advised)
    assert needs
    assert min(map(int, needs)) >= 22 + 3  # money's take point in a race, and a clear margin

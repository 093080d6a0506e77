import re

import pytest
from helpers import percent, score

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
    assert two.offers[Side.OPPONENT].doubling == (percent(74.24), percent(51.32))
    assert two.offers[Side.ME].doubling.race == percent(80.10)
    assert two.gammon_values[Side.ME] == 0


def test_figures_are_marked_against_money(rk):
    rows = {
        row.label: row.cells for row in briefing_table(briefing(Stakes(score("2a4a"), rk))).rows
    }
    assert rows["Take, middle"][0] == ("40", 1)
    assert rows["Take, race"][0] == ("20", 0)
    assert rows["Double, middle"][1] == ("51", -1)
    assert rows["Take, middle"][-1] == ("29", 0)


@pytest.mark.parametrize(
    ("at", "phrase"),
    [
        ("2a2a", "Double at once"),
        ("2a1a", "gammon-go for you and gammon-save for your opponent"),
        ("1a2a", "gammon-go for your opponent"),
        ("3a1a", "ammons hardly count"),
        ("1a2a pc", "You can use the free drop"),
        ("1a3a pc", "no free drop"),
        ("2a1a pc", "unless the position is too good"),
        ("2a4a", "your opponent will recube at once"),
        ("4a2a", "You should double early with gammon chances: from 51%"),
        ("1a1a", "decides the match"),
    ],
)
def test_the_special_cases(rk, at, phrase):
    assert phrase in told(at, rk)


@pytest.mark.parametrize("name", BUILTIN)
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
    assert all("too good" in sentence for sentence in at_once)

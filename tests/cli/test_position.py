import io
import sys

import pytest
from helpers import BLITZ, START, XG, needs_engine, percent

ADAMS_2 = "--A-A----------------a-a--:1:1:1:00:0:0:0:0:10"


def test_an_exact_answer_for_an_id_with_no_prefix(answer):
    figures = answer("position", ADAMS_2)
    wanted = {
        "away": None,
        "cube": 2,
        "owner": "mover",
        "pips": [6, 6],
        "source": "exact",
        "double": True,
        "take": True,
    }
    assert figures.items() >= wanted.items()
    assert [figures[key] for key in ("double_take", "efficiency")] == pytest.approx(
        [2272 / 1296, 5 / 7]
    )


def test_a_pasted_analysis_from_a_file_or_standard_input(answer, command, tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_text(XG, encoding="utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(XG.encode())))
    figures = answer("position", tmp_path / "a.txt")
    assert figures == answer("position", "-")
    assert (figures["source"], figures["gammons"], figures["take"]) == (
        "pasted",
        [0.4, 0.09],
        False,
    )
    out = command("position", XG)[1]
    assert all(
        part in out for part in ("Double, pass. Pasted from", "Doubler's gammons", "against money")
    )


def test_the_analysis_has_the_last_word_where_the_formula_differs(command):
    out = command("position", XG.replace("+1.300 (+0.300)", "+0.900"), "--efficiency", 0.5)[1]
    assert "Double, take." in out
    assert "Here a take is worth 57.33% to the taker, and a pass 56.66%." in out


def test_the_verdict_is_explained_at_the_efficiency_of_real_games_unless_one_is_given(
    command, answer
):
    assert "efficient, in real games" in command("position", XG)[1]
    assert "at efficiency" not in command("position", XG)[1]
    assert "at efficiency 0.50" in command("position", XG, "--efficiency", 0.5)[1]
    assert answer("position", XG) == answer("position", XG, "--efficiency", 0.5)


def test_the_exact_answer_stands_beside_a_pasted_one(command):
    out = command("position", XG.replace(BLITZ, ADAMS_2))[1]
    assert "Redouble, pass. Pasted" in out
    assert "Exact: redouble, take" in out


def test_a_checker_play_has_no_verdict(answer):
    figures = answer("position", f"XGID={START}:0:0:1:31:0:0:0:7:10")
    assert (figures["away"], figures["double"], figures["no_double"]) == ([7, 7], None, None)


@needs_engine
def test_the_engine_agrees_with_other_programs(answer):
    # eXtreme Gammon has 66.65% wins, 41.35% gammons and a clear pass.
    figures = answer("position", BLITZ)
    assert (figures["source"], figures["double"], figures["take"]) == ("engine", True, False)
    assert (figures["wins"], figures["gammons"][0]) == (percent(66.65, 1.5), percent(41.35, 1.5))
    # With the other side on roll, against a checker on the bar, GNU Backgammon has 70.6%.
    assert answer("position", BLITZ.replace(":1:00", ":-1:00"))["wins"] == percent(70.6, 1.5)


@needs_engine
def test_the_engine_follows_the_jacoby_flag(answer):
    gammonish = "XGID=cBBBBBBC---------cd-e-----:0:0:1:00:0:0:{}:0:10"
    without, jacoby = (answer("position", gammonish.format(flag)) for flag in (0, 1))
    assert without["too_good"]
    assert (jacoby["double"], jacoby["no_double"]) == (True, pytest.approx(1, abs=0.01))


@needs_engine
def test_the_crawford_game_has_no_cube(answer):
    figures = answer("position", f"XGID={START}:0:0:-1:00:6:5:1:7:10", "--table", "kazaross-xg2")
    assert (figures["phase"], figures["double"], figures["double_take"]) == (
        "crawford",
        False,
        None,
    )
    assert figures["no_double"] == percent(32.26, 4)


def test_without_the_engine_the_app_says_what_is_missing(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "bgsage", None)
    status, _, err = command("position", BLITZ)
    assert (status, "no exact answer" in err, "bgsage engine is not installed" in err) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["missing.txt"], "neither a file nor"),
        (
            [f"XGID={START}:0:0:1:00:0:0:0:21:10", "--table", "snowie"],
            "Rockwell-Kazaross reaches 25",
        ),
        ([f"XGID={START}:0:0:1:00:0:3:0:30:10"], "mec.xml"),
    ],
)
def test_bad_input(command, words, cause):
    status, _, err = command("position", *words)
    assert (status, cause in err) == (2, True)

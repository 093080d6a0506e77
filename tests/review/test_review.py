"""Decisions and their costs, the judges, and `bgstudy review`."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from helpers import START, long_run, needs_engine, needs_samples, real_cubes, some
from played import CLUB, CLUB_DOUBLES, MATCHES, club_xg, read

from bgstudy.analysis.evaluation import Chances, Evaluation, Source, Values
from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.kind import kind_of
from bgstudy.record.match import Turn
from bgstudy.record.transcript import Seat
from bgstudy.review.cause import clear_cause, misjudged
from bgstudy.review.decision import Tally, decisions_at, decisions_in
from bgstudy.review.judge import judged, within_reach
from bgstudy.views.matches.cause import cause_working

BLITZ = "bB-B--C-AAAAdB---dAe----A-"
LAST_ROLL = "--A--A------------------a-"  # 19 of the 36 rolls take both checkers off


def turn_at(board=BLITZ, state="0:0:1:00:0:0:0:7", played="no double", equities=None, chances=None):
    doubled, reply = played != "no double", played in ("take", "pass") and CubeChoice(played)
    position = parse_xgid(f"{board}:{state}:10")
    figures = equities and Evaluation(
        position, Source.FILE, "a test", None, chances, Values(*equities, 1)
    )
    return Turn(1, Seat.LEFT, position, doubled, reply or None, figures)


def with_money_take(turn, equity):
    equities = turn.evaluation.equities._replace(double_take=equity)
    return turn._replace(for_money=replace(turn.evaluation, equities=equities))


@pytest.mark.parametrize(
    ("played", "equities", "expected"),
    [
        ("no double", (0.7, 0.8), [("left", 0.1, "missed double")]),
        ("no double", (0.9, 1.4), [("left", 0.1, "missed double")]),
        ("no double", (0.7, 0.719), [("left", 0.019, None)]),
        ("no double", (0.5, 0.31), [("left", 0, None)]),
        ("no double", (1.19, 2), [("left", 0, None)]),
        ("no double", (0.5, 0.29), []),
        ("no double", (1.21, 2), []),
        ("no double", (0.4, 0.4), []),
        ("no double", (1.0, 2), []),
        ("no double", (-0.95, -0.92), []),
        ("double", (0.5, 0.1), [("left", 0.4, "wrong double")]),
        ("take", (0.9, 1.25), [("left", 0, None), ("right", 0.25, "wrong take")]),
        ("pass", (0.6, 0.55), [("left", 0.05, "wrong double"), ("right", 0.45, "wrong pass")]),
        ("pass", (1.1, 1.8), [("left", 0.1, "too good"), ("right", 0, None)]),
    ],
)
def test_what_counts_and_what_it_costs(played, equities, expected):
    found = decisions_at(turn_at(played=played, equities=equities))
    assert [(each.seat, round(each.loss, 6), each.error) for each in found] == expected


def test_the_cube_pr_is_500_times_the_mean_loss():
    turns = [turn_at(equities=(0.7, 0.8)), turn_at(played="take", equities=(0.9, 1.03))]
    tally = Tally.of(decisions_in(turns))
    assert tally[:3] == (3, 2, 1)
    assert tally.pr == pytest.approx(500 * 0.13 / 3)


def test_a_loss_in_match_chances_is_on_the_cube_before_the_double(rk):
    _, reply = decisions_at(turn_at(state="1:1:1:00:4:2:0:7", played="take", equities=(0.9, 1.5)))
    assert reply.loss_mwc(rk) == pytest.approx(0.5 * (rk.rows[0][4] - rk.rows[2][2]) / 2)
    assert str(reply.scoreboard.score) == "5a3a"
    (for_money,) = decisions_at(turn_at(state="0:0:1:00:0:0:0:0", equities=(0.7, 0.8)))
    assert for_money.loss_mwc(rk) is None


def test_a_small_bearoff_is_judged_exactly_and_needs_no_engine(rk):
    figures = judged(turn_at(LAST_ROLL, "0:0:1:00:0:0:0:0"), rk).evaluation
    assert figures.equities[:2] == pytest.approx((2 / 36, 4 / 36))
    assert figures.source == "exact"


def test_an_error_is_set_against_the_action_for_money(rk):
    """The trailer who doubles on the last roll at 3a2a needs 57%, and for money 50% is enough."""
    (at_the_score,) = decisions_at(judged(turn_at(LAST_ROLL, "0:0:1:00:4:5:0:7", "double"), rk))
    assert at_the_score.error == "wrong double"
    assert misjudged(at_the_score) == clear_cause(at_the_score) == "score"
    (said,) = cause_working(
        at_the_score, rk
    )  # a race's doubling point is lower here, so is no reason
    assert said.note == "For money it is a double, by 0.056, so the score makes the difference."
    _, passed = decisions_at(judged(turn_at(LAST_ROLL, played="pass"), rk))
    assert misjudged(passed) == clear_cause(passed) == "position"
    assert cause_working(passed, rk)[0].note == "For money it is a take too, by 0.889."


@pytest.mark.parametrize(
    ("for_money", "in_json", "in_totals", "said"),
    [
        (0.9, "score", "score", "a take, by 0.100, so the score makes the difference."),
        (0.98, "score", "unclear", "close: a take, by 0.020."),
        (1.004, "score", "unclear", "close: a pass, by 0.004."),
        (1.02, "position", "unclear", "close: a pass, by 0.020."),
        (
            1.1,
            "position",
            "unclear",
            "a pass too, by 0.100, but the error costs more at this score.",
        ),
        (1.3, "position", "position", "a pass too, by 0.300."),
    ],
)
def test_the_score_is_blamed_only_where_that_is_clear(rk, for_money, in_json, in_totals, said):
    turn = turn_at(state="0:0:1:00:3:5:0:7", played="take", equities=(0.9, 1.4))
    _, take = decisions_at(with_money_take(turn, for_money))
    assert misjudged(take) == in_json
    assert clear_cause(take) == in_totals
    assert cause_working(take, rk)[0].note == f"For money it is {said}"


def test_with_no_engine_the_money_figures_give_the_action_and_say_so(rk):
    """At 2a4a a middle game's take point is 40%, against 29% for money."""
    chances = Chances(0.65, 0.22, 0.01, 0.07, 0)
    _, take = decisions_at(
        turn_at(state="0:0:1:00:3:5:0:7", played="take", equities=(0.9, 1.2), chances=chances)
    )
    said, figures = cause_working(take, rk)
    assert re.fullmatch(
        r"For money, by the formula and not the engine, it is a take, by 5\.\d points of wins, so .*",
        said.note,
    )
    assert ("Take point in a middle game", "29%", "40%") in [step.columns for step in figures.steps]


@pytest.mark.parametrize(
    ("state", "played", "equities", "cause", "said"),
    [
        ("2:4", "no double", (0.4, 0.6), "score", "The rule is to double at once"),
        (
            "3:4",
            "take",
            (0.9, 1.3),
            "unclear",
            "has a free drop. A take needs 50%, and the taker won 40%",
        ),
        ("2:4", "pass", (0.4, 0.6), "unclear", "no free drop. With these gammons a take needs"),
    ],
)
def test_after_crawford_an_error_is_set_against_the_rule_for_that_score(
    rk, state, played, equities, cause, said
):
    turn = turn_at(START, f"0:0:1:00:{state}:0:5", played, equities, Chances(0.6, 0.15, 0, 0.1, 0))
    *_, error = decisions_at(with_money_take(turn, 0.2))
    (working,) = cause_working(error, rk)
    assert said in working.note
    assert "money" not in " ".join(working.lines())
    assert clear_cause(error) == cause


def test_turns_beyond_the_engines_table_are_left_out_with_a_note():
    match = within_reach(read(CLUB.replace("5 point", "27 point")))
    assert {turn.game for turn in match.turns} == {4}
    assert "stops at 25-away" in match.notes[0]


@needs_samples
def test_the_kinds_of_position_are_those_of_the_reference():
    names = {"holding": "holding game", "bear-off": "race"}
    for row in real_cubes():
        assert kind_of(parse_xgid(row["xgid"]).board).broad.in_words.lower() == names.get(
            row["kind"], row["kind"]
        )


@pytest.mark.parametrize(
    ("board", "kind"),
    [
        ("-BBBBBE------------ebbbbb-", "race"),
        ("-BBBBBD-----------aAbbbb--", "late-hit"),
        ("-b-bBCDCC-----b-b-cbb-----", "backgame"),
        (BLITZ, "blitz"),
        ("-a----E-C---fE---c-e----B-", "one-back"),
        ("---BBbCBB---dD---b-cbb----", "holding-game"),
        ("-b-BBBCBB---dB---b-cbb----", "deep-anchor"),
        ("-b----E-C---eE---c-e----B-", "middle-game"),
    ],
)
def test_a_board_of_each_kind(board, kind):
    assert kind_of(turn_at(board).position.board).broad == kind


@needs_engine
@pytest.mark.parametrize(
    "state",
    [
        "0:0:1:00:0:0:0:7",
        "1:1:1:00:2:0:0:7",
        "0:0:1:00:0:0:1:0",
        "1:1:1:00:0:0:1:0",
        "0:0:1:00:2:4:0:5",
        "1:1:1:00:5:1:0:7",
    ],
)
@pytest.mark.parametrize(
    "board", some([BLITZ, "---BBbCBB---dD---b-cbb----", "-a----EaD---bDaaaa-c--b-bB"], 3)
)
def test_the_review_gives_the_figures_of_the_engines_own_cube_decision(board, state, rk):
    turn = turn_at(board, state, "take")
    ours, own = judged(turn, rk).evaluation, sage.evaluate(turn.position)
    assert ours.equities[:2] == pytest.approx(own.equities[:2], abs=0.025)
    assert ours.chances == pytest.approx(own.chances, abs=0.015)
    assert ours.by == own.by


@needs_engine
@needs_samples
@long_run
def test_the_shallow_looks_lose_none_of_gnu_backgammons_missed_doubles(rk):
    missed = [
        row
        for row in real_cubes()
        if row["played"] == "no double"
        and min(float(row["double_take"]), 1) - float(row["no_double"]) >= 0.08
    ]
    for row in Random(1).sample(missed, 25):
        (decision,) = decisions_at(judged(Turn(1, Seat.LEFT, parse_xgid(row["xgid"])), rk))
        assert decision.error == "missed double", row["xgid"]


@needs_engine
@pytest.mark.parametrize(
    "board",
    [
        "a-----O------------n------",  # on the bar against one point
        "cBBBBBB------------bbbbbbC",  # both are shut out
        "-A-----------o------------",  # the last checker
    ],
)
def test_the_engine_judges_the_oddest_boards(board, rk):
    for state in ("0:0:1:00:0:0:0:25", "6:1:1:00:0:0:0:5", "0:0:1:00:0:0:0:1", "10:1:1:00:0:0:1:0"):
        turn = turn_at(board, state, "take")
        ours, own = judged(turn, rk).evaluation, sage.evaluate(turn.position)
        assert ours.equities[:2] == pytest.approx(own.equities[:2], abs=0.05), state


@pytest.fixture
def files(tmp_path):
    (tmp_path / "club.txt").write_text(CLUB, "utf-16")
    (tmp_path / "club.xg").write_bytes(club_xg())
    (tmp_path / "letter.txt").write_text("Dear Bo")
    return tmp_path


@pytest.fixture
def no_engine(monkeypatch):
    monkeypatch.setattr(sage, "installed", lambda: False)


def test_review_uses_a_stored_analysis_with_no_engine_and_stores_nothing(
    answer, files, no_engine, home_folder, rk
):
    (match,) = answer("review", files / "club.xg")["matches"]
    assert (match["length"], match["players"]) == (5, ["Zoë", "Bo"])
    assert match["games"][2] == {"score": [1, 4], "crawford": True, "winner": "left", "points": 1}
    expected = {
        "game": 1,
        "player": "right",
        "played": "pass",
        "xgid": CLUB_DOUBLES[0][3],
        "no_double": pytest.approx(0.3),
        "double_take": pytest.approx(0.05),
        "loss": pytest.approx(0.95),
        "loss_mwc": pytest.approx(0.95 * (rk.rows[3][4] - 0.5)),
        "error": "wrong pass",
        "source": "file",
    }
    assert {key: match["decisions"][1][key] for key in expected} == expected
    assert "stored in the file" in match["notes"][0]
    assert not home_folder.exists()


def test_review_prints_the_worst_error_first(command, files):
    status, out, err = command("review", files / "club.xg")
    assert (status, err) == (0, "")
    assert "Game 3, at 1-4, Crawford: Zoë wins 1" in out
    assert "Zoë had a cube PR of 141.7 over 3 decisions, with 2 errors." in out
    assert out.index("Bo passed, which cost 0.950") < out.index("Zoë took, which cost 0.600")


def test_review_of_one_player(answer, command, files):
    (match,) = answer("review", files / "club.xg", "--player", "bo")["matches"]
    assert [each["played"] for each in match["decisions"]] == [
        "pass",
        "no double",
        "double",
        "take",
    ]
    status, _, err = command("review", files / "club.xg", "--player", "Cy")
    assert status == 2
    assert "“Cy” did not play" in err


def test_review_goes_on_after_a_bad_file(command, files, no_engine):
    names = ("letter.txt", "gone.mat", "club.txt", "club.xg")
    status, out, err = command("review", *(files / name for name in names), "--json")
    assert status == 2
    assert [match["file"] for match in json.loads(out)["matches"]] == [str(files / "club.xg")]
    causes = ("No match was found", "No such file", "engine is not installed")
    for line, name, cause in zip(err.splitlines(), names[:3], causes, strict=True):
        assert name in line
        assert cause in line


def test_review_refuses_a_table_for_unequal_players(command, files):
    status, _, err = command("review", files / "club.xg", "--table", "fish-100")
    assert status == 2
    assert "for equal players" in err


@needs_engine
def test_the_engine_finds_the_errors_whatever_the_file_says(answer, files):
    for words in (["club.txt"], ["club.xg", "--engine"]):
        (match,) = answer("review", files / words[0], *words[1:])["matches"]
        found = {(each["game"], each["played"], each["error"]) for each in match["decisions"]}
        assert found >= {
            (1, "double", "wrong double"),
            (1, "pass", "wrong pass"),
            (2, "take", "wrong take"),
        }
        assert {each["source"] for each in match["decisions"]} == {"engine"}
        assert match["notes"] == []


@needs_engine
@needs_samples
def test_the_engine_agrees_with_extreme_gammons_stored_analysis(answer):
    """That match has no blunder in it, so every decision's figures are compared as well."""
    stored, ours = (
        answer("review", MATCHES / "xg.xg", *more)["matches"][0] for more in ([], ["--engine"])
    )
    found = {(each["xgid"], each["played"]): each for each in ours["decisions"]}
    gaps = []
    for each in stored["decisions"]:
        same = found.get((each["xgid"], each["played"]))
        if same is None:
            assert each["no_double"] - min(each["double_take"], 1) > 0.1
            continue
        assert same["loss"] == pytest.approx(each["loss"], abs=0.02)
        gaps += [abs(same[key] - each[key]) for key in ("no_double", "double_take")]
    assert len(gaps) > 30
    assert sum(gaps) / len(gaps) < 0.04
    assert max(gaps) < 0.15


@needs_engine
def test_the_engine_tells_the_cause_of_an_error_in_a_stored_analysis(command, files):
    out = command("review", files / "club.xg")[1]
    assert "For money it is a take too, by" in out
    assert "not the engine" not in out


def test_a_take_with_contact_is_not_called_a_race(rk):
    chances = Chances(0.76, 0.02, 0, 0.01, 0)
    _, take = decisions_at(
        turn_at(state="0:0:1:00:4:5:0:7", played="take", equities=(0.9, 1.2), chances=chances)
    )
    assert cause_working(take, rk)[1].steps[0].label == "Take point with few gammons"


def test_a_missing_game_gets_a_note():
    gap = CLUB[: CLUB.index(" Game 2")] + CLUB[CLUB.index(" Game 3") :]
    assert read(gap).notes == (
        "The score before game 2 does not follow from game 1, so a game may be missing.",
    )


def test_a_second_match_with_no_length_is_left_out_and_not_judged_as_the_first():
    match = read(CLUB + CLUB[CLUB.index(" Game 1") :])
    assert len(match.games) == 4
    assert "starts again at game 1" in match.notes[0]
    assert read(CLUB.replace("5 point match", "5 points match")) == read(CLUB)


def test_a_small_bear_off_in_a_match_is_solved_and_not_estimated(rk):
    turn = turn_at("--AA------------------aa--", played="take")
    assert judged(turn, rk).evaluation.source is Source.EXACT

"""Checker plays: from the engine, from a pasted analysis, from a match file, and as they are kept."""

import re
import shutil
import struct
import subprocess
from datetime import date
from random import Random

import pytest
from helpers import (
    GNUBG,
    LOOSE_HIT,
    OPENING,
    ROOT,
    SAMPLES,
    XG_PLAYS,
    needs_engine,
    needs_gnubg,
    needs_samples,
    shared_rows,
)
from played import (
    CLUB,
    MATCHES,
    START,
    blundered_xg,
    read,
    xg_end,
    xg_file,
    xg_game,
    xg_play,
    xg_start,
)

from bgstudy.engine import sage
from bgstudy.engine.evaluate import AcrossScores
from bgstudy.engine.ranking import Ranking, reviewed
from bgstudy.engine.task import no_progress
from bgstudy.errors import BgstudyError
from bgstudy.formats.matches.xg import _match_member
from bgstudy.formats.positions.analysis_text import parse_analysis
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.making import typed_play
from bgstudy.game.notation import play_text
from bgstudy.review.totals import Selection
from bgstudy.store.home import Home
from bgstudy.store.matches import plays

TODAY = date(2026, 12, 1)
GNUBG_PLAYS = f"""{OPENING}
    1. Cubeful 2-ply    8/5 6/5                      Eq.: +0,167
       0,552 0,171 0,008 - 0,448 0,117 0,005
        2-ply cubeful prune [world class]
*   2. Cubeful 0-ply    24/23 13/10                  Eq.: -0,010 ( -0,177)
       0,498 0,135 0,006 - 0,502 0,139 0,006
"""


@pytest.fixture
def no_engine(monkeypatch):
    monkeypatch.setattr(sage, "installed", lambda: False)


@needs_engine
def test_the_published_losses_at_the_four_scores():
    """GNU Backgammon's figures, for double match point, gammon go, gammon save and money."""
    position = parse_xgid(LOOSE_HIT)
    across = AcrossScores(position).run(no_progress)
    for text, losses in (("21/15 10/8", (0, 0.155, 0, 0)), ("24/22 7/1", (0.034, 0, 0.056, 0.02))):
        found = [
            ranked.plays[0].equity - each.equity
            for at, ranked in across.items()
            for each in ranked.plays
            if at and play_text(position.board, each.play) == text and each.plies == 3
        ]
        assert found == pytest.approx(losses, abs=0.012)


@needs_engine
def test_the_command_lists_every_legal_play_and_the_best_at_each_score(answer):
    found = answer("position", LOOSE_HIT)
    assert len({each["play"] for each in found["plays"]}) == len(found["plays"]) > 30
    equities = [each["equity"] for each in found["plays"]]
    assert equities == sorted(equities, reverse=True)
    assert (found["plays"][0]["plies"], found["plays"][-1]["plies"]) == (3, 1)
    usual = dict.fromkeys(("double_match_point", "gammon_save", "money"), "21/15 10/8")
    assert found["best_at"] == usual | {"gammon_go": "24/22 7/1"}
    assert (found["wins"], found["double"], found["source"], found["reasons"]) == (
        None,
        None,
        None,
        [],
    )


@needs_engine
def test_with_no_dice_there_are_no_plays_and_with_no_move_an_empty_list(answer):
    assert [
        answer("position", f"XGID={START}:0:0:1:00:0:0:0:7:10")[key] for key in ("plays", "best_at")
    ] == [None] * 2
    stuck = answer("position", "XGID=-b----E-C---eD---c-e----BA:0:0:1:66:0:0:0:7:10")
    assert (stuck["plays"], set(stuck["best_at"].values())) == ([], {None})


@needs_engine
@pytest.mark.parametrize(
    ("xgid", "equity"),
    [
        ("-a-A---------------ba-----:0:0:1:62:0:0:0:0:10", 1),
        ("-A-----------------o------:0:0:1:21:0:0:0:0:10", 2),
        ("-A-----------------o------:0:0:1:21:0:0:1:0:10", 1),  # the Jacoby rule
    ],
)
def test_a_play_that_ends_the_game_is_worth_its_result(xgid, equity):
    for each in Ranking(parse_xgid(xgid)).in_full().evaluation().plays:
        assert (each.equity, each.chances.wins) == pytest.approx((equity, 1), abs=1e-4)


@needs_engine
@needs_samples
def test_a_review_finds_real_blunders_and_leaves_right_plays_alone():
    rows = shared_rows("real-plays.csv")

    def loss(row):
        position = parse_xgid(row["xgid"])
        board = typed_play(position.board, position.dice, row["played"]).board
        ranked = reviewed(position, board).plays
        return ranked[0].equity - next(each.equity for each in ranked if each.play.board == board)

    blunders = [row for row in rows if float(row["loss"]) >= 0.08][:25]
    right = Random(1).sample([row for row in rows if float(row["loss"]) == 0], 60)
    assert sum(loss(row) >= 0.02 for row in blunders) >= 23
    assert sum(loss(row) >= 0.02 for row in right) <= 1


@pytest.mark.parametrize("text", [XG_PLAYS, GNUBG_PLAYS])
@pytest.mark.parametrize(
    "sent", [str, lambda text: " ".join(text.split()), lambda text: text.replace("\n", "\r\n> ")]
)
def test_pasted_plays_need_no_engine(answer, no_engine, tmp_path, text, sent):
    (tmp_path / "pasted.txt").write_text(sent(text), "utf-8")
    found = answer("position", tmp_path / "pasted.txt")
    assert [(each["play"], each["equity"], each["wins"]) for each in found["plays"]] == [
        ("8/5 6/5", 0.167, 0.552),
        ("24/23 13/10", -0.01, 0.498),
    ]


def test_match_winning_chances_become_equities(answer, no_engine, tmp_path):
    text = GNUBG_PLAYS.replace("Eq.: +0,167", "MWC: 51,00%").replace("Eq.: -0,010", "MWC: 50,00%")
    (tmp_path / "pasted.txt").write_text(text, "utf-8")
    equities = [each["equity"] for each in answer("position", tmp_path / "pasted.txt")["plays"]]
    assert equities == pytest.approx([1 / 6.26, 0], abs=0.002)  # a point at 7a7a is 6.26%


def test_a_list_whose_best_play_is_not_legal_is_not_used_and_any_other_is_left_out():
    assert parse_analysis(XG_PLAYS.replace("8/5 6/5", "8/4 6/4"))[1].plays == ()
    assert len(parse_analysis(XG_PLAYS.replace("24/23 13/10", "13/7"))[1].plays) == 1


def test_a_mangled_list_of_plays_never_gives_one_that_is_not_legal():
    random = Random(1)
    for _ in range(300):
        text = list(random.choice([XG_PLAYS, GNUBG_PLAYS]))
        for _ in range(3):
            text[random.randrange(len(OPENING), len(text))] = random.choice("0123456789/*( ).,-x")
        try:
            position, evaluation = parse_analysis("".join(text))
        except BgstudyError:
            continue
        for each in evaluation.plays if evaluation else ():
            assert sum(start - end for start, end in each.play.moves) == sum(position.dice)


@needs_samples
def test_the_public_pastes_in_german_and_from_the_top():
    for name, second in (
        ("xg-checker-play_DE", "19/18 3/1"),
        ("xg-turn-minus1-flipped", "9/3* 6/3"),
    ):
        position, evaluation = parse_analysis(
            (SAMPLES / "analysis" / f"{name}.txt").read_text("utf-8")
        )
        assert (len(evaluation.plays), play_text(position.board, evaluation.plays[1].play)) == (
            5,
            second,
        )


def losses_of(match):
    return [
        sum(p["loss"] for p in match["plays"] if p["player"] == seat) for seat in ("left", "right")
    ]


@needs_samples
def test_our_pr_is_the_one_that_extreme_gammons_own_errors_give(answer, no_engine):
    """Each move record has the error of its play, which the reader does not use."""
    member, errors = _match_member((MATCHES / "xg.xg").read_bytes()), {1: [], -1: []}
    for record in (
        member[at : at + 2560] for at in range(0, len(member), 2560) if member[at + 8] == 3
    ):
        (listed,), (player,) = (struct.unpack_from("<i", record, at) for at in (188, 64))
        equities = [struct.unpack_from("<f", record, 1432 + 28 * at)[0] for at in range(listed)]
        if listed > 1 and max(equities) - min(equities) > 0.001:
            errors[player].append(-struct.unpack_from("<d", record, 2312)[0])
    (match,) = answer("review", MATCHES / "xg.xg", "--plays")["matches"]
    assert match["checker_pr"] == pytest.approx(
        [500 * sum(e) / len(e) for e in errors.values()], abs=0.005
    )


def gnubgs_own_losses(text):
    """The sixteen figures of each game's statistics end with each player's loss, as equity and as MWC."""
    games = [found.split() for found in re.findall(r"GS\[M:([^]]*)\]", text)]
    return [sum(float(game[at]) for game in games) for at in (12, 14)]


@needs_samples
def test_our_pr_is_the_one_that_the_analysed_sgf_gives(answer, no_engine):
    (match,) = answer("review", MATCHES / "gnubg-analysed.sgf", "--plays")["matches"]
    assert losses_of(match) == gnubgs_own_losses(
        (MATCHES / "gnubg-analysed.sgf").read_text("utf-8")
    )
    assert (len(match["plays"]) > 140, match["pr"]) == (True, [0, 0])


@needs_gnubg
@needs_samples
def test_the_losses_in_an_sgf_with_errors_are_gnu_backgammons_own(answer, no_engine, tmp_path):
    commands = f"""set analysis luck off
        set analysis chequerplay evaluation plies 0
        set analysis cubedecision evaluation plies 0
        import mat "{MATCHES / "galaxy-post-crawford.txt"}"
        analyse match
        save match "{tmp_path / "match.sgf"}"
        """
    subprocess.run(
        [GNUBG, "-t", "-q", "-r"],
        input=commands,
        text=True,
        capture_output=True,
        env={"HOME": str(tmp_path)},
    )
    (match,) = answer("review", tmp_path / "match.sgf", "--plays")["matches"]
    theirs = gnubgs_own_losses((tmp_path / "match.sgf").read_text("utf-8"))
    assert min(theirs) > 0.2
    assert losses_of(match) == pytest.approx(theirs, abs=0.005)


def test_the_command_gives_a_files_plays_only_when_asked(answer, command, no_engine, tmp_path):
    (path := tmp_path / "match.xg").write_bytes(blundered_xg())
    assert "plays" not in answer("review", path)["matches"][0]
    (match,) = answer("review", path, "--plays")["matches"]
    assert match["plays"][0] == {
        "game": 1,
        "player": "left",
        "xgid": f"XGID={START}:0:0:1:31:0:0:0:5:10",
        "played": "24/20",
        "best": "8/5 6/5",
        "loss": pytest.approx(0.2),
        "loss_mwc": pytest.approx(0.2 * 0.0773, abs=1e-4),
        "source": "file",
        "by": "eXtreme Gammon at 4 plies",
    }
    assert match["checker_pr"] == match["pr"] == pytest.approx([100, 0])
    assert "Zoë played 24/20, which cost 0.200" in command("review", path, "--plays")[1]


@needs_engine
def test_the_engine_judges_plays_that_have_no_analysis(answer, tmp_path):
    (path := tmp_path / "match.xg").write_bytes(blundered_xg(analysed=False))
    hers, _ = answer("review", path, "--plays")["matches"][0]["plays"]
    assert (hers["best"], hers["source"]) == ("8/5 6/5", "engine")
    assert hers["loss"] == pytest.approx(0.22, abs=0.05)


def test_a_file_that_calls_every_play_the_same_has_no_decision(answer, no_engine, tmp_path):
    same = xg_play(1, START, 31, "24/20", {"8/5 6/5": 0.1005, "24/20": 0.1})
    (path := tmp_path / "match.xg").write_bytes(xg_file(xg_start(), xg_game(), same, xg_end(1, 1)))
    (match,) = answer("review", path, "--plays")["matches"]
    assert (match["plays"], match["checker_pr"]) == ([], [None, None])


def test_a_kept_error_comes_back_whole_and_goes_with_its_match():
    kept = Home().matches
    number, _ = kept.add(read(blundered_xg()), TODAY)
    kept.set_names({"Zoë": True})
    (entry,) = plays.worst_errors(kept, Selection(theme="making a point", of_plays=True), 5)
    assert (entry.decision.played, entry.decision.right) == ("24/20", "8/5 6/5")
    assert entry.decision.evaluation.plays[0].chances.wins == pytest.approx(0.5533)
    assert plays.worst_errors(kept, Selection(theme="hitting", of_plays=True), 5) == []
    assert kept.lines()[0].plays == ((1, 1, 1, pytest.approx(0.2)), (1, 0, 0, 0))
    assert plays.games_waiting(kept) == (0, 0)
    kept.remove(number)
    assert (plays.totals(kept).matches, list(plays.MyBlunders(kept))) == (0, [])


def test_only_the_three_worst_blunders_of_a_match_become_cards():
    rolls = {21: "13/10", 32: "13/8", 41: "13/8", 43: "13/6", 52: "13/6"}
    runs = {21: "24/21", 32: "24/22 24/21", 41: "24/23 24/20", 43: "24/21 24/20", 52: "24/22 13/8"}
    games = [
        xg_game(0, at)
        + xg_play(1, START, dice, text, {runs[dice]: 0.1 + at / 10, text: 0})
        + xg_end(-1, 1)
        for at, (dice, text) in enumerate(rolls.items())
    ]
    kept = Home().matches
    kept.add(read(xg_file(xg_start(), *games)), TODAY)
    kept.set_names({"Zoë": True})
    assert [play.loss for play in plays.MyBlunders(kept).values()] == pytest.approx([0.5, 0.4, 0.3])


def test_a_match_that_was_kept_without_its_plays_waits_for_their_review_once_it_has_them(
    home_folder,
):
    home_folder.mkdir()
    shutil.copy(ROOT / "tests" / "data" / "matches-1.sqlite", home_folder / "matches.sqlite")
    kept = Home().matches
    assert plays.games_waiting(kept) == (0, 0)
    kept.add(read(CLUB), TODAY)
    assert plays.games_waiting(kept) == (1, 4)


def test_the_matches_of_version_4_wait_for_their_plays_to_be_judged(home_folder):
    home_folder.mkdir()
    shutil.copy(ROOT / "tests" / "data" / "matches-4.sqlite", home_folder / "matches.sqlite")
    kept = Home().matches
    games = sum(len(each.games) for line in kept.lines() if (each := kept.transcript(line.id)))
    assert plays.games_waiting(kept)[1] == games > 0

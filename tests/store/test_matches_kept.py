"""Matches in the store: once each, with their results, and added up."""

import csv
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from helpers import ROOT, score
from played import CLUB, CLUB_DOUBLES, CLUB_GAMES, CLUB_SGF, club_xg, doubles, games, many_xg, read

from bgstudy.errors import FileError
from bgstudy.export.decisions_csv import export_decisions
from bgstudy.game.kind import BoardKind
from bgstudy.match.scoreboard import Side
from bgstudy.review.decision import Tally, decisions_in
from bgstudy.review.judge import Judge
from bgstudy.review.shelf import names_to_ask_about
from bgstudy.review.totals import MY_PRACTICE, Selection
from bgstudy.store.home import Home
from bgstudy.store.match_files import files_at
from bgstudy.store.matches import mine, plays
from bgstudy.store.matches.kept import Outcome
from bgstudy.store.matches.migrations import MIGRATIONS
from bgstudy.views.matches.decision import on_roll
from bgstudy.views.matches.lists import match_rows
from bgstudy.views.matches.summary import by_kind, over_time, study_first

TODAY = date(2026, 12, 1)
XG = club_xg()


@pytest.fixture
def kept():
    return Home().matches


def add(kept, source):
    return kept.add(read(source), TODAY)


def test_what_is_kept_comes_back(kept):
    number, _ = add(kept, XG)
    match, original = kept.match(number), read(XG)
    assert match._replace(turns=(), transcript=kept.transcript(number)) == original._replace(
        turns=()
    )
    assert [(each.position, each.played, each.loss) for each in decisions_in(match.turns)] == [
        (each.position, each.played, each.loss) for each in decisions_in(original.turns)
    ]
    assert kept.lines()[0].tallies == (
        pytest.approx((3, 2, 2, 0.85)),
        pytest.approx((4, 2, 2, 1.15)),
    )


def test_a_match_counts_once_and_the_fuller_copy_stands(kept):
    assert add(kept, CLUB[: CLUB.index(" Game 3")])[1] is Outcome.ADDED
    assert add(kept, CLUB)[1] is Outcome.REPLACED
    assert add(kept, CLUB_SGF)[1] is Outcome.ALREADY_HERE
    assert kept.lines()[0].tallies is None
    assert add(kept, club_xg(names=("zoe77", "bo_b")))[1] is Outcome.REPLACED
    assert add(kept, CLUB)[1] is Outcome.ALREADY_HERE
    (line,) = kept.lines()
    assert line.players == ("Zoë", "Bo")
    assert line.tallies[0].errors == 2


def test_a_copy_that_was_repaired_replaces_the_faulty_one(kept):
    faulty = CLUB.replace("24/22 13/8 ", "23/21 13/8 ")
    add(kept, faulty)
    number, outcome = add(kept, CLUB)
    assert (outcome, kept.match(number).notes) == (Outcome.REPLACED, ())
    assert add(kept, faulty)[1] is Outcome.ALREADY_HERE


def sgf_analysed(plies):
    figures = "0.58 0 0 0 0 0.16 0.52"
    analysis = f"DA[E ver 3 {plies}C 1 0.000000 1 {figures} {figures}]"
    return CLUB_SGF.replace("W[double]", f"W[double]{analysis}", 1).replace(
        "62agln]", "62agln]LU[0]"
    )


def test_a_shallow_analysis_is_called_so_and_replaces_no_review(kept):
    assert "shallow" in read(sgf_analysed(0)).notes[0]
    add(kept, CLUB)
    assert add(kept, sgf_analysed(0))[1] is Outcome.ALREADY_HERE
    assert add(kept, sgf_analysed(2))[1] is Outcome.REPLACED


def long_games(*rolls):
    match = read(CLUB)
    changed = (game._replace(rolls=dice) for game, dice in zip(match.games, rolls, strict=True))
    return match._replace(games=tuple(changed))


def test_one_corrected_roll_makes_no_second_match(kept):
    rolls = ["3162" * 7, "5255" * 7, "4231" * 7, "6521" * 7]
    kept.add(long_games(*rolls), TODAY)
    assert kept.add(long_games(*rolls[:3], "6541" + "6521" * 6), TODAY)[1] is Outcome.ALREADY_HERE
    assert kept.add(long_games(*rolls[:3], "6541" * 7), TODAY)[1] is Outcome.ADDED


def test_games_that_were_saved_alone_count_once_with_their_match(kept):
    whole = long_games("3162" * 7, "5255" * 7, "4231" * 7, "6521" * 7)
    second, third = (whole._replace(games=(game,), turns=()) for game in whole.games[1:3])
    outcomes = [kept.add(match, TODAY)[1] for match in (second, third, whole, third)]
    assert outcomes == [Outcome.ADDED, Outcome.ADDED, Outcome.REPLACED, Outcome.ALREADY_HERE]
    assert len(kept.lines()) == 1


def test_a_match_between_two_of_my_names_counts_both_sides_everywhere(kept):
    add(kept, XG)
    kept.set_names(names := {"Zoë": True, "Bo": True})
    assert match_rows(kept.lines(), names).rows[0][1].text == "Cube PR 142.9"  # 500 × 2.0 ÷ 7
    for entry in mine.worst_errors(kept, Selection(), 10):
        assert (on_roll(entry, names) is Side.ME) != entry.decision.is_reply


def test_the_match_on_view_is_reviewed_first_and_a_late_result_is_dropped(kept):
    (first, _), (second, _) = (
        add(kept, CLUB),
        add(kept, CLUB.replace("31: 8/5 6/5  ", "13: 8/4      ").replace("62:", "53:")),
    )
    assert kept.work_waiting(list(Judge))[0] == 2
    assert kept.work_waiting([Judge.SOLVER]) == (0, 0)
    reviews = kept.next_reviews(list(Judge), second, 5)
    assert [review.key.match for review in reviews] == [second] * 3 + [first] * 2
    kept.remove(second)
    figures = read(XG).turns[-1].evaluation
    kept.keep(reviews[0].key, [turn._replace(evaluation=figures) for turn in reviews[0].turns])
    assert kept.match(second) is None
    assert mine.entries_of(kept, second) == []


def test_the_name_that_recurs_is_asked_about_once(kept):
    add(kept, many_xg(0, ("Al", "Zoë")))
    assert names_to_ask_about(kept.lines(), {}) == ["Al", "Zoë"]
    add(kept, many_xg(1, ("Zoë", "Bo")))
    assert names_to_ask_about(kept.lines(), {}) == ["Zoë"]
    assert names_to_ask_about(kept.lines(), {"Zoë": False}) == []
    for number, opponent in enumerate(("Cy", "Di", "Ed"), 2):
        assert names_to_ask_about(kept.lines(), {"Zoë": True}) == []
        add(kept, many_xg(number, ("zoe77", opponent)))
    assert names_to_ask_about(kept.lines(), {"Zoë": True}) == ["zoe77"]


def test_totals_are_of_all_my_names_and_from_my_side(kept):
    add(kept, XG)
    add(kept, many_xg(1, ("zoe77", "Al")))
    add(kept, many_xg(2, ("Al", "Bo")))
    add(kept, CLUB.replace("62:", "53:"))  # it waits for the engine, and so does not count yet
    kept.set_names({"Zoë": True, "zoe77": True, "Al": False})
    totals = mine.totals(kept)
    assert totals.matches == 2
    assert totals.overall == pytest.approx((9, 4, 3, 1.0))
    assert {kind: round(tally.loss, 3) for kind, tally in totals.by_mistake.items()} == {
        "wrong double": 0.25,
        "wrong take": 0.6,
        "missed double": 0.15,
    }
    assert totals.by_score[score("4a5a")] == pytest.approx((7, 3, 2, 0.75))
    assert totals.by_kind["blitz"] == pytest.approx((1, 1, 1, 0.6))
    assert [round(line.loss, 3) for line in mine.at_scores(kept)[score("4a5a")].worst] == [
        0.6,
        0.1,
        0.05,
    ]
    listed = mine.worst_errors(kept, Selection(score("4a5a"), "missed double"), 10)
    assert [round(entry.decision.loss, 3) for entry in listed] == [0.1, 0.05]
    errors = mine.MyErrors(kept, 25)
    assert [round(errors[key].loss, 3) for key in errors] == [0.6, 0.25, 0.1, 0.05]
    assert len(mine.MyErrors(kept, 4)) == 0


def test_no_conclusion_is_drawn_from_a_handful(kept):
    kept.set_names({"Zoë": True})
    for number in range(7):
        add(kept, many_xg(number, day=46000 + number))
    few = mine.totals(kept)
    assert study_first(few).startswith("With 14 errors in 42 cube decisions, it is too early")
    assert over_time(few) is None
    assert [row[1].text for row in by_kind(few)[0].rows] == ["12.5"]
    assert (
        by_kind(few._replace(by_kind={BoardKind.RACE: Tally(19, 9, 0, 1)}))[0].rows[0][1].text
        == "too few"
    )
    for number in range(7, 18):
        add(kept, many_xg(number, day=46000 + number))
    enough = mine.totals(kept)
    assert study_first(enough).startswith(
        "Missed doubles cost most: 100% of all that was lost on the cube, in 36 errors."
    )
    assert "The costliest score is 4a5a, with 36 errors in 108 decisions." in study_first(enough)
    plot = over_time(enough)
    assert plot.x.names == ("to 17 Dec\n54", "to 26 Dec\n54")
    assert [label.text for label in plot.labels] == ["12.5", "12.5"]


def test_errors_from_one_or_two_matches_name_no_kind_and_no_score(kept):
    kept.set_names({"Zoë": True})
    for number in range(8):
        add(kept, many_xg(number))
    totals = mine.totals(kept)
    advice = study_first(totals._replace(matches_with=dict.fromkeys(totals.matches_with, 2)))
    assert "cost you most" not in advice
    assert "costliest score" not in advice


def test_names_stay_text_in_sql_and_in_csv(kept, tmp_path, rk):
    names = "=1+1", "x'); DROP TABLE turns;--"
    number, _ = add(kept, club_xg(names=names))
    kept.set_names({names[1]: True})
    list(export_decisions(kept, [number], rk, tmp_path / "out.csv"))
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 7
    wanted = ("player", "mine", "played", "right", "error", "loss", "score", "xgid")
    assert [rows[0][name] for name in wanted] == [
        *("'=1+1", "0", "double", "no double", "wrong double", "0.25", "5a5a", CLUB_DOUBLES[0][3]),
    ]
    assert rows[1]["mine"] == "1"
    assert mine.totals(kept).overall.decisions == 4


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE turns SET xgid = 'x'",
        "UPDATE turns SET figures = '{'",
        "UPDATE matches SET details = '{}'",
        "PRAGMA user_version = 99",
    ],
)
def test_a_damaged_store_is_named_and_left_alone(kept, home_folder, damage):
    number, _ = add(kept, XG)
    with closing(sqlite3.connect(path := home_folder / "matches.sqlite")) as database, database:
        database.execute(damage)
    before = path.read_bytes()
    with pytest.raises(FileError, match="has been left as it is"):
        kept.match(number)
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 2))
def test_every_version_of_the_store_opens_whole(version, home_folder):
    home_folder.mkdir()
    shutil.copy(
        ROOT / "tests" / "data" / f"matches-{version}.sqlite", home_folder / "matches.sqlite"
    )
    kept = Home().matches
    reviewed, waiting = (line for line in kept.lines() if not line.practice)
    assert mine.totals(kept, MY_PRACTICE).overall.errors == (version >= 6)
    match = kept.match(reviewed.id)
    assert (games(match), doubles(match)) == (CLUB_GAMES, CLUB_DOUBLES)
    assert Tally.of(decisions_in(match.turns)) == pytest.approx((7, 4, 4, 2.0))
    assert match.turns[0].for_money.by == "bgsage at 3 plies"
    assert (waiting.length, waiting.tallies) == (0, None)
    assert kept.work_waiting(list(Judge)) == (1, 14)
    assert kept.names() == {"Zoë": True, "Bo": False}
    assert kept.next_file().name == "later.mat"
    assert mine.totals(kept).overall.errors == 2
    assert len(plays.errors_in(kept, reviewed.id)) == (2 if version >= 5 else 0)


def test_a_folder_gives_its_files_without_the_hidden_ones_and_a_huge_one_is_refused(
    tmp_path, monkeypatch
):
    for name in ("b.mat", "2025/a.txt", ".DS_Store", ".git/config"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert files_at([tmp_path]) == ([tmp_path / "b.mat", tmp_path / "2025" / "a.txt"], [])
    monkeypatch.setattr("bgstudy.store.match_files.MOST_FILES", 2)
    files, (problem,) = files_at([tmp_path, tmp_path / "b.mat"])
    assert files == [tmp_path / "b.mat"]
    assert "over 2 files" in problem


def test_the_causes_and_labels_of_version_1_are_corrected(home_folder):
    home_folder.mkdir()
    path = shutil.copy(ROOT / "tests" / "data" / "matches-1.sqlite", home_folder / "matches.sqlite")
    close = (
        '{"equities":[0.9,0.99],"chances":null,"source":"file","by":"eXtreme Gammon\'s rollout"}'
    )
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE decisions SET cause = 'score' WHERE mistake = 'wrong take'")
        database.execute("UPDATE turns SET for_money = ? WHERE reply = 'take'", (close,))
        database.execute("UPDATE turns SET figures = ? WHERE reply = 'pass'", (close,))
    kept = Home().matches
    assert mine.totals(kept).by_cause["unclear"].loss == pytest.approx(0.6)
    assert "score" not in mine.totals(kept).by_cause
    assert kept.match(kept.lines()[0].id).turns[0].evaluation.by.endswith("XG Roller or rollout")


def test_the_middle_games_of_version_3_get_their_finer_kinds(home_folder):
    home_folder.mkdir()
    path = shutil.copy(ROOT / "tests" / "data" / "matches-3.sqlite", home_folder / "matches.sqlite")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "UPDATE turns SET xgid = 'XGID=---bBBBBBB--a---ab-dc-bBA-' || substr(xgid, 32)"
        )
        database.execute("UPDATE turns SET xgid = replace(xgid, ':-1:00:', ':1:00:')")
        database.execute("UPDATE decisions SET kind = 'middle-game' WHERE kind = 'blitz'")
    assert set(mine.totals(Home().matches).by_kind) == {"priming-game", "one-back"}

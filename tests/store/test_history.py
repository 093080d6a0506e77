import csv
import shutil
import sqlite3
import subprocess
import sys
import threading
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from helpers import ROOT, score

from bgstudy import BgstudyError
from bgstudy.drill.card import CardId, Material
from bgstudy.drill.plan import Learning, plan
from bgstudy.drill.round import Answer, Round
from bgstudy.drill.syllabus import Syllabus
from bgstudy.export.anki import write_deck
from bgstudy.export.history_csv import export_history
from bgstudy.store.database import Database
from bgstudy.store.history import History
from bgstudy.store.home import Home

CARD = CardId.at("equity", score("3a5a"))
ANSWER = Answer(CARD, datetime(2026, 1, 1, tzinfo=UTC), "65", True, 0, 4.0, 3, "Snowie")
PLAYER = """
from datetime import datetime
from random import Random
from bgstudy import load_table
from bgstudy.store.home import Home
from bgstudy.drill.card import Material
from bgstudy.drill.decks import DECKS
from bgstudy.drill.round import Round

material = Material(load_table(), 25, Random(0))
sitting = Round(DECKS["equities"].cards(material), material, Home().history.record, datetime.now)
while sitting.card:
    sitting.answer(sitting.card.key.shown)
    print(sitting.id, flush=True)
    sitting.advance()
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "drill.sqlite"


def rows(history):
    with TemporaryDirectory() as folder:
        path = Path(folder, "history.csv")
        list(export_history(history, path))
        return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_killing_the_app_loses_no_answer_that_was_marked():
    with subprocess.Popen(
        [sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, text=True, cwd=ROOT
    ) as player:
        marked = [player.stdout.readline().strip() for _ in range(15)]
        player.kill()
        marked += player.stdout.read().split()
    history = Home().history
    stored = [row["card"] for row in rows(history)]
    assert stored[: len(marked)] == marked
    assert (
        len(stored) == len(history.memories()) < 552
    )  # it died in mid-round, and left no half answer


def test_two_windows_at_once_do_no_harm(path):
    def play():
        history = History(path)
        for _ in range(20):
            history.record(ANSWER)

    players = [threading.Thread(target=play) for _ in range(2)]
    for player in players:
        player.start()
    for player in players:
        player.join()
    assert (len(rows(History(path))), list(History(path).memories())) == (40, [CARD])


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "not a database"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 20480),
            "malformed|damaged",
        ),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer bgstudy"),
        (lambda path: run_sql(path, "PRAGMA user_version = 0"), "other program"),
    ],
)
def test_a_database_that_cannot_be_used_is_reported_and_left_untouched(path, spoil, cause):
    History(path).record(ANSWER)
    spoil(path)
    before, history = path.read_bytes(), History(path)
    for use in (history.memories, history.reset, lambda: history.record(ANSWER)):
        with pytest.raises(BgstudyError, match=cause):
            use()
    assert path.read_bytes() == before


def test_users_text_stays_text(path):
    history = History(path)
    history.record(ANSWER._replace(given="'); DROP TABLE answers; --", table="=1+1"))
    (row,) = rows(history)
    assert (row["given"], row["table_name"]) == ("''); DROP TABLE answers;' --", "'=1+1")


def test_what_version_1_stored_still_opens(home_folder):
    shutil.copytree(ROOT / "tests" / "data" / "home-1", home_folder)
    home = Home()
    assert home.history.memories()[CARD].due == date(2026, 1, 3)
    assert ([row["given"] for row in rows(home.history)], home.history.pinned()) == (["65"], [CARD])
    (saved,) = home.positions.all()
    assert (saved.note, saved.label, saved.evaluation.equities) == (
        "A blitz",
        "7a5a",
        (0.7, 1.3, 1),
    )


def notes(package):
    with zipfile.ZipFile(package) as archive, closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(archive.read("collection.anki2"))
        return {
            guid: fields.split("\x1f")
            for guid, fields in database.execute("SELECT guid, flds FROM notes")
        }


def test_an_anki_package_has_stable_ids_and_the_working_on_the_back(command, tmp_path, snowie):
    assert command("deck", "-o", tmp_path / "a.apkg")[0] == 0
    write_deck(tmp_path / "b.apkg", replace(snowie, name="<b>Ours</b>"))
    first, second = notes(tmp_path / "a.apkg"), notes(tmp_path / "b.apkg")
    assert first.keys() == second.keys()
    guid = next(
        guid
        for guid, fields in first.items()
        if "winning" in fields[0] and "<p>3-away 5-away<" in fields[2]
    )
    assert (first[guid][1], second[guid][1], "50 + 2 × 8" in first[guid][2]) == (
        "64.8%",
        "64.5%",
        True,
    )
    assert (first[guid][0], "&lt;b&gt;Ours" in second[guid][3]) == (second[guid][0], True)


def test_cards_answered_with_the_clock_years_ahead_come_due_once_it_is_right(path):
    history, today = History(path), date(2026, 1, 2)
    history.record(ANSWER)
    history.record(ANSWER._replace(at=datetime(2030, 6, 1, tzinfo=UTC)))
    assert plan(Syllabus([CARD], frozenset()), Learning(history.memories(today)), today).due == [
        CARD
    ]
    assert [day.day for day in history.days(today)] == [date(2026, 1, 1)]

    untroubled = History(path.with_name("untroubled.sqlite"))
    untroubled.record(ANSWER)
    for each in (history, untroubled):
        each.record(ANSWER._replace(at=datetime(2026, 1, 2, tzinfo=UTC)))
    assert history.memories(today) == untroubled.memories(today)


@pytest.mark.parametrize("fixture", ["home-1/drill.sqlite", "drill-2.sqlite", "drill-3.sqlite"])
def test_every_version_of_the_history_opens(path, fixture):
    shutil.copy(ROOT / "tests" / "data" / fixture, path)
    assert History(path).memories()[CARD].due == date(2026, 1, 3)


def back_to_version(path, version):
    run_sql(path, "DROP TABLE changed")  # the other tables are alike in every version
    run_sql(path, f"PRAGMA user_version = {version}")


def test_a_card_whose_answer_moved_with_real_games_comes_due(path):
    # The take point moved from 28.1 to 25.3 at 4a3a, and from 20.4 to 19.8 at 5a5a.
    moved = [CardId.at("take-point", score("4a3a")), CardId.at("cash-point", score("3a4a"))]
    kept = [CardId.at("take-point", score("5a5a")), CardId.at("last-roll", score("4a3a")), CARD]
    for card in moved + kept:
        History(path).record(ANSWER._replace(card=card))
    before = History(path).memories()
    back_to_version(path, 1)
    after = History(path).memories()
    assert all(after[card].due == date(2026, 1, 1) < before[card].due for card in moved)
    assert all(after[card] == before[card] for card in kept)


def test_a_card_whose_doubling_point_or_pips_were_corrected_comes_due_and_says_so(path, rk):
    moved = [
        CardId.at("doubling-point", score("4a5a")),  # from 67.6 to 70.1
        CardId.at("brief-race", score("3a4a")),  # from 66.2 to 70.3
        CardId.at("brief-middle", score("4a5a")),  # from 60.7 to 61.9
        CardId.at("race-pips", score("4a2a")),  # from 2 to 3
        CardId("race-action", 1, "money"),
    ]
    kept = [
        CardId.at("doubling-point", score("2a4a")),  # from 80.10 to 80.07
        CardId.at("doubling-point", score("2a2a")),
        CardId.at("race-pips", score("3a3a")),
        CardId.at("brief-gammons", score("4a5a")),
        CardId("race-count", 0, "ace"),
        CARD,
    ]
    history = History(path)
    for card in moved + kept:
        history.record(ANSWER._replace(card=card, table=rk.name))
    before, answers = history.memories(), rows(history)
    back_to_version(path, 2)
    after = history.memories()
    assert history.changed() == set(moved)
    assert all(after[card].due == date(2026, 1, 1) < before[card].due for card in moved)
    assert all(after[card] == before[card] for card in kept)
    assert rows(history) == answers

    material = Material(rk, 5, Random(0), changed=history.changed())
    sitting = Round([moved[0], kept[0]], material, history.record, lambda: ANSWER.at)
    assert sitting.question.startswith("This figure has changed")
    sitting.answer("70")
    sitting.advance()
    assert "changed" not in sitting.question
    assert history.changed() == set(moved[1:])
    history.reset()
    assert history.changed() == set()


def answer_on(history, *days, rating=3):
    for day in days:
        history.record(ANSWER._replace(at=ANSWER.at + timedelta(day), rating=rating))


@pytest.mark.parametrize("rating", [1, 3])
@pytest.mark.parametrize("days", [[-9000], [-9000, -9000, -8999, -8990], [-1], [5], [12, 12]])
def test_a_round_with_the_clock_in_the_past_leaves_the_schedule(path, days, rating):
    history, today = History(path), date(2026, 1, 15)
    answer_on(history, 0, 2, 13)
    before = history.memories(today)
    answer_on(history, *days, rating=rating)
    assert history.memories(today) == before


def test_a_card_answered_with_the_clock_in_the_past_is_not_asked_again_that_day(path):
    history, then = History(path), date(2025, 1, 1)
    answer_on(history, 0, -365)
    assert history.memories(then)[CARD].due_by_clock(then) > then


def test_what_was_learnt_after_a_clock_ran_ahead_still_counts_when_that_day_comes(path):
    history, untroubled = History(path), History(path.with_name("untroubled.sqlite"))
    answer_on(history, 40, 0, 2, 13)
    answer_on(untroubled, 0, 2, 13)
    assert history.memories(date(2026, 3, 1)) == untroubled.memories(date(2026, 3, 1))


def test_a_card_can_be_pinned_after_a_clock_ran_ahead(path):
    history, today = History(path), date(2026, 1, 5)
    answer_on(history, 2000, 0, 2)
    history.pin(CARD, today)
    assert history.memories(today)[CARD].due == today
    answer_on(history, 4)
    assert history.memories(today)[CARD].due > today


def test_a_full_disk_is_called_that_and_nobody_is_told_to_move_the_file(path):
    database = Database(path, "The list", ["CREATE TABLE notes (note)"], [])
    with pytest.raises(BgstudyError) as raised, database.transaction(writing=True) as connection:
        connection.execute("PRAGMA max_page_count = 1")  # SQLite fails as on a full disk
        connection.execute("INSERT INTO notes VALUES (zeroblob(100000))")
    assert "(the disk is full)" in str(raised.value)
    assert "move" not in str(raised.value)


@pytest.mark.parametrize(
    ("spoil", "advised"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), True),
        (lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 20480), True),
        (lambda path: run_sql(path, "PRAGMA user_version = 0"), True),
        (lambda path: run_sql(path, "DROP TABLE cards"), True),
        (lambda path: run_sql(path, "UPDATE cards SET due = 'soon'"), True),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), False),
        (lambda path: path.unlink() or path.mkdir(), False),
    ],
)
def test_only_a_damaged_or_foreign_file_is_to_be_moved_away(path, spoil, advised):
    History(path).record(ANSWER)
    spoil(path)
    with pytest.raises(BgstudyError) as raised:
        History(path).memories()
    assert ("move that file away" in str(raised.value)) is advised

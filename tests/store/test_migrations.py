"""Each kind of stored data can move to a next version. The migrations here are made up."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from helpers import ROOT

from bgstudy import BgstudyError
from bgstudy.formats.stored import migrated
from bgstudy.store import positions
from bgstudy.store.history_migrations import MIGRATIONS
from bgstudy.store.home import Home

NEXT = len(MIGRATIONS) + 2


@pytest.fixture(autouse=True)
def home_1(home_folder):
    shutil.copytree(ROOT / "tests" / "data" / "home-1", home_folder)


def test_data_gets_just_the_migrations_that_it_lacks_in_order():
    steps = (lambda text: text + "2", lambda text: text + "3")
    assert [migrated("", version, steps) for version in (1, 2, 3)] == ["23", "3", ""]
    with pytest.raises(BgstudyError, match="newer bgstudy"):
        migrated("", 4, steps)


def add_a_column(database):
    database.execute("ALTER TABLE pinned ADD COLUMN since TEXT")
    return database


def version_and_columns(path):
    with closing(sqlite3.connect(path)) as database:
        columns = [row[1] for row in database.execute("PRAGMA table_info(pinned)")]
        return database.execute("PRAGMA user_version").fetchone()[0], columns


def test_a_next_version_keeps_the_history_and_makes_new_files_alike(home_folder, monkeypatch):
    before, path = Home().history.memories(), home_folder / "drill.sqlite"
    monkeypatch.setattr("bgstudy.store.history.MIGRATIONS", (*MIGRATIONS, add_a_column))
    assert Home().history.memories() == before != {}
    assert version_and_columns(path) == (NEXT, ["card", "since"])
    path.unlink()
    assert Home().history.memories() == {}
    assert version_and_columns(path) == (NEXT, ["card", "since"])


def test_a_migration_that_fails_leaves_the_history_as_it_was(home_folder, monkeypatch):
    before = (home_folder / "drill.sqlite").read_bytes()
    monkeypatch.setattr(
        "bgstudy.store.history.MIGRATIONS", (*MIGRATIONS, add_a_column, add_a_column)
    )
    with pytest.raises(BgstudyError, match="left as it is"):
        Home().history.memories()
    assert (home_folder / "drill.sqlite").read_bytes() == before


def test_a_next_version_reads_saved_positions_and_tables(monkeypatch):
    def shout(stored):
        return stored | {"note": stored["note"].upper()}

    def rename(lines):
        return [line.replace("Small", "Little") for line in lines]

    monkeypatch.setattr("bgstudy.store.positions.MIGRATIONS", (*positions.MIGRATIONS, shout))
    monkeypatch.setattr("bgstudy.formats.tables.native.MIGRATIONS", (rename,))
    home = Home()
    assert [saved.note for saved in home.positions.all()] == ["A BLITZ"]
    assert home.study.table.name == "Little"


@pytest.mark.parametrize(
    ("program", "source", "by"),
    [
        ("eXtreme Gammon", "pasted", "eXtreme Gammon"),
        ("your match, by GNU Backgammon at 2 plies", "file", "GNU Backgammon at 2 plies"),
        ("your match, by bgsage at 3 plies", "engine", "bgsage at 3 plies"),
    ],
)
def test_a_saved_position_of_version_1_gets_its_true_source(home_folder, program, source, by):
    (path,) = (home_folder / "positions").iterdir()
    stored = json.loads(path.read_text())
    stored["figures"]["program"] = program
    path.write_text(json.dumps(stored))
    (saved,) = Home().positions.all()
    assert (saved.evaluation.source, saved.evaluation.by) == (source, by)
    assert saved.evaluation.equities == (0.7, 1.3, 1)


def test_a_saved_position_of_version_2_opens(home_folder):
    (path,) = (home_folder / "positions").iterdir()
    shutil.copy(ROOT / "tests" / "data" / "position-2.json", path)
    (saved,) = Home().positions.all()
    assert (saved.note, saved.pasted.source, saved.label) == ("A blitz", "file", "7a5a")

import json
import shutil
from dataclasses import replace

import pytest
from helpers import ROOT, gammons, score

from bgstudy import BgstudyError, load_table
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.store.files import write_file
from bgstudy.store.home import Home


def test_the_study_comes_back_as_it_was_left(study, snowie):
    left = replace(
        study,
        table=load_table("fish-50").flipped,
        scoreboard=Scoreboard(7, 6, 2, True, 2, Side.ME),
        grid="cash-point",
        compared=snowie,
        gammons=gammons(10, 30),
        efficiency=0.8,
    )
    home = Home.open()
    home.preferences.theme = "dark"
    home.save(left)
    again = Home.open()
    assert (again.study, again.preferences.theme, again.problems) == (left, "dark", [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: b"\xff\x00 not json",
        lambda stored: b"[]",
        lambda stored: b"[" * 100_000,
        lambda stored: json.dumps(stored | {"version": 99}).encode(),
        lambda stored: json.dumps(stored | {"theme": "pink"}).encode(),
        lambda stored: json.dumps(stored | {"study": stored["study"] | {"size": "big"}}).encode(),
        lambda stored: json.dumps(stored | {"study": stored["study"] | {"efficiency": 7}}).encode(),
    ],
)
def test_settings_that_cannot_be_read_are_set_aside(study, home_folder, damage):
    Home.open().save(replace(study, size=5))
    path = home_folder / "settings.json"
    damaged = damage(json.loads(path.read_text()))
    path.write_bytes(damaged)
    home = Home.open()
    assert home.study == study
    assert "set aside" in home.problems[0]
    assert (home_folder / "settings.unreadable-1.json").read_bytes() == damaged


def test_imported_tables_stay_and_can_be_renamed_and_removed(snowie):
    key = Home.open().library.add(snowie, "Club <b>table</b>").key
    library = Home.open().library
    assert library.table(key).rows == snowie.rows
    with pytest.raises(BgstudyError, match="already a table"):
        library.rename(key, "WOOLSEY")
    library.rename(key, "../Zürich\nrow 1: 0")
    assert Home.open().library.table(key).name == "../Zürich row 1: 0"
    library.remove(key)
    assert key not in Home.open().library.names()


def test_a_stored_table_that_cannot_be_read_is_reported_and_left(home_folder):
    path = home_folder / "tables" / "imported-1.txt"
    write_file(path, b"bgstudy table, format 2\n", make_folder=True)
    assert "a newer bgstudy" in Home.open().problems[0]
    assert path.exists()


def test_what_version_1_stored_still_opens(home_folder):
    shutil.copytree(ROOT / "tests" / "data" / "home-1", home_folder)
    home = Home.open()
    assert home.problems == []
    assert (home.study.table.name, home.study.score, home.study.efficiency) == (
        "Small",
        score("2a3a"),
        0.7,
    )
    assert home.study.table.equity(score("2a3a")) == 0.599
    assert (home.preferences.theme, home.preferences.sheet.layout) == ("dark", "wallet")


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "sheet.pdf"
    path.write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(BgstudyError, match="No space left"):
        write_file(path, b"new")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [
        ("sheet.pdf", b"old")
    ]

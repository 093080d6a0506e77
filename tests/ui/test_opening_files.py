"""Saved positions, archives and the watched folder, in the window."""

import os

import pytest
from played import ANY, CLUB, SAVED_SGF, START, club_bgf, club_xg, many_xg, xgp, zipped
from ui.user import User

from bgstudy.engine import sage
from bgstudy.store.home import Home


@pytest.fixture(autouse=True)
def no_engine(monkeypatch):
    monkeypatch.setattr(sage, "installed", lambda: False)
    monkeypatch.setattr("bgstudy.ui.matches.intake._LOOK_EVERY", 20)


def test_an_xgp_opens_on_the_board_with_its_figures(user, tmp_path):
    (tmp_path / "a.xgp").write_bytes(xgp())
    user.drop(tmp_path / "a.xgp")
    user.wait_for("Stored in the file by eXtreme Gammon")
    assert user.window.model.study.tab == "position"
    assert not Home().has_matches


def test_a_pasted_sgf_position_is_no_match(user):
    user.paste(SAVED_SGF)
    user.wait_for("Stored in the file by GNU Backgammon")
    assert not Home().has_matches


@pytest.mark.parametrize("packed", [False, True])
def test_a_folder_or_a_zip_of_positions_becomes_a_set(user, tmp_path, packed):
    files = {"Blitz 1.xgp": xgp(ANY), "Blitz 2.xgp": xgp(START), "Broken.xgp": xgp()[:-9]}
    (folder := tmp_path / "Week 3").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    (tmp_path / "Week 3.zip").write_bytes(zipped(files))
    user.drop(tmp_path / "Week 3.zip" if packed else folder)
    user.wait_for("This set has 2 positions.")
    assert "Broken.xgp" in user.screen
    user.click("Keep as a set")
    (kept,) = (sets := Home().sets).all()
    assert kept.name == "Week 3"
    assert [(each.note, each.pasted.program) for each in sets.members(kept)] == [
        ("Blitz 1", "eXtreme Gammon"),
        ("Blitz 2", "eXtreme Gammon"),
    ]
    user.front.close()


def test_a_zip_of_matches_and_a_position(user, tmp_path):
    files = {"a.bgf": club_bgf(), "b.xg": many_xg(1), "c.xgp": xgp()}
    (tmp_path / "m.zip").write_bytes(zipped(files))
    user.drop(tmp_path / "m.zip")
    user.wait_for("This set has 1 position.")
    user.click("Cancel")
    user.wait_for("2 matches were added.")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "m.zip"]


def download(path, content):
    path.write_bytes(content)
    os.utime(path, (1e9, 1e9 + len(content)))


def test_the_watched_folder(open_window, qtbot, tmp_path, name_file):
    (folder := tmp_path / "Downloads").mkdir()
    others = {"list.txt": b"Milk", "go.sgf": b"(;GM[1];B[pd])", "a.xgp": xgp(), "b.zip": b"PK\3\4"}
    others |= {"c.mat.part": many_xg(9), "photos.zip": zipped({"a.jpg": b"x"})}
    for name, content in (others | {"club.mat": CLUB.encode()}).items():
        download(folder / name, content)
    user, kept = User(open_window(), qtbot), Home().matches
    name_file(folder)
    user.menu("Watch a Folder")
    user.wait_for("Your watched folder had 1 match to add")
    assert user.window.model.study.tab == "table"

    download(folder / "new.xg", many_xg(1))
    download(folder / "cut.xg", club_xg()[:-9])
    qtbot.waitUntil(lambda: len(kept.lines()) == 2)
    user.tab("Matches")
    user.wait_for("cut.xg: This eXtreme Gammon file is damaged")
    assert not any(name in user.screen for name in others)

    for line in kept.lines():
        kept.remove(line.id)
    user.window.close()
    download(folder / "later.zip", zipped({"a.xg": many_xg(2, ("Zoë", "Cy"))}))
    before = {path: (path.read_bytes(), path.stat().st_mtime) for path in folder.iterdir()}
    user = User(open_window(), qtbot)
    user.wait_for("Your watched folder had 1 match to add")
    assert [line.players for line in kept.lines()] == [("Zoë", "Cy")]
    assert before == {path: (path.read_bytes(), path.stat().st_mtime) for path in folder.iterdir()}

    user.menu("Watch a Folder")
    download(folder / "unseen.xg", many_xg(3))
    qtbot.wait(150)
    assert len(kept.lines()) == 1

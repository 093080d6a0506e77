import os
import subprocess
import sys

import pytest
from helpers import ROOT

from bgstudy import BgstudyError, load_table
from bgstudy.store.files import write_file
from bgstudy.store.home import Home


def test_imported_tables_stay_and_can_be_renamed_and_removed(snowie):
    key = Home().library.add(snowie, "Club <b>table</b>").id
    library = Home().library
    assert library.table(key).rows == snowie.rows
    with pytest.raises(BgstudyError, match="already a table"):
        library.rename(key, "WOOLSEY")
    library.rename(key, "../Zürich\nrow 1: 0")
    assert Home().library.table(key).name == "../Zürich row 1: 0"
    library.remove(key)
    assert key not in Home().library.names()


def test_a_stored_table_that_cannot_be_read_is_reported_and_left(home_folder):
    path = home_folder / "tables" / "imported-1.txt"
    write_file(path, b"bgstudy table, format 2\n", make_folder=True)
    assert "a newer bgstudy" in Home().problems[0]
    assert path.exists()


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


@pytest.mark.parametrize("name", ["snowie", "fish-100"])
def test_a_stored_table_that_is_cut_off_anywhere_is_reported(home_folder, name):
    Home().library.add(load_table(name), "Ours")
    (path,) = (home_folder / "tables").iterdir()
    whole = path.read_bytes()
    for lost in range(1, 330):
        path.write_bytes(whole[:-lost])
        assert Home().problems, lost


def test_a_draft_left_by_a_killed_save_is_cleaned_up(tmp_path):
    script = (
        "import os, pathlib, sys; from bgstudy.store.files import write_file;"
        "os.fsync = lambda _: os._exit(1); write_file(pathlib.Path(sys.argv[1]), b'lost')"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "a.pdf"], cwd=ROOT, check=False)
    (draft,) = tmp_path.iterdir()
    if os.name == "nt":  # where only its age shows that a draft is abandoned
        os.utime(draft, (0, 0))
    write_file(tmp_path / "a.pdf", b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["a.pdf"]

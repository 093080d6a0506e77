"""A set that goes out as a file, and comes back."""

from helpers import XG

from bgstudy.formats.positions.sets import read_set

TEXT = f"{XG}\nXGID=--AA------------------aa--:0:0:1:00:1:0:0:5:10"


def test_a_set_is_exported_with_its_analysis_and_known_again_under_another_name(
    user, name_file, tmp_path
):
    sets = user.window.home.sets
    user.paste(TEXT)
    user.click("Keep as a set")
    name_file(tmp_path / "set.txt")
    user.click("Export")
    user.click("Close")
    exported = (tmp_path / "set.txt").read_text(encoding="utf-8")
    assert read_set(exported).members[0].evaluation.equities == (0.7, 1.3, 1)

    renamed = sets.rename(sets.all()[0], "Tuesday")
    user.paste(exported)
    assert "It matches your set “Tuesday”." in user.screen
    user.click("Keep as a set")
    assert sets.all() == [renamed]

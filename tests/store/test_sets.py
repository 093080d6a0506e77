import shutil

import pytest
from helpers import ROOT

from bgstudy import BgstudyError
from bgstudy.formats.positions.sets import read_set
from bgstudy.store.home import Home

DATA = ROOT / "tests" / "data"
GIVEN = read_set((DATA / "set-1.txt").read_text(encoding="utf-8"))


def notes(home, chosen):
    return [saved.note for saved in home.sets.members(chosen)]


def test_version_1_opens_whole(home_folder):
    shutil.copytree(DATA / "home-1", home_folder)
    (home_folder / "sets").mkdir()
    shutil.copy(DATA / "set-1.json", home_folder / "sets")
    home = Home()
    (chosen,) = home.sets.all()
    assert chosen.name == "Club night"
    assert home.sets.members(chosen) == home.positions.all() != []


def test_a_set_opened_twice_is_kept_once_and_in_order():
    home = Home()
    assert home.sets.keep(GIVEN) == home.sets.keep(GIVEN._replace(name=GIVEN.name.upper()))
    (chosen,) = Home().sets.all()
    assert notes(home, chosen) == [member.note for member in GIVEN.members]
    assert len(home.positions.all()) == 3


def test_two_windows_that_add_to_one_set_lose_nothing():
    first, second = Home(), Home()
    chosen = first.sets.keep(GIVEN._replace(members=GIVEN.members[:1]))
    for home, member in ((first, GIVEN.members[1]), (second, GIVEN.members[2])):
        home.sets.put_in(chosen, [home.positions.add(*member.as_kept).key])
    assert len(Home().sets.all()[0].positions) == 3


def test_removing_a_set_keeps_its_positions_and_removing_a_position_keeps_the_set():
    home = Home()
    chosen = home.sets.keep(GIVEN)
    home.positions.remove(chosen.positions[0])
    assert notes(home, chosen) == ["", "=Adams's first"]
    home.sets.remove(chosen)
    assert home.sets.all() == []
    assert len(home.positions.all()) == 2


def test_a_name_that_is_empty_or_taken_is_refused_and_nothing_is_saved():
    home = Home()
    with pytest.raises(BgstudyError, match="needs a name"):
        home.sets.keep(GIVEN._replace(name=" "))
    assert home.positions.all() == []
    first, _ = (home.sets.keep(GIVEN._replace(name=name)) for name in ("One", "Two"))
    with pytest.raises(BgstudyError, match="already a set"):
        home.sets.rename(first, "two")
    assert home.sets.rename(first, "ONE").name == "ONE"


def test_a_damaged_set_is_named_and_left_and_the_others_open(home_folder):
    home = Home()
    chosen = home.sets.keep(GIVEN)
    (damaged := home_folder / "sets" / "other.json").write_text('{"version": 1, "name": 3}')
    assert home.sets.all() == [chosen]
    assert "other.json" in home.sets.problems[0]
    assert damaged.exists()

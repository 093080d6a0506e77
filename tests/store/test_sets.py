import shutil

import pytest
from helpers import BLITZ, ROOT, SAMPLES, XG, needs_samples

from bgstudy import BgstudyError
from bgstudy.formats.positions.sets import Member, read_set, set_text
from bgstudy.formats.text import decode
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


OTHER = "XGID=--AA------------------aa--:0:0:1:00:1:0:0:5:10"
BARE, ANALYSED = (read_set(f"{first}\n{OTHER}")._replace(name="Club") for first in (BLITZ, XG))


def noted(given, note):
    return given._replace(members=(given.members[0]._replace(note=note), *given.members[1:]))


@pytest.mark.parametrize("name", ["Club", "Another"])
def test_a_position_that_was_saved_bare_gains_the_sets_analysis(name):
    home = Home()
    before = home.sets.keep(BARE)
    after = home.sets.keep(ANALYSED._replace(name=name))
    assert after.positions == before.positions
    assert Home().sets.members(after)[0].pasted == ANALYSED.members[0].evaluation


def test_a_set_sent_again_without_its_analyses_and_notes_keeps_them():
    home = Home()
    chosen = home.sets.keep(noted(ANALYSED, "Count the gammons."))
    before = home.sets.members(chosen)
    assert home.sets.members(home.sets.keep(BARE)) == before


def test_a_new_analysis_takes_the_place_of_the_old_which_stays_saved():
    home = Home()
    home.sets.keep(noted(ANALYSED, "Mine"))
    better = read_set(f"{XG.replace('+0.700 (-0.300)', '+0.650')}\n{OTHER}")._replace(name="Club")
    first, _ = home.sets.members(home.sets.keep(better))
    assert (first.evaluation.no_double, first.note) == (0.65, "Mine")
    assert sorted(each.pasted.no_double for each in home.positions.all() if each.pasted) == [
        0.65,
        0.7,
    ]


@pytest.mark.parametrize(
    ("new", "kept"), [("A pass.", "A pass. Earlier note: A take."), ("A take. Just.",) * 2]
)
def test_a_set_sent_again_with_a_changed_note_is_kept_once_and_loses_no_words(new, kept):
    home = Home()
    chosen = home.sets.keep(noted(BARE, "A take."))
    for note in (new, new, "A take."):
        assert home.sets.keep(noted(BARE, note)) == chosen
        assert notes(home, chosen) == [kept, ""]
    assert len(home.positions.all()) == 2


def test_one_position_with_two_notes_or_from_both_sides_stays_two():
    home, position = Home(), BARE.members[0].position
    doubled = read_set(BLITZ.replace(":00:", ":D:")).members[0]
    given = BARE._replace(members=(Member(position, "One"), Member(position, "Two"), doubled))
    chosen = home.sets.keep(given)
    assert home.sets.keep(given._replace(members=given.members[::-1] * 2)) == chosen
    assert notes(home, chosen) == ["One", "Two", ""]


@needs_samples
def test_real_analyses_are_kept_once_and_survive_an_export():
    home = Home()
    for path in sorted((SAMPLES / "analysis").glob("*.txt")):
        try:
            given = read_set(decode(path.read_bytes()))._replace(name=path.stem)
        except BgstudyError:
            continue
        chosen = home.sets.keep(given)
        assert home.sets.keep(given) == chosen, path
        kept = home.sets.members(chosen)
        sent = read_set(set_text(path.stem, (Member(k.position, k.note, k.pasted) for k in kept)))
        assert [member.evaluation for member in sent.members] == [k.pasted for k in kept], path
        assert home.sets.keep(sent) == chosen, path

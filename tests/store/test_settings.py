import json
import shutil
from dataclasses import replace
from datetime import date
from random import Random

import pytest
from helpers import ROOT, gammons, score, some

from bgstudy.match.scoreboard import Side
from bgstudy.store.home import Home
from bgstudy.store.sections import SECTIONS, Settings
from bgstudy.study.cube_options import CubeOptions, PlotOptions
from bgstudy.views.sheet_options import SheetOptions

DATA = ROOT / "tests" / "data"
VERSIONS = sorted(
    DATA.glob("settings-*-in-full.json"), key=lambda path: int(path.name.split("-")[1])
)


@pytest.fixture
def path(home_folder):
    home_folder.mkdir()
    return home_folder / "settings.json"


def sections(home):
    return {each.key: each.save(Settings(home.study, home.preferences)) for each in SECTIONS}


def test_the_home_of_version_1_opens_whole(home_folder):
    shutil.copytree(DATA / "home-1", home_folder)
    for _ in ("as it was written", "after a save"):
        home = Home()
        assert home.problems == []
        assert home.study.table.name == "Small"
        assert home.study.score == score("2a3a")
        assert home.study.efficiency == 0.7
        assert home.study.table.equity(score("2a3a")) == 0.599
        assert home.preferences.theme == "dark"
        assert home.preferences.sheet.layout == "wallet"
        home.save(home.study)


@pytest.mark.parametrize("fixture", VERSIONS, ids=lambda fixture: fixture.name)
def test_every_version_opens_with_every_value(path, fixture):
    shutil.copy(fixture, path)
    home = Home()
    study, grid = home.study, home.study.grid
    assert home.problems == []
    assert study.table.title == "Jacobs-Trice +50 (your opponent is the stronger)"
    assert str(study.scoreboard) == "2-0 to 7"
    assert (grid.key, grid.overlay, grid.size, grid.decimals) == ("cash-point", "difference", 9, 2)
    assert (grid.both_halves, grid.method.name, grid.compared.name) == (True, "Turner", "Snowie")
    assert study.own == CubeOptions(Side.ME, 0.8, gammons(30, 10), 0.31)
    assert study.plot == PlotOptions("gammons", zoomed=False)
    assert study.setup.on_roll is Side.OPPONENT
    assert study.pasted.by == "eXtreme Gammon"
    assert study.wins == pytest.approx(0.34)
    assert study.tab == "position"
    before_4 = fixture in VERSIONS[:3]
    assert (grid.pips, study.setting.choice.in_pr) == ((70, False) if before_4 else (95, True))
    assert home.preferences.decks_left_out == ("away",)
    assert home.preferences.longest_match == 9
    before_5, chosen = fixture in VERSIONS[:4], home.preferences
    sheet = SheetOptions("worksheet", 7, 0, "letter", True, "Club night", "corrected")
    assert chosen.sheet == (sheet if before_5 else replace(sheet, boards=4))
    assert chosen.match_day == (None if before_5 else date(2030, 5, 17))
    assert chosen.bookmark == (("", 0, ()) if before_5 else ("gammons", 2, ("table", "neil")))
    assert chosen.zoom == (100 if before_5 else 125)
    before_6 = fixture in VERSIONS[:5]
    assert study.setup.role == (None if before_6 else "doubler")
    assert study.view.gammons_of_wins is not before_6
    assert chosen.reviews_plays is (fixture in VERSIONS[:6])
    at_first = 7, "club player", "brisk", True, False, True, True
    assert chosen.play == (
        at_first if fixture in VERSIONS[:7] else (11, "engine", "slow", False, True, False, False)
    )
    assert home.preferences.watched_folder == ("" if fixture in VERSIONS[:8] else "Downloads")


def test_the_version_that_is_written_has_a_fixture(path, study):
    Home().save(study)
    assert DATA / f"settings-{json.loads(path.read_text())['version']}-in-full.json" in VERSIONS


def test_version_1_after_a_launch_with_a_tables_file_loses_only_the_table(path):
    stored = json.loads(VERSIONS[0].read_text())
    stored["study"]["table"] = ""
    path.write_text(json.dumps(stored))
    home = Home()
    assert home.study.table.name == "Rockwell-Kazaross"
    assert home.study.pasted is not None
    assert len(home.problems) == 1


@pytest.mark.parametrize(
    "damaged", [b"\xff\x00 not json", b"", b"[]", b"[" * 100_000, b'{"version": 99}', b"{}"],
    ids=["bytes", "empty", "list", "deep", "newer", "no version"],
)  # fmt: skip
def test_a_file_that_cannot_be_read_is_set_aside(study, path, damaged):
    path.write_bytes(damaged)
    home = Home()
    assert home.study == study
    assert "set aside" in home.problems[0]
    assert path.with_name("settings.unreadable-1.json").read_bytes() == damaged


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.key)
def test_a_bad_section_costs_only_itself_and_is_reported_once(path, section):
    defaults = sections(Home())
    shutil.copy(VERSIONS[-1], path)
    wanted = sections(Home()) | {section.key: defaults[section.key]}
    stored = json.loads(path.read_text())
    damaged = json.dumps(stored | {section.key: dict.fromkeys(stored[section.key], ((),))})
    path.write_text(damaged)
    home = Home()
    assert sections(home) == wanted
    (problem,) = home.problems
    assert f"The saved {section.what} could not be read" in problem
    assert path.with_name("settings.unreadable-1.json").read_text() == damaged
    home.save(home.study)
    assert Home().problems == []


def spoiled(value, random):
    """The same JSON with one value, at any depth, replaced or left out."""
    junk = [None, True, -1, 0, 2.5, 10**400, float("nan"), "", "x\0", [], [1, 2], {}, {"a": 1}]
    if not isinstance(value, dict | list) or not value or random.random() < 0.1:
        return random.choice(junk)
    value = value.copy()
    place = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del value[place]
    else:
        value[place] = spoiled(value[place], random)
    return value


@pytest.mark.parametrize(
    "fixture", some(sorted(VERSIONS, reverse=True), 3), ids=lambda fixture: fixture.name
)
def test_no_damage_to_the_settings_raises(path, fixture):
    random, stored, reported = Random(1), json.loads(fixture.read_text()), 0
    for _ in range(400):
        path.write_text(json.dumps(spoiled(stored, random)))
        reported += bool(Home().problems)
        path.with_name("settings.unreadable-1.json").unlink(missing_ok=True)
    assert reported > 250


def test_no_damage_to_a_saved_position_raises(home_folder):
    (fixture,) = (DATA / "home-1" / "positions").iterdir()
    random, stored = Random(2), json.loads(fixture.read_text())
    (home_folder / "positions").mkdir(parents=True)
    for number in range(400):
        (home_folder / "positions" / f"{number}.json").write_text(
            json.dumps(spoiled(stored, random))
        )
    positions = Home().positions
    assert len(positions.all()) + len(positions.problems) == 400
    assert len(positions.problems) > 250


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError, ValueError])
def test_a_bug_in_a_loader_is_not_taken_for_damage(home_folder, monkeypatch, bug):
    def fail(*_):
        raise bug

    shutil.copytree(DATA / "home-1", home_folder)
    home = Home()
    monkeypatch.setattr("bgstudy.store.positions.evaluation_from_json", fail)
    monkeypatch.setattr("bgstudy.store.history.Memory", fail)
    monkeypatch.setattr(CubeOptions, "from_json", fail)
    for load in (home.positions.all, home.history.memories, Home):
        with pytest.raises(bug):
            load()
    assert [each.name for each in home_folder.glob("settings*")] == ["settings.json"]


def test_a_score_from_one_window_is_never_mixed_with_anothers(study):
    Home().save(study)
    first, second = Home(), Home()
    first.save(study.at(score("2a4a")))
    second.save(study.at(score("5a2a")))
    assert Home().study.score == score("5a2a")


@pytest.mark.parametrize("fixture", VERSIONS[:2], ids=lambda fixture: fixture.name)
def test_the_old_default_efficiency_becomes_that_of_real_games(path, fixture):
    path.write_text(fixture.read_text().replace('"efficiency": 0.8', '"efficiency": 0.5'))
    home = Home()
    assert home.study.own.efficiency == "real"
    home.save(home.study.switched(on=False).with_efficiency(0.5))
    assert Home().study.own.efficiency == 0.5  # once chosen, it stays

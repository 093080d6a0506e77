"""Nothing that the user has set is lost without a word, whatever happens to the files."""

import os

import pytest
from helpers import SMALL_TABLE, XG

from bgstudy.store.home import Home


def set_up_a_study(user):
    user.go_to("2a3a")
    user.choose("Show", "Gammon value")
    user.more("2 decimals").trigger()


def assert_the_study_is_back(user):
    assert "Gammon value at 2a3a" in user.screen
    assert user.more("2 decimals").isChecked()


def test_a_table_given_by_its_file_comes_back_until_the_file_is_gone(launch, tmp_path):
    path = tmp_path / "club.csv"
    path.write_text(SMALL_TABLE)
    first = launch("--table", path)
    set_up_a_study(first)
    first.window.close()
    second = launch()
    assert_the_study_is_back(second)
    assert second.find("Match equity table").currentText() == "Club"
    second.window.close()
    path.unlink()
    third = launch()
    assert_the_study_is_back(third)
    assert third.find("Match equity table").currentText() == "Rockwell-Kazaross"
    assert "club.csv" in third.screen


def test_removing_the_table_in_another_window_changes_only_the_table(launch):
    first = launch()
    first.paste(SMALL_TABLE)
    first.click("Import")
    set_up_a_study(first)
    first.window.close()
    Home().library.remove(first.window.model.study.table.id)
    third = launch()
    assert_the_study_is_back(third)
    assert third.find("Match equity table").currentText() == "Rockwell-Kazaross"
    assert "no longer among the imported ones" in third.screen


def test_a_window_follows_when_its_table_is_removed_in_another(launch):
    first = launch()
    first.paste(SMALL_TABLE)
    first.click("Import")
    set_up_a_study(first)
    second = launch()
    second.window.home.library.remove(first.window.model.study.table.id)
    first.window.activateWindow()
    first.wait_for("“Club” has been removed, so Rockwell-Kazaross is in use.")
    assert_the_study_is_back(first)


def test_each_of_two_windows_saves_only_what_it_changed(launch):
    first, second = launch(), launch()
    first.menu("Dark Theme")
    first.more("2 decimals").trigger()
    second.choose("Show", "Gammon value")
    second.go_to("2a3a")
    first.window.close()
    second.window.close()
    third = launch()
    assert_the_study_is_back(third)
    assert third.window.home.preferences.theme == "dark"


def test_two_windows_cannot_give_two_tables_one_name(launch):
    first, second = launch(), launch()
    second.paste(SMALL_TABLE)
    waiting = second.front
    first.paste(SMALL_TABLE)
    first.click("Import")
    waiting.keep.click()
    assert "There is already a table called “Club”" in waiting.problem.text()


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)


def test_settings_that_cannot_be_saved_get_one_message(user, full_disk):
    messages = []
    user.window.model.refused.connect(messages.append)
    user.go_to("2a3a")
    user.qtbot.waitUntil(lambda: "No space left on device" in user.screen, timeout=5000)
    user.go_to("2a4a")
    user.window.close()
    assert len(messages) == 1


def test_the_study_is_saved_while_the_window_stays_open(launch, home_folder):
    first = launch()
    first.paste(XG)
    first.qtbot.waitUntil((home_folder / "settings.json").exists, timeout=5000)
    assert "Pasted from eXtreme Gammon" in launch().screen


def test_the_window_opens_with_a_home_folder_that_cannot_be_entered(launch, monkeypatch, tmp_path):
    # Root may enter any folder, so a name that is not allowed stands in for a lack of rights.
    monkeypatch.setenv("BGSTUDY_HOME", str(tmp_path / ("x?" if os.name == "nt" else "x" * 300)))
    user = launch()
    assert "Cannot read" in user.screen
    user.tab("Drill")
    assert "history cannot be used" in user.screen
    assert "move that file" not in user.screen
    user.press("Ctrl+S")
    assert "Cannot read" in user.screen


def test_a_save_that_first_fails_on_closing_is_reported_too(user, full_disk):
    user.go_to("2a3a")
    assert user.window.close()
    box = user.window.features.autosave.last_word
    assert "No space left on device" in box.text()
    assert box.close()

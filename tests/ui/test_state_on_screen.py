"""What belongs to the user, to a position and to a seat stays with it."""

import pytest
from helpers import SMALL_TABLE, UNEQUAL_TABLE, XG, score

from bgstudy.display.grid import place_of


def test_a_pasted_pass_is_still_a_pass_from_the_other_seat(user):
    user.paste(XG)
    user.tab("Table")
    (verdict,) = [line for line in user.screen.splitlines() if "taking costs" in line]
    user.press("Ctrl+R")
    assert verdict in user.screen
    assert "Yours at 5a7a, with gammons" in user.screen


def test_a_look_at_the_position_tab_leaves_the_users_rates(user):
    user.click("Gammon rates")
    user.choose("Kind of position", "Blitz")
    before = user.screen
    user.tab("Position")
    user.wait_for("Exact")
    user.tab("Table")
    assert user.screen == before


@pytest.fixture
def at_measured_efficiency(user):
    user.find("Recube efficiency").setValue(30)
    user.tab("Position")
    user.menu("Adams 2")
    user.click("The sums")
    user.wait_for("as measured")
    assert user.find("Recube efficiency").value() == 71  # five sevenths
    return user


def test_the_users_efficiency_returns_at_another_score(at_measured_efficiency):
    at_measured_efficiency.go_to("9a9a")
    at_measured_efficiency.tab("Table")
    assert at_measured_efficiency.find("Recube efficiency").value() == 30


def test_a_sheet_has_the_users_efficiency(at_measured_efficiency):
    at_measured_efficiency.press("Ctrl+P")
    at_measured_efficiency.choose("Layout", "Reference")
    assert "efficiency 0.30" in at_measured_efficiency.screen


def test_leaving_the_course_for_the_drill_gives_back_the_table_and_the_analysis(user):
    user.choose("Match equity table", "Woolsey")
    user.paste(XG)
    user.press("F1")
    user.tab("Drill")
    assert user.buttons("Start today")
    user.tab("Position")
    assert user.find("Match equity table").currentText() == "Woolsey"
    assert "Pasted from eXtreme Gammon" in user.screen


@pytest.mark.parametrize("keys", ["Ctrl+Z", "Alt+Left"])
def test_taking_back_a_swap_keeps_the_stronger_player(user, keys):
    user.choose("Match equity table", "Jacobs-Trice +100")
    user.paste(XG)
    user.tab("Table")
    before = user.screen
    user.press("Ctrl+R")
    assert user.find("The stronger player").currentText() == "Opponent is stronger"
    user.press(keys)
    user.tab("Table")
    assert user.find("The stronger player").currentText() == "You are stronger"
    assert user.screen == before


def test_renaming_an_unequal_table_keeps_the_stronger_player(user):
    user.paste(UNEQUAL_TABLE)
    user.click("Import")
    user.choose("The stronger player", "Opponent")
    user.press("Ctrl+T")
    user.find("Name").setText("Shark")
    user.click("Rename")
    user.click("Close")
    assert user.window.windowTitle().startswith("Shark (your opponent is the stronger)")


def test_a_back_that_is_refused_leaves_the_trail_as_it_was(user):
    user.go_to("9a9a")
    user.go_to("2a3a")
    user.paste(SMALL_TABLE)
    user.click("Import")
    user.press("Alt+Left")
    assert "stops at 3-away" in user.screen
    assert not user.find("Forward").isEnabled()
    user.choose("Match equity table", "Snowie")
    user.press("Alt+Left")
    assert "Level at 9-away 9-away" in user.screen


def test_the_window_asks_before_it_replaces_a_pictures_second_page(user, name_file, tmp_path):
    second = tmp_path / "work-2.png"
    second.write_bytes(b"mine")
    user.press("Ctrl+P")
    user.choose("Layout", "Worksheet")
    for answer, starts in (("Cancel", b"mine"), ("Replace", b"\x89PNG")):
        name_file(tmp_path / "work.png")
        user.click("Save")
        assert "work-2.png already exists" in user.screen
        user.click(answer)
        assert second.read_bytes().startswith(starts)


def test_the_switch_goes_between_the_positions_chances_and_the_users_own(user):
    assert not user.buttons("This position")
    user.paste(XG)
    user.tab("Table")
    assert user.find("Winning chances").value() == 34
    user.click("This position")
    assert "Yours at 7a5a: race" in user.screen
    assert user.find("Winning chances").value() == 25
    user.click("This position")
    assert "Opponent's at their 5a7a, with gammons" in user.screen


def cell(user, text):
    return user.window.grid.table.grid.index(*place_of(score(text))).data()


def test_the_grid_follows_the_cube_and_the_gammons(user):
    user.choose("Show", "Last-roll take point")
    assert cell(user, "2a4a") == "19.8"
    user.choose("Kind of position", "Middle game")
    assert cell(user, "2a4a") == "40.1"
    user.choose("Kind of position", "Race")
    user.choose("Cube", "2")
    assert cell(user, "2a4a") == "50.0"  # a pass leaves 2a2a, and a take plays for the match


def test_the_score_map_follows_the_cube(user):
    def mapped():
        score_map = user.window.panels.page("position").widget.details.views["map"]
        user.qtbot.waitUntil(lambda: not score_map.order.busy, timeout=15_000)
        return score_map.table.grid.index(4, 5).data(), score_map.table.grid.index(2, 5).data()

    user.tab("Position")
    user.menu("Adams 5")
    user.tab("Score map")
    centred = mapped()
    assert centred[0] == "D/P"
    user.choose("Cube", "2")
    assert mapped() == ("–", "–")  # the opponent owns it
    user.choose("Cube owner", "Yours")
    assert mapped()[0] != "–"
    assert mapped()[1] == "–" != centred[1]  # needing 2, your cube is dead
    user.choose("Cube", "4")
    assert mapped()[0] == "–"


def test_a_change_of_table_ends_the_round(user):
    user.drill_only("Equities")
    user.click("Start today")
    assert user.buttons("End round")
    user.tab("Table")
    user.choose("Match equity table", "Snowie")
    user.tab("Drill")
    assert not user.buttons("End round")
    assert user.buttons("Start today")


def test_the_course_is_never_saved_in_place_of_the_users_study(launch):
    first = launch()
    first.go_to("9a9a")
    first.press("F1")
    first.window.close()
    assert "Level at 9-away 9-away" in launch().screen

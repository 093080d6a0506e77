"""Cards that the user sends to the drill from the other tabs."""

import sqlite3
from contextlib import closing
from datetime import date

from helpers import BLITZ, XG, needs_engine


def start_with_pinned_cards_only(user):
    user.drill_only()
    user.click("Start today")


def test_a_position_card_agrees_with_the_tab_on_another_table(user):
    user.choose("Match equity table", "Snowie")
    user.tab("Position")
    user.menu("Adams 5")
    user.wait_for("Double, take\n")
    user.click("Drill this")
    user.choose("Match equity table", "Rockwell-Kazaross")
    user.wait_for("Double, pass (close)\n")
    start_with_pinned_cards_only(user)
    user.type("Your answer", "p")
    assert "Right. The right action is “double, pass”." in user.screen


def test_the_word_double_alone_is_asked_again(user):
    user.paste(XG)
    user.click("Drill this")
    start_with_pinned_cards_only(user)
    user.type("Your answer", "double")
    assert "is it a take or a pass?" in user.screen
    assert user.window.home.history.memories() == {}


def test_the_key_for_drill_this_does_nothing_on_the_drill_tab(user):
    user.tab("Drill")
    user.press("Ctrl+D")
    assert user.window.home.history.pinned() == []


def test_a_pinned_card_can_be_unpinned(user):
    for text in ("2a6a", "3a7a"):
        user.go_to(text)
        user.press("Ctrl+D")
    user.drill_only()
    assert user.buttons("Start today's 2 cards")
    user.click("Pinned")
    assert user.find("Pinned cards").item(0).text() == "Equity at 2a6a"
    user.click("Unpin")
    user.click("Close")
    assert user.buttons("Start today's 1 card")
    assert [str(card) for card in user.window.home.history.pinned()] == ["equity:1:3a7a"]


def test_a_saved_money_position_keeps_its_equities(user):
    user.tab("Position")
    user.menu("Adams 2")
    user.click("Drill this")
    start_with_pinned_cards_only(user)
    user.type("Your answer", "p")
    # Adams counts 2,272 points lost in 1,296 games by taking, and 2,592 by passing.
    assert f"Passing costs {(2592 - 2272) / 1296:.3f} points" in user.screen
    assert "The right action is “double, take”." in user.screen


@needs_engine
def test_a_card_from_the_engine_gives_the_tabs_figures_on_another_table(user):
    user.paste(BLITZ)
    user.click("Drill this")
    user.choose("Match equity table", "Woolsey")
    user.wait_for("match chances here are on Woolsey")
    figures = [line for line in user.screen.splitlines() if line.startswith("Double, take: ")]
    start_with_pinned_cards_only(user)
    user.type("Your answer", "p")
    user.click("The sums")
    assert figures[0] in user.screen
    assert "engine works with the Kazaross-XG2 table" in user.screen


def start_a_round_that_waits(user):
    user.paste("XGID=------C------------c------:0:0:1:00:0:0:0:7:10")
    user.click("Drill this")
    user.paste(BLITZ)  # or the Position tab would solve it first
    user.choose("Match equity table", "Woolsey")
    user.drill_only()
    user.click("Start today")
    assert "being worked out" in user.screen


def test_a_card_that_is_not_on_view_never_takes_the_keys(user, qapp):
    start_a_round_that_waits(user)
    user.window.model.show_tab("table")
    user.window.model.show_tab("drill")
    assert qapp.focusWidget() is None or qapp.focusWidget().isVisible()
    user.window.model.show_tab("table")
    user.find("Score or position").setFocus()
    asking = user.window.panels.page("drill").widget.asking
    user.qtbot.waitUntil(lambda: asking.round.card is not None, timeout=15_000)
    assert qapp.focusWidget() is user.find("Score or position")
    user.tab("Drill")
    assert qapp.focusWidget() is user.find("Your answer")


def test_a_round_waits_for_a_larger_bear_off_to_be_solved_on_the_table_in_use(user):
    start_a_round_that_waits(user)
    user.wait_for("What is the cube action?")
    user.type("Your answer", "g")
    user.click("The sums")
    figures = [line for line in user.screen.splitlines() if line.startswith("No double: ")]
    user.click("Open this")
    user.wait_for(figures[0])


def test_opening_a_card_about_the_table_leaves_the_users_cube_options(user):
    user.find("Recube efficiency").setValue(80)
    user.press("Ctrl+D")
    start_with_pinned_cards_only(user)
    user.click("Give up")
    user.click("Open this")
    assert user.find("Recube efficiency").value() == 80


def test_a_long_history_is_exported_between_the_windows_other_work(user, name_file, tmp_path):
    user.tab("Drill")
    with closing(sqlite3.connect(user.window.home.data / "drill.sqlite")) as database, database:
        today = date.today()
        row = f"(NULL, '{today}T09:00', '{today}', 'equity:1:3a5a', '65', 1, 0, 4, 3, 'g11')"
        database.executemany(f"INSERT INTO answers VALUES {row}", [()] * 5000)
    user.window.panels.page("drill").widget.refresh()
    name_file(tmp_path / "history.csv")
    user.click("Export")
    assert not (tmp_path / "history.csv").exists()
    user.window.close()
    assert len((tmp_path / "history.csv").read_text().splitlines()) == 5001

from datetime import UTC, date, datetime, timedelta

import pytest
from helpers import XG, right_answer, score
from played import club_xg, read
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollBar

from bgstudy.drill.decks import DECKS
from bgstudy.ui.shell.opening import take_text

LEFT, ENTER = Qt.MouseButton.LeftButton, Qt.Key.Key_Return


class Player:
    """Sits at the Drill tab, with a clock of its own, and uses only the keyboard in a round."""

    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.now = datetime(2030, 1, 1, 9, tzinfo=UTC)
        window.model.show_tab("drill")
        self.page = window.panels.page("drill").widget
        self.page.clock = lambda: self.now
        self.page.random.seed(1)
        self.lobby, self.asking = self.page.lobby, self.page.asking

    def press(self, *keys):
        for key in keys:
            type_it = self.qtbot.keyClicks if isinstance(key, str) else self.qtbot.keyClick
            type_it(self.window.focusWidget(), key)

    def only(self, deck):
        for key, check in self.lobby.decks.items():
            if key != deck:
                check.click()

    def paint(self, corrections):
        for at, fix in corrections.items():
            self.asking.pattern.show_selection(at)
            self.press("+" * fix or "-" * -fix)

    def play(self):
        results = []
        while self.asking.isVisible():
            card = self.asking.round.card
            self.now += timedelta(seconds=5)
            if self.asking.pattern.isVisible():
                self.paint(card.key.corrections)
            else:
                self.press(right_answer(card).replace("−", "-"))
            self.press(ENTER)
            QApplication.processEvents()
            results.append(self.asking.result.text()[:5])
            assert not [bar for bar in self.window.findChildren(QScrollBar) if bar.isVisible()]
            self.press(ENTER)
        return results


@pytest.fixture
def player(window, qtbot):
    return Player(window, qtbot)


def test_a_new_user_starts_with_one_key_and_comes_back_when_cards_are_due(player):
    assert not player.window.panels.scoreboard.isVisible()
    player.press(ENTER)
    assert player.play() == ["Right"] * 10
    assert (player.lobby.start.text(), player.lobby.more.isEnabled()) == ("Done for today", True)
    player.now += timedelta(days=3)
    player.page.refresh()
    assert player.window.panels.page("drill").banner.standing.text().startswith("10 due  ·  10 new")
    player.window.grab()


@pytest.mark.parametrize("deck", DECKS)
def test_a_whole_round_of_each_deck(player, deck):
    player.window.home.matches.add(read(club_xg()), date.today())
    player.window.home.matches.set_names({"Zoë": True})
    player.only(deck)
    player.lobby.start.click()
    assert set(player.play()) == {"Right"}


def test_a_typo_a_hint_a_miss_and_a_look_at_the_table(window, qtbot):
    take_text(window.panels.desk, "2a6a")
    window.first_screen.inspector.panel.drill.click()
    take_text(window.panels.desk, "9a9a")
    player = Player(window, qtbot)
    player.only(None)
    player.lobby.start.click()
    player.press("7o", ENTER)
    assert ("Type a number" in player.asking.tolerance.text(), window.home.history.memories()) == (
        True,
        {},
    )
    player.press("?")
    assert player.asking.working.text() == "Hint\nThe score is 2a6a."
    player.press("78", ENTER)
    assert ("79.9%" in player.asking.result.text(), player.asking.slip.text()) == (
        True,
        "Perhaps you left out the correction of +2.",
    )
    player.press("o")
    assert (window.grid.isVisible(), window.grid.table.selected) == (
        True,
        score("2a6a"),
    )
    window.model.show_tab("drill")
    player.press(ENTER)
    assert player.play() == ["Right"]  # the missed card came back
    player.lobby.mastery.click()
    qtbot.waitUntil(lambda: window.grid.table.grid.view.cells[2][6].look.mark == "0d")


def test_a_timed_test_leaves_the_schedule_alone(player):
    player.lobby.test.click()
    assert not player.asking.hint.isVisible()
    assert len(player.play()) == 20
    assert "Timed test, 1:40: 20 right" in player.lobby.summary.text()
    assert player.window.home.history.memories() == {}


def test_a_card_keeps_its_history_when_the_table_changes(player, choose):
    player.only("equities")
    player.lobby.start.click()
    player.play()
    choose(player.window.panels.bar.tables, "Snowie")
    assert "10 of 12 cards met" in player.window.panels.page("drill").banner.standing.text()


def test_a_position_can_be_sent_to_the_drill(window, qtbot):
    take_text(window.panels.desk, XG)
    window.panels.page("position").widget.verdict.drill.click()
    player = Player(window, qtbot)
    player.only(None)
    player.lobby.start.click()
    player.press("t", ENTER)
    assert "equity 0.300" in player.asking.slip.text()


def test_history_exports_and_resets_only_after_a_confirmation(player, name_file, tmp_path):
    player.press(ENTER)
    player.play()
    name_file(tmp_path / "history.csv")
    player.lobby.export.click()
    player.qtbot.waitUntil((tmp_path / "history.csv").exists)
    assert len((tmp_path / "history.csv").read_text().splitlines()) == 11
    for choice, left in (("Cancel", 10), ("Reset", 0)):
        player.lobby.reset.click()
        next(b for b in QApplication.activeModalWidget().buttons() if choice in b.text()).click()
        assert len(player.window.home.history.memories()) == left


def test_a_damaged_history_is_reported_and_the_rest_works(window, home_folder):
    home_folder.mkdir(exist_ok=True)
    (home_folder / "drill.sqlite").write_bytes(b"damaged" * 200)
    window.model.show_tab("drill")
    assert "has been left as it is" in window.panels.page("drill").widget.problem.text()
    window.model.show_tab("table")
    take_text(window.panels.desk, "3a5a")
    assert window.first_screen.inspector.panel.figure.text() == "64.8%"

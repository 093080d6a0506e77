import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest
from helpers import ROOT, XG, right_answer, score, some
from played import blundered_xg, club_xg, read
from PySide6.QtCore import QDate, QEvent, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QScrollBar
from ui.user import User, turn_over

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.drill.card import CardId
from bgstudy.drill.catalogue import KINDS, deck_of
from bgstudy.drill.decks import DECKS
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.store.bank import bank
from bgstudy.store.home import Home
from bgstudy.ui.shell.incoming import take_text

LAST_ROLL = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:7:10"
ENTER, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Escape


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
        turn_over([check for key, check in self.lobby.decks.checks.items() if key != deck])

    def paint(self, corrections):
        for at, fix in corrections.items():
            self.asking.pattern.show_selection(at)
            self.press("+" * fix or "-" * -fix)

    @property
    def standing(self):
        return self.lobby.start.text()

    @property
    def due(self):
        return len(self.page._planner().plan.due)

    def miss(self, cards):
        """Give up on so many cards, and then end the round."""
        for _ in range(cards):
            self.asking.give_up.click()
            self.press(ENTER)
        if self.asking.isVisible():
            self.press(ESCAPE)

    def play(self, answer=right_answer):
        results = []
        while self.asking.isVisible():
            card = self.asking.round.card
            self.now += timedelta(seconds=5)
            if self.asking.pattern.isVisible():
                self.paint(card.key.corrections)
            else:
                self.press(answer(card).replace("−", "-"))
            self.press(ENTER)
            QApplication.processEvents()
            results.append(self.asking.feedback.result.text()[:5])
            bars = [bar for bar in self.window.findChildren(QScrollBar) if bar.isVisible()]
            # A board's reasons are long, and may scroll inside their panel.
            assert all(card.position and self.asking.feedback.isAncestorOf(bar) for bar in bars)
            self.press(ENTER)
        return results


@pytest.fixture
def player(window, qtbot):
    return Player(window, qtbot)


def test_a_new_user_starts_with_one_key_and_comes_back_when_cards_are_due(player):
    assert not player.window.panels.scoreboard.isVisible()
    while player.lobby.start.isEnabled():
        player.press(ENTER)
        assert set(player.play()) == {"Right"}
    assert player.standing.startswith("Done for today")
    assert player.lobby.more.isEnabled()
    assert "away" not in {card.kind for card in player.window.home.history.memories()}
    player.now += timedelta(days=20)
    player.page.refresh()
    facts = [card for card in player.window.home.history.memories() if not KINDS[card.kind].once]
    assert player.due == len(facts)


@pytest.mark.parametrize("deck", some(DECKS, 3))
def test_a_whole_round_of_each_deck(player, deck):
    for match in (club_xg(), blundered_xg()):
        player.window.home.matches.add(read(match), date.today())
    player.window.home.matches.set_names({"Zoë": True})
    player.window.home.positions.keep(Evaluation(parse_xgid(LAST_ROLL)))
    player.lobby.show_decks.click()
    player.lobby.decks.buttons[deck].click()
    assert set(player.play()) == {"Right"}
    assert {deck_of(card).key for card in player.window.home.history.memories()} == {deck}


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
    assert player.asking.feedback.working.text() == "Hint\nNeil's number: for 6-away = 7"
    player.press("78", ENTER)
    assert (
        "79.9%" in player.asking.feedback.result.text(),
        player.asking.feedback.slip.text(),
    ) == (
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
    player.press(ESCAPE)
    player.lobby.progress.mastery.click()
    qtbot.waitUntil(lambda: window.grid.table.grid.view.cells[2][6].look.mark == "0d")


def test_a_timed_test_leaves_the_schedule_alone(player):
    player.lobby.timed_test.trigger()
    assert not player.asking.hint.isVisible()
    assert len(player.play()) == 20
    assert "Timed test, 1:40: 20 right" in player.lobby.summary.text()
    assert player.window.home.history.memories() == {}


def test_a_card_keeps_its_history_when_the_table_changes(player, choose):
    player.only("equities")
    player.lobby.start.click()
    player.play()
    choose(player.window.panels.bar.tables, "Snowie")
    player.lobby.show_decks.click()
    assert "12 of 12" in User(player.window, player.qtbot).screen


def test_a_position_can_be_sent_to_the_drill(window, qtbot):
    take_text(window.panels.desk, XG)
    window.panels.page("position").widget.verdict.drill.click()
    player = Player(window, qtbot)
    player.only(None)
    player.lobby.start.click()
    player.press("t", ENTER)
    assert "equity 0.300" in player.asking.feedback.slip.text()


def test_history_exports_and_resets_only_after_a_confirmation(player, name_file, tmp_path):
    player.lobby.decks.buttons["equities"].click()
    player.play()
    name_file(tmp_path / "history.csv")
    player.lobby.progress.export.click()
    player.qtbot.waitUntil((tmp_path / "history.csv").exists)
    assert len((tmp_path / "history.csv").read_text().splitlines()) == 11
    for choice, left in (("Cancel", 10), ("Reset", 0)):
        player.lobby.progress.reset.click()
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


def test_a_round_ends_with_its_misses_which_stay_due_until_they_are_retried(player):
    player.only("equities")
    player.lobby.start.click()
    player.miss(21)
    missed = player.page.ending.missed
    assert player.due == len(missed)
    assert player.page.ending.headline.text() == f"You missed {len(missed)} cards."
    assert User(player.window, player.qtbot).screen.count("The answer is") == len(missed) >= 7
    player.press(ENTER)
    assert player.play() == ["Right"] * len(missed)
    assert player.lobby.isVisible()
    player.lobby.start.click()
    player.play()
    assert player.standing == "Done for today"
    assert player.lobby.holds.text() == f"Tomorrow brings back {len(missed)} cards."


def test_a_date_sets_the_days_amount_and_is_remembered(player):
    player.page.refresh()
    goal = player.lobby.goal
    goal.length.setValue(7)
    assert "a 7-point match a little each day" in player.lobby.promise.text()
    goal.has_day.click()
    assert "in the 7 days that are left" in player.lobby.promise.text()
    for_a_week = int(player.standing.split()[2])
    goal.day.setDate(QDate(2030, 1, 4))
    assert int(player.standing.split()[2]) > 1.5 * for_a_week
    player.window.close()
    assert Home().preferences.match_day == date(2030, 1, 4)
    assert Home().preferences.longest_match == 7


def test_two_cube_tests_share_no_board_and_the_lobby_charts_their_pr(player):
    def never_double(card):
        boards.append(card.position.board)
        return "n"

    boards = []
    player.lobby.cube_test.trigger()
    assert not player.asking.give_up.isVisible()
    assert len(player.play(never_double)) == 15
    given = [
        bank().by_xgid[each.card.subject]
        for each in player.window.home.history.first_answers("cube-test")
    ]
    lost = sum(
        max(0, min(take, 1) - hold) + max(0, take - 1)
        for hold, take, _ in (each.evaluation.equities for each in given)
    )
    first = f"{500 * lost / 30:.1f}"
    assert f"cube PR in this test is {first}." in player.page.ending.headline.text()
    assert player.window.home.history.memories() == {}
    player.press(ESCAPE)
    player.lobby.cube_test.trigger()
    player.play(lambda card: boards.append(card.position.board) or right_answer(card))
    assert len(set(boards)) == 30
    assert f"is 0.0. Last time it was {first}." in player.page.ending.headline.text()
    player.press(ENTER)
    assert player.lobby.progress.plot.accessibleDescription() == f"{first}; 0.0"


def test_boards_missed_in_a_test_are_retried_as_cards(player):
    player.lobby.cube_test.trigger()
    missed = player.play(lambda _: "g").count("Misse")
    player.press(ENTER)
    assert player.play() == ["Right"] * missed
    assert {card.kind for card in player.window.home.history.memories()} == {"cube-action"}


def test_the_lobby_shows_which_way_the_estimates_run_by_kind_of_position(player):
    def shy_of_gammons(card):
        wins, gammons = (figure.value for figure in card.key.parts.values())
        return f"{wins + 2:.1f} {gammons / 2:.1f}"

    player.lobby.decks.buttons["chances"].click()
    player.play(shy_of_gammons)
    player.press(ESCAPE)
    progress = player.lobby.progress
    every, *kinds = ([field.text for field in row] for row in progress.kinds.shown.rows)
    assert every[:4] == ["All kinds", "10", "2.0", "+2"]
    assert int(every[4].replace("−", "-")) < -5
    assert progress.plot.shown.labels[-1].at == (10, pytest.approx(2, abs=0.06))
    progress.kinds.selectRow(len(kinds))
    assert kinds[-1][2] == "too few"
    assert not progress.plot.isVisible()
    assert "After 5 boards" in User(player.window, player.qtbot).screen


def test_the_same_board_at_another_score_says_so(player):
    first = next(
        each
        for each in bank().boards(5)
        if (other := bank().at_other_score(each)) and other.score.trailer_needs <= 5
    )
    player.window.home.history.pin(CardId("cube-action", 0, first.xgid), date.min)
    player.only(None)
    player.lobby.start.click()
    asked = []
    player.play(
        lambda card: asked.append((player.asking.question.text(), card)) or right_answer(card)
    )
    assert ["same board" in question for question, _ in asked] == [False, True]
    assert asked[0][1].key.right != asked[1][1].key.right


def test_the_first_releases_history_is_still_there_with_its_schedule(
    home_folder, open_window, qtbot
):
    home_folder.mkdir()
    shutil.copy(ROOT / "tests" / "data" / "home-1" / "drill.sqlite", home_folder)
    with closing(sqlite3.connect(home_folder / "drill.sqlite")) as database:
        before = dict(database.execute("SELECT card, due FROM cards"))
    player = Player(open_window(), qtbot)
    player.lobby.goal.length.setValue(11)
    memories = player.window.home.history.memories()
    assert {str(card): str(memory.due) for card, memory in memories.items()} == before != {}
    assert player.due == len(before)


def test_cube_tests_in_two_windows_stay_two(open_window, qtbot):
    first, second = Player(open_window(), qtbot), Player(open_window(), qtbot)
    for each in (first, second):
        each.lobby.cube_test.trigger()
    first.asking.round.answer("g")
    first.asking.round.advance()
    first.asking.ask()
    second.play(right_answer)
    assert "is 0.0. Lower is better." in second.page.ending.headline.text()
    with qtbot.waitActive(first.window):
        first.window.activateWindow()
    first.play(lambda _: "g")
    assert "Last time it was 0.0." in first.page.ending.headline.text()


def test_a_round_with_the_clock_in_the_past_moves_on_and_wipes_nothing(player):
    player.only("equities")
    player.lobby.start.click()
    player.play()
    history, today = player.window.home.history, player.now.date()
    before = history.memories(today)
    player.now -= timedelta(9000)
    player.page.refresh()
    player.lobby.start.click()
    player.play()
    assert player.due == 0
    assert before.items() <= history.memories(today).items()


def test_the_button_and_the_round_give_one_number_for_today(player):
    cards = int(player.standing.split()[2])
    assert not player.lobby.decks.isVisible()
    player.press(ENTER)
    assert f"1 of {cards}" in User(player.window, player.qtbot).screen
    assert len(player.play()) == cards
    assert player.standing == "Done for today"


def test_a_window_left_open_overnight_has_the_new_days_cards(player):
    player.press(ENTER)
    player.play()
    player.page.ending.done.emit()
    player.now += timedelta(1)
    QApplication.sendEvent(player.window, QEvent(QEvent.Type.WindowActivate))
    assert player.standing.startswith("Start today")


def test_the_scoreboard_and_the_table_chooser_show_only_where_they_act(user):
    for tab, acts in (("Drill", False), ("Table", True), ("Matches", False), ("Position", True)):
        user.tab(tab)
        chooser = [
            box for box in user._visible(QComboBox) if box.currentText() == "Rockwell-Kazaross"
        ]
        assert (user.window.panels.scoreboard.isVisible(), bool(chooser)) == (acts, acts), tab


def test_a_day_with_only_misses_left_says_so(player):
    player.press(ENTER)
    asked = set()

    def wrong_the_first_time(card):
        first = player.asking.round.id not in asked
        asked.add(player.asking.round.id)
        if first and player.asking.round.deck.key in ("cube-action", "briefing"):
            letters = getattr(card.key, "options", None)
            return (
                next(each for each in letters if each not in card.key.right) if letters else "99 99"
            )
        return right_answer(card)

    player.play(wrong_the_first_time)
    boards = sum(deck_of(card).key == "cube-action" for card in asked)
    assert player.page.ending.retry.text() == f"&Retry {boards} cards"
    assert "you have since got right" in player.page.ending.summary.text()
    player.press(ESCAPE)
    assert player.standing == f"Retry today's {boards} missed cards"

"""The Play tab, with the engine's plays shown for a few milliseconds each."""

import subprocess
import sys
from random import Random

import pytest
from helpers import BLITZ, OPENING, ROOT, needs_engine
from played import CLUB, games, read
from practising import sound_choice
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit
from ui.test_checker_plays import drag
from ui.user import User

from bgstudy.course.chapters import REQUIRED
from bgstudy.play.options import Pace
from bgstudy.play.referee import CHOICES, Stage
from bgstudy.store.home import Home
from bgstudy.store.matches import mine

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
KEYS = {"no double": Key.Key_R, "double": Key.Key_D, "take": Key.Key_T, "pass": Key.Key_P}
TWO_ROLLS = "XGID=-D----------------------d-:0:0:1:00:3:3:0:5:10"  # a double and a pass


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(Pace, "seconds", 0.003)


def page_of(user):
    return user.window.panels.page("play").widget


def open_play(user, seed=0):
    user.press("Ctrl+5")
    page_of(user).random = Random(seed)
    return page_of(user).runner


def wait(user):
    """Until the engine has nothing more to show, and then return what is awaited."""
    runner = page_of(user).runner
    user.qtbot.waitUntil(lambda: runner.paused or runner.stage is not Stage.ENGINE, timeout=60_000)
    return runner.stage


def play_on_from(user, xgid):
    page_of(user).random = Random(0)
    user.paste(xgid)
    user.click("Play on from here")
    wait(user)
    return page_of(user).runner


def answer(user, stage):
    """Press the key that the engine would."""
    game = page_of(user).runner.referee.match.game
    user.key(KEYS[sound_choice(game)] if stage in CHOICES else Key.Key_Return)


@needs_engine
def test_a_match_by_keys_alone(user):
    before, runner = user.window.model.study.scoreboard, open_play(user)
    assert user.find("Match to").currentText() == "7"
    user.find("Match to").setFocus()
    for _ in range(4):
        user.key(Key.Key_Up)
    user.key(Key.Key_Return)
    assert "You 0, opponent 0, match to 3" in user.screen
    assert "Before the game" in user.screen
    scoreboard = page_of(user).scoreboard
    assert not scoreboard.findChildren(QAbstractSpinBox) + scoreboard.findChildren(QLineEdit)
    user.key(Key.Key_Return)
    assert wait(user) is Stage.ROLL_OR_DOUBLE
    asked = runner.referee.match
    for key in (Key.Key_T, Key.Key_P, Key.Key_Return, Key.Key_Backspace):
        user.key(key)
    assert runner.referee.match is asked
    user.key(Key.Key_D)
    assert wait(user) is Stage.TUTOR
    assert "you doubled" in user.screen
    assert "in the race" in user.screen or "The race is" in user.screen
    user.key(Key.Key_R)
    assert runner.stage is Stage.TUTOR
    user.key(Key.Key_Backspace)
    assert "Roll or double?" in user.screen
    while stage := wait(user):
        answer(user, stage)
    home = Home()
    (line,) = home.matches.lines()
    won = "won" if line.final_score[0] == 3 else "lost"
    assert "You {} the match, {}–{}".format(won, *line.final_score) in user.screen
    assert f"You had a cube PR of {line.tallies[0].pr:.1f}" in user.screen
    assert line.practice
    assert asked.game.position in [
        each.position for each in mine.MyErrors(home.matches, 25).values()
    ]
    assert not home.practice_file.exists()
    assert user.window.model.study.scoreboard == before
    user.key(Key.Key_Return)
    assert user.buttons("Start (Enter)")


@needs_engine
def test_a_game_by_mouse_with_my_own_checkers(user):
    open_play(user)
    user.choose("My checkers", "I move them")
    runner = play_on_from(user, "XGID=---BBBA-A----------bbbb---:0:0:1:00:0:0:0:0:10")
    board, made = page_of(user).table.board, 0
    while stage := wait(user):
        game = runner.referee.match.game
        name = "Let it stand"
        if stage is Stage.OWN_PLAY:
            for start, end in sound_choice(game).moves:
                drag(user, board, start, end)
            name, made = "Done", made + 1
        elif stage is not Stage.TUTOR:
            name = "Take (T)" if game.to_answer else "Roll"
        user.qtbot.mouseClick(user.buttons(name)[0], LEFT)
    (line,) = Home().matches.lines()
    assert made > 1
    assert 0 < line.plays[0].decisions <= made
    assert line.plays[1].decisions == 0
    assert max(line.final_score) in (1, 2, 4)


@needs_engine
def test_a_typed_play_is_checked_and_the_tutor_judges_it(user):
    open_play(user)
    user.choose("My checkers", "I move them")
    play_on_from(user, "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10")
    user.type("Your play", "24/18")
    assert "That" in page_of(user).table.account.text()
    user.type("Your play", "24/20")
    assert wait(user) is Stage.TUTOR
    assert "Blunder: you played 24/20" in user.screen
    assert "8/5 6/5 was right" in user.screen
    user.key(Key.Key_Backspace)
    user.type("Your play", "8/5 6/5")
    assert wait(user) is Stage.ROLL_OR_DOUBLE
    assert "31: 8/5 6/5" in user.screen


KILLED = """
import os
from PySide6.QtCore import QTimer
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.play.options import Pace
from bgstudy.play.referee import Stage
from bgstudy.store.home import Home
from bgstudy.ui.shell.application import make_application
from bgstudy.ui.shell.window import MainWindow
from random import Random
Pace.seconds = 0.003
application, home = make_application(), Home()
window = MainWindow(home, home.study.on_tab("play"))
window.show()
def go_on():
    if window.features:
        page = window.panels.page("play").widget
        referee, page.random = page.runner.referee, Random(0)
        if page.runner.stage is Stage.TUTOR:
            print(referee.match.game, flush=True)
            os._exit(9)
        if page.runner.stage is Stage.ROLL_OR_DOUBLE:
            page.table.answers[CubeChoice("double" if referee.match.thrown > 2 else "no double")].click()
        elif page.table.enter.isVisible():
            page.table.enter.click()
timer = QTimer(interval=5)
timer.timeout.connect(go_on)
timer.start()
application.exec()
"""


@needs_engine
def test_a_match_goes_on_after_a_kill(open_window, qtbot):
    run = [sys.executable, "-c", KILLED]
    killed = subprocess.run(run, cwd=ROOT, capture_output=True, text=True, timeout=90, check=False)
    assert killed.returncode == 9, killed.stderr
    user = User(open_window(), qtbot)
    runner = open_play(user)
    assert str(runner.referee.match.game) == killed.stdout.strip()
    assert "Your match is waiting" in user.screen
    user.key(Key.Key_Return)
    user.wait_for("you doubled")
    user.key(Key.Key_Backspace)
    user.key(Key.Key_R)
    wait(user)
    user.press("Ctrl+C")
    copied = read(QGuiApplication.clipboard().text())
    assert games(copied) == [((0, 0), False, None, 0)]
    assert len(copied.games[0].rolls) >= 8
    user.more("End this match…").trigger()
    user.click("End it")
    user.wait_for("You ended the match")
    assert "with 1 error" in user.screen


@needs_engine
def test_a_tournament_says_nothing_until_the_end_and_the_match_is_kept_as_practice(user):
    open_play(user)
    user.choose("Mode", "Tournament")
    play_on_from(user, TWO_ROLLS)
    user.key(Key.Key_R)
    while (stage := wait(user)) is not None:
        assert stage is not Stage.TUTOR
        assert "Blunder" not in user.screen
        answer(user, stage)
    assert "Blunder: you did not double" in user.screen
    user.click("See it in Matches")
    assert ", practice" in user.screen
    assert "Which player are you?" not in user.screen
    user.tab("Replay")
    user.find("Matches").selectRow(1)
    assert "All my practice\nIn the 1 match reviewed, you have a cube PR of" in user.screen
    user.click("Worst errors")
    assert "in all your practice" in user.screen
    assert "Blunder: you did not double" in user.screen
    user.find("Matches").selectRow(0)
    assert "Drop a match" in user.screen
    user.tab("Play")
    user.key(Key.Key_Return)
    user.choose("Start at", "2a2a, your costliest")
    assert "You 5, opponent 5, match to 7" in user.screen


@needs_engine
def test_the_replay_says_that_a_choice_was_taken_back(user):
    play_on_from(user, "XGID=-D----------------------d-:0:0:1:00:0:0:0:0:10")
    for key in (Key.Key_R, Key.Key_Backspace, Key.Key_D):
        user.key(key)
        wait(user)
    assert "You win 1 point" in user.screen
    user.click("See it in Matches")
    user.tab("Replay")
    assert (
        "you did not double, which cost 0.278 in equity. That choice was taken back." in user.screen
    )


@needs_engine
def test_enter_skips_a_game_with_no_cube_to_its_result(user, monkeypatch):
    monkeypatch.setattr(Pace, "seconds", 100)
    monkeypatch.setattr("bgstudy.play.referee._PLAYING_OUT", 100)
    runner = open_play(user)
    user.more("Show a briefing before each game").trigger()
    user.more("Show the pips").trigger()
    user.choose("Match to", "1")
    user.key(Key.Key_Return)
    user.qtbot.waitUntil(lambda: runner.showing is not None, timeout=30_000)
    assert page_of(user).table.board.hides_pips
    assert page_of(user).table.board.pointing.paths
    user.key(Key.Key_Return)
    assert wait(user) is None
    assert "the match, " in user.screen


@needs_engine
def test_nothing_moves_while_another_tab_is_on_view(user):
    runner = open_play(user)
    user.choose("Match to", "1")
    for _ in range(2):
        user.key(Key.Key_Return)
    user.qtbot.waitUntil(lambda: runner.showing is not None, timeout=30_000)
    user.tab("Table")
    match = runner.referee.match
    user.qtbot.wait(200)
    assert runner.referee.match is match
    user.tab("Play")
    assert wait(user) is None


@needs_engine
def test_playing_on_from_a_replay_asks_before_it_ends_the_match_in_hand(user):
    runner = play_on_from(user, BLITZ)
    user.paste(CLUB)
    user.click("I am Bo")
    user.wait_for("You had")
    user.tab("Replay")
    user.find("Moves").selectRow(3)
    user.click("Play on from here")
    assert (
        runner.referee.match.start.board
        != user.window.panels.page("matches").widget.replay.board.board
    )
    user.click("End it")
    user.wait_for("Doubled to 2: take or pass?")
    assert (
        runner.referee.match.start.board
        == user.window.panels.page("matches").widget.replay.board.board
    )


@needs_engine
def test_a_position_beyond_the_engine_or_with_no_game_is_refused(user):
    user.tab("Position")
    user.menu("Empty board")
    user.click("Play on from here")
    assert "the game is over" in user.screen
    assert page_of(user).runner.referee is None


def test_with_no_engine_the_tab_says_why(open_window, qtbot, monkeypatch):
    monkeypatch.setattr("bgstudy.engine.sage.installed", lambda: False)
    user = User(open_window(), qtbot)
    runner = open_play(user)
    user.key(Key.Key_Return)
    assert "The bgsage engine is not installed" in user.screen
    assert runner.referee is None


@needs_engine
def test_the_course_ends_with_a_match(user):
    user.click("Start here")
    user.window.features.course.go_to(REQUIRED - 1, 99)
    user.key(Key.Key_Return)
    assert "Play a match for the cube" in user.screen
    assert not user.window.features.course.isVisible()


@needs_engine
def test_a_roll_that_replaces_one_in_hand_is_the_one_on_the_board(user):
    open_play(user)
    user.choose("My checkers", "I move them")
    play_on_from(user, OPENING)
    play_on_from(user, OPENING.replace(":31:", ":64:"))
    user.click("End it")
    assert "You have 6-4 to play" in user.screen


@needs_engine
def test_a_why_that_has_too_little_room_scrolls_and_is_not_cut_off(user):
    play_on_from(user, BLITZ)
    user.key(Key.Key_R)
    assert wait(user) is Stage.TUTOR
    reasons = page_of(user).table.reasons
    needed = reasons.words.heightForWidth(reasons.words.width())
    reasons.setFixedHeight(needed + reasons.chart.minimumHeight() - 20)
    user.qtbot.wait(50)
    assert reasons.words.height() >= reasons.words.heightForWidth(reasons.words.width())


@needs_engine
def test_a_match_can_be_ended_after_the_engine_has_stopped(user):
    runner = play_on_from(user, TWO_ROLLS)
    runner.order.failed.emit("It could not be loaded.")
    user.more("End this match…").trigger()
    user.click("End it")
    user.qtbot.waitUntil(lambda: runner.referee is None)


@needs_engine
@pytest.mark.parametrize("key", [Key.Key_R, Key.Key_N, Key.Key_G])
def test_the_drills_keys_for_no_double_roll_here_too(user, key):
    play_on_from(user, TWO_ROLLS)
    user.key(key)
    user.wait_for("you did not double")

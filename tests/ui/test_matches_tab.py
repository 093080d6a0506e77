"""The Matches tab, from a dropped folder to an error's card in the drill."""

import os
import subprocess
import sys
import time
from datetime import date

import pytest
from helpers import BLITZ, ROOT, needs_engine
from played import (
    ANY,
    CLUB,
    CLUB_DOUBLES,
    CLUB_SGF,
    club_xg,
    many_xg,
    read,
    xg_cube,
    xg_end,
    xg_file,
    xg_game,
    xg_roll,
    xg_start,
)
from PySide6.QtCore import QEvent, QMimeData, Qt, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QScrollBar
from ui.user import User

from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.review.judge import Judge
from bgstudy.store.home import Home
from bgstudy.ui.matches.reviewer import reviewer_of

Key = Qt.Key


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "matches"
    (folder / "old").mkdir(parents=True)
    (folder / "club.xg").write_bytes(club_xg())
    (folder / "old" / "club.sgf").write_text(CLUB_SGF, "utf-8")
    (folder / "old" / "with Al").write_bytes(many_xg(1, ("Zoë", "Al")))
    (folder / "blitz.bgf").write_bytes(b'{"format":"BGF"}\n')
    return folder


@pytest.fixture
def no_engine(monkeypatch):
    monkeypatch.setattr(sage, "installed", lambda: False)


@pytest.fixture
def zoe(no_engine, user, folder):
    """She has dropped her folder, and said who she is."""
    user.drop(folder)
    user.click("Yes, that is me")
    return user


def page_of(user):
    return user.window.panels.page("matches").widget


def choose_match(user, against):
    rows = user.find("Matches")
    rows.selectRow(
        next(n for n, row in enumerate(rows.shown.rows) if row[0].text == f"v {against}")
    )
    user.find("Decisions").setFocus()


def texts(count):
    """Different text matches, which all need the engine."""
    plays = (
        "21: 13/10",
        "41: 13/8",
        "32: 13/8",
        "43: 13/6",
        "52: 13/6",
        "54: 13/4",
        "63: 13/4",
        "64: 13/3",
    )
    return [CLUB.replace("42: 8/4 6/4   ", f"{play:14}") for play in plays[:count]]


def test_from_a_dropped_folder_to_an_errors_card_in_the_drill(no_engine, user, folder):
    user.drop(folder)
    user.wait_for("Are you “Zoë”? That name is in 2 matches.")
    assert "2 matches were added. 1 match was here already. 1 could not be read:" in user.screen
    assert "blitz.bgf: " in user.screen
    user.click("Yes, that is me")
    assert "Are you" not in user.screen
    assert "you have a cube PR of 55.6 over 9 decisions, with 4 errors" in user.screen
    assert "too early to see a pattern" in user.screen
    user.drill_only("My errors")
    assert "0 of 4" in user.screen
    user.click("Start today")
    asking = user.window.panels.page("drill").widget.asking
    while "Take or pass?" not in user.screen:
        user.type("Your answer", "d")
        user.click("Next")
    assert asking.board.board == parse_xgid(CLUB_DOUBLES[1][3]).board.flipped()
    assert "0.600" not in user.screen
    user.type("Your answer", "t")
    assert "Missed. Passing is right." in user.screen
    assert "In your match you took, which cost 0.600 in equity" in user.screen
    user.click("Open this")
    assert "Your opponent doubled" in user.screen
    assert "Double, pass" in user.screen
    assert "Stored in the file by" in user.screen


def test_a_match_shows_its_games_and_its_worst_decision_first(zoe):
    choose_match(zoe, "Bo")
    screen = zoe.screen
    assert "You 2 – 5 Bo" in screen
    assert "5-point match, 2026-03-14. It went 1–0, 1–4, 2–4 (Crawford), 2–5." in screen
    assert "You had a cube PR of 141.7 over 3 decisions, with 2 errors." in screen
    assert (
        "1, Bo, 5a5a, Pass, Take, 0.950, 7.35%, Blunder\n2, You, 4a5a, Take, Pass, 0.600" in screen
    )
    assert "from eXtreme Gammon's analysis" in screen
    assert "Blunder: Bo passed" in screen
    zoe.tab("In the order played")
    assert "Blunder: you doubled" in zoe.screen


def test_the_keys_step_through_the_decisions_and_open_one_with_the_user_at_the_bottom(zoe):
    choose_match(zoe, "Bo")
    board = page_of(zoe).decisions.board
    zoe.key(Key.Key_N)
    assert "Blunder: you took" in zoe.screen
    assert "it is a pass too, by" in zoe.screen
    zoe.click("The sums")
    assert "From the taker's side" in zoe.screen
    hers = parse_xgid(CLUB_DOUBLES[1][3]).board.flipped()
    assert board.board == hers
    zoe.key(Key.Key_Down)
    zoe.key(Key.Key_Down)
    assert "Blunder: Bo did not double" in zoe.screen
    assert board.on_roll == "opponent"
    zoe.key(Key.Key_P)
    zoe.key(Key.Key_Up)
    zoe.key(Key.Key_O)
    study = zoe.window.model.study
    assert (study.tab, study.setup.board, str(study.score)) == ("position", hers, "4a5a")
    assert "+1.600" in zoe.screen


def test_the_overlay_lists_a_scores_errors_and_leads_to_them(zoe):
    zoe.click("My errors on the table")
    zoe.go_to("4a5a")
    zoe.wait_for("You made 3 errors in 7 decisions here, which is too few to judge by.")
    assert "Wrong take: 0.600\nMissed double: 0.100" in zoe.screen
    assert zoe.window.grid.table.grid.view.cells[4][5].look[:2] == (0, "3/7")
    zoe.click("See these errors")
    assert "Your errors at 4a5a" in zoe.screen
    assert len(zoe.find("Decisions").shown.rows) == 3


def test_a_row_of_the_totals_lists_its_errors(zoe):
    kinds = zoe.find("Losses by kind of error")
    kinds.setFocus()
    kinds.selectRow(2)
    zoe.key(Key.Key_Return)
    assert "Your missed doubles\nThere are 2" in zoe.screen
    matches = zoe.find("Matches")
    zoe.qtbot.mouseClick(
        matches.viewport(),
        Qt.MouseButton.LeftButton,
        pos=matches.visualRect(matches.currentIndex()).center(),
    )
    assert "What to study first" in zoe.screen


def more(user, text):
    user.more(text).trigger()


def test_a_second_name_a_removal_and_the_switch_all_reach_the_drill(zoe):
    def in_the_drill():
        zoe.tab("Drill")
        plan = zoe.window.panels.page("drill").widget._planner().plan
        zoe.tab("Matches")
        return sum(card.kind == "my-error" for card in plan.everything()[:25])

    assert in_the_drill() == 4  # though every other deck has cards that have not been met
    zoe.click("Players…")
    names = zoe.find("Names")
    names.findItems("Bo", Qt.MatchFlag.MatchStartsWith)[0].setCheckState(Qt.CheckState.Checked)
    zoe.click("Close")
    assert "with 6 errors" in zoe.screen
    choose_match(zoe, "Bo")
    more(zoe, "Remove this match…")
    zoe.click("Remove")
    assert "In the 1 match reviewed" in zoe.screen
    assert in_the_drill() == 2
    zoe.click("Drill my errors")
    assert in_the_drill() == 0


def test_any_decision_can_be_sent_to_the_drill(zoe):
    choose_match(zoe, "Bo")
    zoe.press("Ctrl+D")
    zoe.key(Key.Key_N)
    zoe.press("Ctrl+D")
    assert [card.kind for card in zoe.window.home.history.pinned()] == ["position", "my-error"]


def test_the_decisions_are_exported(zoe, name_file, tmp_path):
    name_file(tmp_path / "out.csv")
    more(zoe, "Export every match's decisions as CSV…")
    zoe.wait_for("Saved")
    assert len((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()) == 1 + 7 + 6


def test_with_no_engine_a_text_match_shows_its_games_and_says_what_it_needs(no_engine, user):
    user.paste(CLUB.replace("Bo", "<b>&o"))
    user.wait_for("Zoë 2 – 5 <b>&o")
    assert "engine is not installed" in user.screen
    assert "cube PR of" not in user.screen
    user.click("I am Zoë")
    assert "You 2 – 5 <b>&o" in user.screen


def test_files_are_opened_from_the_command_line_the_clipboard_and_the_menu(
    no_engine, launch, folder, name_file
):
    user = launch(folder / "club.xg")
    user.wait_for("Blunder: Bo passed")
    copied = QMimeData()
    copied.setUrls([QUrl.fromLocalFile(str(folder / "old" / "with Al"))])
    QGuiApplication.clipboard().setMimeData(copied)
    user.press("Ctrl+V")
    QGuiApplication.clipboard().clear()
    user.wait_for("Zoë 5 – 0 Al")
    name_file(folder / "old" / "club.sgf")
    user.menu("Open Matches")
    user.wait_for("1 match was here already.")
    assert "Zoë 2 – 5 Bo" in user.screen


def test_a_damaged_store_is_named_and_the_drill_goes_on(home_folder, open_window, qtbot):
    home_folder.mkdir()
    (home_folder / "matches.sqlite").write_bytes(b"not a database" * 100)
    user = User(open_window(), qtbot)
    user.tab("Matches")
    assert "The list of your matches cannot be used" in user.screen
    user.tab("Drill")
    assert user.buttons("Start today")


@pytest.mark.parametrize("points", [11, 15])
def test_every_view_fits_a_laptops_screen(no_engine, open_window, qtbot, folder, points):
    user = User(open_window(points), qtbot)
    user.drop(folder)
    user.click("Yes, that is me")
    user.click("Dismiss")
    for step in (
        lambda: None,
        lambda: user.click("Worst errors"),
        lambda: choose_match(user, "Bo"),
    ):
        step()
        user.screen  # noqa: B018 (it lets the layout settle)
        bars = user.window.centralWidget().findChildren(QScrollBar)
        window_bars = [bar for bar in bars if bar.parent().parent() is user.window.centralWidget()]
        assert [bar.isVisible() for bar in window_bars] == [False, False]


@needs_engine
def test_the_engine_fills_in_a_text_match_and_tells_the_score_from_the_position(user):
    user.paste(CLUB)
    user.wait_for("Zoë 2 – 5 Bo")
    assert "Blunder" not in user.screen
    user.wait_for("Zoë had a ")  # a cube PR, and a moment later a full one
    assert "Blunder: Zoë took" in user.screen
    assert "For money it is a pass too, by" in user.screen
    user.click("The sums")
    assert "Estimated by bgsage at 3 plies" in user.screen


@needs_engine
def test_a_verdict_goes_ahead_of_the_review_which_carries_on_after_a_cancel(user):
    kept, reviewer = user.window.home.matches, reviewer_of(user.window.panels.desk)
    user.paste("".join(texts(8)))
    user.qtbot.waitUntil(lambda: not reviewer.intake.busy)
    user.paste(BLITZ)
    user.wait_for("Estimated by")
    assert kept.work_waiting(list(Judge))[0] > 0
    user.tab("Matches")
    user.click("Cancel")
    user.wait_for("Stopped, with")
    waiting = kept.work_waiting(list(Judge))
    user.qtbot.waitUntil(lambda: not user.window.panels.desk.analyses.busy)
    assert kept.work_waiting(list(Judge)) == waiting
    user.click("Carry on")
    user.qtbot.waitUntil(lambda: not reviewer.busy, timeout=30_000)
    assert [line.tallies is not None for line in kept.lines()] == [True] * 8


@needs_engine
def test_after_a_kill_the_review_carries_on_where_it_stopped(tmp_path, open_window, qtbot):
    for number, text in enumerate(texts(8)):
        (tmp_path / f"{number}.mat").write_text(text, "utf-8")
    command = [sys.executable, "-m", "bgstudy", *map(str, tmp_path.glob("*.mat"))]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ, stderr=subprocess.DEVNULL) as app:
        give_up = time.monotonic() + 60
        while not (Home().has_matches and any(line.tallies for line in Home().matches.lines())):
            assert time.monotonic() < give_up
            time.sleep(0.02)
        app.kill()
    kept = Home().matches
    done = {line for line in kept.lines() if line.tallies}
    assert 0 < len(done) < 8
    open_window()
    qtbot.waitUntil(lambda: sum(bool(line.tallies) for line in kept.lines()) == 8, timeout=30_000)
    assert done < set(kept.lines())


def test_files_that_were_not_yet_read_are_read_at_the_next_launch(
    no_engine, folder, open_window, qtbot
):
    Home().matches.queue_files([folder / "club.xg", folder / "gone.mat"])
    user = User(open_window(), qtbot)
    user.tab("Matches")
    user.wait_for("1 match was added. 1 could not be read:")
    assert user.window.home.matches.files_waiting() == 0


def test_a_match_between_two_of_my_names_shows_both(zoe):
    zoe.window.home.matches.set_names({"Bo": True})
    page_of(zoe).refresh()
    choose_match(zoe, "Bo")
    assert "Zoë 2 – 5 Bo" in zoe.screen


def test_the_opponents_error_says_whose_score_comes_first(zoe):
    choose_match(zoe, "Bo")
    assert "In game 1, at 5a5a from Bo's side, taking was right." in zoe.screen


def test_the_tab_catches_up_with_another_window(zoe, qtbot):
    qtbot.wait(500)  # until the tab has finished with its own files
    Home().matches.add(read(many_xg(7, ("Zoë", "Cy"))), date(2026, 12, 1))
    QGuiApplication.sendEvent(zoe.window, QEvent(QEvent.Type.WindowActivate))
    qtbot.waitUntil(lambda: len(zoe.find("Matches").shown.rows) == 4)


def select(user, heading):
    choose_match(user, "Bo")
    for _ in range(7):
        if heading in user.screen:
            return
        user.key(Key.Key_N)
    raise AssertionError(heading)


def test_a_why_opens_on_the_decision_that_was_opened(zoe):
    select(zoe, "Blunder: Bo did not double")  # a pass, by less than the double is right
    zoe.key(Key.Key_O)
    assert zoe.find("Decision").currentText() == "Double or not"
    assert "Your opponent is on roll" in zoe.screen
    zoe.tab("Matches")
    zoe.find("Decisions").selectRow(0)
    select(zoe, "Blunder: you took")  # the double is the closer decision
    zoe.key(Key.Key_O)
    assert zoe.find("Decision").currentText() == "Take or pass"
    assert "Your opponent doubled" in zoe.screen


def test_my_wrong_take_has_one_card_however_it_is_pinned_or_saved(zoe):
    select(zoe, "Blunder: you took")
    zoe.press("Ctrl+D")
    zoe.key(Key.Key_O)
    zoe.press("Ctrl+D")
    home = zoe.window.home
    assert [card.kind for card in home.history.pinned()] == ["my-error"]
    assert home.positions.all() == []
    zoe.press("Ctrl+S")
    zoe.click("Save this")
    zoe.type("Note", "Too many gammons")
    (saved,) = home.positions.all()
    assert (saved.note, saved.label) == ("Too many gammons", "4a5a, doubled to 2")
    zoe.click("Close")
    zoe.tab("Drill")
    cards = zoe.window.panels.page("drill").widget._planner().plan.everything()
    assert not [card for card in cards if card.subject == saved.key]


def test_another_players_wrong_pass_stays_a_reply_from_the_takers_seat(zoe):
    select(zoe, "Blunder: Bo passed")
    zoe.press("Ctrl+D")
    zoe.key(Key.Key_O)
    zoe.press("Ctrl+D")
    assert len(zoe.window.home.positions.all()) == len(zoe.window.home.history.pinned()) == 1
    zoe.drill_only()
    zoe.click("Start today")
    assert "You are doubled to 2. Take or pass?" in zoe.screen
    zoe.type("Your answer", "t")
    assert "Right." in zoe.screen
    assert "You win 42% of games" in zoe.screen
    zoe.key(Key.Key_O)
    assert "Your opponent doubled" in zoe.screen
    assert zoe.find("Decision").currentText() == "Take or pass"


def test_the_costliest_scores_have_a_row_for_money_that_lists_its_errors(no_engine, user):
    missed = xg_cube(1, equities=(0.7, 0.8), points=ANY) + xg_roll(1, 31)
    session = xg_file(xg_start(length=99999), xg_game(), missed, xg_end(1, 1))
    for match in (session, many_xg(1)):
        user.window.home.matches.add(read(match), date.today())
    user.window.home.matches.set_names({"Zoë": True})
    user.tab("Matches")
    scores = page_of(user).summary.scores
    user.qtbot.waitUntil(lambda: len(scores.shown.rows) == 2)
    names = [row[0].text for row in scores.shown.rows]
    assert sorted(names) == ["4a5a", "Money"]
    scores.opened.emit(names.index("Money"))
    assert len(user.find("Decisions").shown.rows) == 1
    assert "for money" in user.screen

"""Checker plays in the window: a roll on the Position tab, in a match, in the drill and on paper."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pdfplumber
import pytest
from helpers import LOOSE_HIT, OPENING, XG_PLAYS, needs_engine
from played import CLUB, blundered_xg
from PySide6.QtCore import QPointF, Qt

from bgstudy.drill.card import CardId
from bgstudy.engine import sage
from bgstudy.paint.board import checker_box, slot_box
from bgstudy.store.bank import bank
from bgstudy.store.home import Home
from bgstudy.store.matches import plays
from bgstudy.ui.drill.commands import drill_now

ENTER, LEFT, RIGHT = Qt.Key.Key_Return, Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


@pytest.fixture
def no_engine(monkeypatch):
    monkeypatch.setattr(sage, "installed", lambda: False)


def at(board, point):
    return board.to_widget().map(checker_box(point, 0).center()).toPoint()


def click(user, board, point, button=LEFT):
    user.qtbot.mouseClick(board, button, pos=at(board, point))


def drag(user, board, start, end):
    tray = board.to_widget().map(slot_box(1).center() + QPointF(45, 0)).toPoint()
    user.qtbot.mousePress(board, LEFT, pos=at(board, start))
    user.qtbot.mouseMove(board, at(board, end) if end else tray)
    user.qtbot.mouseRelease(board, LEFT, pos=at(board, end) if end else tray)


def texts(view):
    return [[field.text for field in row] for row in view.shown.rows]


@needs_engine
def test_from_a_pasted_roll_to_its_five_answers(user):
    user.paste(LOOSE_HIT.replace(":0:0:0:7:", ":5:6:1:7:"))  # gammon go
    user.wait_for("The score matters: the money play, 21/15 10/8, loses 0.1")
    scores = user.find("The best play at each score")
    assert [column.name for column in scores.shown.columns[1:]] == [
        "Here",
        "DMP",
        "Go",
        "Save",
        "Money",
    ]
    assert [[row[0], *(text == "best" for text in row[1:])] for row in texts(scores)] == [
        ["24/22 7/1", True, False, True, False, False],
        ["21/15 10/8", False, True, False, True, True],
    ]
    scores.selectRow(1)
    assert "Why 24/22 7/1 beats 21/15 10/8" in user.screen
    assert "fewer, but gains" in user.screen
    board = user.find("Board")
    assert board.pointing.paths == [[21, 15], [10, 8]]
    user.find("Plays").setFocus()
    user.key(Qt.Key.Key_A)
    assert (board.position.board.mine[14], board.pointing.paths) == (1, ())


@needs_engine
def test_the_dice_can_be_set_and_taken_back_and_the_map_shows_where_the_play_changes(user):
    user.choose("Match equity table", "Rockwell")
    user.paste(LOOSE_HIT.replace(":62:", ":00:"))
    user.choose("Dice", "6-2")
    user.wait_for("Each figure is what the play loses")
    user.tab("Score map")
    score_map = user.window.panels.page("position").widget.details.views["map"]
    user.qtbot.waitUntil(lambda: len(score_map.solved) >= 9, timeout=30_000)
    view = score_map.table.grid.view
    letters = {text.split(" ", 1)[1]: text[0] for _, text in view.legend.swatches}
    assert (view.cells[2][1].text, view.cells[1][2].text) == (
        letters["24/22 7/1"],
        letters["21/15 10/8"],
    )
    user.tab("Why")
    user.choose("Dice", "No dice")
    user.wait_for("Each action is worth")


@needs_engine
def test_a_play_is_made_in_a_mode_of_its_own_and_is_judged_in_full(user):
    user.paste(OPENING)
    user.wait_for("8/5 6/5")
    before = user.window.model.study.position
    user.click("Make a play")
    board = user.find("Board for your play")
    click(user, board, 12)  # the opponent's
    click(user, board, 13)
    assert user.find("Your play").text() == "13/10"
    user.click("Take back")
    click(user, board, 6, RIGHT)
    drag(user, board, 6, 2)  # which a 3 cannot do
    assert user.find("Your play").text() == "6/5"
    drag(user, board, 6, 3)
    user.wait_for("beats 6/5 6/3")
    listed = user.find("Plays")
    user.qtbot.waitUntil(lambda: texts(listed)[listed.row][::5] == ["6/5 6/3", "3"], timeout=15_000)
    assert user.window.model.study.position == before
    click(user, user.find("Board"), 6)
    assert user.window.model.study.position.board.mine[5] == 4


def test_the_player_at_the_top_can_be_moved_and_a_checker_dragged_off(no_engine, user):
    text = "XGID=--A--A-------------a--a---:0:0:-1:63:0:0:0:0:10\n1. 3-ply 6/Off 3/Off eq:+1.000\n"
    text += "Player: 100.00% (G:0.00% B:0.00%) Opponent: 0.00% (G:0.00% B:0.00%)\n2. 3-ply 6/3 3/Off eq:+0.2"
    user.paste(text)
    user.press("Ctrl+R")
    user.click("Make a play")
    board = user.find("Board for your play")
    drag(user, board, 19, 0)
    assert user.find("Your play").text() == "6/off"


def test_pasted_plays_are_used_with_no_engine_and_say_whose_they_are(no_engine, user):
    user.paste(XG_PLAYS)
    user.wait_for("Pasted from eXtreme Gammon")
    assert texts(user.find("Plays"))[1][:4] == ["24/23 13/10", "0.177", "49.8", "13.5"]
    assert "The best play makes the 5-point, and keeps the 24-point." in user.screen
    user.click("Make a play")
    user.type("Your play", "13/4")
    assert "not a legal play of 3-1" in user.screen
    user.type("Your play", "24/20")
    assert "does not list that play" in user.screen


def test_a_roll_with_no_engine_and_no_analysis_says_what_it_needs(no_engine, user):
    user.paste(OPENING)
    assert "Ranking the plays needs the engine" in user.screen
    assert not user.buttons("Make a play")[0].isEnabled()


def test_pasted_plays_outlive_the_window_and_are_saved_drilled_and_printed(
    no_engine, launch, name_file, tmp_path
):
    first = launch()
    first.paste(XG_PLAYS)
    first.click("Drill this")
    first.window.close()
    user = launch()
    user.wait_for("Pasted from eXtreme Gammon")
    user.drill_only()
    user.click("Start today's 1 card")
    user.type("Your answer", "24/23 13/10")
    assert "Your play loses 0.177." in user.screen
    user.menu("Print Preview")
    user.choose("Layout", "Quiz")
    user.choose("Positions", "All saved")
    name_file(tmp_path / "quiz.pdf")
    user.click("Save")
    user.click("Close")
    with pdfplumber.open(tmp_path / "quiz.pdf") as document:
        questions, answers = (page.extract_text() for page in document.pages)
    assert "Play 3-1:" in questions
    assert "8/5" not in questions
    assert all(part in answers for part in ("1. 8/5 6/5", "0.177", "makes the 5-point"))


def drop_the_match(user, tmp_path, analysed=True):
    (tmp_path / "lost.xg").write_bytes(blundered_xg(analysed))
    user.drop(tmp_path / "lost.xg")
    user.click("I am Zoë")
    return user


@needs_engine
def test_from_a_dropped_match_to_its_blunder_answered_with_the_mouse(user, tmp_path):
    drop_the_match(user, tmp_path, analysed=False)
    user.wait_for("Blunder: you played 24/20")
    user.wait_for("The score makes no difference")
    assert "for checker play" in user.screen
    assert user.find("Board").pointing.paths == [[8, 5], [6, 5]]
    user.drill_only("My checker blunders")
    user.click("Start today's 1 card")
    board = user.find("Board")
    click(user, board, 8)
    user.key(ENTER)
    assert "not a legal play" in user.screen
    click(user, board, 6)
    user.key(ENTER)
    assert "Right. The best play is 8/5 6/5." in user.screen
    assert "In your match you played 24/20" in user.screen
    assert "Why 8/5 6/5 beats 24/20" in user.screen


def test_the_replay_and_the_totals_have_the_plays(no_engine, user, tmp_path):
    drop_the_match(user, tmp_path)
    user.wait_for("You had a PR of 100.0 (100.0 for checker play), with 1 error")
    user.tab("Replay")
    assert [row[2:] for row in texts(user.find("Moves"))] == [
        ["31: 24/20", "Blunder 0.200"],
        ["65: 24/13", ""],
    ]
    assert "The best play is 8/5 6/5, and this one lost 0.200." in user.screen
    user.click("Open (O)")
    assert "Why 8/5 6/5 beats 24/20, by 0.200" in user.screen
    user.tab("Matches")
    user.find("Matches").selectRow(0)
    user.tab("Checkers")
    themes = user.find("Losses by kind of error")
    assert texts(themes) == [["Making a point", "1", "0.20", "100%"]]
    themes.opened.emit(0)
    assert "Your errors where the better play is making a point" in user.screen


@needs_engine
def test_the_filter_parts_the_cube_from_the_checkers(user):
    user.paste(CLUB)
    user.wait_for("for checker play")
    listed = user.find("Decisions")
    counts = {}
    for name in ("Cube and checkers", "Cube only", "Checkers only"):
        user.choose("Show", name)
        counts[name] = [bool(":" in row[3]) for row in texts(listed)]
    assert all(counts["Checkers only"]) and not any(counts["Cube only"])
    assert sorted(counts["Cube and checkers"]) == counts["Cube only"] + counts["Checkers only"]
    assert counts["Checkers only"] and counts["Cube only"]


@needs_engine
def test_the_review_of_plays_can_be_turned_off_and_on_again(user, tmp_path):
    user.tab("Matches")
    user.more("Review checker plays").trigger()
    drop_the_match(user, tmp_path, analysed=False)
    user.qtbot.waitUntil(lambda: not user.window.panels.page("matches").widget._reviewer.busy)
    assert plays.games_waiting(Home().matches) == (1, 1)
    assert "to judge" not in user.screen
    user.more("Review checker plays").trigger()
    user.wait_for("Blunder: you played 24/20")


def test_the_anki_deck_can_have_my_errors_with_their_boards(no_engine, user, tmp_path, name_file):
    drop_the_match(user, tmp_path)
    name_file(tmp_path / "deck.apkg")
    user.menu("Export Anki Deck with My Errors")
    user.wait_for("with 1 of your own errors")
    with (
        zipfile.ZipFile(tmp_path / "deck.apkg") as package,
        closing(sqlite3.connect(":memory:")) as database,
    ):
        database.deserialize(package.read("collection.anki2"))
        ((note,),) = database.execute("SELECT flds FROM notes WHERE flds LIKE '%<img%'")
        assert f'<img src="{json.loads(package.read("media"))["0"]}">' in note
        assert package.read("0").startswith(b"\x89PNG")
    assert note.split("\x1f")[1] == "8/5 6/5"


def test_play_the_score_asks_one_roll_at_two_scores_with_no_engine(no_engine, user):
    user.tab("Drill")
    page = user.window.panels.page("drill").widget
    page.lobby.decks.buttons["play-score"].click()
    first = page.asking.round.card
    user.type("Your answer", first.key.shown)
    assert "Right." in user.screen
    user.key(ENTER)
    second = page.asking.round.card
    assert "This is the same board at another score" in user.screen
    assert (second.position.board, second.position.dice) == (
        first.position.board,
        first.position.dice,
    )
    user.type("Your answer", first.key.shown)
    assert "Missed." in user.screen
    assert f"the best play is {first.key.shown}" in user.screen


def test_a_hint_leaves_a_play_half_made(user):
    subject = next(name for name in bank().rolls if name[25] == "-" and name[34] != name[35])
    drill_now(user.window.panels.desk, [CardId("play-score", 0, subject)])
    asking = user.window.panels.page("drill").widget.asking
    click(user, asking.board, asking.round.card.key.plays[0].play.moves[0][0])
    half = asking.field.text()
    user.click("Hint")
    assert (asking.field.text(), asking.board.so_far is not None) == (half, True)
    assert "Your gammon is worth" in user.screen

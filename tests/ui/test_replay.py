"""A match replayed on the Matches tab, and copied out of it."""

import shutil

import pytest
from helpers import ROOT
from played import CLUB, CLUB_DOUBLES, CLUB_GAMES, club_xg, doubles, games, many_xg, read
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from ui.user import User

from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.board import OPENING
from bgstudy.match.scoreboard import Side
from bgstudy.paint.board import arrows, checker_box

Key = Qt.Key


@pytest.fixture(autouse=True)
def no_engine(monkeypatch):
    monkeypatch.setattr(sage, "installed", lambda: False)


def replay_of(user):
    return user.window.panels.page("matches").widget.replay


@pytest.fixture
def bo(user):
    """Bo, who is the right player, is replaying the club match."""
    user.paste(CLUB)
    user.click("I am Bo")
    user.tab("Replay")
    return user


@pytest.fixture
def zoe(user, tmp_path):
    """Zoë, who is the left player, is replaying the analysed copy."""
    (tmp_path / "club.xg").write_bytes(club_xg())
    user.drop(tmp_path / "club.xg")
    user.click("I am Zoë")
    user.tab("Replay")
    return user


def test_the_arrow_keys_step_through_the_match_with_the_user_at_the_bottom(bo):
    view = replay_of(bo)
    assert (view.board.board, view.board.on_roll) == (OPENING, Side.OPPONENT)
    assert view.board.position.dice == (3, 1)
    assert view.board.pointing.paths == [[8, 5], [6, 5]]
    bo.key(Key.Key_Right)
    assert (view.heading.text(), view.board.on_roll) == ("62: 24/18 13/11", Side.ME)
    bo.key(Key.Key_Down)
    assert view.heading.text() == "Double to 2"
    assert view.board.board == parse_xgid(CLUB_DOUBLES[0][3]).board.flipped()
    bo.key(Key.Key_Right)
    assert view.account.text() == "Game 1, at 5a5a. Zoë won the game, for 1 point."
    bo.key(Key.Key_Right)
    assert view.account.text() == "Game 2, at 5a4a."
    bo.key(Key.Key_N)
    assert view.account.text().startswith("Game 3, at 1a4a")
    bo.key(Key.Key_Left)
    assert view.heading.text() == "54: not played"
    assert view.board.position.scoreboard.cube == 2
    assert "2, You, 55: 8/3*(2) 6/1*(2)\n2, Zoë, 63: Cannot move" in bo.screen


def test_the_keys_stop_at_both_ends(bo):
    bo.key(Key.Key_Left)
    assert replay_of(bo).moves.row == 0
    bo.key(Key.Key_End)
    for _ in range(30):
        bo.key(Key.Key_Right)
    assert replay_of(bo).heading.text() == "42: 8/4 6/4"


def test_any_position_opens_on_the_position_tab(bo):
    for _ in range(6):
        bo.key(Key.Key_Right)
    shown = replay_of(bo).board.board
    bo.key(Key.Key_O)
    study = bo.window.model.study
    assert (study.view.tab, study.setup.board) == ("position", shown)
    assert (study.score.me, study.score.opponent) == (5, 4)


def test_an_arrow_runs_from_the_top_checker_to_where_it_lands():
    (mine,) = arrows(OPENING, Side.ME, [[13, 8]])
    assert (mine.p1(), mine.p2()) == (checker_box(13, 4).center(), checker_box(8, 3).center())
    first, second = arrows(OPENING, Side.OPPONENT, [[24, 18], [24, 18]])
    assert (first.p1(), first.p2()) == (checker_box(1, 1).center(), checker_box(7, 0).center())
    assert (second.p1(), second.p2()) == (checker_box(1, 0).center(), checker_box(7, 1).center())


def test_the_list_and_the_plot_mark_the_errors_and_a_click_goes_to_one(zoe, rk):
    view = replay_of(zoe)
    assert "1, Bo, Pass, Wrong pass 0.950" in zoe.screen
    assert "2, You, Take, Wrong take 0.600" in zoe.screen
    plot = view.chart.shown
    _, *pieces = plot.lines  # the first marks the moment on view
    line = [pieces[0].points[0], *(each.points[1] for each in pieces)]
    assert all(each.dashed is (each.points[1][0] - each.points[0][0] > 6) for each in pieces)
    assert (line[0][1], line[-1][1]) == (50, 0)
    # Bo's pass leaves her at 4-away 5-away, which the table has as 57.7%.
    assert (3, pytest.approx(57.7, abs=0.05)) in [mark.at for mark in plot.marks]
    assert len(plot.marks) == 4
    take = view.replay.rows().lines(99).index("2, You, Take, Wrong take 0.600")
    before, after = (chances for at, chances in line if at == take)
    assert before == pytest.approx(50)  # a pass would have made it 4-away 4-away
    assert after == pytest.approx(50 - 0.6 * (64.8 - 50) / 2, abs=0.05)
    spot = view.chart.locate((take + 0.2, 80)).toPoint()
    zoe.qtbot.mouseClick(view.chart.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert "Blunder: you took, which cost 0.600" in view.account.text()
    zoe.key(Key.Key_O)
    assert "Your opponent doubled" in zoe.screen


def test_the_replay_opens_at_the_decision_that_was_picked(zoe):
    zoe.tab("Worst first")
    zoe.key(Key.Key_N)
    zoe.tab("Replay")
    assert "Blunder: you took" in replay_of(zoe).account.text()


def test_the_match_is_copied_and_saved_as_text(bo, name_file, tmp_path):
    bo.press("Ctrl+C")
    copied = QGuiApplication.clipboard().text()
    assert (games(read(copied)), doubles(read(copied))) == (CLUB_GAMES, CLUB_DOUBLES)
    name_file(tmp_path / "club.mat")
    bo.more("Save this match as .mat…").trigger()
    assert (tmp_path / "club.mat").read_text("utf-8") == copied


@pytest.mark.parametrize("others", [0, 1])
def test_a_match_that_has_just_been_opened_is_the_selected_one(bo, tmp_path, others):
    for number, name in enumerate(("Al", "Cy")):
        (tmp_path / name).write_bytes(many_xg(number + 1, ("Bo", name)))
    bo.drop(*[tmp_path / "Al", tmp_path / "Cy"][: 1 + others])
    bo.wait_for("You 5 – 0 Al")
    listed = bo.find("Matches")
    bo.qtbot.waitUntil(lambda: len(listed.shown.rows) == 3 + others)
    assert listed.shown.rows[listed.row][0].text == "v Al"


def test_a_match_from_an_earlier_version_asks_for_its_file_and_then_replays(
    home_folder, open_window, qtbot
):
    home_folder.mkdir()
    shutil.copy(ROOT / "tests" / "data" / "matches-1.sqlite", home_folder / "matches.sqlite")
    user = User(open_window(), qtbot)
    user.tab("Matches")
    listed = user.find("Matches")
    listed.selectRow(
        next(n for n, row in enumerate(listed.shown.rows) if n and "PR" in row[1].text)
    )
    user.tab("Replay")
    assert "Open its file again" in user.screen
    user.paste(CLUB)
    user.wait_for("was here already, and can now be replayed")
    assert "31: 8/5 6/5" in user.screen
    assert "Wrong take 0.600" in user.screen

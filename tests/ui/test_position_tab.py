import pytest
from helpers import BLITZ, START, XG, needs_engine, score
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QScrollBar
from ui.user import User

from bgstudy.game.board import listed
from bgstudy.match.scoreboard import Side
from bgstudy.paint.board import checker_box
from bgstudy.ui.position.commands import SAVED
from bgstudy.ui.printing.commands import preview_sheet
from bgstudy.ui.shell.incoming import take_text

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def settled(qtbot):
    def wait(window):
        page = window.panels.page("position").widget
        qtbot.waitUntil(
            lambda: not page.verdict.order.busy and page.verdict.answer.text() != "Working…",
            timeout=30_000,
        )
        QApplication.processEvents()
        return page

    return wait


def test_a_pasted_analysis_moves_the_whole_window(window, paste, settled):
    window.cube.wins.setFocus()
    paste(window, XG)
    page = settled(window)
    assert (page.verdict.answer.text(), page.verdict.source.text()) == (
        "Double, pass",
        "Pasted from eXtreme Gammon",
    )
    assert "Doubler's gammons: 40.0% of games" in page.details.views["why"].explanation.text()
    assert not [bar for bar in window.findChildren(QScrollBar) if bar.isVisible()]
    window.panels.bar.tabs.setCurrentIndex(0)
    cube = window.cube
    assert (window.grid.table.selected, cube.wins.value()) == (score("7a5a"), 34)
    assert "this position" in [label.text for label in cube.plot.shown.labels]


def test_a_positions_gammons_stay_off_other_scores_and_off_sheets(window, qtbot, settled):
    take_text(window.panels.desk, XG)
    settled(window)
    dialog = preview_sheet(window.panels.desk)
    assert dialog.layouts.currentText() == "What the window shows"
    assert window.home.preferences.sheet.layout == "reference"
    User(window, qtbot).choose("Layout", "Reference")
    assert "no gammons" in dialog.summary.text()
    dialog.reject()
    window.model.show_tab("table")
    take_text(window.panels.desk, "3-1 to 5")
    cube = window.cube
    assert (cube.figure.text(), cube.assumes.text()) == ("19.8%", "Yours at 2a4a: race")


def test_undo_brings_back_the_board_with_its_pasted_analysis(window, qtbot, settled):
    take_text(window.panels.desk, XG)
    editor = settled(window).board.editor
    qtbot.keyClick(editor, Qt.Key.Key_Delete)
    assert "Pasted" not in settled(window).verdict.source.text()
    qtbot.keyClick(editor, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert "Pasted" in settled(window).verdict.source.text()


def test_text_with_no_position_gets_one_line_and_the_state_stays(window, paste):
    before = window.model.study
    paste(window, "Dear all,\nthe club meets on Tuesday.")
    assert ("No position" in window.panels.notice.text(), window.model.study) == (True, before)


def test_adams_second_position_sets_the_slider(window, qtbot, settled):
    window.panels.bar.tabs.setCurrentIndex(1)
    settled(window).board.examples.actions()[1].trigger()
    page = settled(window)
    assert all(
        part in page.verdict.working.text() for part in ("Beavers are ignored", "5/9", "0.714")
    )
    assert page.details.efficiency.slider.value() == 71  # five sevenths
    User(window, qtbot).tab("Rolls")
    assert page.details.views["rolls"].rolls.shown.rows[0][-1].text == "+2272"


def test_checkers_are_added_and_removed_by_mouse_and_keyboard(window, qtbot, settled):
    take_text(window.panels.desk, "XGID=------A------------a------:0:0:1:00:0:0:0:0:10")
    editor = settled(window).board.editor

    def click(point, height, button=LEFT):
        qtbot.mouseClick(
            editor,
            button,
            pos=editor.to_widget().map(checker_box(point, height).center()).toPoint(),
        )

    click(3, 2)
    click(6, 0)
    click(23, 3, Qt.MouseButton.RightButton)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Y):
        qtbot.keyClick(editor, key)
    assert [listed(window.model.study.setup.board.of(side)) for side in Side] == ["5 3", "6 2"]
    assert settled(window).verdict.source.text().startswith("Exact")
    settled(window).board.ids.actions()[0].trigger()
    assert (
        QGuiApplication.clipboard().text() == "XGID=---A-A-------------a---a--:0:0:1:00:0:0:0:0:10"
    )


def test_the_score_map_fills_in_and_a_click_goes_to_a_score(window, qtbot, settled):
    take_text(window.panels.desk, "XGID=--AA------------------aa--:0:0:1:00:0:0:0:9:10")
    details = settled(window).details
    User(window, qtbot).tab("Score map")
    qtbot.waitUntil(lambda: len(details.views["map"].solved) == 72, timeout=30_000)
    table = details.views["map"].table
    assert (table.grid.index(4, 5).data(), table.grid.index(1, 5).data()) == ("D/P", "–")
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.grid.index(4, 5)).center())
    assert (window.model.study.score, settled(window).verdict.answer.text()) == (
        score("4a5a"),
        "Double, pass (close)",
    )


@needs_engine
def test_nothing_of_one_result_stays_on_view_with_the_next(window, choose, settled):
    choose(window.panels.bar.tables, "Kazaross-XG2")
    for flag, equity, phase in ((1, "32.26", "Crawford"), (0, "48.80", "Post-Crawford")):
        take_text(window.panels.desk, f"XGID={START}:0:0:1:00:6:5:{flag}:7:10")
        assert window.panels.page("position").widget.verdict.answer.text() == "Working…"
        page = settled(window)
        assert ("Crawford game" in page.verdict.working.text()) == bool(flag)
        assert window.panels.scoreboard.game.currentText() == phase
        assert (
            f"{100 - 100 * window.model.study.table.equity(window.model.study.score):.2f}" == equity
        )


@needs_engine
def test_a_pasted_analysis_gives_way_when_the_score_changes(window, settled):
    take_text(window.panels.desk, XG)
    take_text(window.panels.desk, "5a5a")
    assert "bgsage" in settled(window).verdict.source.text()
    take_text(window.panels.desk, BLITZ)
    assert settled(window).verdict.answer.text() == "Double, pass"


def test_saved_positions_and_the_board_stay_between_runs(open_window, qtbot, settled):
    window = open_window()
    take_text(window.panels.desk, XG)
    window.panels.desk.run(SAVED)
    dialog = QApplication.activeModalWidget()
    dialog.note.setText("<b>Tuesday</b>")
    qtbot.mouseClick(dialog.save, LEFT)
    dialog.reject()
    window.close()
    again = open_window()
    assert "Pasted" in settled(again).verdict.source.text()
    again.panels.page("position").widget.board.examples.actions()[0].trigger()
    again.panels.desk.run(SAVED)
    dialog = QApplication.activeModalWidget()
    assert dialog.list.item(0).text() == "1. 7a5a: <b>Tuesday</b>"
    qtbot.mouseClick(dialog.open_button, LEFT)
    assert "Pasted" in settled(again).verdict.source.text()


@needs_engine
@pytest.mark.parametrize(("view", "key"), [("Rolls", "rolls"), ("Why", "why")])
def test_leaving_a_view_ends_its_look_ahead(user, view, key):
    user.paste(XG.replace("+1.300", "+0.600"))
    user.tab(view)
    order = user.window.panels.page("position").widget.details.views[key]._ahead.order
    assert order.busy
    user.tab("Table")
    assert not order.busy

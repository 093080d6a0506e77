import pytest
from helpers import score
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QScrollBar,
    QSlider,
)
from ui.user import User

from bgstudy.display.grid import place_of
from bgstudy.store.home import Home
from bgstudy.ui.shell.window import MainWindow
from bgstudy.ui.widgets import theme

LEFT = Qt.MouseButton.LeftButton


def cell_index(window, text):
    return window.grid.table.grid.index(*place_of(score(text)))


@pytest.fixture
def click_cell(qtbot):
    def click(window, text):
        table = window.grid.table
        qtbot.mouseClick(
            table.viewport(), LEFT, pos=table.visualRect(cell_index(window, text)).center()
        )

    return click


def test_the_first_screen_shows_everything_without_scrolling(window):
    assert "bgstudy" in window.windowTitle()
    assert not [bar for bar in window.findChildren(QScrollBar) if bar.isVisible()]
    area = window.cube.plot.data_area()
    assert area.width() >= 450
    assert area.height() >= 220


def test_the_grid_is_painted_first_and_does_not_move(qtbot, qapp):
    home = Home()
    window = MainWindow(home, home.study)
    qtbot.addWidget(window)
    window.resize(1366, 768)
    with qtbot.waitSignal(window.loaded):
        window.show()
        window.grab()
        first = (window.panels, window.grid.mapTo(window, QPoint()), window.grid.table.size())
    qapp.processEvents()
    assert first == (None, window.grid.mapTo(window, QPoint()), window.grid.table.size())


def test_a_large_font_still_fits_a_laptop(open_window, qtbot):
    window = open_window(points=15)
    qtbot.waitUntil(lambda: window.centralWidget().widget().width() == 1366)
    qtbot.waitUntil(lambda: not window.centralWidget().horizontalScrollBar().isVisible())
    User(window, qtbot).tab("Doubler")
    cube = window.cube
    qtbot.waitUntil(lambda: cube.kind.geometry().right() < cube.wins_caption.geometry().left())


def test_every_control_has_an_accessible_name(window):
    for kind in (QAbstractButton, QAbstractSpinBox, QComboBox, QSlider, QLineEdit):
        for control in window.findChildren(kind):
            if control.isVisible() and not isinstance(control.parent(), QAbstractSpinBox):
                assert control.accessibleName(), control


def test_the_grid_is_a_sound_qt_model(window, qtmodeltester):
    window.model.apply(lambda study: study.with_size(3))
    qtmodeltester.check(window.grid.table.grid)
    assert (
        cell_index(window, "2a3a").data(Qt.ItemDataRole.AccessibleTextRole) == "2-away 3-away: 59.9"
    )


def test_everything_follows_a_click(window, click_cell):
    click_cell(window, "2a6a")
    scoreboard = window.panels.scoreboard
    assert (
        scoreboard.length.value(),
        scoreboard.me.points.value(),
        scoreboard.opponent.away.text(),
    ) == (
        7,
        5,
        "6-away",
    )
    assert window.first_screen.inspector.panel.figure.text() == "79.9%"
    assert (
        "Leader: 50 + 4 × 7 = 78\nCorrection: +2 = 80"
        in window.first_screen.inspector.panel.working.text()
    )
    assert window.grid.neil.in_use == 6
    assert "No recube" in window.cube.efficiency.reason.text()
    assert not window.cube.efficiency.slider.isVisible()


def test_a_click_repaints_all_that_it_changes(window, click_cell):
    for text in ("2a6a", "10a9a"):
        click_cell(window, text)
        QGuiApplication.processEvents()
    viewport = window.grid.table.viewport()
    on_screen = window.screen().grabWindow(
        window.winId(), *viewport.mapTo(window, QPoint()).toTuple(), *viewport.size().toTuple()
    )
    assert on_screen.toImage().convertToFormat(
        QImage.Format.Format_RGB32
    ) == viewport.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def test_a_corrected_cell_is_painted_in_its_legends_colour(window):
    grid = window.grid
    corner = grid.table.visualRect(cell_index(window, "2a7a")).topLeft() + QPoint(3, 3)
    shade = next(shade for shade, text in grid.swatches.legend.swatches if text == "+2")
    painted = grid.table.viewport().grab().toImage().pixelColor(corner)
    assert painted.name() == theme.colours(grid).shade(shade).name()


def test_arrow_keys_move_and_back_and_forward_retrace(window, qtbot):
    table = window.grid.table
    for key in (Qt.Key.Key_Left,) * 4:
        qtbot.keyClick(table, key)
    assert window.model.study.score == score("5a1a pc")
    qtbot.mouseClick(window.panels.scoreboard.back, LEFT)
    qtbot.mouseClick(window.panels.scoreboard.back, LEFT)
    assert table.selected == score("5a2a")
    qtbot.mouseClick(window.panels.scoreboard.forward, LEFT)
    assert table.selected == score("5a1a")


def test_the_scoreboard_knows_the_crawford_rule(window, qtbot, type_in, choose):
    scoreboard = window.panels.scoreboard
    type_in(scoreboard.entry, "3-2 to 5")
    qtbot.mouseClick(scoreboard.me.more, LEFT)
    assert (scoreboard.game.currentText(), scoreboard.cube.isEnabled()) == ("Crawford", False)
    assert "Nobody may double" in window.cube.reason.text()
    qtbot.mouseClick(scoreboard.opponent.more, LEFT)
    assert "You have a free drop" in scoreboard.meaning.text()
    choose(scoreboard.game, "Crawford")
    assert window.first_screen.inspector.panel.figure.text() == "67.7%"
    qtbot.mouseClick(scoreboard.swap, LEFT)
    assert window.first_screen.inspector.panel.figure.text() == "32.3%"
    qtbot.mouseClick(scoreboard.opponent.more, LEFT)
    assert (scoreboard.opponent.away.text(), "match is over" in scoreboard.meaning.text()) == (
        "Won",
        True,
    )


@pytest.mark.parametrize(
    ("text", "cause"), [("3-1", "ambiguous"), ("30a2a", "stops at 25-away"), ("<b>x", "“<b>x”")]
)
def test_bad_input_gets_a_message_and_the_state_stays(window, type_in, text, cause):
    before = window.model.study
    type_in(window.panels.scoreboard.entry, text)
    assert (window.panels.notice.isVisible(), window.model.study) == (True, before)
    assert cause in window.panels.notice.text()


def test_a_refused_value_is_put_back(window, type_in):
    type_in(window.panels.scoreboard.me.points, "9")
    assert (
        "impossible" in window.panels.notice.text(),
        window.panels.scoreboard.me.points.value(),
    ) == (True, 0)


def test_the_slider_moves_the_take_point_the_plot_and_the_grid(window, qtbot, choose):
    cube = window.cube
    choose(window.panels.bar.controls.grid, "Take point")
    axes = cube.plot.viewRange()
    for key, figure in ((Qt.Key.Key_Home, "30.4"), (Qt.Key.Key_End, "21.3")):
        qtbot.keyClick(cube.efficiency.slider, key)
        assert cube.figure.text() == f"{figure}%"
        assert cube.plot.shown.labels[0].text == f"Take point {figure}%"
        assert cell_index(window, "5a4a").data() == figure
    assert cube.plot.viewRange() == axes


def test_the_shaded_regions_follow_the_slider(window):
    cube = window.cube

    def reddish():
        colour = (
            cube.plot.viewport().grab().toImage().pixelColor(cube.plot.locate((27, 40)).toPoint())
        )
        return colour.red() > colour.blue()

    assert not reddish()
    cube.efficiency.slider.setValue(0)  # 27% wins is now a pass
    assert reddish()


def test_typing_dragging_and_hovering_give_the_verdict(window, qtbot, type_in):
    cube = window.cube
    type_in(window.panels.scoreboard.entry, "money")
    cube.efficiency.slider.setValue(0)
    type_in(cube.wins, "22,5")
    assert cube.verdict.text() == "Pass: taking costs 0.100 points"
    at = cube.plot.locate((28, -1)).toPoint()
    qtbot.mouseClick(cube.plot.viewport(), LEFT, pos=at)
    assert (cube.wins.value(), cube.verdict.text()[:4]) == (pytest.approx(28, abs=0.1), "Take")
    qtbot.mouseMove(cube.plot.viewport(), at + QPoint(1, 1))
    qtbot.waitUntil(lambda: "pass −1.000" in cube.plot.hover_text)


def test_rates_are_taken_as_shares_of_wins_or_of_all_games(window, qtbot, type_in, choose):
    cube = window.cube
    qtbot.mouseClick(cube.efficiency.half, LEFT)
    qtbot.mouseClick(cube.show_rates, LEFT)
    assert cube.rates.basis.currentText() == "Shares of all games"
    choose(cube.rates.basis, "Shares of that player's wins")
    type_in(cube.rates.fields["me", 0], "20")
    choose(cube.rates.basis, "Shares of all games")
    assert cube.rates.fields["me", 0].value() == 5  # a fifth of 25% wins
    type_in(cube.rates.fields["opponent", 0], "22.5")  # 30% of 75% wins
    assert cube.figure.text() == "34.4%"
    choose(cube.kind, "Race")
    assert cube.figure.text() == "25.9%"


def test_a_grid_copies_for_a_spreadsheet(window, qtbot):
    qtbot.keyClick(window.grid.table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    rows = [line.split("\t") for line in QGuiApplication.clipboard().text().splitlines()]
    assert rows[4][rows[0].index("5")].replace(",", ".") == "64.8"


def test_the_window_comes_back_as_it_was_left(open_window, click_cell, choose, qtbot):
    first = open_window()
    choose(first.panels.bar.tables, "Snowie")
    click_cell(first, "3a5a")
    User(first, qtbot).menu("Dark Theme")
    first.close()
    second = open_window()
    assert second.first_screen.inspector.panel.figure.text() == "64.5%"
    assert theme.colours(second.grid).dark

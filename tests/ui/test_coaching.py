"""Sets, the quiz, the picture, the zoom and the hidden verdict, as a coach and a pupil use them."""

from datetime import date

import pdfplumber
import pytest
from helpers import BLITZ, XG, needs_engine, right_answer
from played import club_xg, many_xg, read
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QInputDialog, QWidget
from ui.user import User

from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.store.home import Home
from bgstudy.views.position.examples import ADAMS

BEAROFFS = [format_xgid(example.position) for example in ADAMS]
NOTES = ["A pass: <b>no</b> recube", "", "Compare " + BLITZ]


def text_of(path):
    with pdfplumber.open(path) as document:
        return [" ".join(page.extract_text().split()) for page in document.pages]


def name_it(user, name):
    box = user.front
    assert isinstance(box, QInputDialog)
    box.setTextValue(name)
    box.accept()


def pick(user, button, item):
    next(each for each in user.buttons(button)[0].menu().actions() if each.text() == item).trigger()


@pytest.fixture
def coach(user):
    """Has saved three positions, and has them on view in a set."""
    for number, (xgid, note) in enumerate(zip(BEAROFFS, NOTES, strict=False)):
        user.paste(xgid)
        user.press("Ctrl+S")
        user.type("Note", note)
        if number == 0:
            pick(user, "Put in a set", "A new set…")
            name_it(user, "Tuesday & after")
        user.click("Close")
    user.press("Ctrl+S")
    return user


def test_a_set_goes_from_a_coachs_home_to_a_pupils_who_drills_it(
    coach, name_file, tmp_path, monkeypatch, launch
):
    name_file(path := tmp_path / "homework.txt")
    coach.click("Export")
    assert [line for line in path.read_text().splitlines() if line.startswith("XGID")] == BEAROFFS[
        :3
    ]
    coach.click("Close")
    coach.window.close()

    monkeypatch.setenv("BGSTUDY_HOME", str(tmp_path / "pupil"))
    pupil = launch(path)
    assert "This set has 3 positions." in pupil.screen
    assert "pass" not in pupil.find("Positions in the text").item(0).text()
    pupil.click("Keep and drill")
    assert "Tuesday & after" in pupil.screen
    for answer, note in zip("ptt", NOTES, strict=True):
        assert not note or note not in pupil.screen
        pupil.type("Your answer", answer)
        assert "Right." in pupil.screen
        assert note in pupil.screen
        pupil.key(Qt.Key.Key_Return)
    assert "3 right of 3" in pupil.screen
    (kept,) = Home().sets.all()
    assert kept.name == "Tuesday & after"
    assert [saved.note for saved in Home().sets.members(kept)] == NOTES


@needs_engine
def test_pasted_ids_are_offered_as_a_set_and_the_engine_marks_them(user):
    user.paste(f"{BLITZ} a blitz\n{BEAROFFS[0]}\nXGID=broken:0:0")
    assert "Id number 3 is left out" in user.screen
    user.click("Keep as a set")
    assert user.find("Set").currentText() == "Pasted positions"
    user.click("Drill")
    asking = user.window.panels.page("drill").widget.asking
    user.qtbot.waitUntil(asking.isVisible, timeout=15_000)
    user.type("Your answer", right_answer(asking.round.card))
    assert "a blitz" in user.screen
    user.click("The sums")
    assert "Estimated by bgsage" in user.screen


def test_one_of_several_pasted_positions_opens_with_its_analysis_and_nothing_is_kept(user):
    user.paste(f"{BEAROFFS[0]}\n{XG}")
    user.find("Positions in the text").setCurrentRow(1)
    user.click("Open only this one")
    user.wait_for("Pasted from eXtreme Gammon")
    assert Home().positions.all() == []


def test_a_set_is_renamed_thinned_and_removed_and_its_positions_stay(coach):
    pick(coach, "This set", "Rename…")
    name_it(coach, "Wednesday")
    coach.click("Take out of this set")
    assert coach.find("Set").currentText() == "Wednesday"
    assert coach.find("Saved positions").count() == 2
    pick(coach, "This set", "Remove…")
    coach.click("Remove")
    assert coach.find("Saved positions").count() == 3
    assert Home().sets.all() == []


def test_a_set_prints_as_a_quiz_with_the_answers_on_a_later_page(coach, name_file, tmp_path):
    coach.click("Print a quiz")
    coach.wait_for("2 pages, with the answers last")
    name_file(tmp_path / "quiz.pdf")
    coach.click("Save")
    boards, answers = text_of(tmp_path / "quiz.pdf")
    assert "Tuesday & after" in boards
    assert boards.count("White · on roll") == 3
    assert NOTES[0] not in boards
    assert "1. Redouble, pass" in answers
    assert NOTES[0] in answers


def test_a_players_worst_errors_print_as_a_quiz(user, name_file, tmp_path):
    user.press("Ctrl+P")
    user.choose("Layout", "Quiz")
    assert "There are no errors yet" in user.screen
    user.click("Close")
    (path := tmp_path / "club.xg").write_bytes(club_xg())
    user.drop(path)
    user.qtbot.waitUntil(lambda: user.window.home.has_matches)
    user.wait_for("Zoë")
    user.window.home.matches.set_names({"Zoë": True})
    user.press("Ctrl+P")
    user.wait_for("with the answers last")
    name_file(tmp_path / "quiz.pdf")
    user.click("Save")
    assert "In the match Zoë was" in text_of(tmp_path / "quiz.pdf")[-2]


def test_the_score_map_prints(user, name_file, tmp_path):
    user.paste(BEAROFFS[3])
    user.tab("Score map")
    user.press("Ctrl+P")
    user.choose("Layout", "What the window shows")
    user.wait_for("1 page")
    name_file(tmp_path / "map.pdf")
    user.click("Save")
    on_screen = user.window.panels.page("position").widget.details.views["map"].table.grid.view
    (page,) = text_of(tmp_path / "map.pdf")
    passes = sum(cell.text == "D/P" for row in on_screen.cells for cell in row)
    assert page.count("D/P") == passes + 1 > 5  # and once in the legend


def test_a_board_is_copied_as_a_picture(user):
    pictures = []
    for xgid in (BEAROFFS[0], BEAROFFS[1]):
        user.paste(xgid)
        user.press("Ctrl+Shift+C")
        pictures.append(QGuiApplication.clipboard().image())
    QGuiApplication.clipboard().clear()
    assert pictures[0].width() >= 1000
    assert pictures[0].pixelColor(0, 0).name() == "#ffffff"
    assert pictures[0] != pictures[1]


def test_a_hidden_verdict_shows_nowhere_until_it_is_asked_for(user):
    user.press("Ctrl+Shift+H")
    user.paste(XG)
    assert "What is the cube action?" in user.screen
    for tab in ("Table", "Position"):
        user.tab(tab)
        assert "66.0%" not in user.screen
        assert "34" not in user.window.cube.verdict.text()
        assert "Double, pass" not in user.screen
    user.click("Show the verdict")
    assert "Double, pass" in user.screen
    user.paste(BEAROFFS[0])
    assert "Redouble, pass" not in user.screen
    user.click("Stop hiding verdicts")
    assert "Redouble, pass" in user.screen


def test_a_position_saved_while_its_verdict_is_hidden_keeps_its_analysis(user):
    user.paste(XG)
    user.press("Ctrl+Shift+H")
    user.press("Ctrl+S")
    user.click("Save this position")
    assert Home().positions.all()[0].evaluation.equities == (0.7, 1.3, 1)


def shapes(window):
    for _ in range(4):
        QApplication.processEvents()
    visible = (each for each in window.findChildren(QWidget) if each.isVisible())
    return {
        each.accessibleName(): (each.font().pointSizeF(), each.width(), each.height())
        for each in visible
        if each.accessibleName() and each.accessibleName() != "Message"
    }


@pytest.mark.parametrize("tab", ["Table", "Position", "Drill", "Matches"])
def test_a_zoomed_window_is_like_one_that_opened_with_larger_type(open_window, qtbot, tab):
    def at_the_tab(points):
        user = User(open_window(points), qtbot)
        user.window.resize(1920, 1080)
        user.tab(tab)
        return user

    large = at_the_tab(15)
    wanted = shapes(large.window)
    large.window.close()
    user = at_the_tab(10)
    before = shapes(user.window)
    for _ in range(3):
        user.press("Ctrl++")
    for name, shape in shapes(user.window).items():
        if tab == "Position":  # where zoom also gives the board more of the room
            shape, wanted[name] = shape[0], wanted.get(name, shape)[0]
        assert shape == pytest.approx(wanted.get(name, shape), rel=0.12, abs=0.01), name
    user.press("Ctrl+0")
    for name, shape in before.items():
        assert shapes(user.window)[name] == pytest.approx(shape, abs=0.01), name


def test_the_zoom_keeps_a_round_going_and_is_remembered(user, open_window):
    user.tab("Drill")
    user.click("Start today")
    asking = user.window.panels.page("drill").widget.asking
    question = asking.question.text()
    user.qtbot.keyClick(asking.field, Qt.Key.Key_Equal, Qt.KeyboardModifier.ControlModifier)
    assert asking.question.isVisible()
    assert asking.question.text() == question
    user.window.close()
    assert open_window(10).font().pointSizeF() == pytest.approx(11)


def test_the_zoom_stops_before_the_window_would_scroll_sideways(user):
    for _ in range(5):
        user.press("Ctrl++")
    assert "would not fit" in user.screen
    assert user.window.home.preferences.zoom > 100
    for tab in ("Table", "Position", "Drill"):
        user.tab(tab)
        assert user.screen
        assert not user.window.centralWidget().horizontalScrollBar().isVisible(), tab


def test_f11_fills_the_screen_and_leaves_it(user):
    user.press("F11")
    assert user.window.isFullScreen()
    user.press("F11")
    assert not user.window.isFullScreen()


def test_zoom_enlarges_the_board_on_a_laptop(user):
    user.paste(BEAROFFS[0])
    before = shapes(user.window)["Board"]
    user.press("Ctrl++")
    user.press("Ctrl++")
    _, width, height = shapes(user.window)["Board"]
    assert width > 1.1 * before[1]
    assert height >= before[2]
    assert not user.window.centralWidget().verticalScrollBar().isVisible()


def test_f3_takes_a_room_through_a_set_with_each_verdict_hidden(coach):
    coach.click("Close")
    coach.paste(BLITZ)
    coach.press("Ctrl+Shift+H")
    for xgid in BEAROFFS[:3]:
        coach.press("F3")
        assert format_xgid(coach.window.model.study.position) == xgid
        assert "What is the cube action?" in coach.screen
        coach.press("F2")
    coach.press("F3")
    assert "That is the end of" in coach.screen


def test_f3_with_no_set_says_where_to_choose_one(user):
    user.press("F3")
    assert "First choose a set" in user.screen


def test_a_coach_sees_and_prints_a_pupils_totals_without_taking_the_name(user, name_file, tmp_path):
    for number in range(3):
        user.window.home.matches.add(read(many_xg(number, ("Zoë", f"Al {number}"))), date.today())
    user.tab("Matches")
    user.qtbot.waitUntil(lambda: all(each.tallies for each in user.window.home.matches.lines()))
    user.click("Players")
    user.click("Show totals")
    user.wait_for("With 6 errors")  # she misses two doubles in each match
    user.click("Print the totals")
    user.wait_for("with the answers last")
    name_file(tmp_path / "quiz.pdf")
    user.click("Save")
    text = " ".join(text_of(tmp_path / "quiz.pdf"))
    assert "Zoë's errors to try again" in text
    assert "Missed doubles 6, with 100% of the loss" in text
    assert not any(user.window.home.matches.names().values())

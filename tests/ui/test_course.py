"""Start here, as a new user goes through it."""

import re

import pytest
from helpers import right_answer, some
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollBar

from bgstudy.course.chapters import CHAPTERS
from bgstudy.drill.catalogue import deck_of
from bgstudy.drill.keys import Pick

ENTER = Qt.Key.Key_Return
# What a reader works out from the lessons' words alone, chapter by chapter.
ANSWERS = {
    "Points away and the table": ["9 3", "21.2", "9a4a"],
    "Neil's numbers and the colours": ["62", "85", "88"],
    "Crawford and after": ["94", "93", "no"],
    "Risk and gain": ["40", "45", "pass"],
    "Gammons": ["0.65", "38", "16"],
    "The recube": ["21.9", "30", "43.2"],
    "Reading the board": ["up", "41", "no"],
    "When to double": ["59", "61", "no", "play on"],
    "The special scores": ["mine", "take", "yes", "no"],
    "Races": ["54", "15", "84", "pass"],
    "Playing the score": ["yes", "no", "g"],
    "Reviewing your own match": ["error", "7", "yes"],
}


@pytest.fixture
def reader(user):
    user.click("Start here")
    user.course = user.window.features.course
    return user


def to_chapter(reader, name):
    menu = reader.course.contents.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if name in action.text()).trigger()


def on_view(reader):
    """Every label and working, and the grid's cells."""
    grid = reader.window.grid
    cells = (
        [cell.text for row in grid.table.grid.view.cells for cell in row]
        if grid.isVisible()
        else []
    )
    return " ".join((reader.screen, *cells))


def test_a_new_user_types_the_way_through_every_chapter(user):
    user.go_to("9a9a")
    before = user.window.model.study
    user.click("Start here")
    course = user.window.features.course
    for number, (name, answers) in enumerate(ANSWERS.items(), 1):
        for step, answer in enumerate(answers, 1):
            assert f"Chapter {number} of 12: {name}, step {step} of {len(answers)}" in user.screen
            user.qtbot.keyClicks(user.window.focusWidget(), answer)
            user.key(ENTER)
            assert course.asking.reply.text().startswith("Right"), (name, step)
            user.key(ENTER)
        assert "That is the end of this chapter" in user.screen
        course.next.click()
    assert not course.isVisible()
    assert user.window.model.study == before
    assert len(user.window.home.preferences.bookmark.finished) == 12


def test_the_chapter_on_adams_is_optional_and_ends_the_course(reader):
    to_chapter(reader, "Optional: Adams")
    for answer in ("324", "21.5", "pass", "take", "pass"):
        assert "An optional chapter: Adams's five bear-offs" in reader.screen
        reader.qtbot.keyClicks(reader.window.focusWidget(), answer)
        reader.key(ENTER)
        assert reader.course.asking.reply.text().startswith("Right")
        reader.key(ENTER)
    reader.click("Finish")
    assert not reader.course.isVisible()


def test_the_course_names_the_cube_for_its_gammon_values_and_credits_trice_only_with_his_own(
    reader,
):
    to_chapter(reader, "Gammons")
    assert "0.48 with the cube on 1, and 0.77 with it on 2" in reader.screen
    to_chapter(reader, "Races")
    reader.course.next.click()
    assert "The lead for a double is from bgstudy's own doubling point" in reader.screen


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.key)
def test_each_step_points_at_something_fits_the_window_and_hides_its_answer(reader, chapter):
    to_chapter(reader, chapter.name)
    course = reader.course
    for lesson in course.lessons:
        shown = on_view(reader)
        course.spotlight.follow()
        assert course.spotlight.isVisible()
        assert min(course.spotlight.framed.size().toTuple()) > 15, lesson.title
        outer = reader.window.centralWidget()
        assert not outer.verticalScrollBar().isVisible()
        assert not outer.horizontalScrollBar().isVisible()
        assert not any(bar.isVisible() for bar in reader.window.grid.findChildren(QScrollBar))
        assert lesson.working not in shown
        if not isinstance(lesson.key, Pick):
            answer = re.escape(lesson.key.shown.removesuffix("%"))
            assert not re.search(rf"(?<![0-9.]){answer}(\.0+)?(?![0-9]|\.[0-9])", shown), (
                lesson.title
            )
        course.next.click()


@pytest.mark.parametrize("chapter", some(CHAPTERS, 3), ids=lambda chapter: chapter.key)
def test_each_chapter_ends_by_offering_its_cards(reader, chapter):
    to_chapter(reader, chapter.name)
    for _ in reader.course.lessons:
        reader.course.next.click()
    if chapter.key == "review":  # there Enter leads to a match
        reader.course.drill.setFocus()
    reader.key(ENTER)
    assert not reader.course.isVisible()
    sitting = reader.window.panels.page("drill").widget.asking.round
    assert sitting.id in chapter.cards or deck_of(sitting.id).key in chapter.decks
    reader.type("Your answer", right_answer(sitting.card).replace("−", "-").replace("½", ".5"))
    assert "Right." in reader.screen


def test_a_wrong_answer_can_be_tried_again_or_told(reader):
    reader.type("Your answer", "3 9")
    assert "the other way round" in reader.screen
    reader.type("Your answer", "soon")
    assert "Type two numbers" in reader.screen
    assert "9a3a" not in reader.screen
    reader.click("Tell me")
    assert "The answer: 9a3a." in reader.screen


def test_the_place_is_remembered_and_the_contents_tick_what_is_finished(launch):
    first = launch()
    first.press("F1")
    for _ in range(5):
        first.click("Next")
    first.window.close()
    second = launch()
    second.press("F1")
    assert "Chapter 2 of 12: Neil's numbers and the colours, step 2 of 3" in second.screen
    menu = second.buttons("Contents")[0].menu()
    menu.aboutToShow.emit()
    assert ["✓" in action.text() for action in menu.actions()] == [True] + [False] * 12


def test_the_table_never_changes_without_a_word(user):
    user.choose("Match equity table", "Woolsey")
    user.press("F1")
    user.course = course = user.window.features.course
    table, changes = "Woolsey", 0
    while course.isVisible():
        if (now := user.window.model.study.table.title) != table:
            assert f"This step uses the {now} table" in course.text.text()
            table, changes = now, changes + 1
        if course.next.text() == "Fi&nish" and course.chapter < len(CHAPTERS) - 1:
            to_chapter(user, "Adams")
        else:
            course.next.click()
    assert changes == 2
    assert user.find("Match equity table").currentText() == "Woolsey"

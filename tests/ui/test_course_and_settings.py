"""A rounded answer in the course, and a preference that is the only thing to change."""

from PySide6.QtCore import Qt

from bgstudy.store.home import Home


def test_the_course_takes_an_equity_to_the_nearest_whole_number(user):
    user.click("Start here")
    user.qtbot.keyClicks(user.window.focusWidget(), "9 3")
    user.key(Qt.Key.Key_Return)
    user.key(Qt.Key.Key_Return)
    assert "What do you win at 9a4a?" in user.screen
    user.qtbot.keyClicks(user.window.focusWidget(), "21")  # it is 21.2
    user.key(Qt.Key.Key_Return)
    assert any(line.startswith("Right") for line in user.screen.splitlines())


def test_a_preference_alone_is_saved_while_the_window_stays_open(user):
    user.menu("Light Theme")
    user.qtbot.waitUntil(lambda: Home().preferences.theme == "light", timeout=15_000)
    user.menu("System Theme")  # the theme is the whole application's

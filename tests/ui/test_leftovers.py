"""What belonged to the last board, the last path or the old history does not stay on view."""

from fsrs import Rating
from helpers import needs_engine
from PySide6.QtCore import Qt

from bgstudy.store.history import ANSWER_COLUMNS

# For money, six checkers on the ace point race ten on the 6-point: three rolls against about eight.
FAR_AHEAD = "XGID=-F-----------------j------:0:0:1:00:0:0:0:0:10"
FAR_BEHIND = "XGID=------J-----------------f-:0:0:1:00:0:0:0:0:10"


def test_a_reset_unpins_every_card(user):
    user.go_to("2a6a")
    user.press("Ctrl+D")
    user.drill_only()
    user.click("Start today's 1 card")
    user.click("Give up")
    user.click("End round")
    user.key(Qt.Key.Key_Escape)
    user.click("Decks")
    assert user.buttons("Retry today's 1 missed card")
    user.click("Reset…")
    user.click("Reset")
    assert user.buttons("Done for today")
    assert user.window.home.history.pinned() == []


def test_a_card_that_is_retried_at_once_is_not_graded_easy(user):
    user.go_to("3a5a")
    user.press("Ctrl+D")
    user.drill_only()
    user.click("Start today")
    user.click("Give up")
    user.click("End round")
    user.click("Retry")
    user.type("Your answer", "65")
    (rows,) = user.window.home.history.answers(10)
    assert [row[ANSWER_COLUMNS.index("rating")] for row in rows] == [Rating.Again, Rating.Good]


def test_forward_leads_nowhere_after_a_new_step(user):
    for text in ("2a3a", "4a6a"):
        user.go_to(text)
    user.press("Alt+Left")
    user.go_to("5a7a")
    user.press("Alt+Right")
    assert str(user.window.model.study.score) == "5a7a"
    user.press("Alt+Left")
    assert str(user.window.model.study.score) == "2a3a"


def losers_on_view(user):
    user.wait_for("of the next exchanges")
    return [row[0].text for row in user.find("The 21 rolls").shown.rows if len(row) == 1]


@needs_engine
def test_the_market_losers_are_those_of_the_board_on_view(user):
    user.paste(FAR_AHEAD)
    user.tab("Rolls")
    assert losers_on_view(user) == ["Still a pass: 36 rolls"]
    user.paste(FAR_BEHIND)
    assert losers_on_view(user) == ["Ordinary: 36 rolls"]

"""Cards that the user sends to the drill from the other tabs."""

from helpers import XG


def start_with_pinned_cards_only(user):
    user.drill_only()
    user.click("Start:")


def test_a_position_card_agrees_with_the_tab_on_another_table(user):
    user.choose("Match equity table", "Snowie")
    user.tab("Position")
    user.menu("Adams 5")
    user.wait_for("Double, take\n")
    user.click("Drill this")
    user.choose("Match equity table", "Rockwell-Kazaross")
    user.wait_for("Double, pass\n")
    start_with_pinned_cards_only(user)
    user.type("Your answer", "p")
    assert "Right. The answer: Double, pass" in user.screen


def test_the_word_double_alone_is_asked_again(user):
    user.paste(XG)
    user.click("Drill this")
    start_with_pinned_cards_only(user)
    user.type("Your answer", "double")
    assert "could mean" in user.screen
    assert user.window.home.history.memories() == {}


def test_the_key_for_drill_this_does_nothing_on_the_drill_tab(user):
    user.tab("Drill")
    user.press("Ctrl+D")
    assert user.window.home.history.pinned() == []


def test_a_pinned_card_can_be_unpinned(user):
    for text in ("2a6a", "3a7a"):
        user.go_to(text)
        user.press("Ctrl+D")
    user.drill_only()
    assert user.buttons("Start: 2 cards")
    user.click("Pinned")
    assert user.find("Pinned cards").item(0).text() == "Equity at 2a6a"
    user.click("Unpin")
    user.click("Close")
    assert user.buttons("Start: 1 card")
    assert [str(card) for card in user.window.home.history.pinned()] == ["equity:1:3a7a"]

"""The cube panel, the briefing and the explanations, as a player meets them."""

import io

import pdfplumber
from helpers import XG, needs_engine
from PySide6.QtWidgets import QScrollBar


def test_the_slider_follows_the_score_until_it_is_dragged(user):
    slider = user.find("Recube efficiency")
    user.go_to("4a3a")
    assert (slider.value(), user.window.cube.figure.text()) == (70, "25.3%")
    user.go_to("3a7a")
    assert slider.value() == 35
    slider.setValue(50)
    user.go_to("4a3a")
    assert (slider.value(), user.window.cube.figure.text()) == (50, "28.1%")
    user.click("Real games")
    assert slider.value() == 70


def test_adams_article_is_one_click_away(user):
    user.choose("Match equity table", "Snowie")
    user.go_to("5a4a")
    user.click("Adams's ½")
    assert user.window.cube.figure.text() == "24.9%"


def test_the_doubler_has_three_points_and_a_verdict(user):
    user.go_to("5a4a")
    user.choose("Kind of position", "Middle game")
    user.tab("Doubler")
    assert user.window.cube.figure.text() == "61.9%"
    assert "Cash from 66.7%, play on from 75.7%" in user.screen
    for wins, said in (("55", "No double"), ("63", "Double, take"), ("70", "Double, pass")):
        user.type("Winning chances", wins)
        assert user.window.cube.verdict.text().startswith(said)
    user.type("Winning chances", "85")
    assert user.window.cube.verdict.text().startswith("Too good")


def test_the_head_method_stands_beside_the_working(user):
    user.go_to("5a4a")
    user.click("Working")
    assert "30" in user.find("In your head").text()
    assert "24.1%" in user.find("Working for the cube").text()


def test_the_briefing_fits_the_first_screen_at_every_score(user):
    scores = [f"{me}a{other}a" for me in range(1, 8) for other in range(1, 8)]
    for at in scores + [f"1a{away}a pc" for away in range(2, 8)]:
        user.go_to(at)
        assert user.find("Advice").text()
        assert not [bar for bar in user.window.findChildren(QScrollBar) if bar.isVisible()], at


def test_a_rare_colour_is_under_more(user):
    assert user.find("Colour").findText("Heat map") < 0
    user.more("Colour: Heat map").trigger()
    assert user.find("Colour").currentText() == "Heat map"


@needs_engine
def test_a_wrong_double_shows_the_doublers_points_and_market_losers(user):
    user.paste(XG.replace("+1.300 (+0.300)", "+0.400"))
    user.click("The sums")
    user.wait_for("Doubling point")
    user.tab("Rolls")
    user.wait_for("That favours doubling, but these figures are the engine's")


def test_the_view_sheet_prints_the_position_with_its_cost(user, name_file, tmp_path):
    user.paste(XG)
    user.wait_for("0.300")
    user.press("Ctrl+P")
    user.choose("Layout", "What the window shows")
    name_file(tmp_path / "view.pdf")
    user.click("Save")
    assert "Saved" in user.screen
    (page,) = pdfplumber.open(io.BytesIO((tmp_path / "view.pdf").read_bytes())).pages
    assert all(part in page.extract_text() for part in ("Double, pass", "0.300", "101 pips"))
    assert len(page.curves) > 30  # the checkers and the points

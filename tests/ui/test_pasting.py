"""What the window does with an analysis that is unusual."""

import re

import pytest
from formats.test_pasted import TAKEN
from helpers import BLITZ, XG, needs_engine

from bgstudy.formats.positions.find import searched


def test_the_analysis_of_a_take_seats_the_user_as_the_taker(user):
    user.paste(TAKEN)
    assert "Your opponent doubled" in user.screen
    assert "In the game, this double was taken." in user.screen
    user.tab("Table")
    assert "Yours at 5a7a" in user.screen
    assert "Pass: taking costs" in user.screen


@needs_engine
def test_an_analysis_that_was_passed_over_is_named_beside_the_engines(user):
    user.paste(f"{BLITZ}\nI win 66.0% with 40.0% gammons, for an equity of 0.700.")
    user.wait_for("Estimated by")
    assert "passed over" in user.screen


@needs_engine
def test_doubtful_wins_get_a_warning_which_goes_with_them(user):
    user.paste(XG.replace("66.00", "90.00").replace("34.00", "10.00"))
    user.wait_for("a quick evaluation has the player on roll winning")
    assert "90.0%" in user.screen
    user.paste(XG)
    assert "quick evaluation" not in user.screen


def test_equities_alone_give_a_verdict_that_can_be_drilled(user):
    user.paste(re.sub(r".*Winning.*", "", XG))
    assert "Double, pass" in user.screen
    user.click("Drill this")
    user.drill_only()
    user.click("Start today")
    user.type("Your answer", "p")
    assert "Right" in user.screen


@pytest.mark.parametrize("more", ["", "XGID=--AA------------------aa--:0:0:1:00:1:0:0:5:10"])
def test_a_pasted_text_is_searched_once(user, more):
    searched.cache_clear()
    user.paste(XG + more)
    assert searched.cache_info().misses == 1

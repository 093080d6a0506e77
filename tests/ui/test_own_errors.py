"""Wherever the user's errors are picked or put in order, the costliest come first."""

import re
from datetime import date
from random import Random

import pdfplumber
import pytest
from played import ANY, START, many_xg, read, xg_cube, xg_end, xg_file, xg_game, xg_roll, xg_start
from ui.user import User

from bgstudy.drill.card import Material
from bgstudy.drill.catalogue import make_card
from bgstudy.drill.decks import DECKS
from bgstudy.drill.syllabus import syllabus
from bgstudy.review.totals import Selection
from bgstudy.store.home import Home
from bgstudy.store.matches import mine
from bgstudy.views.matches.summary import study_first

TODAY = date(2026, 12, 1)
# In hundredths, as they are played. There are more than a quiz, the plan or the overlay has room for.
LOSSES = (11, 3, 35, 19, 7, 41, 27, 5, 15, 39, 23, 9, 31, 13)
WORST_FIRST = ["0.410", "0.390", "0.350", "0.310", "0.270", "0.230", "0.190", "0.150", "0.130"]
WORST_FIRST += ["0.110", "0.090", "0.070", "0.050", "0.030"]


def missed_doubles():
    """One game at 4a5a, in which Zoë misses a double on a different board for each of the losses."""
    board = START.replace("E", "D", 1)
    free = [point for point in range(1, 25) if board[point] == "-"]
    turns = []
    for point, loss in zip(free, LOSSES, strict=False):
        hers = f"{board[:point]}A{board[point + 1 :]}"
        turns += [xg_cube(1, hers, equities=(0.5, 0.5 + loss / 100)), xg_roll(1, 21)]
        turns += [xg_cube(-1, ANY, equities=(-0.5, -1.5)), xg_roll(-1, 43)]
    return xg_file(xg_start(), xg_game(1, 0), *turns, xg_end(1, 4))


def wrong_double(opponent):
    """One game at 5a5a, in which Zoë's double costs 0.5."""
    return xg_file(
        xg_start(names=("Zoë", opponent)),
        xg_game(),
        xg_cube(-1, START, doubled=-2) + xg_roll(-1, 65),
        xg_cube(1, ANY, doubled=1, reply=0, equities=(0.6, 0.1)),
        xg_end(1, 1),
    )


def costs_in(text):
    return re.findall(r"cost (0\.\d{3})", text)


@pytest.fixture
def kept():
    """Each turn has figures for money too, so that the engine has nothing to add."""
    kept, match = Home().matches, read(missed_doubles())
    turns = tuple(turn._replace(for_money=turn.evaluation) for turn in match.turns)
    kept.add(match._replace(turns=turns), TODAY)
    kept.set_names({"Zoë": True})
    return kept


@pytest.fixture
def zoe(kept, open_window, qtbot):
    return User(open_window(), qtbot)


def test_a_list_that_is_cut_short_keeps_the_worst_errors(kept):
    listed = mine.worst_errors(kept, Selection(), 3)
    assert [f"{entry.decision.loss:.3f}" for entry in listed] == WORST_FIRST[:3]


def test_the_list_of_my_worst_errors_begins_with_the_worst(zoe):
    zoe.tab("Matches")
    zoe.click("Worst errors")
    assert re.findall(r"Double, (0\.\d{3}),", zoe.screen) == WORST_FIRST


def test_the_quiz_of_my_worst_errors_asks_the_twelve_costliest_in_order(zoe, name_file, tmp_path):
    zoe.menu("Print Preview")
    zoe.choose("Layout", "Quiz")
    zoe.choose("Positions", "My worst errors")
    zoe.qtbot.waitUntil(zoe.buttons("Save")[0].isEnabled, timeout=15_000)
    name_file(tmp_path / "quiz.pdf")
    zoe.click("Save")
    zoe.click("Close")
    with pdfplumber.open(tmp_path / "quiz.pdf") as document:
        text = " ".join(page.extract_text(use_text_flow=True) for page in document.pages)
    assert costs_in(" ".join(text.split())) == WORST_FIRST[:12]


def test_the_plan_promises_the_ten_worst_errors_and_deals_the_worst_first(kept, rk):
    material = Material(rk, 7, Random(1), errors=mine.MyErrors(kept, 25))
    cards, core, _ = syllabus([DECKS["my-errors"]], material, {})
    cost = {card: costs_in(make_card(card, material).working.note)[0] for card in cards}
    assert [cost[card] for card in cards] == WORST_FIRST
    assert {cost[card] for card in core} == set(WORST_FIRST[:10])


def test_the_overlay_lists_the_eight_worst_errors_at_a_score(zoe):
    zoe.tab("Matches")
    zoe.click("My errors on the table")
    zoe.go_to("4a5a")
    zoe.wait_for("These are the worst 8.")
    assert re.findall(r"Missed double: (0\.\d{3})", zoe.screen) == WORST_FIRST[:8]


def test_the_advice_names_the_kind_and_the_score_that_cost_most_though_others_are_commoner():
    kept = Home().matches
    kept.set_names({"Zoë": True})
    for number in range(6):  # 12 missed doubles at 4a5a, which cost 0.9 in all
        kept.add(read(many_xg(number)), TODAY)
    for opponent in ("Al", "Cy", "Di", "Ed", "Flo"):  # and these cost 2.5
        kept.add(read(wrong_double(opponent)), TODAY)
    advice = study_first(mine.totals(kept))
    assert advice.startswith(
        "Wrong doubles cost most: 74% of all that was lost on the cube, in 5 errors."
    )
    assert "The costliest score is 5a5a, with 5 errors" in advice

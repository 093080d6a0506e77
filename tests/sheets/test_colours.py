"""In a quiz the doubler is White and sits at the bottom, in the picture and in the words."""

from datetime import date

import pdfplumber
import pytest
from played import club_xg, read

from bgstudy.review.totals import Selection
from bgstudy.store.home import Home
from bgstudy.store.matches.mine import worst_errors
from bgstudy.views.matches.decision import as_candidate

# The player on roll has 6 pips to 4, trails 1-2 to 7, and owns the cube. The seats differ.
FROM_THE_BOTTOM = "XGID=--A-A----------------a----:1:1:1:00:1:2:0:7:10"
FROM_THE_TOP = "XGID=----A----------------a-a--:1:-1:-1:00:2:1:0:7:10"


@pytest.fixture(params=[FROM_THE_BOTTOM, FROM_THE_TOP], ids=["bottom", "top"])
def page(request, command, tmp_path, qapp):
    (tmp_path / "set.txt").write_text(request.param, encoding="utf-8")
    paths = "--positions", tmp_path / "set.txt", "-o", tmp_path / "quiz.pdf"
    status, _, errors = command("sheet", "--layout", "quiz", *paths)
    assert status == 0, errors
    with pdfplumber.open(tmp_path / "quiz.pdf") as document:
        yield document.pages[0]


def brightness_of_the_checker_beside(page, line):
    (*_, checker) = (
        curve
        for curve in page.curves
        if curve["fill"] and curve["top"] < (line["top"] + line["bottom"]) / 2 < curve["bottom"]
    )
    return sum(checker["non_stroking_color"]) / 3


def test_the_doubler_is_white_and_sits_at_the_bottom_of_a_quizs_board(page):
    lines = page.extract_text_lines()
    top, bottom = (line for line in lines if " pips" in line["text"])
    assert top["text"].startswith("Black 4 pips")
    assert bottom["text"].startswith("White · on roll 6 pips")
    assert brightness_of_the_checker_beside(page, top) < 0.2
    assert brightness_of_the_checker_beside(page, bottom) > 0.8
    assert "White 1, Black 2, match to 7" in page.extract_text()


def test_the_answer_to_my_error_says_which_colour_i_had(rk):
    kept = Home().matches
    kept.add(read(club_xg()), date(2026, 12, 1))
    kept.set_names({"Zoë": True})
    take, double = (as_candidate(entry, rk)[1] for entry in worst_errors(kept, Selection(), 2))
    assert take.startswith("In the match Zoë was Black, and took.")
    assert double.startswith("In the match Zoë was White, and doubled.")

"""Races, and the opponent's strength, in the window and on paper."""

import io

import pdfplumber
import pytest
from game.test_races import REFERENCE, analysed
from helpers import XG
from PySide6.QtWidgets import QScrollBar
from ui.user import User

from bgstudy.sheets.compose import compose
from bgstudy.sheets.layouts import LAYOUTS
from bgstudy.sheets.output import as_pdf
from bgstudy.store.home import Home
from bgstudy.views.sheet_options import SheetOptions

RACE = analysed(REFERENCE[1][0])


def set_edge(user, figure):
    user.press("Ctrl+Shift+E")
    user.type("Your edge", figure)


def scroll_bars(user):
    user.screen  # noqa: B018 (it lets the layout settle)
    area = user.window.centralWidget()
    return [
        bar
        for bar in area.findChildren(QScrollBar)
        if bar.parent().parent() is area and bar.isVisible()
    ]


def on_paper(study, layout, **options):
    with pdfplumber.open(
        io.BytesIO(as_pdf(compose(study, SheetOptions(layout, **options))))
    ) as pdf:
        return "\n".join(page.extract_text() for page in pdf.pages)


def test_a_race_opens_on_its_count_with_the_verdict_first(user):
    user.paste(RACE)
    screen = user.screen
    assert "At this score: double from a lead of 5, last take at 7." in screen
    assert screen.index("Each action is worth") < screen.index("The race rule")
    assert "Pips: 55 = 60\nAce point: 2 for each beyond two: +2 = +2" in screen
    assert "Lead: 63 − 59 = 4" in screen
    assert "Double from a lead of: 5 = 5" in screen
    assert "Keith's count" in screen
    user.press("Ctrl+R")
    assert "Lead: 63 − 59 = 4" in user.screen
    user.paste(XG)
    assert "The count" not in user.screen
    assert "in the race by" in user.screen


def test_the_last_take_grid_follows_the_length_that_is_chosen(user):
    user.choose("Show", "Last take")
    user.go_to("5a3a")
    user.type("Length of the race", "59")
    assert "7 pips" in user.screen
    assert user.window.grid.table.grid.view.cells[5][3].text == "7"
    user.press("Ctrl+D")
    assert str(user.window.home.history.pinned()[0]) == "race-pips:1:5a3a"


def test_the_edge_is_out_of_the_way_until_it_is_used_and_one_click_clears_it(user):
    user.go_to("7a7a")
    before = user.screen
    assert "Elo" not in before
    user.more("Opponent's strength").trigger()
    user.type("Your edge", "100")
    screen = user.screen
    assert "You are 100 Elo stronger" in screen
    assert "the drill, the engine and match review are for equal players" in screen
    assert "extrapolation" not in screen
    assert "57.3%" in screen
    assert "24.5%" in screen
    assert "+2.8 from 21.7% for equal players" in screen
    assert "being the stronger raises your take point from 22% to 24%" in screen
    user.choose("Show", "Take point")
    assert user.window.grid.table.grid.view.cells[7][7].look.mark == "+2.8"
    user.choose("Show", "Equity")
    user.click("Clear")
    assert user.screen == before


def test_the_edge_in_pr_its_limit_and_a_swap(user):
    user.go_to("3a5a")
    user.press("Ctrl+Shift+E")
    user.choose("Units of the edge", "PR")
    user.type("Your edge", "-4")
    assert user.window.model.study.table.elo == -132
    assert "Your opponent is 4 PR stronger" in user.screen
    assert "extrapolation" in user.screen
    user.type("Your edge", "13")
    assert "400 Elo at most" in user.screen
    assert user.find("Your edge").value() == -4
    mine = user.window.model.study.table.equity(user.window.model.study.score)
    user.press("Ctrl+R")
    study = user.window.model.study
    assert "You are 4 PR stronger" in user.screen
    assert study.table.equity(study.score) == pytest.approx(1 - mine)
    user.press("Alt+Left")
    assert "Your opponent is 4 PR stronger" in user.screen


def test_the_edge_is_remembered_and_goes_with_a_change_of_table(user, open_window, qtbot):
    set_edge(user, "60")
    user.choose("Match equity table", "Snowie")
    user.window.close()
    again = User(open_window(home=Home()), qtbot)
    assert again.window.model.study.table.title == "Snowie (you are 60 Elo stronger)"
    assert "You are 60 Elo stronger" in again.screen
    again.choose("Match equity table", "Jacobs-Trice +50")
    assert "so your edge is cleared" in again.screen
    again.press("Ctrl+Shift+E")
    assert "already for unequal players, so it takes no edge" in again.screen
    assert not again.buttons("Clear")


def test_the_window_opens_with_an_edge(launch):
    assert "Your opponent is 50 Elo stronger" in launch("--edge", "-50").screen


def test_the_solver_follows_the_edge_and_a_pasted_verdict_says_that_it_does_not(user):
    set_edge(user, "100")
    user.paste("XGID=--A--A------------------a-:0:0:1:00:0:0:0:7:10")
    assert user.window.model.study.analysis.table.elo == 100
    assert "does not follow" not in user.screen
    user.paste(RACE)
    assert "The pasted analysis is for equal players" in user.screen
    assert "agrees with" not in user.screen
    assert user.window.model.study.judged is None


def test_the_drill_is_for_equal_players(user, rk):
    set_edge(user, "100")
    user.drill_only("The colours")
    user.click("Start today")
    assert user.window.panels.page("drill").widget.asking.round.table == rk


@pytest.mark.parametrize("points", [11, 15])
def test_a_race_and_an_edge_fit_a_laptops_screen(open_window, qtbot, points):
    user = User(open_window(points), qtbot)
    set_edge(user, "-150")
    user.choose("Show", "Last take")
    assert scroll_bars(user) == []
    user.paste(RACE)
    assert scroll_bars(user) == []
    tabs = user.find("Details")
    assert tabs.tabRect(tabs.count() - 1).right() <= tabs.parent().width() - tabs.x()


@pytest.mark.parametrize("layout", [key for key in LAYOUTS if key != "quiz"])
def test_every_sheet_says_who_is_the_stronger(qapp, study, layout):
    text = " ".join(on_paper(study.with_edge(-100), layout, title="Club night").split())
    assert "your opponent is 100 Elo stronger" in text


def test_the_scores_sheet_has_the_pips(qapp, study):
    text = on_paper(study, "scores-full")
    assert "Race of 80" in text
    trailer = next(
        line for line in text.split("4a5a")[1].splitlines() if line.startswith("Trailer")
    )
    assert "+3 · +3" in trailer  # from 76.8% and 18.6%, against money's 71.4% and 21.5%

from dataclasses import replace
from random import Random

import pytest
from helpers import gammons, percent, score
from studies import random_study

from bgstudy import load_table
from bgstudy.cube.kinds import KINDS
from bgstudy.display.grid import place_of
from bgstudy.figures import mixed, number, signed
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.study.state import Study
from bgstudy.views.cube.answer import (
    cube_answer,
    cube_verdict,
    cube_working,
    in_your_head,
    why_no_plot,
)
from bgstudy.views.cube.plots import PLOTS
from bgstudy.views.cube.rates import kind_in_words, rates_in_words
from bgstudy.views.meaning import meaning
from bgstudy.views.table.inspection import reachable
from bgstudy.views.table.shown import grid_view, inspect


def cell(study, text, grid="equity", **options):
    row, column = place_of(score(text))
    study = replace(study, grid=replace(study.grid, key=grid, **options))
    return grid_view(study).cells[row][column]


def test_figures_have_real_signs_and_mirror_cells_sum_to_100():
    assert (number(-1.25, 2), signed(2), signed(-0.04, 1), mixed(17 / 3)) == (
        "−1.25",
        "+2",
        "0.0",
        "5⅔",
    )
    assert int(number(100 * 0.685, 0)) + int(number(100 * 0.315, 0)) == 100


@pytest.mark.parametrize(
    ("scoreboard", "phrases"),
    [
        (
            Scoreboard(5, 3, 1, cube=2, owner=Side.OPPONENT),
            ["your cube is dead", "your opponent alone", "automatic recube"],
        ),
        (Scoreboard(5, 3, 1, cube=2, owner=Side.ME), ["your cube is dead", "it stays on 2"]),
        (
            Scoreboard(5, 3, 3, cube=2, owner=Side.ME),
            ["decides the match", "gammons count for neither"],
        ),
        (
            Scoreboard(5, 4, 3, post_crawford=True),
            ["your opponent has nothing to lose", "You have a free drop"],
        ),
        (Scoreboard(5, 2, 4, post_crawford=True), ["you have nothing to lose", "no free drop"]),
        (Scoreboard(5, 4, 3), ["nobody may double", "one would win them the match"]),
        (Scoreboard(5, 4, 4), ["Double match point"]),
        (Scoreboard(5, 3, 1), ["If you double, your opponent has an automatic recube to 4"]),
        (Scoreboard(5, 2, 5), ["match is over: your opponent won it 5–2"]),
    ],
)
def test_the_scoreboard_reads_as_a_coach_would_put_it(scoreboard, phrases):
    for phrase in phrases:
        assert phrase in meaning(scoreboard)


def test_corrections_colour_the_leaders_half_and_the_other_on_request(study):
    assert cell(study, "2a6a").look.mark == "+2"
    assert cell(study, "6a2a").look.mark == ""
    assert cell(study, "6a2a", both_halves=True).look.mark == "−2"
    assert cell(study, "3a4a", overlay="error").look.mark == "−1.9"
    assert cell(study, "6a2a", overlay="learn").look.faded
    assert not cell(study, "2a6a", overlay="learn").look.faded


def test_which_corrections_matter(study):
    # At 2a4a Neil gives pass 60, win 100, lose 50: 20, against the table's 19.80.
    assert cell(study, "2a4a", overlay="matter").look.mark == "+0.2"
    # At 2a6a he gives pass 74 and lose 68: 18.75, against 22.6.
    assert cell(study, "2a6a", overlay="matter").look.mark == "−3.8"


def test_the_difference_between_two_tables(study, snowie):
    assert cell(study, "3a5a", overlay="difference", compared=snowie).look.mark == "+0.27"
    assert cell(study, "3a20a", overlay="difference", compared=snowie, size=25).look.mark == ""


@pytest.mark.parametrize(
    ("grid", "text", "figure", "mark"),
    [
        ("take-point", "5a4a", "24.1", ""),
        ("take-point", "2a4a", "19.8", "dead"),
        ("take-point", "4a2a", "18.6", "auto"),
        ("take-point", "1a2a pc", "50.0", "free"),
        ("take-point", "1a2a", "–", ""),
        ("last-roll", "5a5a", "23.8", ""),
        ("fully-live", "5a5a", "18.1", ""),
        ("window-opens", "2a4a", "76.3", "auto"),
        ("cash-point", "4a5a", "75.9", ""),
        ("doubling-point", "4a5a", "70.1", ""),
        ("correction", "6a2a", "−2", ""),
    ],
)
def test_grids(study, grid, text, figure, mark):
    found = cell(study, text, grid=grid)
    assert (found.text, found.look.mark) == (figure, mark)
    if grid != "correction":
        assert figure in inspect(study.with_grid(grid).at(score(text))).figure


def test_only_the_first_double_after_crawford_is_a_free_drop(study):
    on_two = study.showing(study.scoreboard.with_cube(2))
    assert cell(on_two, "1a4a pc", grid="take-point").look.mark == "dead"


def test_an_entry_that_the_table_lacks_is_empty_in_a_grid():
    assert cell(Study.of(load_table("g11")).with_size(25), "25a1a pc").text == ""


def test_results_are_marked_at_the_cubes_value(study):
    doubled = study.showing(Scoreboard(7, 0, 2, cube=2, owner=Side.ME))
    marked = {str(each): dots for each, dots in reachable(doubled).items()}
    assert marked == {"5a5a": 1, "3a5a": 2, "1a5a Crawford": 3, "7a3a": 1, "7a1a Crawford": 2}


def test_an_owned_cube_makes_its_owner_the_doubler(study):
    owned = study.showing(Scoreboard(7, cube=2, owner=Side.ME))
    assert owned.taker is Side.OPPONENT
    assert owned.double.take_point(0.5) == percent(22.81)


def test_swapping_sides_keeps_the_stronger_player():
    study = Study.of(load_table("fish-100"))
    swapped = study.swapped()
    assert swapped.table.equity(swapped.score) == pytest.approx(1 - study.table.equity(study.score))


def test_the_take_point_is_given_for_a_race_and_for_a_middle_game(study):
    answer = cube_answer(study.at(score("2a4a")))
    assert answer.figure == "19.8%"
    assert answer.assumes == "Yours at 2a4a: race"
    assert answer.beneath == "In a race 19.8%, in a middle game 40.1%"


@pytest.mark.parametrize("plot", PLOTS)
def test_axes_hold_still_while_the_slider_moves(study, plot):
    drawn = [PLOTS[plot].draw(study.with_efficiency(x)) for x in (0, 0.4, 1)]
    assert len({(each.x, each.y) for each in drawn}) == 1
    assert drawn[0].lines != drawn[2].lines or drawn[0].handle != drawn[2].handle


def test_the_second_plot_names_other_peoples_figures(study):
    texts = [label.text for label in PLOTS["efficiency"].draw(study.at(score("4a4a"))).labels]
    assert not any("teaching" in text for text in texts)
    assert all(
        any(name in text for text in texts)
        for name in ("last roll", "real games", "Adams's half", "fully live", "money")
    )


def test_any_state_can_be_shown():
    random = Random(5)
    for _ in range(600):
        study = random_study(random)
        shown = [
            grid_view(study).title,
            inspect(study),
            cube_answer(study),
            cube_verdict(study),
            cube_working(study),
            meaning(study.scoreboard),
        ]
        if not why_no_plot(study):
            plot = PLOTS[study.plot.key].draw(study)
            assert plot.x.range[0] < plot.x.range[1]
            assert plot.y.range[0] < plot.y.range[1]
            shown += [plot.read(*plot.handle), in_your_head(study)]
        assert all(shown)


def test_gammons_are_shares_of_all_games_unless_the_user_chooses_otherwise(study):
    study = study.with_gammons(gammons(20, 40)).with_wins(0.3)
    assert rates_in_words(study) == "gammons: you 6%, opponent 28% of all games when you win 30%"
    assert rates_in_words(study.with_gammons_of_wins()) == "gammons: you 20%, opponent 40% of wins"
    plot = PLOTS["gammons"].draw(study)
    assert plot.handle == pytest.approx((30, 28))
    assert PLOTS["gammons"].drag(study, (40, 30)).gammons.theirs.total == pytest.approx(0.5)
    assert "gammons in 32% of all games" in kind_in_words(KINDS["blitz"])  # 46% of 70 wins

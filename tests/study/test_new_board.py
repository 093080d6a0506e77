"""What was tried out or worked out for one board does not pass to the next."""

from dataclasses import replace

import pytest

from bgstudy.analysis.evaluation import Exchange
from bgstudy.engine.evaluate import SOLVER
from bgstudy.study.entry import with_position
from bgstudy.views.position.examples import ADAMS

ONE_CHECKER, TWO_CHECKERS = ADAMS[2].position, ADAMS[1].position


def solved(study):
    return study.with_evaluated(SOLVER.evaluate(study.position, study.movers_table))


def edited(study, position):
    return solved(study.with_setup(study.setup._replace(board=position.board)))


def opened(study, position):
    return solved(with_position(study, position))


@pytest.mark.parametrize("changed", [edited, opened])
def test_an_efficiency_that_was_tried_goes_with_its_board(study, changed):
    tried = opened(study, ONE_CHECKER).with_efficiency(0.2)
    assert tried.efficiency == 0.2
    assert changed(tried, TWO_CHECKERS).efficiency == pytest.approx(5 / 7)


@pytest.mark.parametrize("changed", [edited, opened])
def test_wins_that_were_tried_go_with_their_board(study, changed):
    tried = opened(study, TWO_CHECKERS).with_wins(0.45)
    assert tried.wins == 0.45
    # A checker on the 6-point comes off with 27 rolls, so the taker needs a miss and then a hit.
    assert changed(tried, ONE_CHECKER).wins == pytest.approx(9 / 36 * 27 / 36)


def test_the_next_exchanges_count_only_for_the_board_and_the_cube_they_were_listed_for(study):
    study, exchanges = opened(study, TWO_CHECKERS), (Exchange((2, 1), (2, 1), 1.0, 1.4),)
    listed = study.analysis.but(exchanges=exchanges)
    study = replace(study, findings=study.findings._replace(looked_ahead=listed))
    assert study.exchanges == exchanges
    assert edited(study, ONE_CHECKER).exchanges == ()
    assert study.showing(study.scoreboard.with_cube(1)).exchanges == ()

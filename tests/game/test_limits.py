"""The limits in the rules for a board, from both sides of each."""

import pytest

from bgstudy.analysis.race import KeithRace
from bgstudy.game.board import Board, checkers_on
from bgstudy.game.kind import BoardKind, kind_of


def side(**checkers):
    """`side(p6=2)` has two checkers on its 6-point."""
    return checkers_on(*(int(point[1:]) for point, many in checkers.items() for _ in range(many)))


@pytest.mark.parametrize(
    ("doubler", "is_backgame"),
    [
        pytest.param(side(p6=6, p8=9), True, id="the taker is 50 pips behind"),
        pytest.param(side(p6=6, p8=8, p9=1), False, id="the taker is 49 pips behind"),
        pytest.param(side(p13=7, p15=8), False, id="the taker is 53 pips ahead"),
    ],
)
def test_two_anchors_are_a_backgame_only_for_a_taker_who_is_far_behind(doubler, is_backgame):
    taker = side(p24=2, p22=2, p6=11)  # 158 pips
    assert (kind_of(Board(doubler, taker)) is BoardKind.BACKGAME) == is_backgame


@pytest.mark.parametrize(
    ("other", "centred", "owned"),
    [
        pytest.param(side(p6=6, p5=5, p4=2, p3=2), "No double", "No double", id="75 pips"),
        pytest.param(side(p6=7, p5=4, p4=2, p3=2), "Double, take", "No double", id="76 pips"),
        pytest.param(side(p6=8, p5=3, p4=2, p3=2), "Double, take", "Double, take", id="77 pips"),
    ],
)
def test_keith_doubles_at_four_over_and_redoubles_only_at_three(other, centred, owned):
    mover = side(p6=6, p5=4, p4=2, p3=2)  # 70 pips, which with a seventh more are 80
    race = KeithRace.of(Board(mover, other))
    assert race.action(redouble=False) == centred
    assert race.action(redouble=True) == owned

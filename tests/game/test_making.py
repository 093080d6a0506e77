"""Making a play by hand, a die at a time."""

from random import Random

import pytest
from helpers import START

from bgstudy.errors import MatchError
from bgstudy.formats.positions.xgid import parse_board
from bgstudy.game.board import Board, checkers_on
from bgstudy.game.making import Making, typed_play
from bgstudy.game.notation import play_text
from bgstudy.game.plays import ROLLS, legal_plays
from bgstudy.store.bank import bank

OPENING = parse_board(START)


def every_ending(making):
    """The boards that clicks can end on. A dead end fails."""
    if making.play:
        return {making.board}
    steps = {making.clicked(point, lower) for point in range(1, 26) for lower in (False, True)}
    assert steps - {None}
    return set().union(*map(every_ending, steps - {None}))


def test_clicks_reach_every_legal_play_and_nothing_else():
    random = Random(1)
    for problem in random.sample(bank().boards(), 40):
        board = random.choice([problem.position.board, problem.position.board.flipped()])
        dice = random.choice([roll for roll in ROLLS if roll[0] != roll[1]] + [(6, 6)])
        legal = legal_plays(board, dice)
        assert every_ending(Making.begin(board, dice)) == {play.board for play in legal}
        for play in (each for each in legal if each.moves):
            assert typed_play(board, dice, play_text(board, play)) == play


def test_a_click_takes_the_higher_die_and_a_right_click_the_lower():
    making = Making.begin(OPENING, (2, 6))
    assert making.clicked(13).moves == ((13, 7),)
    assert making.clicked(13, lower=True).moves == ((13, 11),)
    assert making.clicked(6).moves == ((6, 4),)  # the 6 cannot bear it off
    assert making.clicked(12) is None


def test_a_step_that_would_leave_the_other_die_unplayable_is_refused():
    """The only 6 is 24/18, which the 24-point's checker loses by playing the 5 first."""
    blocked = Board(checkers_on(24, 7), checkers_on(12, 12, 24, 24))
    assert [play_text(blocked, play) for play in legal_plays(blocked, (6, 5))] == ["24/18 7/2"]
    assert Making.begin(blocked, (6, 5)).clicked(24, lower=True).moves == ((24, 18),)


def test_a_drag_can_use_both_dice_and_hits_on_the_way_only_if_it_must():
    board = Board(checkers_on(13, 6), checkers_on(15, 24))  # a blot on the mover's 10-point
    reach = Making.begin(board, (3, 1)).reach(13)
    assert set(reach) == {12, 10, 9}
    assert play_text(board, reach[9].play) == "13/9"
    walled = Board(board.mine, checkers_on(15, 13, 13))
    assert play_text(walled, Making.begin(walled, (3, 1)).reach(13)[9].play) == "13/10*/9"


@pytest.mark.parametrize("text", ["8/5 6/5", "6/5 8/5", " 8-5, 6-5 ", "8/5* 6/5"])
def test_a_play_as_people_type_it(text):
    assert play_text(OPENING, typed_play(OPENING, (3, 1), text)) == "8/5 6/5"


@pytest.mark.parametrize(
    ("text", "why"),
    [("", "such as"), ("make it", "such as"), ("8/5", "not a legal"), ("7/4 6/5", "there is none")],
)
def test_what_is_no_legal_play_is_refused_with_its_cause(text, why):
    with pytest.raises(MatchError, match=why):
        typed_play(OPENING, (3, 1), text)

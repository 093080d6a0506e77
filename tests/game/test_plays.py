"""The rules: which plays are legal, how they are written, and a game from start to finish."""

from random import Random

import pytest
from helpers import needs_samples, shared_rows

from bgstudy.errors import MatchError
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.board import OPENING, Board
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.game import Awaited, Game, Throw
from bgstudy.game.notation import numbered_text, parse_moves, play_text
from bgstudy.game.plays import ROLLS, as_written, is_legal, legal_plays
from bgstudy.match.scoreboard import Scoreboard, Side

MONEY = Scoreboard(money=True)


def board(mine, theirs):
    """Each side is a dict from its own points to its checkers there."""
    return Board(*(tuple(side.get(point, 0) for point in range(1, 26)) for side in (mine, theirs)))


def texts(before, dice):
    return {play_text(before, play) for play in legal_plays(before, dice)}


def played(before, dice, text):
    return as_written(before, dice, parse_moves(text))


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "plays"),
    [
        # Only one die can be played, since the 13-point is blocked, so it must be the higher.
        ({24: 1}, {12: 2}, (6, 5), {"24/18"}),
        # After 13/9 no 6 could be played, so the 4 must be played in a way that leaves one.
        ({13: 1, 6: 1}, {22: 2}, (6, 4), {"13/7 6/2"}),
        ({25: 1, 13: 2}, {6: 2, 5: 2}, (6, 5), {"Cannot move"}),
        ({25: 2, 13: 2}, {6: 2, 5: 1}, (6, 5), {"bar/20*"}),
        ({5: 1, 2: 1}, {1: 1}, (6, 1), {"5/off 2/1", "5/off"}),
        ({7: 1, 1: 1}, {1: 1}, (6, 6), {"7/off 1/off"}),
        ({8: 2}, {20: 1, 23: 2}, (3, 3), {"8/5*(2)"}),
    ],
)
def test_the_rules_of_a_play(mine, theirs, dice, plays):
    assert texts(board(mine, theirs), dice) == plays


@needs_samples
def test_real_rolls_have_as_many_plays_as_the_reference_and_each_reads_back():
    rows = shared_rows("real-plays.csv")
    assert len(rows) == 3000
    for row in rows:
        position = parse_xgid(row["xgid"])
        before, dice = position.board, position.dice
        legal = {play.board for play in legal_plays(before, dice)}
        assert len(legal) == int(row["legal_plays"]), row["xgid"]
        for text in [row["played"], *(c.split(" = ")[0] for c in row["candidates"].split("; "))]:
            play = played(before, dice, text)
            assert play.board in legal, (row["xgid"], text)
            assert played(before, dice, play_text(before, play)).board == play.board


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_ends_and_every_play_in_it_reads_back(seed):
    random, game = Random(seed), Game(MONEY)
    while actions := [each for each in game.legal_actions() if each is not CubeChoice.DOUBLE]:
        action = random.choice(actions)
        if game.dice and action.moves:
            before = game.position.board
            for play in random.sample(actions, min(3, len(actions))):
                assert is_legal(before, game.dice, play)
                for text in (play_text(before, play), numbered_text(before, game.dice, play)):
                    assert played(before, game.dice, text).board == play.board
        game = game.after(action)
    assert game.awaited is Awaited.NOTHING
    assert game.board.pips(game.result.winner) == 0


def test_every_opening_roll_moves_its_pips():
    for high, low in ROLLS:
        pips = 4 * high if high == low else high + low
        assert {play.board.pips(Side.ME) for play in legal_plays(OPENING, (high, low))} == {
            167 - pips
        }


@pytest.mark.parametrize("text", ["6/off", "24/18", "24/18 13/9", "6/8 24/13"])
def test_a_play_that_the_dice_do_not_allow_is_refused_unless_it_must_stand(text):
    game = Game(MONEY).after(Throw((6, 5)))
    play = played(OPENING, (6, 5), text)
    with pytest.raises(MatchError, match="do not allow"):
        game.after(play)
    assert game.after_any_play(play).on_roll is Side.OPPONENT


def test_the_higher_die_starts_and_a_tie_is_thrown_again():
    game = Game(MONEY)
    assert game.after(Throw((3, 3))) == game
    assert game.after(Throw((1, 3))).on_roll is Side.OPPONENT
    assert CubeChoice.DOUBLE not in game.legal_actions()


def test_the_cube_goes_to_the_taker_and_a_pass_costs_its_old_value():
    taken = Game(MONEY, on_roll=Side.ME).after(CubeChoice.DOUBLE).after(CubeChoice.TAKE)
    assert (taken.scoreboard.cube, taken.scoreboard.owner) == (2, Side.OPPONENT)
    assert CubeChoice.DOUBLE not in taken.legal_actions()
    theirs = taken.after(Throw((3, 1))).after(played(OPENING, (3, 1), "8/5 6/5"))
    assert theirs.after(CubeChoice.DOUBLE).after(CubeChoice.PASS).result == (Side.OPPONENT, 2)


def test_a_beaver_keeps_the_cube_and_needs_the_rule():
    doubled = Game(MONEY, on_roll=Side.ME, beavers=True).after(CubeChoice.DOUBLE)
    scoreboard = doubled.after(CubeChoice.DOUBLE).after(CubeChoice.TAKE).scoreboard
    assert (scoreboard.cube, scoreboard.owner) == (4, Side.OPPONENT)
    with pytest.raises(MatchError):
        Game(MONEY, on_roll=Side.ME).after(CubeChoice.DOUBLE).after(CubeChoice.DOUBLE)


def test_nobody_doubles_in_the_crawford_game():
    with pytest.raises(MatchError, match="Crawford"):
        Game(Scoreboard(5, 2, 4), on_roll=Side.ME).after(CubeChoice.DOUBLE)


@pytest.mark.parametrize(
    ("theirs", "scoreboard", "points"),
    [
        ({6: 14}, MONEY, 1),
        ({6: 14, 18: 1}, MONEY, 2),
        ({6: 14, 19: 1}, MONEY, 3),
        ({6: 14, 25: 1}, Scoreboard(money=True, cube=2, owner=Side.ME, jacoby=True), 6),
        ({6: 14, 25: 1}, Scoreboard(money=True, jacoby=True), 1),
    ],
)
def test_what_a_game_is_worth(theirs, scoreboard, points):
    game = Game(scoreboard, board({1: 1}, theirs), Side.ME).after(Throw((2, 1)))
    (last,) = game.legal_actions()
    assert game.after(last).result == (Side.ME, points)

"""Rob Adams's five bear-offs, and boards to start editing from."""

from typing import NamedTuple

from bgstudy.game.board import Board, checkers_on
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side

_MONEY = Scoreboard(cube=2, owner=Side.ME, money=True)
_MATCH = Scoreboard(5, 1, 0)


class Example(NamedTuple):
    name: str
    position: Position


def _example(
    name: str, scoreboard: Scoreboard, mine: tuple[int, ...], theirs: tuple[int, ...] = ()
) -> Example:
    return Example(
        name, Position(Board(checkers_on(*mine), checkers_on(*(theirs or mine))), scoreboard)
    )


ADAMS = (
    _example("Adams 1: a recube with no value", _MONEY, (3, 3)),
    _example("Adams 2: a partly efficient recube", _MONEY, (4, 2)),
    _example("Adams 3: a perfect recube", _MONEY, (6,)),
    _example("Adams 4: the last roll at 1-0 to 5", _MATCH, (2, 2), (1,)),
    _example("Adams 5: two rolls at 1-0 to 5", _MATCH, (3, 2)),
)
_REMARKS = {
    ADAMS[1].position.key: "Adams guessed an efficiency of 5/9 here. The true one is 5/7.",
    ADAMS[4].position.key: "Adams takes, and on Snowie's table he is right. "
    "On Rockwell-Kazaross it is a pass.",
}


def remark(position: Position) -> str:
    return _REMARKS.get(position.key, "")

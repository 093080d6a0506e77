"""OpenGammon's id. It has a character for each checker, and Black is an XGID's bottom player."""

import re

from bgstudy.errors import PositionError, quoted
from bgstudy.formats.positions.state import check_fields, movers_scoreboard, read_dice
from bgstudy.game.board import BAR, Board, checkers_on
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side

OGID = r"(?<![0-9A-Za-z])[0-9a-p]{1,15}:[0-9a-p]{1,15}:[NWBD][0-9]{1,2}[NOTP](?::\w{0,6}){0,7}"
_FIELDS = (
    ("dice", "(?:[0-9]{2})?"),
    ("colour", "[WB]?"),
    ("state", r"\w*"),
    ("white score", "[0-9]*"),
    ("black score", "[0-9]*"),
    ("match length", r"(?:[0-9]+[A-Z]?[0-9]*)?"),
)


def _board(white: str, black: str) -> Board:
    """From Black's side."""
    whites, blacks = ([int(checker, 26) for checker in side] for side in (white, black))
    if BAR in whites or 0 in blacks:
        raise PositionError("The OpenGammon id has a checker on the other side's bar.")
    return Board(checkers_on(*blacks), checkers_on(*(BAR - index for index in whites)))


def parse_ogid(text: str) -> Position:
    white, black, cube, *rest = text.split(":")
    fields = [*rest, *[""] * len(_FIELDS)][: len(_FIELDS)]
    check_fields("OpenGammon id", _FIELDS, fields)
    dice, acted_last, _, whites, blacks, length = fields
    owner, power, action = cube[0], int(cube[1:-1]), cube[-1]
    if power > 15:
        raise PositionError(f"The OpenGammon id's cube cannot be {quoted(cube)}.")
    # While a double waits for its answer, the one who acted last is still the player on roll.
    white_rolls = acted_last == ("W" if action == "O" else "B")
    points = int(whites or 0), int(blacks or 0)
    mover = "W" if white_rolls else "B"
    centred = owner == "N" or (owner == "D" and power == 0)
    scoreboard = movers_scoreboard(
        int(re.sub("[A-Z].*", "", length) or 0),
        points if white_rolls else (points[1], points[0]),
        crawford="C" in length,
        jacoby=False,
        cube=2**power,
        owner=None if centred else Side.ME if owner == mover else Side.OPPONENT,
    )
    board = _board(white, black)
    return Position(
        board.flipped() if white_rolls else board,
        scoreboard,
        dice=read_dice(*divmod(int(dice or 0), 10)),
        doubled=action in "OP",
        top_on_roll=white_rolls,
    )


def who_rolls(position: Position) -> str:
    colour = "White" if position.top_on_roll else "Black"
    return f"By this OpenGammon id {colour} is on roll, but some programs write that the other way."

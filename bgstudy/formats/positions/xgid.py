"""eXtreme Gammon's XGID. Upper case is the bottom player, and nothing flips when top is on roll."""

import re

from bgstudy.errors import PositionError, quoted
from bgstudy.formats.positions.state import (
    check_fields,
    crawford_flag,
    movers_scoreboard,
    read_dice,
)
from bgstudy.game.board import BAR, Board
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side

_FIELDS = (
    ("cube", r"1[0-5]|[0-9]"),
    ("cube owner", "-1|0|1"),
    ("player on roll", "-?1"),
    ("dice", "[0-9]{2}|0|[DBR]"),
    ("first score", "[0-9]{1,6}"),
    ("second score", "[0-9]{1,6}"),
    ("Crawford or Jacoby flag", "[0-3]"),
    ("match length", "[0-9]{1,6}"),
)


def _with_hyphens(text: str) -> str:
    """Phones and blogs turn each run of two or three hyphens into one kind of long dash."""
    lengths = ((1, 1), (1, 2), (1, 3), (2, 2), (2, 3))  # of the shorter dash, and of the longer
    ways = {text.replace("–", "-" * en).replace("—", "-" * em) for en, em in lengths}
    fitting = [way for way in ways if len(way) == BAR + 1]
    if len(fitting) != 1:
        raise PositionError(
            "The XGID's hyphens were changed into dashes, and it is not certain how many each stood "
            "for. Copy the id again from the program, or from a code block."
        )
    return fitting[0]


def parse_board(text: str) -> Board:
    if "–" in text or "—" in text:
        text = _with_hyphens(text)
    if len(text) != BAR + 1:
        raise PositionError(f"An XGID's board has 26 characters, and this one has {len(text)}.")
    if stray := re.search("[^-A-Za-z]", text):
        raise PositionError(f"An XGID's board cannot hold {quoted(stray[0])}.")
    if text[0].isupper() or text[BAR].islower():
        raise PositionError("The XGID has a checker on the other side's bar.")
    bottom = tuple(ord(c) - ord("A") + 1 if c.isupper() else 0 for c in text[1:])
    top = tuple(ord(c) - ord("a") + 1 if c.islower() else 0 for c in reversed(text[:BAR]))
    return Board(bottom, top)


def parse_xgid(text: str) -> Position:
    points, *fields = text.removeprefix("XGID=").split(":")
    board = parse_board(points)
    if len(fields) not in (8, 9):
        raise PositionError(
            f"An XGID has 9 or 10 fields between colons, and this has {len(fields) + 1}."
        )
    check_fields("XGID", _FIELDS, fields)
    action = fields.pop(3)
    cube, owner, turn, bottom, top, flags, length = map(int, fields[:7])
    scoreboard = movers_scoreboard(
        length,
        (bottom, top) if turn == 1 else (top, bottom),
        crawford=bool(flags & 1),
        jacoby=bool(flags & 1),
        cube=2**cube,
        owner={0: None, turn: Side.ME, -turn: Side.OPPONENT}[owner],
    )
    return Position(
        board if turn == 1 else board.flipped(),
        scoreboard,
        dice=read_dice(*divmod(int(action), 10)) if action.isdigit() else None,
        doubled=action.isalpha(),
        beavers=length == 0 and bool(flags & 2),
        top_on_roll=turn == -1,
    )


def format_board(board: Board) -> str:
    return "".join(
        chr(ord("A") + upper - 1) if upper else chr(ord("a") + lower - 1) if lower else "-"
        for upper, lower in zip((0, *board.mine), (*reversed(board.theirs), 0), strict=True)
    )


def format_xgid(position: Position) -> str:
    top = position.top_on_roll
    board = position.board.flipped() if top else position.board
    state = position.scoreboard.flipped() if top else position.scoreboard
    action = "{}{}".format(*position.dice) if position.dice else "D" if position.doubled else "00"
    if state.money:
        match = (0, 0, state.jacoby + 2 * position.beavers, 0)
    else:
        match = (state.mine, state.theirs, int(crawford_flag(state)), state.length)
    owner = {None: 0, Side.ME: 1, Side.OPPONENT: -1}[state.owner]
    power = state.cube.bit_length() - 1
    fields = (format_board(board), power, owner, -1 if top else 1, action, *match, max(10, power))
    return "XGID=" + ":".join(map(str, fields))

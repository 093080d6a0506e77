"""GNU Backgammon's Position ID and Match ID: each is a little-endian integer in base64."""

from base64 import b64decode, b64encode

from bgstudy.errors import PositionError
from bgstudy.formats.positions.state import crawford_flag, movers_scoreboard, read_dice
from bgstudy.game.board import BAR, Board
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side

# The Match ID's fields and their widths, lowest bits first. Player 1 is an XGID's bottom.
_MATCH_BITS = {
    "cube": 4, "owner": 2, "on_roll": 1, "crawford": 1, "state": 3, "decides": 1, "doubled": 1,
    "resigned": 2, "die_1": 3, "die_2": 3, "length": 15, "points_0": 15, "points_1": 15,
    "no_jacoby": 1,
}  # fmt: skip
_CENTRE, _PLAYING = 3, 1


def _number(text: str) -> int:
    return int.from_bytes(b64decode(text + "=="), "little")


def _text(number: int, size: int) -> str:
    return b64encode(number.to_bytes(size, "little")).decode().rstrip("=")


def _board(text: str) -> Board:
    """For each point a 1 per checker and then a 0, with the player who is not on roll first."""
    counts = [len(run) for run in f"{_number(text):080b}"[::-1].split("0")]
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
        raise PositionError(
            "The Position ID is malformed: it holds more than 30 checkers or 50 points."
        )
    return Board(tuple(counts[BAR : 2 * BAR]), tuple(counts[:BAR]))


def parse_gnubg_id(position_id: str, match_id: str) -> Position:
    bits, match = _number(match_id), {}
    for name, width in _MATCH_BITS.items():
        bits, match[name] = divmod(bits, 1 << width)
    mover = match["on_roll"]
    owners = {_CENTRE: None, mover: Side.ME, 1 - mover: Side.OPPONENT}
    if match["owner"] not in owners or match["state"] > 4 or bits:
        raise PositionError("The Match ID is malformed.")
    scoreboard = movers_scoreboard(
        match["length"],
        (match[f"points_{mover}"], match[f"points_{1 - mover}"]),
        crawford=bool(match["crawford"]),
        jacoby=not match["no_jacoby"],
        cube=1 << match["cube"],
        owner=owners[match["owner"]],
    )
    dice = read_dice(match["die_1"], match["die_2"])
    return Position(
        _board(position_id), scoreboard, dice, bool(match["doubled"]), top_on_roll=mover == 0
    )


def format_gnubg_id(position: Position) -> str:
    board, state = position.board, position.scoreboard
    points = "".join("1" * count + "0" for count in board.theirs + board.mine)
    mover = 0 if position.top_on_roll else 1
    match = {
        "cube": state.cube.bit_length() - 1,
        "owner": {None: _CENTRE, Side.ME: mover, Side.OPPONENT: 1 - mover}[state.owner],
        "on_roll": mover,
        "crawford": crawford_flag(state),
        "state": _PLAYING,
        "decides": mover ^ position.doubled,
        "doubled": position.doubled,
        "no_jacoby": not (state.money and state.jacoby),
    }
    if position.dice:
        match["die_1"], match["die_2"] = position.dice
    if not state.money:
        match |= {
            "length": state.length,
            f"points_{mover}": state.mine,
            f"points_{1 - mover}": state.theirs,
        }
    bits = 0
    for name, width in reversed(_MATCH_BITS.items()):
        bits = bits << width | match.get(name, 0)
    return f"{_text(int(points[::-1], 2), 10)}:{_text(bits, 9)}"

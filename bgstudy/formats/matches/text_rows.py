"""The rows of one game in a text match. Each has a cell for the left player and for the right."""

import re
from itertools import pairwise

from bgstudy.errors import BgstudyError, quoted
from bgstudy.formats.matches.common import another_variant
from bgstudy.formats.positions.xgid import parse_board
from bgstudy.game.game import CubeChoice
from bgstudy.game.notation import parse_moves
from bgstudy.record.transcript import (
    CubeAction,
    Event,
    GameTranscript,
    Roll,
    Seat,
    SetBoard,
    SetCube,
    Unreadable,
)

_CHOICES = {
    "doubles": CubeChoice.DOUBLE,
    "beavers": CubeChoice.DOUBLE,
    "raccoons": CubeChoice.DOUBLE,
    "takes": CubeChoice.TAKE,
    "accepts": CubeChoice.TAKE,
    "drops": CubeChoice.PASS,
    "passes": CubeChoice.PASS,
    "rejects": CubeChoice.PASS,
}
_CELL = re.compile(
    rf"(?<![\w/])(?:[0-6]{{2}}:|(?:{'|'.join(_CHOICES)}|wins|losses|resign[a-z]*)\b)"
)
_ROW_NUMBER = re.compile(r"(?<!\S)([0-9]{1,4})\)")
_FIGURE = re.compile(r"[0-9]{1,6}")
_SET_POSITION = re.compile(r"\s*;\s*Set Pos=(\S*?)(?:/(-?[0-9]{1,2}))?\s*")
_NACKGAMMON = (
    ";0;-2;-2;0;0;0;4;0;3;"  # its opening board, which DailyGammon writes as an illegal play
)
# Where the right player's cell begins at the earliest, in a row laid out with blanks and with tabs.
_RIGHT_COLUMN, _RIGHT_TAB = 20, 16
_MOST_CELLS = 4  # a play, a resignation, and both ways of writing the result


def _roll_events(seat: Seat, cell: str) -> list[Event]:
    dice, play = (int(cell[0]), int(cell[1])), cell[3:].strip()
    if 0 in dice:  # a player who resigned in place of rolling
        return []
    if play.startswith("illegal"):
        if _NACKGAMMON in play:
            raise another_variant("Nackgammon")
        return [Roll(seat, dice, None), Unreadable("the file has an illegal play there")]
    moves = () if re.fullmatch(r"can ?(?:no|')t move", play) else parse_moves(play)
    if moves is None and play.strip("?"):
        return [Roll(seat, dice, None), Unreadable(f"{quoted(play)} is no play")]
    return [Roll(seat, dice, moves)]


class GameRows:
    """Adds each line under a game's score to its transcript.

    With `swapped`, this game has the players in the other columns than the first game has.
    """

    def __init__(self, game: GameTranscript, swapped: bool) -> None:
        self._game = game
        self._left = Seat.RIGHT if swapped else Seat.LEFT
        self._row = 0
        self._has_columns = False  # a web page or a chat can squeeze the blanks out of a text

    def read(self, line: str) -> None:
        if setting := _SET_POSITION.fullmatch(line):
            self._set_position(setting[1], int(setting[2] or 0))
            return
        if line.lstrip().startswith(";"):
            return
        tabbed, row = "\t" in line, line.partition("#")[0].expandtabs().lower()
        self._has_columns |= "   " in row.strip()
        if numbered := _ROW_NUMBER.search(row):
            self._count(int(numbered[1]))
        row = _ROW_NUMBER.sub(lambda number: " " * len(number[0]), row)
        starts = [found.start() for found in _CELL.finditer(row)]
        stray = row[: starts[0] if starts else None].strip()
        # A remark that follows the result is no part of the game.
        if (stray and not self._game.points) or len(starts) > _MOST_CELLS:
            self._game.events.append(Unreadable(f"{quoted(line)} is no row of a game"))
            return
        for index, (start, end) in enumerate(pairwise([*starts, len(row)])):
            on_the_right = index > 0 or start >= (_RIGHT_TAB if tabbed else _RIGHT_COLUMN)
            seat = self._left.other if on_the_right else self._left
            self._read_cell(
                seat, row[start:end].strip(), on_the_right or (self._has_columns and start > 1)
            )

    def _count(self, row: int) -> None:
        if self._row and row not in (self._row, self._row + 1):
            self._game.events.append(Unreadable(f"row {row} follows row {self._row}"))
        self._row = row

    def _read_cell(self, seat: Seat, cell: str, column_is_sure: bool) -> None:
        game, word, figure = self._game, re.split(r"\W", cell)[0], _FIGURE.search(cell)
        if word.isdigit():
            self._place_first_roll(seat)
            game.events += _roll_events(seat, cell)
        elif word in _CHOICES:
            self._place_first_roll(seat)
            game.events.append(CubeAction(seat, _CHOICES[word], int(figure[0]) if figure else None))
        elif word == "wins" and figure:
            game.winner, game.points = seat if column_is_sure else None, int(figure[0])

    def _place_first_roll(self, second: Seat) -> None:
        """A roll alone in the first row is the right player's, wherever it stands."""
        events = self._game.events
        first = events[0] if len(events) == 1 else None
        if isinstance(first, Roll) and first.seat is second is self._left:
            events[0] = first._replace(seat=second.other)

    def _set_position(self, points: str, cube_power: int) -> None:
        """The capital letters are the left player's, and so is a cube whose power is negative."""
        events = self._game.events
        try:
            board = parse_board(points)
        except BgstudyError:
            events.append(Unreadable("a position that the file sets up cannot be read"))
            return
        if cube_power:
            owner = self._left if cube_power < 0 else self._left.other
            events.append(SetCube(2 ** abs(cube_power), owner))
        events.append(SetBoard(board if self._left is Seat.LEFT else board.flipped()))

"""The rows of one game in a text match. Each has a cell for the left player and for the right."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from bgstudy.errors import BgstudyError, quoted
from bgstudy.formats.matches.common import another_variant, board_of
from bgstudy.formats.positions.xgid import parse_board
from bgstudy.game.board import Board
from bgstudy.game.cube_choice import CubeChoice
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
    rf"(?<![\w/])(?:[0-6]{{2}}:|(?:{'|'.join(_CHOICES)}|wins|losses|forfeit[a-z]*|resign[a-z]*)\b)"
)
_ROW_NUMBER = re.compile(r"(?<!\S)([0-9]{1,4})\)")
_FIGURE = re.compile(r"[0-9]{1,6}")
_SET_POSITION = re.compile(r"\s*;\s*Set Pos=(\S*?)(?:/(-?[0-9]{1,2}))?\s*")
_NACKGAMMON = (
    ";0;-2;-2;0;0;0;4;0;3;"  # its opening board, which DailyGammon writes as an illegal play
)
_SNOWIE_POSITION = re.compile(r"\(.*;((?:-?[0-9]{1,2};){26})[0-6];[0-6];?\s*\)")
_OFFER = r"\s+wants\s+to\s+resign(?: [0-9]+ points?)?"
_RIGHT_COLUMN = 20  # where the right player's cell begins at the earliest
_MOST_CELLS = 4  # a play, a resignation, and both ways of writing the result


def _board_after(illegal_play: str) -> Board | None:
    """The cell has a Snowie position, which is from the side of the player who rolls next."""
    with suppress(BgstudyError):
        if found := _SNOWIE_POSITION.search(illegal_play):
            return board_of([int(count) for count in found[1].split(";")[:-1]])
    return None


def _roll_events(seat: Seat, cell: str) -> list[Event]:
    dice, play = (int(cell[0]), int(cell[1])), " ".join(cell[3:].split())
    if 0 in dice:  # a player who resigned in place of rolling
        return []
    if play.startswith("illegal"):
        if _NACKGAMMON in play:
            raise another_variant("Nackgammon")
        if (board := _board_after(play)) is None:
            return [Roll(seat, dice, None), Unreadable("the file does not show its illegal play")]
        return [Roll(seat, dice, None), SetBoard(board.flipped() if seat is Seat.LEFT else board)]
    moves = () if re.fullmatch(r"can\s*(?:no|')t\s+move", play) else parse_moves(play)
    if moves is None and play.strip("?"):
        return [Roll(seat, dice, None), Unreadable(f"{quoted(play)} is no play")]
    return [Roll(seat, dice, moves)]


def _cell_starts(row: str) -> list[int]:
    # The names in a Snowie position could be taken for cells.
    hidden = re.sub(r"\([^()]*;.*?;[0-6];[0-6];?\s*\)", lambda found: "(" * len(found[0]), row)
    return [found.start() for found in _CELL.finditer(hidden)]


class _Columns:
    """Whose a cell is that stands alone on its line, as far as the layout of a game's rows shows."""

    def __init__(self, rows: Sequence[str]) -> None:
        pairs = [(row, starts) for row in rows if len(starts := _cell_starts(row)) > 1]
        lefts, rights = ([row[: at[n]].count("\t") for row, at in pairs] for n in (0, 1))
        self._right_tabs = max([1 + max(lefts, default=0), *rights])
        # A web page or a chat can squeeze the blanks out of a text, or make a tab of each gap.
        self._has_gaps = any(re.search(r"   \S|\S\s*\t\s*\S", row) for row in rows)
        margins_are_tabs = any(re.match(r"\t+[0-9]+\)", row) for row in rows)
        self._tabs_tell = not margins_are_tabs and len(set(rights)) == 1

    def seat(self, before: str) -> tuple[bool, bool]:
        """Whether a cell with this before it is on the right, and whether that is sure."""
        far = len(before.expandtabs()) >= _RIGHT_COLUMN
        if "\t" in before:
            return far or before.count("\t") >= self._right_tabs, far or self._tabs_tell
        return far, far or (self._has_gaps and len(before) > 1)


def read_rows(
    game: GameTranscript, lines: Sequence[str], names: tuple[str, str], swapped: bool
) -> None:
    """With `swapped`, this game has the players in the other columns than the first game has."""
    rows = [line.partition("#")[0].lower() for line in lines]
    named = "".join(f"{re.escape(name.lower())}|" for name in names if name)
    offer = re.compile(rf"(?:{named}(?<!\S)[^\W\d]\S*(?: [^\W\d]\S*){{0,4}}){_OFFER}")
    reader = _GameRows(game, swapped, _Columns(rows))
    for line, row in zip(lines, rows, strict=True):
        if setting := _SET_POSITION.fullmatch(line):
            reader.set_position(setting[1], int(setting[2] or 0))
        elif not line.lstrip().startswith(";"):
            if "wants" in row:  # an offer fills its cell, and ends nothing
                row = offer.sub(lambda found: "resign".ljust(len(found[0])), row)
            reader.read(line, row)


class _GameRows:
    """Adds each line under a game's score to its transcript."""

    def __init__(self, game: GameTranscript, swapped: bool, columns: _Columns) -> None:
        self._game, self._columns = game, columns
        self._left = Seat.RIGHT if swapped else Seat.LEFT
        self._row = 0
        self._last_word = ""

    def read(self, line: str, row: str) -> None:
        if numbered := _ROW_NUMBER.search(row):
            self._count(int(numbered[1]))
        row = _ROW_NUMBER.sub(lambda number: " " * len(number[0]), row)
        starts = _cell_starts(row)
        stray = row[: starts[0] if starts else None].strip()
        # A remark that follows the result is no part of the game.
        if (stray and not self._game.points) or len(starts) > _MOST_CELLS:
            self._game.events.append(Unreadable(f"{quoted(line)} is no row of a game"))
            return
        for index, (start, end) in enumerate(pairwise([*starts, len(row)])):
            on_the_right, sure = (True, True) if index else self._columns.seat(row[:start])
            seat = self._left.other if on_the_right else self._left
            self._read_cell(seat, row[start:end].strip(), sure)

    def _count(self, row: int) -> None:
        if self._row and row not in (self._row, self._row + 1):
            self._game.events.append(Unreadable(f"row {row} follows row {self._row}"))
        self._row = row

    def _read_cell(self, seat: Seat, cell: str, column_is_sure: bool) -> None:
        game, word, figure = self._game, re.split(r"\W", cell)[0], _FIGURE.search(cell)
        answers_an_offer = self._last_word == "resign" and word in ("accepts", "rejects")
        self._last_word = word
        if word.isdigit():
            self._place_first_roll(seat)
            game.events += _roll_events(seat, cell)
        elif word in _CHOICES and not answers_an_offer:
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

    def set_position(self, points: str, cube_power: int) -> None:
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

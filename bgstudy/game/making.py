"""A play as it is made by hand, a die at a time. Only steps that lead to a legal play are allowed."""

from collections.abc import Iterator
from typing import NamedTuple

from bgstudy.errors import BgstudyError, MatchError
from bgstudy.game.board import BAR, Board
from bgstudy.game.notation import parse_moves
from bgstudy.game.plays import Dice, Move, Play, as_written, legal_plays, steps_with


class Making(NamedTuple):
    """The `moves` so far, the `board` that they leave, and the dice `left`, with the higher first."""

    legal: tuple[Play, ...]
    board: Board
    left: tuple[int, ...]
    moves: tuple[Move, ...] = ()

    @classmethod
    def begin(cls, board: Board, dice: Dice) -> "Making":
        left = sorted(dice * 2 if dice[0] == dice[1] else dice, reverse=True)
        return cls(tuple(legal_plays(board, dice)), board, tuple(left))

    @property
    def play(self) -> Play | None:
        """The play, once it is complete."""
        if len(self.moves) < len(self.legal[0].moves) and not self.board.game_over:
            return None
        return next((each for each in self.legal if each.board == self.board), None)

    def _steps(self, die: int) -> Iterator["Making"]:
        at = self.left.index(die)
        for move, board in steps_with(self.board, die).items():
            after = Making(
                self.legal, board, self.left[:at] + self.left[at + 1 :], (*self.moves, move)
            )
            if after.play or any(any(after._steps(other)) for other in set(after.left)):
                yield after

    def _from(self, point: int, lower_first: bool = False) -> Iterator["Making"]:
        for die in sorted(set(self.left), reverse=not lower_first) if not self.play else ():
            yield from (each for each in self._steps(die) if each.moves[-1][0] == point)

    def clicked(self, point: int, lower: bool = False) -> "Making | None":
        """Move a checker by the higher die, or the lower. If that cannot be played, the other is."""
        return next(self._from(point, lower), None)

    def reach(self, point: int) -> dict[int, "Making"]:
        """Where a checker can be dragged. It takes the fewest dice, and hits on the way only if it must."""
        found: list[Making] = []
        going = list(self._from(point, lower_first=True))
        while going:
            found += going
            going = [later for each in going for later in each._from(each.moves[-1][1])]
        found.sort(key=lambda each: (len(each.moves), each.board.theirs[BAR - 1]))
        return {each.moves[-1][1]: each for each in reversed(found)}


def typed_play(board: Board, dice: Dice, text: str) -> Play:
    """The legal play that a text means."""
    if not (moves := parse_moves(text.replace("-", "/"))):
        raise MatchError("Type a play such as 13/8 24/21, bar/22 or 6/off(2).")
    try:
        meant = as_written(board, dice, moves).board
    except BgstudyError as error:
        raise MatchError(f"That cannot be played: {error}.") from None
    if play := next((each for each in legal_plays(board, dice) if each.board == meant), None):
        return play
    raise MatchError("That is not a legal play of {}-{}.".format(*dice))

"""The position on the Position tab's board."""

from dataclasses import replace
from typing import NamedTuple, Self

from bgstudy.analysis.choices import Role
from bgstudy.analysis.evaluation import Evaluation, Source
from bgstudy.errors import DamageError
from bgstudy.formats.positions.evaluation_json import evaluation_from_json, evaluation_to_json
from bgstudy.formats.positions.state import read_dice
from bgstudy.formats.stored import Json, Stored
from bgstudy.game.board import BAR, Board, checkers_on
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side

_TWO_ROLLS = Board(checkers_on(4, 2), checkers_on(4, 2))


class BoardSetup(NamedTuple):
    """The checkers from your seat, whose turn it is, and the analysis that was last pasted.

    `evaluation` outlives its position, and counts again if that position comes back. `role` is the player
    whose decision the user came to see. The taker's means that the double has been offered.
    """

    board: Board = _TWO_ROLLS
    on_roll: Side = Side.ME
    dice: tuple[int, int] | None = None
    evaluation: Evaluation | None = None
    role: Role | None = None

    def position(self, scoreboard: Scoreboard) -> Position:
        """This board at your scoreboard, both turned to the side of the player on roll."""
        position = Position(self.board, scoreboard, self.dice)
        if self.on_roll is Side.OPPONENT:
            position = Position(
                self.board.flipped(), scoreboard.flipped(), self.dice, top_on_roll=True
            )
        if self.role is Role.TAKER and not position.why_no_cube:
            return replace(position, doubled=True)
        return position

    def flipped(self) -> Self:
        return self._replace(board=self.board.flipped(), on_roll=self.on_roll.other)

    def to_json(self) -> Json:
        return {
            "mine": self.board.mine,
            "theirs": self.board.theirs,
            "on_roll": self.on_roll,
            "dice": self.dice,
            "pasted": evaluation_to_json(self.evaluation) if self.evaluation else None,
            "source": self.evaluation.source if self.evaluation else Source.PASTED,
            "role": self.role,
        }

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        mine, theirs = (stored.items(whose, int, [BAR]) for whose in ("mine", "theirs"))
        if min(mine + theirs) < 0:
            raise DamageError("a point has fewer than no checkers")
        return cls(
            Board(mine, theirs),
            stored.one_of("on_roll", Side),
            read_dice(*stored.items("dice", int, [2])) if stored.has("dice") else None,
            evaluation_from_json(stored.part("pasted"), stored.one_of("source", Source))
            if stored.has("pasted")
            else None,
            stored.one_of("role", [*Role, None]),
        )

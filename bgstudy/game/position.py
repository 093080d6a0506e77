"""A board with its score and cube."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from bgstudy.errors import PositionError
from bgstudy.game.board import Board
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table


@dataclass(frozen=True)
class Position:
    """A position is seen by the player on roll, who is "me" in the board and on the scoreboard.

    The last three fields change no figure. They are kept so that an id can be written back.
    """

    board: Board
    scoreboard: Scoreboard
    dice: tuple[int, int] | None = None
    doubled: bool = False
    beavers: bool = False
    top_on_roll: bool = False

    @property
    def key(self) -> Hashable:
        """This is equal for two positions that play alike, whatever the match length."""
        scoreboard = self.scoreboard
        stakes = scoreboard.score, scoreboard.money, self.jacoby
        return self.board, stakes, scoreboard.cube, scoreboard.owner, self.dice

    @property
    def jacoby(self) -> bool:
        """Whether gammons do not count until somebody doubles."""
        scoreboard = self.scoreboard
        return scoreboard.money and scoreboard.jacoby and scoreboard.owner is None

    @property
    def for_money(self) -> "Position":
        """The same board and cube in a money game, with no Jacoby rule."""
        cube, owner = self.scoreboard.cube, self.scoreboard.owner
        return replace(self, scoreboard=Scoreboard(cube=cube, owner=owner, money=True))

    def stakes(self, table: Table) -> Stakes:
        return Stakes(self.scoreboard.score, table)

    def check_playable(self) -> None:
        if self.scoreboard.finished:
            raise PositionError(f"At {self.scoreboard} the match is over.")
        if self.board.game_over:
            raise PositionError("One side has no checkers on the board, so the game is over.")

    @property
    def why_no_cube(self) -> str | None:
        """Why the player on roll has no cube decision, or None if there is one."""
        scoreboard = self.scoreboard
        if self.dice:
            return "The dice have been rolled, so this is a checker play, not a cube decision."
        if scoreboard.crawford:
            return "Nobody may double in the Crawford game."
        if scoreboard.owner is Side.OPPONENT:
            return "The other player owns the cube."
        if scoreboard.score and scoreboard.score.me <= scoreboard.cube:
            return f"The player on roll needs only {scoreboard.score.me}, so the cube is dead."
        return None

"""What a match file says, in the same terms for every format, before any of it is checked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.game.board import Board
from bgstudy.game.game import CubeChoice
from bgstudy.game.plays import Move
from bgstudy.game.position import Position
from bgstudy.record.match import Seat

# A file's figures, which become an evaluation once the replay has found their position.
StoredFigures = Callable[[Position], Evaluation]


class Roll(NamedTuple):
    """`moves` is None where the file does not show the play. `figures` are for not doubling first.

    It is `passed_over` if the file's own analysis saw no cube decision before this roll.
    """

    seat: Seat
    dice: tuple[int, int]
    moves: tuple[Move, ...] | None
    figures: StoredFigures | None = None
    passed_over: bool = False


class CubeAction(NamedTuple):
    """A double that answers a double is a beaver. `value` is the new cube, if the file gives it."""

    seat: Seat
    choice: CubeChoice
    value: int | None = None
    figures: StoredFigures | None = None


class SetBoard(NamedTuple):
    """The checkers from here on, as the left player sees them."""

    board: Board


class SetCube(NamedTuple):
    value: int
    owner: Seat | None


class Unreadable(NamedTuple):
    """Something that ends the replay. `why` completes "The game stops because"."""

    why: str


Event = Roll | CubeAction | SetBoard | SetCube | Unreadable


@dataclass
class GameTranscript:
    """`number` is the file's own, and `crawford` is None where the file does not mark that game."""

    number: int
    score: tuple[int, int]
    crawford: bool | None = None
    events: list[Event] = field(default_factory=list)
    winner: Seat | None = None
    points: int = 0


@dataclass
class Transcript:
    """`jacoby` is None where the file does not say, and `cube_limit` where there is no limit."""

    length: int
    players: tuple[str, str] = ("", "")
    played: date | None = None
    crawford_rule: bool = True
    jacoby: bool | None = None
    beavers: bool = False
    cube_limit: int | None = None
    games: list[GameTranscript] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

"""What a match file says, in the same terms for every format, before any of it is checked."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.game.board import Board
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.plays import Move
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side

# A file's figures, which become an evaluation once the replay has found their position.
StoredFigures = Callable[[Position], Evaluation]


class Seat(StrEnum):
    """One of a match's two players, who are named for their columns in a text match."""

    LEFT = "left"
    RIGHT = "right"

    @property
    def other(self) -> "Seat":
        return Seat.RIGHT if self is Seat.LEFT else Seat.LEFT

    @property
    def column(self) -> int:
        """This player's place in a pair of names or of scores."""
        return 0 if self is Seat.LEFT else 1

    @property
    def side(self) -> Side:
        """A game is replayed from the left player's side."""
        return Side.ME if self is Seat.LEFT else Side.OPPONENT

    @classmethod
    def of(cls, side: Side) -> "Seat":
        return cls.LEFT if side is Side.ME else cls.RIGHT


class Roll(NamedTuple):
    """A roll and its play. `moves` is None where the file does not show the play.

    `figures` are for not doubling first. The roll is `passed_over` if the file's own analysis saw no
    cube decision before it. `ranking` has the file's figures for the ways to play it.
    """

    seat: Seat
    dice: tuple[int, int]
    moves: tuple[Move, ...] | None
    figures: StoredFigures | None = None
    passed_over: bool = False
    ranking: StoredFigures | None = None


class CubeAction(NamedTuple):
    """A double, a take or a pass. `value` is the new cube, if the file gives it."""

    seat: Seat
    choice: CubeChoice
    value: int | None = None
    figures: StoredFigures | None = None


class SetBoard(NamedTuple):
    """The checkers from here on, as the left player sees them."""

    board: Board


class SetCube(NamedTuple):
    """The cube from here on."""

    value: int
    owner: Seat | None


class Unreadable(NamedTuple):
    """Something that ends the replay. `why` completes "The game stops because"."""

    why: str


Event = Roll | CubeAction | SetBoard | SetCube | Unreadable


@dataclass
class GameTranscript:
    """One game as its file has it. `crawford` is None where the file does not mark that game."""

    number: int
    score: tuple[int, int]
    crawford: bool | None = None
    events: list[Event] = field(default_factory=list)
    winner: Seat | None = None
    points: int = 0


@dataclass
class Transcript:
    """A match as its file has it. `jacoby` is None where the file does not say."""

    length: int
    players: tuple[str, str] = ("", "")
    played: date | None = None
    crawford_rule: bool = True
    jacoby: bool | None = None
    beavers: bool = False
    cube_limit: int | None = None
    games: list[GameTranscript] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def without_figures(self) -> "Transcript":
        """What happened, and no more. The figures are kept with the turns that they are for."""

        def bare(event: Event) -> Event:
            if isinstance(event, Roll):
                return Roll(event.seat, event.dice, event.moves)
            return event._replace(figures=None) if isinstance(event, CubeAction) else event

        games = [replace(game, events=list(map(bare, game.events))) for game in self.games]
        return replace(self, games=games)

    def mirrored(self) -> "Transcript":
        """The same match, with the players in each other's columns."""

        def across(event: Event) -> Event:
            if isinstance(event, SetBoard):
                return SetBoard(event.board.flipped())
            if isinstance(event, SetCube):
                return SetCube(event.value, event.owner and event.owner.other)
            return event if isinstance(event, Unreadable) else event._replace(seat=event.seat.other)

        games = [
            replace(
                game,
                score=game.score[::-1],
                events=list(map(across, game.events)),
                winner=game.winner and game.winner.other,
            )
            for game in self.games
        ]
        return replace(self, players=self.players[::-1], games=games)

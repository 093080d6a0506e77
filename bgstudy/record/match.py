"""A match that has been played, with every turn at which the cube could be turned."""

from datetime import date
from typing import NamedTuple

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.plays import Play
from bgstudy.game.position import Position
from bgstudy.record.transcript import Seat, Transcript

SHALLOW_NOTE = (
    "That analysis is shallow, so its verdicts are rough. To have the engine review this match, "
    "export it as text and open that."
)


class Turn(NamedTuple):
    """A moment at which the player in `seat` doubled, or could have. Games count from 1.

    `evaluation` is there once the turn has been judged. `for_money` is that of the same board and cube
    in a money game, which is worked out for an error in a match. A turn is `passed_over` if the file's
    own analysis saw no decision in it, or if it could not be judged, for the reason in `problem`.
    A double was `turned_back` once if it was beavered, and twice if the beaver was raccooned.
    """

    game: int
    seat: Seat
    position: Position
    doubled: bool = False
    reply: CubeChoice | None = None
    evaluation: Evaluation | None = None
    for_money: Evaluation | None = None
    passed_over: bool = False
    problem: str = ""
    turned_back: int = 0


class PlayTurn(NamedTuple):
    """A roll that was played. `number` counts the game's rolls from 0, and the position has the dice.

    `evaluation` ranks the plays, once they have been judged.
    """

    game: int
    number: int
    seat: Seat
    position: Position
    played: Play
    evaluation: Evaluation | None = None


class GameRecord(NamedTuple):
    """One game of a match, by its result and its dice.

    `score` is that before the game, and `points` are no more than the winner needed. `rolls` has two
    digits for each roll, the higher first.
    """

    score: tuple[int, int]
    crawford: bool
    winner: Seat | None
    points: int
    rolls: str

    @property
    def score_after(self) -> tuple[int, int]:
        left, right = (
            self.score[seat.column] + self.points * (self.winner is seat) for seat in Seat
        )
        return left, right


class Match(NamedTuple):
    """A match that has been replayed. A `length` of 0 is a money session.

    `notes` are sentences for the player to read. `analysis_note` says whose analysis came with the file,
    and is empty if none did. A match that an earlier version kept has no `transcript`.
    """

    length: int
    players: tuple[str, str]
    played: date | None
    games: tuple[GameRecord, ...]
    turns: tuple[Turn, ...]
    notes: tuple[str, ...]
    analysis_note: str = ""
    transcript: Transcript | None = None
    plays: tuple[PlayTurn, ...] = ()

    def name(self, seat: Seat) -> str:
        return shown_name(self.players[seat.column])

    @property
    def final_score(self) -> tuple[int, int]:
        return self.games[-1].score_after

    @property
    def all_notes(self) -> tuple[str, ...]:
        return (self.analysis_note, *self.notes) if self.analysis_note else self.notes

    def without_analysis(self) -> "Match":
        plays = tuple(play._replace(evaluation=None) for play in self.plays)
        return self.without_cube_analysis()._replace(plays=plays)

    def without_cube_analysis(self) -> "Match":
        turns = tuple(turn._replace(evaluation=None, passed_over=False) for turn in self.turns)
        return self._replace(turns=turns, analysis_note="")


def shown_name(name: str) -> str:
    return name or "(no name)"

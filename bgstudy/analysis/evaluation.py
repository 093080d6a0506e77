"""What a position is worth, in the one form that the solver, the engine, a text and a file all give."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.game.board import Checkers
from bgstudy.game.plays import Dice, Play, ways_to_roll
from bgstudy.game.position import Position

TIE = 5e-7  # values this close are equal: a large bear-off is solved in single precision


class Source(StrEnum):
    """Where an evaluation came from."""

    PASTED = "pasted"
    FILE = "file"  # stored in the file of a match or a position
    EXACT = "exact"
    ENGINE = "engine"


class Action(StrEnum):
    """The right play with the cube, for both players."""

    NO_DOUBLE = "No double"
    TAKE = "Double, take"
    PASS = "Double, pass"
    TOO_GOOD = "Too good"


class Chances(NamedTuple):
    """How the game ends for the player on roll, in shares of all games.

    As engines print them, gammons are inside wins, and backgammons inside gammons.
    """

    wins: float
    gammons: float = 0.0
    backgammons: float = 0.0
    gammons_lost: float = 0.0
    backgammons_lost: float = 0.0

    @classmethod
    def within_range(cls, shares: Iterable[float]) -> "Chances":
        """A program's rounding can leave a share just outside 0 to 1."""
        return cls(*(min(1.0, max(0.0, share)) for share in shares))

    def flipped(self) -> "Chances":
        return Chances(1 - self.wins, *self[3:], *self[1:3])

    @property
    def rates(self) -> Gammons:
        def share(chances: Chances) -> Rates:  # rounding can leave a part above its whole
            gammons = min(chances.gammons, chances.wins)
            return Rates.from_games(chances.wins, gammons, min(chances.backgammons, gammons))

        return Gammons(share(self), share(self.flipped()))


class Values(NamedTuple):
    """What each cube action is worth to the mover. With no decision there is only `no_double`."""

    no_double: float
    double_take: float | None = None
    double_pass: float | None = None

    @property
    def takes(self) -> bool | None:
        if self.double_take is None or self.double_pass is None:
            return None
        return self.double_take <= self.double_pass + TIE

    @property
    def doubling(self) -> float | None:
        """What a double is worth against the right reply."""
        return self.double_take if self.takes else self.double_pass

    @property
    def action(self) -> Action | None:
        if self.doubling is None or self.double_pass is None:
            return None
        if self.no_double > self.double_pass + TIE:
            return Action.TOO_GOOD
        if not self.takes:  # even where waiting would be worth just as much
            return Action.PASS
        return Action.TAKE if self.doubling > self.no_double + TIE else Action.NO_DOUBLE


class RollLine(NamedTuple):
    """One roll of a bear-off, played best. `reply` is what the opponent then does with the cube."""

    dice: tuple[int, int]
    ways: int
    leaves: Checkers
    reply: Action | None
    opponent_wins: float
    value: float


class Exchange(NamedTuple):
    """The mover's roll and the reply, with what the mover is then worth, as normalised equities.

    `waited` is with no double now, and `doubled` after a double and a take now.
    """

    roll: tuple[int, int]
    reply: tuple[int, int]
    waited: float
    doubled: float

    @property
    def ways(self) -> int:
        """How many of the 36 × 36 exchanges this one stands for."""
        return ways_to_roll(self.roll) * ways_to_roll(self.reply)

    @property
    def loses_market(self) -> bool:
        """Whether a double after it would be passed."""
        return self.doubled > 1


class RankedPlay(NamedTuple):
    """One way to play the dice, with the mover's normalised equity and chances after it."""

    play: Play
    equity: float
    chances: Chances | None
    plies: int | None


class BestPlay(NamedTuple):
    """One roll with its best play, and the mover's chances after it."""

    dice: Dice
    play: Play
    chances: Chances


@dataclass(frozen=True)
class Evaluation:
    """One program's figures for the player on roll. Any of them may be missing.

    `equities` are normalised, so that double/pass is +1, unless they are `as_mwc`. With `from_pass`
    as well, they are distances from the value of a pass. `cashing` is the program's own match-winning
    chances after a pass, where it prints them. `plays` are for a position with dice, the best first.
    A look ahead at a cube decision adds its `exchanges`, and the `best_plays` of its 21 rolls.
    """

    position: Position
    source: Source = Source.PASTED
    program: str = ""
    plies: int | None = None
    chances: Chances | None = None
    equities: Values | None = None
    as_mwc: bool = False
    from_pass: bool = False
    table_name: str = ""
    cashing: float | None = None
    notes: tuple[str, ...] = ()
    plays: tuple[RankedPlay, ...] = ()
    rolls: tuple[RollLine, ...] = ()
    exchanges: tuple[Exchange, ...] = ()
    best_plays: tuple[BestPlay, ...] = ()

    @property
    def by(self) -> str:
        """Who made it, and how deep."""
        if self.plies is None:
            return self.program
        return f"{self.program} at {self.plies} {'ply' if self.plies == 1 else 'plies'}"

    @property
    def is_anothers(self) -> bool:
        """Whether another program made it, so that it could not be made again here."""
        return self.source in (Source.PASTED, Source.FILE) and bool(self.program or self.notes)

    @property
    def no_double(self) -> float:
        assert self.equities is not None  # ask this only of a cube decision that has been judged
        return self.equities.no_double

    @property
    def double_take(self) -> float:
        assert self.equities is not None and self.equities.double_take is not None
        return self.equities.double_take

    @property
    def gain_by_doubling(self) -> float:
        """What a double gains against the right reply. It is negative where a double is wrong."""
        return min(self.double_take, 1) - self.no_double

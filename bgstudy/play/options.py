"""How the user likes to play a practice match."""

from enum import StrEnum
from typing import NamedTuple

LENGTHS = range(1, 26)  # the engine's table goes no further


class Opponent(StrEnum):
    """Who has the other side of the cube. The engine moves the checkers for either."""

    CLUB_PLAYER = "club player"
    ENGINE = "engine"


class Pace(StrEnum):
    """How quickly the engine's plays follow each other."""

    SLOW = "slow"
    STEADY = "steady"
    BRISK = "brisk"
    FAST = "fast"

    @property
    def seconds(self) -> float:
        """The time for which each play is shown."""
        return {Pace.SLOW: 3.0, Pace.STEADY: 2.0, Pace.BRISK: 1.2, Pace.FAST: 0.6}[self]


class PlayOptions(NamedTuple):
    """The user's choices on the Play tab. With no `tutor`, nothing is said until the match ends."""

    length: int = 7
    opponent: Opponent = Opponent.CLUB_PLAYER
    pace: Pace = Pace.BRISK
    tutor: bool = True
    own_checkers: bool = False
    pips: bool = True
    briefing: bool = True

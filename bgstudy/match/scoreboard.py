"""The scoreboard: points won, the Crawford rule and the cube."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bgstudy.errors import CubeError, ScoreError
from bgstudy.match.score import Phase, Score

LONGEST_MATCH = 999
HIGHEST_CUBE = 2**15


class Side(StrEnum):
    ME = "me"
    OPPONENT = "opponent"

    @property
    def other(self) -> "Side":
        return Side.OPPONENT if self is Side.ME else Side.ME


def check_cube(cube: int, highest: int = HIGHEST_CUBE) -> None:
    if cube < 1 or cube & (cube - 1):
        raise CubeError(f"A cube of {cube} is not a power of two: use 1, 2, 4, 8 and so on.")
    if cube > highest:
        raise CubeError(f"The cube goes no higher than {HIGHEST_CUBE}.")


@dataclass(frozen=True)
class Scoreboard:
    """A match in progress, or a money game with the match set aside."""

    length: int = 5
    mine: int = 0
    theirs: int = 0
    post_crawford: bool = False
    cube: int = 1
    owner: Side | None = None
    money: bool = False
    jacoby: bool = False

    def __post_init__(self) -> None:
        check_cube(self.cube)
        low, high = sorted((self.mine, self.theirs))
        if not 1 <= self.length <= LONGEST_MATCH:
            raise ScoreError(f"A match is from 1 to {LONGEST_MATCH} points, not {self.length}.")
        if low < 0:
            raise ScoreError("A player cannot have fewer than 0 points.")
        if high > self.length or low == self.length:
            raise ScoreError(f"{self} is impossible: the match ends at {self.length}.")
        if self.post_crawford and high != self.length - 1:
            raise ScoreError(f"{self} cannot be post-Crawford: nobody is 1-away.")
        if self.post_crawford and low == 0 and self.length > 1:
            raise ScoreError(
                f"{self} cannot be post-Crawford: a trailer with 0 points has not won "
                "the Crawford game."
            )

    def __str__(self) -> str:
        return f"{self.mine}-{self.theirs} to {self.length}"

    def points(self, side: Side) -> int:
        return self.mine if side is Side.ME else self.theirs

    def away(self, side: Side) -> int:
        return self.length - self.points(side)

    @property
    def finished(self) -> bool:
        return not self.money and self.length in (self.mine, self.theirs)

    @property
    def score(self) -> Score | None:
        """My points away and my opponent's; None for money or once the match is over."""
        if self.money or self.finished:
            return None
        return Score(self.away(Side.ME), self.away(Side.OPPONENT), self.post_crawford)

    @property
    def crawford(self) -> bool:
        score = self.score
        return score is not None and score.phase is Phase.CRAWFORD and not score.double_match_point

    def same_score(self, other: "Scoreboard") -> bool:
        """Whether both are at the same points away, or both for money. The cube may differ."""
        return (self.score, self.money) == (other.score, other.money)

    def in_play(self) -> "Scoreboard":
        """As the game is played. The cube setting outlives a Crawford game, which ignores it."""
        return replace(self, cube=1, owner=None) if self.crawford else self

    def at(self, score: Score) -> "Scoreboard":
        """Show `score`, in this match if it can happen there, else the shortest odd one."""
        shortest = score.trailer_needs + (score.post_crawford and not score.double_match_point)
        length = self.length if self.length >= shortest else shortest | 1
        return replace(
            self,
            length=length,
            mine=length - score.me,
            theirs=length - score.opponent,
            post_crawford=score.post_crawford,
            money=False,
        )

    def with_points(self, side: Side, points: int) -> "Scoreboard":
        """Change one player's points. A point won in the Crawford game ends it."""
        mine, theirs = (points, self.theirs) if side is Side.ME else (self.mine, points)
        played_on = self.away(side.other) == 1 and points > self.points(side)
        return self._changed(self.length, mine, theirs, self.post_crawford or played_on)

    def with_length(self, length: int) -> "Scoreboard":
        return self._changed(length, self.mine, self.theirs, self.post_crawford)

    def _changed(self, length: int, mine: int, theirs: int, past_crawford: bool) -> "Scoreboard":
        post = past_crawford and max(mine, theirs) == length - 1 and min(mine, theirs) > 0
        return replace(
            self, length=length, mine=mine, theirs=theirs, post_crawford=post, money=False
        )

    def with_cube(self, cube: int, doubler: Side = Side.OPPONENT) -> "Scoreboard":
        """Turn the cube. One that leaves the centre goes to `doubler`, who may turn it again."""
        return replace(self, cube=cube, owner=None if cube == 1 else self.owner or doubler)

    def flipped(self) -> "Scoreboard":
        owner = self.owner.other if self.owner else None
        return replace(self, mine=self.theirs, theirs=self.mine, owner=owner)

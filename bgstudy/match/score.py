"""A score in points away."""

from dataclasses import dataclass
from enum import StrEnum

from bgstudy.errors import ScoreError


class Phase(StrEnum):
    NORMAL = "normal"
    CRAWFORD = "crawford"
    POST_CRAWFORD = "post-crawford"


@dataclass(frozen=True, slots=True)
class Score:
    """The points that I and my opponent still need.

    With a player 1-away it is the Crawford game, unless `post_crawford` is set.
    """

    me: int
    opponent: int
    post_crawford: bool = False

    def __post_init__(self) -> None:
        if self.leader_needs < 1:
            raise ScoreError("A player who needs no points has won: the match is over.")
        if self.post_crawford and self.leader_needs > 1:
            raise ScoreError(
                f"{self.me}a{self.opponent}a cannot be post-Crawford: nobody is 1-away."
            )

    @property
    def leader_needs(self) -> int:
        return min(self.me, self.opponent)

    @property
    def trailer_needs(self) -> int:
        return max(self.me, self.opponent)

    @property
    def lead(self) -> int:
        """How many points I am ahead; negative when I trail."""
        return self.opponent - self.me

    @property
    def phase(self) -> Phase:
        if self.leader_needs > 1:
            return Phase.NORMAL
        return Phase.POST_CRAWFORD if self.post_crawford else Phase.CRAWFORD

    @property
    def double_match_point(self) -> bool:
        return self.trailer_needs == 1

    def flipped(self) -> "Score":
        return Score(self.opponent, self.me, self.post_crawford)

    def after(self, points: int) -> "Score | None":
        """The score once I win `points` (lose, if negative), or None if that ends the match."""
        me, opponent = self.me - max(points, 0), self.opponent + min(points, 0)
        if me < 1 or opponent < 1:
            return None
        return Score(me, opponent, post_crawford=self.leader_needs == 1)

    @property
    def _suffix(self) -> str:
        if self.phase is Phase.NORMAL or self.double_match_point:
            return ""
        return " post-Crawford" if self.post_crawford else " Crawford"

    @property
    def in_words(self) -> str:
        return f"{self.me}-away {self.opponent}-away{self._suffix}"

    def __str__(self) -> str:
        return f"{self.me}a{self.opponent}a{self._suffix}"

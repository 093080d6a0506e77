"""Where the checkers stand."""

from dataclasses import dataclass

from bgstudy.errors import PositionError
from bgstudy.match.scoreboard import Side

CHECKERS = 15
HOME = 6
BAR = 25

Checkers = tuple[int, ...]


def checkers_on(*points: int) -> Checkers:
    """One side's checkers, from a point for each."""
    return tuple(points.count(point) for point in range(1, BAR + 1))


def listed(checkers: Checkers) -> str:
    """Each checker's point, highest first: `6 4 4`."""
    points = [point for point, count in enumerate(checkers, 1) for _ in range(count)]
    return " ".join(map(str, reversed(points)))


def _furthest_back(checkers: Checkers) -> int:
    return max((point for point, count in enumerate(checkers, 1) if count), default=0)


@dataclass(frozen=True)
class Board:
    """Each side's checkers on its own points 1 to 24, and then on the bar. The rest are off."""

    mine: Checkers
    theirs: Checkers

    def __post_init__(self) -> None:
        for checkers in (self.mine, self.theirs):
            if sum(checkers) > CHECKERS:
                raise PositionError(f"One side has {sum(checkers)} checkers, and 15 is the most.")
        for point in range(1, BAR):
            if self.mine[point - 1] and self.theirs[BAR - point - 1]:
                raise PositionError(f"Both sides have checkers on the {point}-point.")

    def of(self, side: Side) -> Checkers:
        return self.mine if side is Side.ME else self.theirs

    def pips(self, side: Side) -> int:
        return sum(point * count for point, count in enumerate(self.of(side), 1))

    def off(self, side: Side) -> int:
        return CHECKERS - sum(self.of(side))

    @property
    def game_over(self) -> bool:
        return not (any(self.mine) and any(self.theirs))

    @property
    def bearoff(self) -> bool:
        return not any(self.mine[HOME:] + self.theirs[HOME:])

    @property
    def contact(self) -> bool:
        """Whether the two sides have yet to pass each other."""
        return _furthest_back(self.mine) + _furthest_back(self.theirs) > BAR

    def flipped(self) -> "Board":
        return Board(self.theirs, self.mine)

    def changed(self, side: Side, point: int, by: int) -> "Board":
        """With checkers added to or taken from one of `side`'s own points."""
        checkers = list(self.of(side))
        checkers[point - 1] = max(0, checkers[point - 1] + by)
        if side is Side.ME:
            return Board(tuple(checkers), self.theirs)
        return Board(self.mine, tuple(checkers))


_OPENING = checkers_on(24, 24, 13, 13, 13, 13, 13, 8, 8, 8, 6, 6, 6, 6, 6)
OPENING = Board(_OPENING, _OPENING)
EMPTY = Board(checkers_on(), checkers_on())

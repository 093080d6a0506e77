"""What can be counted on a board. Points are in each player's own numbering."""

from collections.abc import Callable
from typing import NamedTuple

from bgstudy.game.board import BAR, CHECKERS, HOME, Board, Checkers
from bgstudy.game.plays import ROLLS, Dice, legal_plays, ways_to_roll
from bgstudy.match.scoreboard import Side

ZONE, THEIR_BAR_POINT, FULL_PRIME = 11, 18, 6


class Army(NamedTuple):
    """One player's checkers, with the opponent's that they face. A point is held by two or more."""

    own: Checkers
    other: Checkers
    side: Side

    @classmethod
    def of(cls, board: Board, side: Side) -> "Army":
        return cls(board.of(side), board.of(side.other), side)

    @property
    def opponent(self) -> "Army":
        return Army(self.other, self.own, self.side.other)

    @property
    def board(self) -> Board:
        return Board(*(self[:2] if self.side is Side.ME else self.opponent[:2]))

    def on(self, low: int, high: int | None = None) -> int:
        """The checkers on one point, or on all from `low` to `high`. The bar is 25."""
        return sum(self.own[low - 1 : high or low])

    def occupied(self, low: int, high: int) -> list[int]:
        return [point for point in range(low, high + 1) if self.own[point - 1]]

    def held(self, low: int = 1, high: int = BAR - 1) -> list[int]:
        return [point for point in range(low, high + 1) if self.own[point - 1] >= 2]

    @property
    def pips(self) -> int:
        return sum(point * checkers for point, checkers in enumerate(self.own, 1))

    @property
    def zone(self) -> int:
        """The checkers that are near enough to join an attack in the home board."""
        return self.on(1, ZONE)

    @property
    def home_points(self) -> int:
        return len(self.held(1, HOME))

    @property
    def crashed(self) -> bool:
        """Whether the high points are gone, and half of the checkers lie on the three lowest."""
        gone = self.on(HOME) < 2 and (self.on(HOME - 1) < 2 or self.home_points <= 3)
        return gone and self.on(1, 3) >= 7 and sum(self.own) == CHECKERS

    @property
    def on_bar(self) -> int:
        return self.own[-1]

    @property
    def back(self) -> int:
        """The checkers in the opponent's home board or on the bar."""
        return self.on(BAR - HOME, BAR)

    @property
    def anchors(self) -> list[int]:
        return self.held(THEIR_BAR_POINT)

    @property
    def has_high_anchor(self) -> bool:
        """The opponent's 4-point, or a higher one."""
        return min(self.anchors, default=BAR) <= BAR - 4

    @property
    def last_enemy(self) -> int:
        """The point of the opponent's rearmost checker, which is 0 on the bar."""
        return BAR - max(self.opponent.occupied(1, BAR), default=0)

    @property
    def blots(self) -> list[int]:
        """The single checkers that an opposing checker has still to pass."""
        return [point for point in range(self.last_enemy + 1, BAR) if self.own[point - 1] == 1]

    @property
    def runs(self) -> list[range]:
        """Each unbroken run of held points."""
        found: list[range] = []
        for point in self.held():
            start = found.pop().start if found and found[-1].stop == point else point
            found.append(range(start, point + 1))
        return found

    @property
    def prime(self) -> int:
        return max(map(len, self.runs), default=0)

    def behind(self, point: int) -> int:
        """The opponent's checkers that have still to pass this point."""
        return self.opponent.on(BAR - point + 1, BAR)

    @property
    def blockade(self) -> list[int]:
        """The most points held of any six in a row, in front of an opposing checker that is back."""
        first = self.last_enemy + 1
        sixes = (self.held(low, low + FULL_PRIME - 1) for low in range(first, HOME + 2))
        return max(sixes, key=lambda held: (len(held), held and held[0] - held[-1]), default=[])

    @property
    def blocks(self) -> bool:
        """Whether the blockade is four points of five, or better."""
        held = self.blockade
        return len(held) >= 5 or (len(held) == 4 and held[-1] - held[0] <= 4)


def rolls_that(board: Board, can: Callable[[Board], bool]) -> int:
    """How many rolls of 36 give the player on roll a legal play that leaves such a board."""
    return sum(
        ways_to_roll(dice)
        for dice in ROLLS
        if any(can(play.board) for play in legal_plays(board, dice))
    )


def hits(board: Board) -> dict[Dice, set[int]]:
    """For each roll, the opponent's own points on which the player on roll can hit."""
    blots = Army.of(board, Side.OPPONENT).blots
    return {
        dice: {
            blot
            for play in (legal_plays(board, dice) if blots else ())
            for blot in blots
            if not play.board.theirs[blot - 1]
        }
        for dice in ROLLS
    }


def shots(board: Board) -> int:
    """The rolls of 36 with which the player on roll has a legal play that hits."""
    return sum(ways_to_roll(dice) for dice, blots in hits(board).items() if blots)

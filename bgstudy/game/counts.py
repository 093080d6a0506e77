"""Pip counts with their adjustments for wastage: Axel Reichert's Isight count, and Tom Keith's."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from bgstudy.game.board import HOME, Checkers

_GAPS = (4, 5, 6)


class Adjustment(NamedTuple):
    """`pips` is given one side's checkers and then the other's. Its `key` is stored in cards' ids."""

    key: str
    name: str
    rule: str
    pips: Callable[[Checkers, Checkers], int]


def _stacked(point: int, beyond: int, each: int = 1) -> Callable[[Checkers, Checkers], int]:
    return lambda mine, _: each * max(0, mine[point - 1] - beyond)


def _crossovers(checkers: Checkers) -> int:
    return sum(index // HOME * count for index, count in enumerate(checkers))


_THREE_POINT = Adjustment("three", "3-point", "1 for each beyond three", _stacked(3, 3))
ISIGHT = (
    Adjustment("ace", "Ace point", "2 for each beyond two", _stacked(1, 2, each=2)),
    Adjustment("two", "2-point", "1 for each beyond two", _stacked(2, 2)),
    _THREE_POINT,
    Adjustment(
        "gaps",
        "Gaps",
        "1 for each empty 4-, 5- or 6-point that the other side fills",
        lambda mine, theirs: sum(not mine[point - 1] and theirs[point - 1] > 0 for point in _GAPS),
    ),
    Adjustment(
        "checkers",
        "Extra checkers",
        "1 for each more than the other side",
        lambda mine, theirs: max(0, sum(mine) - sum(theirs)),
    ),
    Adjustment(
        "crossovers",
        "Extra crossovers",
        "1 for each more than the other side",
        lambda mine, theirs: max(0, _crossovers(mine) - _crossovers(theirs)),
    ),
)
KEITH = (
    Adjustment("ace", "Ace point", "2 for each beyond one", _stacked(1, 1, each=2)),
    Adjustment("two", "2-point", "1 for each beyond one", _stacked(2, 1)),
    _THREE_POINT,
    Adjustment(
        "gaps",
        "Gaps",
        "1 for each empty 4-, 5- or 6-point",
        lambda mine, _: sum(not mine[p - 1] for p in _GAPS),
    ),
)


class Count(NamedTuple):
    pips: int
    added: Mapping[Adjustment, int]

    @classmethod
    def of(
        cls, mine: Checkers, theirs: Checkers, method: tuple[Adjustment, ...] = ISIGHT
    ) -> "Count":
        pips = sum(point * count for point, count in enumerate(mine, 1))
        return cls(pips, {adjustment: adjustment.pips(mine, theirs) for adjustment in method})

    @property
    def total(self) -> int:
        return self.pips + sum(self.added.values())

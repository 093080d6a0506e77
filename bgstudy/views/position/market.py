"""Market losers: the next exchanges after which a double would be passed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bgstudy.figures import number, percent
from bgstudy.position.analysis import Exchange, ways_to_roll
from bgstudy.position.engine import NAME

EXCHANGES = 36 * 36
Dice = tuple[int, int]


class Market(NamedTuple):
    """The exchanges as a table, with the doubler's best rolls and the worst replies first.

    `risked` is what waiting gives up in the market losers, and `saved` what it keeps in the rest.
    Both are normalised equities, averaged over every exchange.
    """

    rolls: list[Dice]
    replies: list[Dice]
    exchanges: dict[tuple[Dice, Dice], Exchange]
    losers: int
    risked: float
    saved: float

    def losers_after(self, roll: Dice) -> int:
        """How many of the 36 replies to this roll leave a pass."""
        return sum(ways_to_roll(r) for r in self.replies if self.exchanges[roll, r].loses_market)

    @property
    def count_in_words(self) -> str:
        if not self.losers:
            return "None of the 1296 next exchanges loses the market."
        share = percent(self.losers / EXCHANGES, 0 if self.losers > 12 else 1)
        return f"Of the 1296 next exchanges, {self.losers} lose the market ({share})."

    @property
    def in_words(self) -> str:
        if not self.losers:
            return f"{self.count_in_words} The cube would still be taken next turn."
        if number(self.risked, 3).startswith(("−", "0.000")):
            return f"{self.count_in_words} Waiting gives up nothing in those, thanks to gammons."
        rest = "saves" if self.saved >= 0 else "gives up"
        return (
            f"{self.count_in_words} Waiting gives up {number(self.risked, 3)} of equity through "
            f"those, and {rest} {number(abs(self.saved), 3)} through the rest."
        )


def market(exchanges: Sequence[Exchange]) -> Market:
    def ranked(dice_of: Callable[[Exchange], Dice]) -> list[Dice]:
        worth: dict[Dice, tuple[float, float]] = {}
        for each in exchanges:
            weight = each.ways / ways_to_roll(dice_of(each))
            losers, equity = worth.get(dice_of(each), (0, 0))
            worth[dice_of(each)] = (
                losers + weight * each.loses_market,
                equity + weight * each.doubled,
            )
        return sorted(worth, key=lambda dice: worth[dice], reverse=True)

    def gain_by_doubling(in_losers: bool) -> float:
        chosen = (each for each in exchanges if each.loses_market == in_losers)
        return sum(each.ways * (each.doubled - each.waited) for each in chosen) / EXCHANGES

    return Market(
        ranked(lambda each: each.roll),
        ranked(lambda each: each.reply),
        {(each.roll, each.reply): each for each in exchanges},
        sum(each.ways for each in exchanges if each.loses_market),
        gain_by_doubling(in_losers=True),
        -gain_by_doubling(in_losers=False),
    )


KEY = (
    "The doubler's rolls run down the side, and the replies along the top. After a filled square, a "
    f"double would be passed. The figures are by {NAME}."
)

"""Market losers: the next exchanges after which a double would be passed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Action, Exchange, Source
from bgstudy.cube.sums import as_printed
from bgstudy.engine.sage import NAME
from bgstudy.figures import number, percent
from bgstudy.game.plays import ways_to_roll

EXCHANGES = 36 * 36
Dice = tuple[int, int]


class Market(NamedTuple):
    """The exchanges as a table, with the doubler's best rolls and the worst replies first.

    `risked` is what waiting gives up in the market losers, and `saved` what it keeps in the rest.
    Both are normalised equities, averaged over every exchange. `too_good` counts the market losers
    after which the doubler would play on.
    """

    rolls: list[Dice]
    replies: list[Dice]
    exchanges: dict[tuple[Dice, Dice], Exchange]
    losers: int
    too_good: int
    risked: float
    saved: float

    def losers_after(self, roll: Dice) -> int:
        """How many of the 36 replies to this roll leave a pass."""
        return sum(ways_to_roll(r) for r in self.replies if self.exchanges[roll, r].loses_market)

    @property
    def _share(self) -> str:
        return percent(
            self.losers / EXCHANGES, int(0 < min(self.losers, EXCHANGES - self.losers) <= 12)
        )

    @property
    def _weighed(self) -> str:
        """What waiting gives up and saves, where a double now would be taken."""
        risked, saved = number(self.risked, 3), number(abs(self.saved), 3)
        rest = f"{'saves' if self.saved >= 0 else 'gives up'} {saved}"
        if not self.losers:
            return f"None of the next exchanges loses the market, and waiting {rest} of equity."
        lost = (
            f"gives up {risked} of equity" if as_printed(self.risked, 3) > 0 else "gives up nothing"
        )
        if as_printed(self.risked, 3) <= 0 and self.too_good > self.losers / 2:
            lost += ", as most leave the doubler too good,"
        return (
            f"Of the next exchanges, {self._share} lose the market. Waiting {lost} through those, and "
            f"{rest} through the rest."
        )

    def _bears_out(self, analysis: Analysis) -> bool:
        """Whether these figures, which are the engine's, favour the action that the analysis does."""
        return (self.risked > self.saved) == (analysis.action is Action.TAKE)

    def as_a_reason(self, analysis: Analysis) -> str | None:
        """What the exchanges say for the verdict, unless they would argue against it."""
        if analysis.values and not analysis.values.takes:
            often = analysis.action is Action.TOO_GOOD and self.losers >= EXCHANGES / 2
            return (
                f"After {self._share} of the next exchanges it is still a pass." if often else None
            )
        return self._weighed if self._bears_out(analysis) else None

    def caption(self, analysis: Analysis) -> str:
        if analysis.values and analysis.values.takes is False:
            return (
                "The market is lost already, since a double now is a pass. After "
                f"{self._share} of the next exchanges it is still one."
            )
        favoured = "doubling" if self.risked > self.saved else "waiting"
        if analysis.action is None or self._bears_out(analysis):
            balance = as_printed(self.risked - self.saved, 3)
            return f"{self._weighed} On balance that favours {favoured if balance else 'neither'}."
        if analysis.source is Source.ENGINE or abs(self.risked - self.saved) < 0.0005:
            return f"{self._weighed} The two are too near for this count to tell them apart."
        return (
            f"{self._weighed} That favours {favoured}, but these figures are the engine's, and the "
            f"verdict is by {analysis.by}."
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
        sum(each.ways for each in exchanges if each.loses_market and each.waited > 1),
        gain_by_doubling(in_losers=True),
        -gain_by_doubling(in_losers=False),
    )


KEY = (
    "The doubler's rolls run down the side, and the replies along the top. After a filled square, a "
    f"double would be passed. The figures are by {NAME}."
)

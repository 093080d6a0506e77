"""Market losers: the next exchanges after which a double would be passed."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Action, Exchange, Source
from bgstudy.cube.sums import as_printed
from bgstudy.figures import count, number, percent
from bgstudy.game.plays import ROLLS, Dice, ways_to_roll

EXCHANGES = 36 * 36
USUAL_LOSERS = 10  # rolls of 36, which the doubling point allows for
_BAD = 0.25  # equity after a take, below that of the average roll


def moved_by_losers(point: float, cash: float, rolls: float) -> float:
    """The doubling point with so many market losers. Each 3 more widen its gap by a tenth."""
    return cash - (cash - point) * (1 + (rolls - USUAL_LOSERS) / 30)


class Group(Enum):
    """What a roll does to the doubler's cube."""

    LOSES_MARKET = "Mostly lose the market"
    ORDINARY = "Ordinary"
    BAD = "Bad"


class Market(NamedTuple):
    """The next exchanges, of which so many of the 1,296 are `losers`.

    `risked` is what waiting gives up in the market losers, and `saved` what it keeps in the rest.
    Both are normalised equities, averaged over every exchange. `too_good` counts the market losers
    after which the doubler would play on.
    """

    exchanges: Sequence[Exchange]
    losers: int
    too_good: int
    risked: float
    saved: float

    @property
    def rolls(self) -> int:
        """The market losers as so many rolls of 36."""
        return round(self.losers / 36)

    def losers_after(self, roll: Dice) -> int:
        """How many of the 36 replies to this roll leave a pass."""
        after = (each for each in self.exchanges if each.roll == roll)
        return sum(ways_to_roll(each.reply) for each in after if each.loses_market)

    def groups(self) -> dict[Group, list[Dice]]:
        """The rolls, the best first. One loses the market if it does so against half of the replies."""
        worth = dict.fromkeys(ROLLS, 0.0)
        for each in self.exchanges:
            worth[each.roll] += ways_to_roll(each.reply) * each.doubled / 36
        average = sum(ways_to_roll(roll) * worth[roll] for roll in ROLLS) / 36
        groups: dict[Group, list[Dice]] = {group: [] for group in Group}
        for roll in sorted(ROLLS, key=lambda roll: -worth[roll]):
            group = Group.BAD if worth[roll] <= average - _BAD else Group.ORDINARY
            groups[Group.LOSES_MARKET if self.losers_after(roll) >= 18 else group].append(roll)
        return {group: rolls for group, rolls in groups.items() if rolls}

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
        as_rolls = f", which is like {count(self.rolls, 'roll')} of 36" if self.rolls else ""
        return (
            f"Of the next exchanges, {self._share} lose the market{as_rolls}. Waiting {lost} through "
            f"those, and {rest} through the rest."
        )

    def _bears_out(self, analysis: Analysis) -> bool:
        """Whether these figures, which are the engine's, favour the action that the analysis does."""
        return (self.risked > self.saved) == (analysis.action is Action.TAKE)

    def why_early_or_late(
        self, point: float, cash: float, wins: float, verdict: Action, decimals: int
    ) -> str | None:
        """Where the doubling point gets the action wrong, and the count of market losers puts it right."""
        moved = moved_by_losers(point, cash, self.rolls)
        was, now, have = (as_printed(100 * each, decimals) for each in (point, moved, wins))
        early = verdict is Action.TAKE and now <= have < was
        if not (early or (verdict is Action.NO_DOUBLE and was <= have < now)):
            return None
        losing = {0: "hardly any roll loses", 1: "about 1 roll of 36 loses"}.get(
            self.rolls, f"about {self.rolls} rolls of 36 lose"
        )
        return (
            f"But {losing} the market, against {USUAL_LOSERS} in an ordinary position, so here the "
            f"double comes {'earlier' if early else 'later'}, from {percent(moved, decimals)}."
        )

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
    def gain_by_doubling(in_losers: bool) -> float:
        chosen = (each for each in exchanges if each.loses_market == in_losers)
        return sum(each.ways * (each.doubled - each.waited) for each in chosen) / EXCHANGES

    return Market(
        exchanges,
        sum(each.ways for each in exchanges if each.loses_market),
        sum(each.ways for each in exchanges if each.loses_market and each.waited > 1),
        gain_by_doubling(in_losers=True),
        -gain_by_doubling(in_losers=False),
    )

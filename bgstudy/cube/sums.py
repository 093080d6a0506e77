"""Writing sums so that they add up as printed: each is done with the figures as they are shown."""

from collections.abc import Callable

from bgstudy.cube.gammons import NOISE, Rates
from bgstudy.figures import DASH, brief, number, percent
from bgstudy.match.stakes import Stakes
from bgstudy.working import Step

_MORE_PLACES = 2  # at most, to make a sum of rounded figures give the true result
_MONEY_PLACES = 3
_UNROUNDED = "Without rounding"


def as_printed(value: float, places: int) -> float:
    """The figure that a reader sees when `value` is written with this many decimals."""
    return float(number(value, places).replace("−", "-"))


def in_points(share: float, decimals: int) -> float:
    """A share of 1 as the percentage that is printed for it."""
    return as_printed(100 * share, decimals)


def result(label: str, written: str, found: float, true: float, decimals: int) -> list[Step]:
    """A sum and the share of 1 that it gives, followed by the true one if rounding has moved it."""
    steps = [Step(label, written, percent(found, decimals))]
    if steps[0].result != percent(true, decimals):
        steps.append(Step(_UNROUNDED, "", percent(true, decimals)))
    return steps


class Sums:
    """Collects steps about one player's values. Its methods return figures as they were printed."""

    def __init__(self, stakes: Stakes, decimals: int, more_places: int = 0) -> None:
        self._stakes, self._decimals = stakes, decimals
        self._places = (_MONEY_PLACES if stakes.money else decimals) + more_places
        self._rate_places = 1 + more_places
        self.steps: list[Step] = []

    def printed(self, value: float) -> float:
        return as_printed(value if self._stakes.money else 100 * value, self._places)

    def term(self, figure: float) -> str:
        text = self._bare(figure)
        return f"({text})" if text.startswith("−") else text

    def _bare(self, figure: float) -> str:
        return (brief if self._stakes.money else number)(figure, self._places)

    def _value(self, label: str, written: str, figure: float, trivial: bool = False) -> float:
        figure = as_printed(figure, self._places)
        if self._stakes.money:
            shown = ("+" if figure > 0 else "") + self._bare(figure)
        else:
            shown = f"{self._bare(figure)}%"
        self.steps.append(Step(label, written, shown, trivial))
        return figure

    def after(self, label: str, won: int, trivial: bool = False) -> float:
        """List where winning `won` points leads, and what that is worth."""
        stakes = self._stakes
        if stakes.money and trivial:  # the points won need no line of their own
            return float(won)
        return self._value(label, stakes.leads_to(won), self.printed(stakes.after(won)), trivial)

    def average(self, label: str, won: int, rates: Rates) -> float:
        """List a win or a loss, as a mix of single games and of any gammons that change it."""
        after, verb = self._stakes.after, "Win" if won > 0 else "Lose"
        if rates.average(self._stakes, won) == after(won):
            return self.after(label, won)
        extras = [("gammon", 2, rates.gammon), ("backgammon", 3, rates.backgammon)]
        if after(3 * won) == after(2 * won):
            extras = [("gammon", 2, rates.total)]
        single, mix = self.after(f"{verb} a single game", won, trivial=True), []
        for name, times, rate in extras:
            if share := in_points(rate, self._rate_places):
                mix.append((share, self.after(f"{verb} a {name}", times * won, trivial=True)))
        mix.insert(0, (100 - sum(share for share, _ in mix), single))
        written = " + ".join(
            f"{brief(share, self._rate_places)}% × {self.term(figure)}" for share, figure in mix
        )
        return self._value(label, written, sum(share * figure for share, figure in mix) / 100)

    def difference(self, label: str, high: float, low: float) -> float:
        written = f"{self.term(high)} − {self.term(low)}"
        self.steps.append(Step(label, written, self._bare(high - low), trivial=True))
        return high - low

    def percentage(self, label: str, share: float) -> float:
        """List a share of all games, and return it in percent."""
        self.steps.append(Step(label, "", percent(share, self._rate_places)))
        return in_points(share, self._rate_places)

    def quotient(self, label: str, top: float, bottom: float, true: float) -> float:
        """List `top` ÷ `bottom`, or the `true` result where they are too small to show."""
        shown = top >= 0 and bottom > NOISE
        found = as_printed(top / bottom if shown else true, 3)
        written = f"{brief(top, 5)} ÷ {brief(bottom, 5)}" if shown else ""
        self.steps.append(Step(label, written, number(found, 3)))
        return found

    def share(
        self, label: str, written: str, top: float, bottom: float, true: float | None
    ) -> None:
        """List a sum whose result is `top` ÷ `bottom`, and which stands for the share `true`."""
        if true is None:
            self.steps.append(Step(label, "", DASH))
        elif bottom <= NOISE:  # too small to show at this many places
            self.steps += [
                Step(label, "", DASH),
                Step(_UNROUNDED, "", percent(true, self._decimals)),
            ]
        else:
            found = top / bottom
            limit = ", at least 0" if found < 0 else ", at most 100" if found > 1 else ""
            found = min(1.0, max(0.0, found))
            self.steps += result(label, written + limit, found, true, self._decimals)

    def break_even(self, label: str, risk: float, gain: float, true: float | None) -> None:
        risked, gained = self.term(risk), self.term(gain)
        self.share(label, f"{risked} ÷ ({risked} + {gained})", risk, risk + gain, true)


def worked(stakes: Stakes, decimals: int, write: Callable[[Sums], object]) -> list[Step]:
    """Write some sums with the fewest decimals at which they all give their true results."""
    for more_places in range(_MORE_PLACES + 1):
        write(sums := Sums(stakes, decimals, more_places))
        if all(step.label != _UNROUNDED for step in sums.steps):
            break
    return sums.steps

"""The few rules that cover most scores, and the figures in which each score differs from money."""

from collections.abc import Callable, Iterator, Sequence

from bgstudy.cube.sums import as_printed
from bgstudy.display.grid import NOW
from bgstudy.figures import number, points
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table
from bgstudy.views.briefing.figures import (
    CLEAR,
    CLEAR_VALUE,
    MONEY_GAMMON_VALUE,
    Level,
    Offer,
    briefing,
    money_offer,
    points_from,
)
from bgstudy.views.briefing.words import both

CLEAR_FOR_A_REDOUBLE = 5  # points, since redoubles are rarer and cost less
_FIGURES: tuple[Callable[[Offer], float], ...] = (
    lambda offer: offer.doubling.race,
    lambda offer: offer.taking.race,
    lambda offer: offer.doubling.middle_game,
    lambda offer: offer.taking.middle_game,
)
_DOUBLING, _TAKING = _FIGURES[2:]


def unlike_money(level: Level, doubler: Side) -> tuple[str, ...]:
    """The double and the take in a race and in a middle game, and the doubler's gammon value.

    Each is blank where money's figure will do.
    """
    if (offer := level.offers.get(doubler)) is None:
        return ()
    clear, money = CLEAR if level.cube == 2 else CLEAR_FOR_A_REDOUBLE, money_offer()
    gaps = [abs(points_from(of(offer), of(money))) for of in _FIGURES]
    # A blank beside a printed figure for the other kind of position would say that it is money's.
    cells = [
        points(of(offer), 0) if gap >= CLEAR and max(gap, twin) >= clear else ""
        for of, gap, twin in zip(_FIGURES, gaps, gaps[2:] + gaps[:2], strict=True)
    ]
    if offer.at_once:
        cells[0] = cells[2] = NOW
    value = as_printed(level.gammon_values[doubler] or 0, 1)
    return *cells, number(value, 1) if abs(value - MONEY_GAMMON_VALUE) >= CLEAR_VALUE else ""


def _offers(table: Table, scores: Sequence[Score], doubler: Side, level: int) -> list[Offer]:
    levels = (briefing(Stakes(score, table)).levels[level : level + 1] for score in scores)
    return [each[0].offers[doubler] for each in levels if each and doubler in each[0].offers]


def _span(offers: Sequence[Offer], of: Callable[[Offer], float], way: int) -> str:
    """The range of a figure. It is empty unless every one is clearly above money's, or with −1 below."""
    money = of(money_offer())
    if not offers or any(way * points_from(of(offer), money) < CLEAR for offer in offers):
        return ""
    ends = (points(end(map(of, offers)), 0) for end in (min, max))
    return f"{' to '.join(dict.fromkeys(ends))}%"


def rules(table: Table, size: int) -> Iterator[str]:
    """A rule is given only if it holds at every score that it speaks of, up to `size`."""
    money = money_offer()
    yield (
        f"Start from money. Double from {both(money.doubling)}, and take from {both(money.taking)}. "
        "A holding game counts as a race, and a gammon is worth 0.5."
    )
    if table.unequal:  # the two players' figures differ
        return

    def leading(*needs: int) -> list[Score]:
        return [Score(me, other) for me in needs for other in range(me + 1, size + 1)]

    near_the_end = _offers(table, leading(2), Side.ME, 0)
    if (late := _span(near_the_end, _DOUBLING, 1)) and all(
        x.automatic_recube for x in near_the_end
    ):
        yield (
            f"A 2-away leader doubles a middle game late, and needs {late}. The cube comes straight "
            "back on 4, and the double kills the leader's gammons."
        )
    trailer = _offers(table, leading(2, 3), Side.OPPONENT, 0)
    if (early := _span(trailer, _DOUBLING, -1)) and (needed := _span(trailer, _TAKING, 1)):
        yield (
            f"Against a 2-away or 3-away leader, the trailer doubles a middle game early, and needs "
            f"only {early}. The leader needs {needed} to take it."
        )
    late, early = (
        _span(_offers(table, leading(3, 4), side, 1), _DOUBLING, way)
        for side, way in ((Side.ME, 1), (Side.OPPONENT, -1))
    )
    if late and early:
        yield (
            f"A 3-away or 4-away leader redoubles a middle game late, and needs {late}. The "
            f"trailer redoubles it early, and needs only {early}."
        )
    yield (
        "Unless you are too good, double at once at 2a2a and as the trailer after Crawford, and redouble "
        "at once if a loss would end the match and a win would not."
    )

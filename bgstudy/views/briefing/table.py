"""A briefing's figures as a small table, marked against money."""

from collections.abc import Callable

from bgstudy.cube.sums import as_printed
from bgstudy.display.comparison import Comparison, Marked, Row
from bgstudy.display.grid import NOW
from bgstudy.figures import DASH, number, points
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.figures import (
    CLEAR,
    CLEAR_VALUE,
    MONEY_GAMMON_VALUE,
    Briefing,
    Level,
    Offer,
    money_offer,
    points_from,
)

KEY = "An arrow marks a figure that is well above or below the one for money. “Now” is at once."
HOLDING_GAME = "A holding game uses the race's figures."
_NAMES = {Side.ME: "You", Side.OPPONENT: "Opp"}
# Each row's label, its figure, and whether it belongs to the player who doubles.
_ROWS: tuple[tuple[str, Callable[[Offer], float], bool], ...] = (
    ("Double, race", lambda offer: offer.doubling.race, True),
    ("Double, middle", lambda offer: offer.doubling.middle_game, True),
    ("Play on, middle", lambda offer: offer.play_on, True),
    ("Take, race", lambda offer: offer.taking.race, False),
    ("Take, middle", lambda offer: offer.taking.middle_game, False),
)


def _against(distance: float, clear: float) -> int:
    return 0 if abs(distance) < clear else 1 if distance > 0 else -1


def _point(
    offer: Offer | None, figure: Callable[[Offer], float], money: float, doubling: bool
) -> Marked:
    if offer is None or (doubling and figure(offer) == 1):
        return Marked(DASH)
    if doubling and figure(offer) == 0:
        return Marked(NOW)
    return Marked(points(figure(offer), 0), _against(points_from(figure(offer), money), CLEAR))


def _gammon(level: Level, side: Side) -> Marked:
    value = level.gammon_values[side]
    if value is None:
        return Marked(DASH)
    return Marked(
        number(value, 1), _against(as_printed(value, 1) - MONEY_GAMMON_VALUE, CLEAR_VALUE)
    )


def briefing_table(briefing: Briefing) -> Comparison:
    money = money_offer()
    levels = () if briefing.stakes.money else briefing.levels
    columns = [(level, side) for level in levels for side in Side]
    rows = [
        Row(
            label,
            (
                *(
                    _point(
                        level.offers.get(side if doubling else side.other),
                        figure,
                        figure(money),
                        doubling,
                    )
                    for level, side in columns
                ),
                Marked(points(figure(money), 0)),
            ),
        )
        for label, figure, doubling in _ROWS
        if briefing.levels[0].offers
    ]
    gammons = (*(_gammon(*column) for column in columns), Marked(number(MONEY_GAMMON_VALUE, 1)))
    groups = [(f"{level.cube}-cube", tuple(_NAMES.values())) for level in levels]
    return Comparison((*groups, ("Money", ("",))), (*rows, Row("Gammon value", gammons)))

"""What a briefing says of the gammon values, and of playing on for a gammon."""

from collections.abc import Iterable, Mapping

from bgstudy.cube.sums import as_printed
from bgstudy.figures import number
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.figures import (
    CLEAR_VALUE,
    MONEY_GAMMON_VALUE,
    Briefing,
    Level,
)
from bgstudy.views.briefing.words import Names

# By the head method, a doubler plays on once gammons are ¾ ÷ their value times the losses. Between
# these two values, that is about one gammon for each loss.
_ONE_FOR_ONE = (0.7, 1.1)


def _worth(value: float) -> str:
    return "nothing" if as_printed(value, 1) == 0 else number(value, 1)


def _gammons_worth(values: Mapping[Side, float], names: Names, alike: bool) -> str:
    more = max(Side, key=lambda side: values[side])
    if alike or _worth(values[more]) == _worth(values[more.other]):
        return f"a gammon is worth {_worth(values[more])} to either player"
    return (
        f"a gammon is worth {_worth(values[more])} to {names[more].who} and "
        f"{_worth(values[more.other])} to {names[more.other].who}"
    )


def distance_from_money(values: Iterable[float | None]) -> float:
    """How far the most unusual of some gammon values is from money's, as they are printed."""
    return max(abs(as_printed(value or 0, 1) - MONEY_GAMMON_VALUE) for value in values)


def on_gammons(level: Level, names: Names, alike: bool) -> str:
    """The gammon values on one of the cubes that a double leads to."""
    values = {side: level.gammon_values[side] or 0.0 for side in Side}
    ending = "against 0.5 for money" if distance_from_money(values.values()) else "as for money"
    return f"On a {level.cube}-cube {_gammons_worth(values, names, alike)}, {ending}."


def plays_on_one_for_one(briefing: Briefing, side: Side) -> bool:
    value = as_printed(briefing.gammon_value(side) or 0, 1)
    return side in briefing.levels[0].offers and _ONE_FOR_ONE[0] <= value <= _ONE_FOR_ONE[1]


def on_centred_gammons(briefing: Briefing, names: Names) -> str:
    """The gammon values before any double, where they change how one plays."""
    values = {side: briefing.gammon_value(side) or 0.0 for side in Side}
    if briefing.cube > 1 or distance_from_money(values.values()) < CLEAR_VALUE:
        return ""
    unusual = [side for side in Side if distance_from_money([values[side]]) >= CLEAR_VALUE]
    worth = _gammons_worth(values, names, alike=briefing.stakes.flipped() == briefing.stakes)
    if len(unusual) == 1:
        worth = f"{names[unusual[0]].whose} gammon is worth {_worth(values[unusual[0]])}"
    if all(plays_on_one_for_one(briefing, side) for side in unusual):
        return f"On a centred cube {worth}, so as a rule play on once gammons outnumber losses."
    return f"On a centred cube {worth}, against 0.5 for money."

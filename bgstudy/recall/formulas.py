"""Formulas for the leader's chances when both players need 2 or more. Figures are in percent."""

from collections.abc import Callable
from typing import NamedTuple

from bgstudy.figures import mixed

FURTHEST = 26
NEIL_RULE = (
    "Up to 6-away the number is 13 minus the trailer's points away. From there each drop of 1 "
    "takes one step more than the last: 6 at 8-away, 5 at 11, 4 at 15, 3 at 20 and 2 at 26."
)


def neils_number(trailer_needs: int) -> float:
    """What each point of lead is worth against a trailer who needs 3 to 26."""
    if trailer_needs <= 6:
        return 13 - trailer_needs
    anchor, value, steps = 6, 7, 2
    while trailer_needs > anchor + steps:
        anchor, value, steps = anchor + steps, value - 1, steps + 1
    return value - (trailer_needs - anchor) / steps


class Method(NamedTuple):
    """A formula, and the same formula written out, from the lead and the trailer's points away."""

    key: str
    name: str
    leader: Callable[[int, int], float]
    written: Callable[[int, int], str]


NEIL = Method(
    "neil",
    "Neil",
    lambda lead, trailer: 50 + lead * neils_number(trailer),
    lambda lead, trailer: f"50 + {lead} × {mixed(neils_number(trailer))}",
)
JANOWSKI = Method(
    "janowski",
    "Janowski",
    lambda lead, trailer: 50 + 85 * lead / (trailer + 6),
    lambda lead, trailer: f"50 + 85 × {lead} ÷ ({trailer} + 6)",
)
TURNER = Method(
    "turner",
    "Turner",
    lambda lead, trailer: 50 + (24 / trailer + 3) * lead,
    lambda lead, trailer: f"50 + (24 ÷ {trailer} + 3) × {lead}",
)
METHODS = {method.key: method for method in (NEIL, JANOWSKI, TURNER)}

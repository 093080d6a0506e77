"""What a player can do with the cube, and what each choice costs."""

from enum import StrEnum

from bgstudy.position.analysis import TIE, Action, Values


class CubeChoice(StrEnum):
    NO_DOUBLE = "no double"
    DOUBLE = "double"
    TAKE = "take"
    PASS = "pass"


DOING = {
    CubeChoice.NO_DOUBLE: "Not doubling",
    CubeChoice.DOUBLE: "Doubling",
    CubeChoice.TAKE: "Taking",
    CubeChoice.PASS: "Passing",
}
# The doubler's choice and the taker's that make up each action.
CHOICES_IN = {
    Action.NO_DOUBLE: (CubeChoice.NO_DOUBLE, CubeChoice.TAKE),
    Action.TAKE: (CubeChoice.DOUBLE, CubeChoice.TAKE),
    Action.PASS: (CubeChoice.DOUBLE, CubeChoice.PASS),
    Action.TOO_GOOD: (CubeChoice.NO_DOUBLE, CubeChoice.PASS),
}


def costs(values: Values | None) -> dict[CubeChoice, float]:
    """What each wrong choice loses against the right reply. A right choice is left out."""
    if values is None or values.double_take is None or values.double_pass is None:
        return {}
    gain = min(values.double_take, values.double_pass) - values.no_double
    gap = values.double_pass - values.double_take
    losses = {
        CubeChoice.NO_DOUBLE: gain,
        CubeChoice.DOUBLE: -gain,
        CubeChoice.TAKE: -gap,
        CubeChoice.PASS: gap,
    }
    return {choice: loss for choice, loss in losses.items() if loss > TIE}

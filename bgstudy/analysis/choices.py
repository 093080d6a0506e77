"""What each choice with the cube costs, and the action that the doubler's points alone would give."""

from enum import StrEnum

from bgstudy.analysis.evaluation import TIE, Action, Values
from bgstudy.cube.window import DoublingWindow
from bgstudy.game.cube_choice import CubeChoice


class Role(StrEnum):
    """Each of the two players who have a choice when the cube can be turned."""

    DOUBLER = "doubler"
    TAKER = "taker"


NARROW = 0.03  # the normalised equity within which a decision is called close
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
    gain, gap = (margin(values, role) for role in Role)
    if gain is None or gap is None:
        return {}
    losses = {
        CubeChoice.NO_DOUBLE: gain,
        CubeChoice.DOUBLE: -gain,
        CubeChoice.TAKE: -gap,
        CubeChoice.PASS: gap,
    }
    return {choice: loss for choice, loss in losses.items() if loss > TIE}


def margin(equities: Values | None, role: Role) -> float | None:
    """What doubling gains over waiting, or taking over passing. It is negative where it loses."""
    if equities is None or equities.double_take is None or equities.double_pass is None:
        return None
    if role is Role.TAKER:
        return equities.double_pass - equities.double_take
    return min(equities.double_take, equities.double_pass) - equities.no_double


def is_close(equities: Values | None, role: Role) -> bool:
    gain = margin(equities, role)
    return gain is not None and round(abs(gain), 3) <= NARROW


def doublers_points(window: DoublingWindow) -> tuple[float, float, float]:
    """The doubling point, the cash point and the play-on point."""
    cash = window.cash_point or 0
    point, play_on = window.doubling_point, window.play_on_point
    return cash if point is None else point, cash, 1 if play_on is None else play_on


def action_by_points(window: DoublingWindow, wins: float) -> Action:
    point, cash, play_on = doublers_points(window)
    if wins > play_on:
        return Action.TOO_GOOD
    if wins > cash:
        return Action.PASS
    return Action.TAKE if wins >= point else Action.NO_DOUBLE

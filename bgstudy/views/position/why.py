"""Which of a position's two cube decisions to explain, and its explanation."""

from collections.abc import Sequence
from enum import Enum

from bgstudy.position.analysis import Action, Analysis, Exchange
from bgstudy.position.choices import CubeChoice, costs
from bgstudy.views.position.explanation import Explanation
from bgstudy.views.position.why_double import explain_double
from bgstudy.views.position.why_take import explain_take


class Decision(Enum):
    DOUBLE = "Double or not"
    TAKE = "Take or pass"


def close_decision(analysis: Analysis) -> Decision:
    """The doubler's where a double is wrong, and otherwise the one that is closer."""
    if analysis.action is None:
        return Decision.TAKE
    losses = costs(analysis.values)
    if analysis.action in (Action.NO_DOUBLE, Action.TOO_GOOD):
        return Decision.DOUBLE
    taking = losses.get(CubeChoice.TAKE, 0) + losses.get(CubeChoice.PASS, 0)
    return Decision.TAKE if taking <= losses.get(CubeChoice.NO_DOUBLE, 0) else Decision.DOUBLE


def explain(
    analysis: Analysis,
    decision: Decision,
    what_if: float | None = None,
    exchanges: Sequence[Exchange] = (),
    decimals: int = 1,
) -> Explanation | None:
    """`what_if` is an efficiency to try. There is no explanation without chances and a cube to turn."""
    if analysis.chances is None or analysis.position.why_no_cube:
        return None
    if decision is Decision.TAKE:
        return explain_take(analysis, what_if, decimals)
    return explain_double(analysis, what_if, exchanges, decimals)


def in_short(analysis: Analysis) -> list[str]:
    """Why the doubler does as the verdict says, and why the taker does if there is a double."""
    decisions = [Decision.DOUBLE]
    if analysis.action in (Action.TAKE, Action.PASS):
        decisions.append(Decision.TAKE)
    return [found.summary for each in decisions if (found := explain(analysis, each))]

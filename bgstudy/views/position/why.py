"""Which of a position's two cube decisions to explain, and its explanation.

Every sentence of an explanation is a claim about the position, and is said only if its figures bear
it out. `tests/views/test_claims.py` checks each one.
"""

from collections.abc import Sequence

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, costs
from bgstudy.analysis.evaluation import Action, Exchange
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.match.scoreboard import Side
from bgstudy.reading import Weights
from bgstudy.reading.reasons import Reading
from bgstudy.reading.words import OPPONENT_ROLLS, YOU_ROLL, Voices
from bgstudy.views.position.explanation import Explanation
from bgstudy.views.position.why_double import explain_double
from bgstudy.views.position.why_take import explain_take

QUESTIONS = {Role.DOUBLER: "Double or not", Role.TAKER: "Take or pass"}


def first_to_explain(analysis: Analysis, wanted: Role | None = None) -> Role:
    """The decision that is `wanted`, or else the doubler's where a double is wrong, or the closer."""
    if wanted:
        return wanted
    if analysis.action is None:
        return Role.TAKER
    losses = costs(analysis.values)
    if analysis.action in (Action.NO_DOUBLE, Action.TOO_GOOD):
        return Role.DOUBLER
    taking = losses.get(CubeChoice.TAKE, 0) + losses.get(CubeChoice.PASS, 0)
    return Role.TAKER if taking <= losses.get(CubeChoice.NO_DOUBLE, 0) else Role.DOUBLER


def explain(
    analysis: Analysis,
    role: Role,
    what_if: float | None = None,
    exchanges: Sequence[Exchange] = (),
    decimals: int = 1,
) -> Explanation | None:
    """`what_if` is an efficiency to try. There is no explanation without chances and a cube to turn."""
    if analysis.chances is None or analysis.position.why_no_cube:
        return None
    if role is Role.TAKER:
        return explain_take(analysis, what_if, decimals)
    return explain_double(analysis, what_if, exchanges, decimals)


def reading_of(analysis: Analysis, voices: Voices, weights: Weights | None = None) -> Reading:
    """What opens every Why: the board, to be put in words."""
    wins = analysis.chances.wins if analysis.chances else None
    return Reading(analysis.position.board, weights, voices, wins)


def voices_for(on_roll: Side) -> Voices:
    return YOU_ROLL if on_roll is Side.ME else OPPONENT_ROLLS


def in_short(analysis: Analysis) -> list[str]:
    """Why the doubler does as the verdict says, and why the taker does if there is a double."""
    roles = list(Role) if analysis.action in (Action.TAKE, Action.PASS) else [Role.DOUBLER]
    if analysis.position.doubled:
        roles = [Role.TAKER, Role.DOUBLER]
    return [found.summary for role in roles if (found := explain(analysis, role))]

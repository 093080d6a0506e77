"""What an error's position would be for money, and so whether the score made the difference."""

from enum import StrEnum
from typing import NamedTuple

from bgstudy.analysis.choices import CHOICES_IN, action_by_points, doublers_points, is_close, margin
from bgstudy.analysis.evaluation import Action
from bgstudy.cube.double import Double
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.review.decision import INSTEAD, Decision, loss_by

_TOSS_UP = 0.005  # a choice that loses less for money is as good as right there
_CLOSE_IN_WINS = 0.02  # from one of the doubler's points


class Cause(StrEnum):
    SCORE = "score"
    POSITION = "position"
    UNCLEAR = "unclear"


class ForMoney(NamedTuple):
    """The right choice in the same position for money, and by how much it is right.

    `by` is normalised equity. For figures that come `by_formula`, it is a distance in wins instead.
    """

    action: Action
    choice: CubeChoice
    by: float
    close: bool
    by_formula: bool


def action_for_money(decision: Decision) -> ForMoney | None:
    """The engine's or the solver's answer, or failing those the one that the doubler's points give."""
    if money := decision.turn.for_money:
        equities = money.equities
        gain = margin(equities, decision.role) or 0.0
        assert equities and equities.action  # a turn's evaluation has all three
        choice = CubeChoice.TAKE if decision.is_reply else CubeChoice.DOUBLE
        choice = choice if gain >= 0 else INSTEAD[choice]
        return ForMoney(
            equities.action, choice, abs(gain), is_close(equities, decision.role), False
        )
    if (chances := decision.evaluation.chances) is None:
        return None
    window = DoublingWindow(Double(None, gammons=chances.rates.flipped()), REAL)
    action, (point, cash, play_on) = action_by_points(window, chances.wins), doublers_points(window)
    edges = [cash] if decision.is_reply else [point, play_on] if play_on < 1 else [point]
    by = min(abs(chances.wins - edge) for edge in edges)
    return ForMoney(action, CHOICES_IN[action][decision.is_reply], by, by < _CLOSE_IN_WINS, True)


def _is_error_in_a_match(decision: Decision) -> bool:
    return decision.error is not None and not decision.position.scoreboard.money


def misjudged(decision: Decision) -> Cause | None:
    """What the `review` command's JSON gives: the score, if the same choice is right for money."""
    if not _is_error_in_a_match(decision) or (money := action_for_money(decision)) is None:
        return None
    if figures := decision.turn.for_money:
        return Cause.SCORE if loss_by(decision.played, figures) < _TOSS_UP else Cause.POSITION
    return Cause.SCORE if money.choice is decision.played else Cause.POSITION


def is_after_crawford(decision: Decision) -> bool:
    score = decision.position.scoreboard.score
    return score is not None and score.post_crawford and not decision.position.why_no_cube


def clear_cause(decision: Decision) -> Cause | None:
    """What the totals put an error down to. They name the score or the position only where it is clear."""
    if not _is_error_in_a_match(decision):
        return None
    if is_after_crawford(decision):
        # With more gammons than losses, the player may have known the rule and thought it too good.
        chances = decision.evaluation.chances
        plain = chances is not None and chances.gammons < 1 - chances.wins
        return Cause.SCORE if plain and decision.played is CubeChoice.NO_DOUBLE else Cause.UNCLEAR
    money = action_for_money(decision)
    if money is None or money.close:
        return Cause.UNCLEAR
    if money.choice is decision.played:
        return Cause.SCORE
    return Cause.POSITION if money.by_formula or 2 * money.by >= decision.loss else Cause.UNCLEAR

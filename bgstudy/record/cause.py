"""Whether an error came from the score or from the position."""

from enum import StrEnum

from bgstudy.cube.double import Double
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.position.analysis import Action, Values
from bgstudy.position.by_points import action_by_points
from bgstudy.position.choices import CHOICES_IN
from bgstudy.record.decision import Decision, loss_by

TOSS_UP = 0.005  # a choice that loses less for money is as good as right there


class Cause(StrEnum):
    SCORE = "score"
    POSITION = "position"


def action_for_money(decision: Decision) -> Action | None:
    """The engine's or the solver's action, or failing those the one that the money figures give."""
    chances = decision.figures.chances
    if money := decision.turn.for_money:
        return Values(money.no_double, money.double_take, 1.0).action
    if chances is None:
        return None
    window = DoublingWindow(Double(None, gammons=chances.rates.flipped()), REAL)
    return action_by_points(window, chances.wins)


def cause_of(decision: Decision) -> Cause | None:
    """It was the score if the same choice is right for money. Only an error in a match has a cause."""
    if decision.error is None or decision.position.scoreboard.money:
        return None
    if money := decision.turn.for_money:
        right = loss_by(decision.played, money) < TOSS_UP
    elif action := action_for_money(decision):
        right = decision.played in CHOICES_IN[action]
    else:
        return None
    return Cause.SCORE if right else Cause.POSITION

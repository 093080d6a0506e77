"""The cube action that the doubler's three points give, with no look at the board."""

from bgstudy.cube.window import DoublingWindow
from bgstudy.position.analysis import Action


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

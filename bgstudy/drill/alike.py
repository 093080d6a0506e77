"""Finding the bank's boards that are like a player's errors, and moving boards to other scores."""

from collections.abc import Container, Iterable, Iterator
from itertools import cycle

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, action_by_points, doublers_points, margin
from bgstudy.analysis.evaluation import Action, Evaluation
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.drill.bank import Problem
from bgstudy.drill.card import Material
from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import format_board
from bgstudy.game.kind import kind_of
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.match.table import Table
from bgstudy.review.decision import Decision, Mistake
from bgstudy.review.totals import Leak

CLOSE = 0.2  # normalised equity
_NEAREST, _FURTHEST = 0.01, 0.05  # in wins, from one of the doubler's points
# The action that the mistake gets wrong, and then the one next to it, which the same habit gets right.
_ACTIONS = {
    Mistake.MISSED_DOUBLE: (Action.TAKE, Action.NO_DOUBLE),
    Mistake.WRONG_DOUBLE: (Action.NO_DOUBLE, Action.TAKE),
    Mistake.TOO_GOOD: (Action.TOO_GOOD, Action.PASS),
    Mistake.WRONG_TAKE: (Action.PASS, Action.TAKE),
    Mistake.WRONG_PASS: (Action.TAKE, Action.PASS),
}
_MIX = 0, 1, 0, 1, 0  # three boards in five are traps, so that no answer is safe


def moved(
    problems: Iterable[Problem],
    scoreboard: Scoreboard,
    table: Table,
    actions: Container[Action],
    role: Role | None = None,
) -> Iterator[Position]:
    """The boards that the formulas expect to be close at another score. The engine has yet to say."""
    for problem in problems:
        position, wins = Position(problem.position.board, scoreboard), problem.chances.wins
        double = Analysis(Evaluation(position, chances=problem.chances), table).double
        window = DoublingWindow(double, REAL, position.jacoby)
        point, cash, play_on = doublers_points(window)
        edges = {Role.TAKER: [cash], Role.DOUBLER: [point, play_on], None: [point, cash, play_on]}
        near = _NEAREST <= min(abs(wins - edge) for edge in edges[role]) <= _FURTHEST
        if near and action_by_points(window, wins) in actions:
            yield position


def _by_likeness(problems: Iterable[Problem], error: Decision, material: Material) -> list[Problem]:
    """The kind counts most, then the score, the cube and the gammons. Chance settles the rest."""
    kind, scoreboard = kind_of(error.position.board), error.position.scoreboard
    score, chances = scoreboard.score, error.evaluation.chances

    def distance(each: Problem) -> float:
        far: float = 2 * (each.kind is not kind) + 2 * (each.kind.broad is not kind.broad)
        if score:
            far += (abs(each.score.me - score.me) + abs(each.score.opponent - score.opponent)) / 3
        if chances:
            far += 5 * abs(each.chances.gammons - chances.gammons)
        return far + (each.redouble != bool(scoreboard.owner)) / 2 + material.random.random()

    return sorted(problems, key=distance)


def _one_like(
    error: Decision, action: Action, pool: list[Problem], keeps_score: bool, material: Material
) -> Position | None:
    scoreboard = error.position.scoreboard
    close = [
        each
        for each in pool
        if each.action is action and abs(margin(each.equities, error.role) or 0) <= CLOSE
    ]
    if keeps_score or scoreboard.money:
        there = [each for each in close if each.score == scoreboard.score]
        if not there and sage.installed() and material.covers(scoreboard.score):
            alike = _by_likeness(pool, error, material)[:300]
            return next(moved(alike, scoreboard, material.table, [action], error.role), None)
        close = there if keeps_score else close
    return next((each.position for each in _by_likeness(close, error, material)), None)


def boards_like(leak: Leak, material: Material) -> Iterator[tuple[Position, Role]]:
    """Close decisions that the player has not seen, each like one of the errors, with whose they are.

    All are of the selection's kind, or at its score. The costlier an error, the more are like it.
    """
    kind, keeps_score = leak.selection.kind, leak.selection.score is not None
    pool = [
        each
        for each in material.bank.by_xgid.values()
        if kind in (None, each.kind)
        and each.board_id not in material.seen
        and material.covers(each.score)
    ]
    losses, failures = [error.loss for error in leak.errors], 0
    for neighbour in cycle(_MIX) if leak.errors else ():
        error = material.random.choices(leak.errors, losses)[0]
        assert error.error is not None
        found = _one_like(error, _ACTIONS[error.error][neighbour], pool, keeps_score, material)
        failures = 0 if found else failures + 1
        if found:
            used = format_board(found.board)
            pool = [each for each in pool if each.board_id != used]
            yield found, error.role
        elif failures == len(_MIX):
            return

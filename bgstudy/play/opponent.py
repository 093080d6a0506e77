"""What the opponent does with the cube. It is given a position's figures, and never the dice to come."""

from random import Random

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import CHOICES_IN, action_by_points
from bgstudy.analysis.evaluation import Action
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.game.cube_choice import CubeChoice

# The spread of the club player's error in the wins. He then misses by nearly 6 points on average.
SPREAD = 0.07
HOLDS_FOR = 8  # plays, which is four turns each


def misjudgement(seed: int, game: int, plays: int) -> float:
    """How much the club player overrates his own wins, after so many plays of a game."""
    return Random(f"{seed} {game} {plays // HOLDS_FOR}").gauss(0, SPREAD)


def _action(analysis: Analysis, misread: float | None) -> Action:
    if misread is None or analysis.chances is None:
        assert analysis.action is not None
        return analysis.action
    window = DoublingWindow(analysis.double, REAL, analysis.position.jacoby)
    return action_by_points(window, min(1.0, max(0.0, analysis.chances.wins + misread)))


def on_roll(analysis: Analysis, optimism: float | None) -> CubeChoice:
    """Whether to double. With no `optimism` it is the right choice, and otherwise that of the rules."""
    action, score = _action(analysis, optimism), analysis.position.scoreboard.score
    # After Crawford the engine may see no hurry, but every player doubles at once.
    if score and score.post_crawford and action is Action.NO_DOUBLE:
        return CubeChoice.DOUBLE
    return CHOICES_IN[action][0]


def when_doubled(analysis: Analysis, optimism: float | None) -> CubeChoice:
    if optimism is None or analysis.chances is None:
        takes = analysis.values is not None and analysis.values.takes
    else:
        takes = 1 - analysis.chances.wins + optimism >= (analysis.double.real_take_point or 0)
    return CubeChoice.TAKE if takes else CubeChoice.PASS

"""The one place that knows the bgsage engine."""

from functools import cache
from importlib.util import find_spec
from typing import Any

from bgstudy.errors import PositionError
from bgstudy.match.scoreboard import Side
from bgstudy.position.analysis import Chances, Values
from bgstudy.position.board import BAR, Board
from bgstudy.position.position import Position
from bgstudy.position.report import Report

NAME = "bgsage at 3 plies"
MISSING = "The bgsage engine is not installed on this system: paste an analysis from another program instead."
TABLE, _FURTHEST = "Kazaross-XG2", 25  # built in; beyond it the engine returns zeros and no error
_OWNERS = {None: "centered", Side.ME: "player", Side.OPPONENT: "opponent"}


def installed() -> bool:
    return find_spec("bgsage") is not None


@cache
def _analyzer() -> Any:
    try:
        from bgsage import BgBotAnalyzer
    except ImportError:
        raise PositionError(MISSING) from None
    return BgBotAnalyzer(eval_level="3ply")


def _points(board: Board) -> list[int]:
    """The opponent's bar, the mover's points 1 to 24 and the mover's bar. Both bars count upward."""
    points = [board.mine[index] - board.theirs[BAR - 2 - index] for index in range(BAR - 1)]
    return [board.theirs[-1], *points, board.mine[-1]]


def evaluate(position: Position) -> Report:
    """The engine's chances are the mover's before the roll, and its equities are normalised."""
    position.check_playable()
    scoreboard, score = position.scoreboard, position.scoreboard.score
    if score and score.trailer_needs > _FURTHEST:
        raise PositionError(
            f"The engine cannot evaluate {score}: its table stops at {_FURTHEST}-away."
        )
    result = _analyzer().cube_action(
        _points(position.board),
        scoreboard.cube,
        _OWNERS[scoreboard.owner],
        away1=score.me if score else 0,
        away2=score.opponent if score else 0,
        is_crawford=scoreboard.crawford,
        jacoby=position.jacoby,  # it assumes the Jacoby rule and beavers unless told otherwise
        beaver=False,
    )
    chances = Chances(*(min(1.0, max(0.0, share)) for share in result.probs.to_list()))
    equities = Values(result.equity_nd, result.equity_dt, 1.0)
    return Report(position, NAME, chances, equities, table_name=TABLE)

"""The bgsage engine, for one position at a time. Only `sage_in_bulk` knows it besides."""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from itertools import chain
from typing import Any

from bgstudy.analysis.evaluation import BestPlay, Chances, Evaluation, Exchange, Source, Values
from bgstudy.engine.sage_setup import loading
from bgstudy.errors import PositionError
from bgstudy.game.board import BAR, Board
from bgstudy.game.plays import Dice, Play, legal_plays, ways_to_roll
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.reading import Weights
from bgstudy.reading.features import weigh

PROGRAM, PLIES = "bgsage", 3
NAME = f"{PROGRAM} at {PLIES} plies"
TABLE, FURTHEST = "Kazaross-XG2", 25  # built in; beyond it the engine returns zeros and no error
_OWNERS = {None: "centered", Side.ME: "player", Side.OPPONENT: "opponent"}
_Equities = dict[tuple[tuple[int, int], tuple[int, int]], float]  # by the roll and the reply


def installed() -> bool:
    return find_spec("bgsage") is not None


@cache
def _analyzer(level: str = "3ply") -> Any:
    with loading():
        from bgsage import BgBotAnalyzer
    return BgBotAnalyzer(eval_level=level)


def engine_board(board: Board) -> list[int]:
    """The opponent's bar, the mover's points 1 to 24 and the mover's bar. Both bars count upward."""
    points = [board.mine[index] - board.theirs[BAR - 2 - index] for index in range(BAR - 1)]
    return [board.theirs[-1], *points, board.mine[-1]]


def check_reach(position: Position) -> None:
    position.check_playable()
    score = position.scoreboard.score
    if score and score.trailer_needs > FURTHEST:
        raise PositionError(
            f"The engine cannot evaluate {score}: its table stops at {FURTHEST}-away."
        )


def _cube_action(position: Position, details: bool) -> Any:
    check_reach(position)
    scoreboard, score = position.scoreboard, position.scoreboard.score
    return _analyzer().cube_action(
        engine_board(position.board),
        scoreboard.cube,
        _OWNERS[scoreboard.owner],
        away1=score.me if score else 0,
        away2=score.opponent if score else 0,
        is_crawford=scoreboard.crawford,
        jacoby=position.jacoby,  # it assumes the Jacoby rule and beavers unless told otherwise
        beaver=False,
        incl_2ply_details=details,
    )


def evaluation(
    position: Position, plies: int, chances: Chances, equities: Values | None
) -> Evaluation:
    return Evaluation(position, Source.ENGINE, PROGRAM, plies, chances, equities, table_name=TABLE)


def _evaluation(position: Position, result: Any) -> Evaluation:
    """The engine's chances are the mover's before the roll, and its equities are normalised."""
    chances = Chances.within_range(result.probs.to_list())
    return evaluation(position, PLIES, chances, Values(result.equity_nd, result.equity_dt, 1.0))


def evaluate(position: Position) -> Evaluation:
    return _evaluation(position, _cube_action(position, details=False))


def at_one_ply(board: Board) -> Chances:
    """bgsage's own cube decision would load its weights again each time, which takes 40 ms."""
    found = _analyzer("1ply").post_move_analytics(engine_board(board.flipped()))
    return Chances(*found.probs.to_list()).flipped()


def weights(board: Board) -> Weights:
    def worth(each: Board) -> float:
        chances = at_one_ply(each)
        return 100 * (chances.wins + (chances.gammons - chances.gammons_lost) / 2)

    return weigh(board, worth)


def quick_look(position: Position) -> Evaluation:
    """The chances of the player on roll by the network alone, with no look ahead."""
    return evaluation(position, 1, at_one_ply(position.board), None)


def _dice(entry: dict[str, Any]) -> tuple[int, int]:
    return max(entry["die1"], entry["die2"]), min(entry["die1"], entry["die2"])


def _by_exchange(rolls: list[dict[str, Any]]) -> _Equities:
    """A roll that ends the game, or that the opponent cashes after, is worth the same at any reply."""
    equities: _Equities = {}
    for roll in rolls:
        replies = {_dice(each): each["cubeful_equity"] for each in roll.get("opponent_rolls", ())}
        # The replies leave out a double by the opponent, which the roll's own figure allows for.
        mean = sum(ways_to_roll(reply) * equity for reply, equity in replies.items()) / 36
        for reply in map(_dice, rolls):
            equities[_dice(roll), reply] = roll["cubeful_equity"] + replies.get(reply, mean) - mean
    return equities


def _on_the_present_cube(position: Position, doubled: _Equities, average: float) -> _Equities:
    """Rescale the equities after a take, which must come to `average` over all the exchanges.

    In a match the engine gives them on the doubled cube, or on the redoubled one where it finds
    that the taker should recube at once. Only their average tells which.
    """
    from bgbot_cpp import eq2mwc, mwc2eq  # bgsage's compiled half, which holds its table

    score, cube = position.scoreboard.score, position.scoreboard.cube
    if score is None:
        return doubled
    away = score.me, score.opponent
    for turned in (2 * cube, 4 * cube):
        scaled = {
            dice: mwc2eq(eq2mwc(equity, *away, turned), *away, cube)
            for dice, equity in doubled.items()
        }
        total = sum(ways_to_roll(a) * ways_to_roll(b) * equity for (a, b), equity in scaled.items())
        if abs(total / 36**2 - average) < 0.005:
            return scaled
    raise PositionError("The engine's figures for the next exchanges do not add up here.")


def play_leaving(board: Board, dice: Dice, checkers: list[int]) -> Play:
    """The engine's play. It may bear the last checker off with one die, where both should be used."""
    plays = legal_plays(board, dice)
    same = (each for each in plays if engine_board(each.board) == checkers)
    return next(chain(same, (each for each in plays if each.board.game_over)))


def _best_play(board: Board, roll: dict[str, Any]) -> BestPlay:
    play = play_leaving(board, _dice(roll), roll["checkers"])
    return BestPlay(_dice(roll), play, Chances.within_range(roll["probs"]))


def look_ahead(position: Position) -> Evaluation:
    """Evaluate a cube decision, and each of the 21 × 21 exchanges that can follow it."""
    result = _cube_action(position, details=True)
    waited, doubled = (_by_exchange(result.details[scenario]) for scenario in ("nd", "dt"))
    doubled = _on_the_present_cube(position, doubled, result.equity_dt)
    exchanges = (Exchange(*dice, equity, doubled[dice]) for dice, equity in waited.items())
    plays = tuple(_best_play(position.board, roll) for roll in result.details["nd"])
    return replace(_evaluation(position, result), exchanges=tuple(exchanges), best_plays=plays)

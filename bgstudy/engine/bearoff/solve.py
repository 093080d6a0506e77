"""The exact analysis of a bear-off."""

from collections.abc import Iterator
from dataclasses import replace

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Chances, Evaluation, RollLine, Source, Values
from bgstudy.engine.bearoff.games import MY_GAMMONS, THEIR_GAMMONS, Subgame, cube_games
from bgstudy.engine.bearoff.moves import WAYS, Moves, moves_from
from bgstudy.engine.bearoff.size import why_not_exact
from bgstudy.engine.bearoff.sweep import Solved, sweep
from bgstudy.engine.task import Progress, no_progress
from bgstudy.errors import PositionError
from bgstudy.game.plays import ROLLS
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table


def _share(value: float) -> float:
    """From −1 to 1, to a probability. Rounding may take it a hair outside."""
    return min(1.0, max(0.0, (float(value) + 1) / 2))


def _shown(stakes: Stakes, value: float) -> float:
    return float(value) if stakes.money else _share(value)


def solve(position: Position, table: Table, progress: Progress = no_progress) -> Analysis:
    """`progress` is told the share done so far, and cancels the work by raising."""
    position.check_playable()
    if reason := why_not_exact(position.board):
        raise PositionError(reason)
    board, stakes = position.board, position.stakes(table)
    games, playing = cube_games(position, stakes)
    mine, theirs = moves_from(board.mine), moves_from(board.theirs)
    gammonish = not (board.off(Side.ME) and board.off(Side.OPPONENT))
    first_part = len(games) / (len(games) + 2 * gammonish)
    solved = sweep(mine, theirs, games, lambda done: progress(first_part * done))
    gammons = [0.0, 0.0]
    if gammonish:  # apart from the cube's games, so that the two never hold their memory at once
        apart = sweep(
            mine,
            theirs,
            [MY_GAMMONS, THEIR_GAMMONS],
            lambda done: progress(first_part + (1 - first_part) * done),
        )
        gammons = [min(1.0, abs(float(value))) for value in apart.rolling[-1]]
    start, doubling = solved.rolling[-1], games[playing].mine
    values = Values(_shown(stakes, start[playing]))
    if doubling:
        taken = _shown(stakes, doubling.scale * start[doubling.taken])
        values = Values(values.no_double, taken, stakes.after(position.scoreboard.cube))
    followed, scale = (doubling.taken, doubling.scale) if doubling else (playing, 1)
    rolls = tuple(_roll_lines(mine, solved, games, followed, scale, stakes))
    chances = Chances(_share(start[0]), gammons[0], 0.0, gammons[1])
    if (
        stakes.money
    ):  # points become equities. Match-winning chances stay, as a coarse table has none
        values = Values(*(each / position.scoreboard.cube for each in values if each is not None))
    exact = Evaluation(position, Source.EXACT, "bgstudy's solver", None, chances, values)
    return Analysis(replace(exact, as_mwc=not stakes.money, rolls=rolls), table)


def _roll_lines(
    mine: Moves, solved: Solved, games: list[Subgame], game: int, scale: float, stakes: Stakes
) -> Iterator[RollLine]:
    """The first roll, after a double and a take if there can be one."""
    decided, recube = solved.opponent_decides, games[game].theirs
    for roll, (dice, ways) in enumerate(zip(ROLLS, WAYS, strict=True)):
        # Of two plays that the cube makes equal, show the one that wins more.
        best = max(
            mine.of(-1, roll), key=lambda play: (round(decided[play, game], 12), decided[play, 0])
        )
        reply = None
        if best and recube:
            theirs = -solved.opponent_rolls[best]
            reply = Values(theirs[game], recube.scale * theirs[recube.taken], recube.passed).action
        value = _shown(stakes, scale * decided[best, game])
        leaves = tuple(mine.checkers[best].tolist())
        yield RollLine(dice, ways, leaves, reply, _share(-decided[best, 0]), value)

"""The engine at each of its depths, on one thread, for the many turns of a match.

bgsage's own cube decision loads its weights again and walks its tree twice, which takes 130 ms.
This keeps the weights and walks the tree once, through bgsage's compiled half, in a third of that.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from bgstudy.analysis.evaluation import Chances, Evaluation, Values
from bgstudy.engine import sage
from bgstudy.engine.sage_setup import loading
from bgstudy.game.board import Board
from bgstudy.game.plays import ROLLS, Dice, ways_to_roll
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side

_Board = list[int]


class _Cube(NamedTuple):
    """The cube and the score for the player on roll, by bgsage's names. Money is 0-away."""

    cube_value: int
    owner: Any
    away1: int
    away2: int
    jacoby: bool
    is_crawford: bool = False


class BulkEngine:
    def __init__(self) -> None:
        with loading():
            import bgbot_cpp
            from bgsage.weights import bearoff_db_path, default_weights
        self._compiled, self._owners, weights = bgbot_cpp, bgbot_cpp.CubeOwner, default_weights()
        self._bearoffs = bgbot_cpp.BearoffDB()
        self._bearoffs.load(bearoff_db_path())
        self._networks = bgbot_cpp.create_strategy(weights.strategy_type, *weights.weight_args)
        self._player = bgbot_cpp.BearoffStrategy(self._networks, self._bearoffs)

    def _cube(self, scoreboard: Scoreboard) -> _Cube:
        owners, score = self._owners, scoreboard.score
        owner = {None: owners.CENTERED, Side.ME: owners.PLAYER, Side.OPPONENT: owners.OPPONENT}
        away = (score.me, score.opponent) if score else (0, 0)
        jacoby = scoreboard.money and scoreboard.jacoby and scoreboard.owner is None
        return _Cube(scoreboard.cube, owner[scoreboard.owner], *away, jacoby, scoreboard.crawford)

    def _played(self, board: _Board, cube: _Cube, rolls: Sequence[Dice]) -> list[list[Any]]:
        """For each roll, its plays at 1 ply, the best first."""
        setting = cube._asdict() | {"board": board, "cube_owner": cube.owner}
        inputs = [setting | {"die1": high, "die2": low} for high, low in rolls]
        found = self._compiled.batch_checker_play(
            inputs, self._player, 1, 0.0, 1, jacoby=cube.jacoby, beaver=False
        )
        return [roll["moves"] for roll in found]

    def quick_plays(self, position: Position) -> dict[tuple[int, ...], tuple[float, list[float]]]:
        """The equity and the chances after each play of the position's dice, at 1 ply."""
        assert position.dice is not None
        board, cube = sage.engine_board(position.board), self._cube(position.scoreboard)
        (plays,) = self._played(board, cube, [position.dice])
        return {tuple(each["board"]): (each["equity"], each["probs"]) for each in plays}

    def after_play(self, position: Position, after: Board, plies: int) -> tuple[float, Chances]:
        """The mover's equity and chances, once the opponent's cube action is allowed for."""
        root, theirs = sage.engine_board(position.board), sage.engine_board(after.flipped())
        equity, chances = self._evaluate(
            root, theirs, self._cube(position.scoreboard.flipped()), plies
        )
        return -equity, Chances.within_range(chances).flipped()

    def looks(self, position: Position) -> Iterator[Evaluation]:
        """The cube decision at 1, 2 and 3 plies, for as long as the caller asks for more."""
        board, cube = sage.engine_board(position.board), self._cube(position.scoreboard)
        chances = self._evaluate(board, board, cube, 1)[1]
        found = self._by_formula(board, chances, cube)
        equities = Values(found.equity_nd, found.equity_dt, 1.0)
        yield sage.evaluation(position, 1, Chances.within_range(chances), equities)
        plays = self._best_plays(board, cube)
        for plies in range(2, sage.PLIES + 1):
            yield sage.evaluation(position, plies, *self._over_the_rolls(board, plays, cube, plies))

    def _evaluate(
        self, root: _Board, board: _Board, cube: _Cube, plies: int
    ) -> tuple[float, list[float]]:
        """The equity of the best cube action on `board`, and the chances."""
        found = self._compiled.cubeful_probs_and_equity_nply(
            board,
            strategy=self._networks,
            n_plies=plies,
            beaver=False,
            bearoff_db=self._bearoffs,
            root_board=root,
            **cube._asdict(),
        )
        return found["equity"], found["probs"]

    def _by_formula(self, board: _Board, chances: Sequence[float], cube: _Cube) -> Any:
        """The cube decision by Janowski's formula, which is how the engine ends every line."""
        compiled = self._compiled
        life = compiled.cube_efficiency(
            chances, compiled.is_race(board), *compiled.pip_counts(board)
        )
        return compiled.cube_decision_1ply(chances, cube_x=life, **cube._asdict())

    def _best_plays(self, board: _Board, cube: _Cube) -> list[_Board]:
        """The board that each roll leaves, as the opponent sees it."""
        best = (plays[0]["board"] if plays else board for plays in self._played(board, cube, ROLLS))
        return [self._compiled.flip_board(each) for each in best]

    def _on_half_the_cube(self, equity: float, cube: _Cube) -> float:
        if not cube.away1:
            return 2 * equity
        compiled, away = self._compiled, (cube.away1, cube.away2)
        match_chances = compiled.eq2mwc(equity, *away, cube.cube_value)
        return float(compiled.mwc2eq(match_chances, *away, cube.cube_value // 2))

    def _over_the_rolls(
        self, board: _Board, plays: list[_Board], cube: _Cube, plies: int
    ) -> tuple[Chances, Values]:
        """No double is searched. A take is valued from the chances that the same search gives."""
        owner = self._owners.OPPONENT if cube.owner == self._owners.PLAYER else cube.owner
        waiting = _Cube(cube.cube_value, owner, cube.away2, cube.away1, cube.jacoby)
        taken = _Cube(2 * cube.cube_value, self._owners.PLAYER, cube.away2, cube.away1, False)
        totals = [0.0] * 7
        for dice, play in zip(ROLLS, plays, strict=True):
            equity, chances = self._evaluate(board, play, waiting, plies - 1)
            after_take = self._by_formula(play, chances, taken).optimal_equity
            for index, figure in enumerate((equity, after_take, *chances)):
                totals[index] += figure * ways_to_roll(dice) / 36
        no_double, double_take = -totals[0], -self._on_half_the_cube(totals[1], taken)
        return Chances.within_range(totals[2:]).flipped(), Values(no_double, double_take, 1.0)


bulk_engine = cache(BulkEngine)  # it takes a fifth of a second to load

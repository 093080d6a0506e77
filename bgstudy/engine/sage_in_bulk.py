"""The engine at each of its depths, on one thread, for the many turns of a match.

bgsage's own cube decision loads its weights again and walks its tree twice, which takes 130 ms.
This keeps the weights and walks the tree once, through bgsage's compiled half, in a third of that.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bgstudy.analysis.evaluation import Chances, Evaluation, Values
from bgstudy.engine import sage
from bgstudy.engine.sage_setup import loading
from bgstudy.game.plays import ROLLS, ways_to_roll
from bgstudy.game.position import Position

_Board = list[int]


class _Cube(NamedTuple):
    """The cube and the score for the player on roll, by bgsage's names. Money is 0-away."""

    cube_value: int
    owner: Any
    away1: int
    away2: int
    jacoby: bool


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

    def looks(self, position: Position) -> Iterator[Evaluation]:
        """The cube decision at 1, 2 and 3 plies, for as long as the caller asks for more."""
        scoreboard, score = position.scoreboard, position.scoreboard.score
        board = sage.engine_board(position.board)
        owner = self._owners.PLAYER if scoreboard.owner else self._owners.CENTERED
        away = (score.me, score.opponent) if score else (0, 0)
        cube = _Cube(scoreboard.cube, owner, *away, position.jacoby)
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
        setting = cube._asdict() | {"board": board, "cube_owner": cube.owner, "is_crawford": False}
        rolls = [setting | {"die1": high, "die2": low} for high, low in ROLLS]
        found = self._compiled.batch_checker_play(
            rolls, self._player, 1, 0.0, 1, jacoby=cube.jacoby
        )
        best = (roll["moves"][0]["board"] if roll["moves"] else board for roll in found)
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

"""Ranking the plays of a roll. Each ply costs over ten times the last, so only rivals go deeper.

The limits here were tuned on real plays. docs/measurements.md says how well they do.
"""

from collections.abc import Iterable
from dataclasses import replace

from bgstudy.analysis.evaluation import Chances, Evaluation, RankedPlay
from bgstudy.engine import sage
from bgstudy.engine.sage_in_bulk import bulk_engine
from bgstudy.game.board import Board
from bgstudy.game.plays import Play, legal_plays
from bgstudy.game.position import Position

# How many plays go to each depth at most, and how far behind the best they may be at the one before.
_FOR_A_LIST = {2: (12, 0.2), 3: (5, 0.08)}
_FOR_A_REVIEW = 6, 0.08  # to 2 plies
_PLAINLY_BEST = 0.03  # at 1 ply, by which a play made needs no second look
_IN_DOUBT, _NEAR_THE_BEST = (0.008, 0.08), 0.01  # losses at 2 plies, which a review takes to 3


class Ranking:
    """The plays of one roll, each with its equity and chances at every depth that it has been taken to."""

    def __init__(self, position: Position) -> None:
        sage.check_reach(position)
        assert position.dice is not None
        self._position, self._engine = position, bulk_engine()
        self._plays = {each.board: each for each in legal_plays(position.board, position.dice)}
        quick = self._engine.quick_plays(position)
        self._looks: dict[int, dict[Board, tuple[float, Chances]]] = {1: {}}
        for board in self._plays:
            if found := quick.get(tuple(sage.engine_board(board))):
                self._looks[1][board] = found[0], Chances.within_range(found[1])
            else:  # nothing can move, or the engine ends the game in another way
                self._looks[1][board] = self._engine.after_play(position, board, 1)

    def behind(self, plies: int) -> dict[Board, float]:
        """How far each play at this depth is behind the best there. The best comes first."""
        looks = self._looks[plies]
        most = max(equity for equity, _ in looks.values())
        return {
            board: most - looks[board][0] for board in sorted(looks, key=lambda b: -looks[b][0])
        }

    def rivals(self, plies: int, most: int, within: float) -> list[Board]:
        return [board for board, gap in self.behind(plies).items() if gap <= within][:most]

    def deepen(self, plies: int, boards: Iterable[Board]) -> None:
        looks = self._looks.setdefault(plies, {})
        for board in boards:
            if board in self._plays and board not in looks:
                looks[board] = self._engine.after_play(self._position, board, plies)

    def in_full(self, also: Iterable[Board] = ()) -> "Ranking":
        for plies, limits in _FOR_A_LIST.items():
            self.deepen(plies, [*self.rivals(plies - 1, *limits), *also])
        return self

    def evaluation(self) -> Evaluation:
        """A play keeps its distance from the best at its own depth, so that every loss is like for like."""
        deepest, ranked = max(self._looks), {}
        best = max(equity for equity, _ in self._looks[deepest].values())
        for plies, looks in self._looks.items():
            for board, gap in self.behind(plies).items():
                ranked[board] = RankedPlay(self._plays[board], best - gap, looks[board][1], plies)
        plays = sorted(ranked.values(), key=lambda each: (-each.equity, -(each.plies or 0)))
        assert plays[0].chances is not None
        found = sage.evaluation(self._position, deepest, plays[0].chances, None)
        return replace(found, plays=tuple(plays))


def chosen(position: Position, deep: bool = True) -> Play:
    """The engine's play in a practice match. It looks 2 plies deep unless one play is plainly best."""
    ranking = Ranking(position)
    if deep and len(ranking.rivals(1, 2, _FOR_A_REVIEW[1])) > 1:
        ranking.deepen(2, ranking.rivals(1, *_FOR_A_REVIEW))
    return ranking.evaluation().plays[0].play


def reviewed(position: Position, played: Board) -> Evaluation:
    """The plays, taken only as deep as is needed to say what the one that was made lost."""
    ranking = Ranking(position)
    if ranking.rivals(1, 2, _PLAINLY_BEST) != [played]:
        ranking.deepen(2, [*ranking.rivals(1, *_FOR_A_REVIEW), played])
        if _IN_DOUBT[0] <= ranking.behind(2)[played] <= _IN_DOUBT[1]:
            ranking.deepen(3, [*ranking.rivals(2, 2, _NEAR_THE_BEST), played])
    return ranking.evaluation()

"""The boards that ship with bgstudy, with the engine's figures. The scripts in `tools` made them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.evaluation import Action, Chances, Evaluation, Values
from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.kind import BoardKind
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.reading import Weights
from bgstudy.reading.reasons import Reading
from bgstudy.reading.words import YOU_ROLL

_BOARD_ID = re.compile("[-A-Pa-p]{26}")  # the part of an XGID that places the checkers


def boards_in(subjects: Iterable[str]) -> set[str]:
    """The ids of the boards that the subjects of some cards name."""
    return set(_BOARD_ID.findall(" ".join(subjects)))


@dataclass(frozen=True, eq=False)
class Sample:
    """A board with the chances of the player on roll. Its XGID is parsed only when it is shown."""

    xgid: str
    kind: BoardKind
    chances: Chances
    weights: Weights

    @cached_property
    def board_id(self) -> str:
        return self.xgid.partition(":")[0]

    @cached_property
    def position(self) -> Position:
        return parse_xgid(self.xgid)

    @property
    def without_cube(self) -> Position:
        """For a card that shows no score, where a turned cube would raise questions."""
        return replace(self.position, scoreboard=self.position.scoreboard.with_cube(1))

    @property
    def reading(self) -> Reading:
        return Reading(self.position.board, self.weights, YOU_ROLL, self.chances.wins)


@dataclass(frozen=True, eq=False)
class Problem(Sample):
    """One board at one score, where the cube decision is close."""

    score: Score
    equities: Values

    @cached_property
    def action(self) -> Action | None:
        return self.equities.action

    @property
    def redouble(self) -> bool:
        return not self.xgid.startswith(":0:", len(self.board_id))

    @property
    def evaluation(self) -> Evaluation:
        return sage.evaluation(self.position, sage.PLIES, self.chances, self.equities)

    def analysis(self, table: Table) -> Analysis:
        return Analysis(self.evaluation, table)


@dataclass(frozen=True, eq=False)
class Reference(Sample):
    """A board to remember. For money it is at its kind's `point`: the doubling point or the last take."""

    point: str

    @property
    def name(self) -> str:
        return f"{self.kind.in_words}, at the {self.point}"


class Pair(NamedTuple):
    """A board of the bank, one change to it in words, and the board as changed."""

    before: Problem
    change: str
    after: Sample


class Bank:
    """A board that is here twice is at two scores, with a different action at each.

    Each of the `rolls` is ranked at two scores, and is read only when it is wanted.
    """

    def __init__(
        self,
        problems: Iterable[Problem] = (),
        references: Iterable[Reference] = (),
        changes: Iterable[tuple[str, str, Sample]] = (),
        rolls: Mapping[str, Callable[[], Sequence[Evaluation]]] | None = None,
    ) -> None:
        self.rolls = rolls or {}
        self.by_xgid = {problem.xgid: problem for problem in problems}
        self.references = {reference.board_id: reference for reference in references}
        self.pairs = {
            board: Pair(self.by_board[board], change, after) for board, change, after in changes
        }

    @cached_property
    def _scores_of(self) -> dict[str, list[Problem]]:
        found = defaultdict(list)
        for problem in self.by_xgid.values():
            found[problem.board_id].append(problem)
        return found

    @cached_property
    def by_board(self) -> dict[str, Problem]:
        return {board: problems[0] for board, problems in self._scores_of.items()}

    @cached_property
    def shuffled(self) -> list[Problem]:
        """Each board once, in an order that is the same every day, and has no runs of one kind."""
        return Random(0).sample(list(self.by_board.values()), len(self.by_board))

    def boards(self, reach: int | None = None) -> list[Problem]:
        """Each board once, at the first of its scores at which nobody needs more than `reach`."""
        found: dict[str, Problem] = {}
        for problem in self.by_xgid.values():
            if reach is None or problem.score.trailer_needs <= reach:
                found.setdefault(problem.board_id, problem)
        return list(found.values())

    def at_other_score(self, problem: Problem) -> Problem | None:
        others = self._scores_of[problem.board_id]
        return next((other for other in others if other is not problem), None)

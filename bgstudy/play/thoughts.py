"""What a worker works out during a practice match. Each task is given one position, and no more."""

from dataclasses import dataclass

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.engine import sage
from bgstudy.engine.ranking import chosen, reviewed
from bgstudy.engine.task import Effort, Progress
from bgstudy.game.plays import Play
from bgstudy.game.position import Position
from bgstudy.match.table import Table
from bgstudy.review.judge import cube_figures


@dataclass(frozen=True)
class OnTheCube:
    """The figures of a cube decision. It is taken to the same depth whether it is close or not."""

    position: Position
    table: Table
    plies: int = sage.PLIES
    effort = Effort.ORDINARY

    def run(self, progress: Progress) -> Evaluation:
        return cube_figures(self.position, self.table, True, self.plies)


@dataclass(frozen=True)
class OnTheRoll:
    """The engine's play."""

    position: Position
    plies: int = sage.PLIES
    effort = Effort.ORDINARY

    def run(self, progress: Progress) -> Play:
        return chosen(self.position, self.plies > 1)


@dataclass(frozen=True)
class OnThePlay:
    """The plays of a roll, ranked deeply enough to judge the one that the user made."""

    position: Position
    played: Play
    effort = Effort.ORDINARY

    def run(self, progress: Progress) -> Evaluation:
        return reviewed(self.position, self.played.board)


Thought = OnTheCube | OnTheRoll | OnThePlay

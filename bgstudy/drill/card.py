"""A question, and what it is made from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bgstudy.drill.keys import Figure, Key
from bgstudy.errors import BgstudyError
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.match.table import Table
from bgstudy.position.position import Position
from bgstudy.study.saved import SavedPosition
from bgstudy.study.state import Study
from bgstudy.working import Step, Working


class CardId(NamedTuple):
    """Names a fact, not its figure, so that a card keeps its history when the table changes.

    It is stored as text such as `take-point:2:5a4a`, and so must never change.
    """

    kind: str
    number: int = 0
    subject: str = ""

    @classmethod
    def at(cls, kind: str, score: Score, cube: int = 1) -> "CardId":
        return cls(kind, cube, f"{score.me}a{score.opponent}a{'pc' * score.post_crawford}")

    @classmethod
    def parse(cls, text: str) -> "CardId":
        kind, number, subject = text.split(":")
        return cls(kind, int(number), subject)

    @property
    def score(self) -> Score | None:
        parts = self.subject.split("a")
        if self.kind == "position" or len(parts) != 3:
            return None
        return Score(int(parts[0]), int(parts[1]), parts[2] == "pc")

    def __str__(self) -> str:
        return f"{self.kind}:{self.number}:{self.subject}"


class NoCard(BgstudyError):
    """This table has no such fact to ask."""


@dataclass(frozen=True)
class Material:
    """What cards are made from. `random` varies the match length and the chances from round to round."""

    table: Table
    longest: int
    random: Random
    saved: Sequence[SavedPosition] = ()

    @property
    def reach(self) -> int:
        return min(self.longest, self.table.size)

    def study(self, score: Score, cube: int = 1) -> Study:
        """A real scoreboard at `score`, in a match of one of the usual lengths."""
        length = self.random.choice(range(3, self.longest + 1, 2) or [3])
        scoreboard = Scoreboard(length).at(score).with_cube(cube)
        start = Study.of(self.table)
        self.table.check_covers(score)
        return replace(start, scoreboard=scoreboard, size=max(start.size, score.trailer_needs))


class Card(NamedTuple):
    """`study` is where the fact can be looked at, and `scoreboard` what the question shows of it."""

    question: str
    key: Key
    working: Working
    study: Study
    scoreboard: Scoreboard | None = None
    position: Position | None = None
    hints: tuple[str, ...] = ()


def looked_up(current: Study, fact: Study) -> Study:
    """The window at a card's fact. A card about a score leaves the user's own position on the board."""
    taken = [
        "scoreboard",
        "grid",
        "centred_taker",
        "efficiency",
        "gammons",
        "wins",
        "own_settings",
        "tab",
    ]
    if fact.tab == "position":
        taken += ["board", "on_roll", "dice", "report"]
    return replace(
        current, size=max(current.size, fact.size), **{name: getattr(fact, name) for name in taken}
    )


def hints_from(working: Working, key: Key) -> tuple[str, ...]:
    """The steps in turn, less the plain subtractions. The one that reaches the answer is left open."""
    steps = [step for step in working.steps if step.label not in ("Lead", "Risk", "Gain")]
    while len(steps) > 1 and _gives_away(steps[-2], key):
        steps.pop()
    return (*map(str, steps[:-1]), *(str(step._replace(result="?")) for step in steps[-1:]))


def _gives_away(step: Step, key: Key) -> bool:
    try:
        return isinstance(key, Figure) and key.mark(step.result).right
    except BgstudyError:
        return False

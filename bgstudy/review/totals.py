"""One player's decisions over many matches, added up in the ways that show a pattern."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bgstudy.game.kind import BoardKind
from bgstudy.match.score import Score
from bgstudy.reading.differences import Theme
from bgstudy.review.cause import Cause
from bgstudy.review.decision import Decision, Mistake, Tally


class Totals(NamedTuple):
    """`by_mistake` and `by_cause` count only errors. Scores are the player's own, and None is money.

    `matches_with` gives the matches that have an error of each kind, and at each score.
    """

    matches: int
    by_mistake: dict[Mistake, Tally]
    by_cause: dict[Cause, Tally]
    by_kind: dict[BoardKind, Tally]
    by_score: dict[Score | None, Tally]
    by_day: dict[date, Tally]
    matches_with: dict[Mistake | Score | None, int]

    @property
    def overall(self) -> Tally:
        return Tally.total(self.by_day.values())


class PlayTotals(NamedTuple):
    """The errors in checker play. `by_day` has the plays, and then the same matches' cube decisions."""

    matches: int
    by_theme: dict[Theme, Tally]
    by_kind: dict[BoardKind, Tally]
    by_day: dict[date, tuple[Tally, Tally]]

    @property
    def overall(self) -> tuple[Tally, Tally]:
        plays, cube = (Tally.total(both[part] for both in self.by_day.values()) for part in (0, 1))
        return plays, cube


class ErrorLine(NamedTuple):
    """An error, with just enough to name it in a list."""

    mistake: Mistake
    cube: int
    loss: float


class AtScore(NamedTuple):
    """The player's decisions at one score, with the worst of the errors."""

    tally: Tally
    worst: tuple[ErrorLine, ...]


class Whose(NamedTuple):
    """The user in real matches or in `practice`, or else the player with these `spellings` of a name."""

    practice: bool = False
    spellings: tuple[str, ...] = ()


MINE, MY_PRACTICE = Whose(), Whose(practice=True)


class Selection(NamedTuple):
    """Which of the player's errors to list. With nothing set, it is all of them.

    Any other is of cube errors, unless it is `of_plays`.
    """

    score: Score | None = None
    mistake: Mistake | None = None
    kind: BoardKind | None = None
    theme: Theme | None = None
    of_plays: bool = False
    money: bool = False
    whose: Whose = MINE


class Leak(NamedTuple):
    """A selection with the worst of its errors."""

    selection: Selection
    errors: Sequence[Decision]


class ErrorKey(NamedTuple):
    """Names an error by its position, so that its card keeps its history if the match is read again."""

    xgid: str
    is_reply: bool

"""A question, what it is made from, and the records for a kind of card and a deck."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import NamedTuple

from bgstudy.analysis.analysis import Analysis
from bgstudy.cube.recube import REAL, Efficiency
from bgstudy.display.plot import Plot
from bgstudy.display.why import WhyParts
from bgstudy.drill.bank import Bank
from bgstudy.drill.keys import Figure, Key
from bgstudy.engine.evaluate import Request
from bgstudy.engine.task import no_progress
from bgstudy.errors import BgstudyError, DamageError, ScoreError, quoted
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.table import Table
from bgstudy.reading.reasons import Reading
from bgstudy.review.decision import Decision
from bgstudy.review.plays import CheckerPlay
from bgstudy.review.totals import ErrorKey, Leak
from bgstudy.study.on_view import TABLE_TAB
from bgstudy.study.saved import SavedPosition
from bgstudy.study.state import Study
from bgstudy.views.table.grid import Grid
from bgstudy.views.table.grids.equity import EQUITY
from bgstudy.working import Marks, Step, Working

_ID = re.compile(r"([^:]+):([0-9]{1,9}):(.*)")
_SCORE = re.compile(r"([0-9]{1,3})a([0-9]{1,3})a(pc)?")


class CardId(NamedTuple):
    """The name of a fact, not of its figure, so that a card keeps its history when the table changes.

    It is stored as text such as `take-point:2:5a4a`, and so must never change.
    """

    kind: str
    number: int = 0
    subject: str = ""

    @classmethod
    def at(cls, kind: str, score: Score, cube: int = 1) -> "CardId":
        phase = "pc" if score.post_crawford else ""
        return cls(kind, cube, f"{score.me}a{score.opponent}a{phase}")

    @classmethod
    def parse(cls, text: str) -> "CardId":
        found = _ID.fullmatch(text)
        if found is None:
            raise DamageError(f"{quoted(text)} is no card")
        return cls(found[1], int(found[2]), found[3])

    @property
    def score(self) -> Score | None:
        if found := _SCORE.fullmatch(self.subject):
            with suppress(ScoreError):
                return Score(int(found[1]), int(found[2]), bool(found[3]))
        return None

    def __str__(self) -> str:
        return f"{self.kind}:{self.number}:{self.subject}"


class NoCard(BgstudyError):
    """This table has no such fact to ask."""


class NotYet(Exception):
    """A card needs an analysis that takes a while, and can be made once that has been done."""

    def __init__(self, request: Request) -> None:
        self.request = request


@dataclass(frozen=True)
class Material:
    """What cards are made from. `random` varies the match length and the chances between rounds.

    `saved` has the saved positions by their keys, and `errors` the player's own, the worst first. In
    the window, `analyse` raises `NotYet` rather than keep the player waiting. The figures of the
    cards in `changed` have been corrected since the player learnt them. `seen` has the ids of the
    bank's boards that the player has met on any card, and `blunders` the player's worst plays.
    """

    table: Table
    longest: int
    random: Random
    saved: Mapping[str, SavedPosition] = field(default_factory=dict)
    analyse: Callable[[Request], Analysis] = lambda request: request.run(no_progress)
    efficiency: Efficiency = REAL
    errors: Mapping[ErrorKey, Decision] = field(default_factory=dict)
    bank: Bank = field(default_factory=Bank)
    changed: Container[CardId] = ()
    seen: Container[str] = ()
    leak: Leak | None = None
    blunders: Mapping[str, CheckerPlay] = field(default_factory=dict)

    @property
    def assumed(self) -> str:
        """What a card with a recube in it takes for granted."""
        if self.efficiency == REAL:
            return "It is a race, with the recube of real games."
        return f"No gammons, recube efficiency {self.efficiency:g}."

    @property
    def reach(self) -> int:
        return min(self.longest, self.table.size)

    def covers(self, score: Score | None) -> bool:
        return score is None or score.trailer_needs <= self.table.size

    def scores(self) -> list[Score]:
        """The scores at which both players need 2 or more, nearest the end of the match first."""
        aways = range(2, self.reach + 1)
        scores = (Score(me, other) for me in aways for other in aways)
        return sorted(scores, key=lambda score: score.trailer_needs)

    def scoreboard(self, score: Score, cube: int = 1) -> Scoreboard:
        """A real scoreboard at `score`, in a match of one of the usual lengths."""
        length = self.random.choice(range(3, self.longest + 1, 2) or [3])
        return Scoreboard(length).at(score).with_cube(cube)


class Beside(NamedTuple):
    """A second board, to the left of a card's own. Each has a caption, and the same places marked."""

    position: Position
    captions: tuple[str, str]
    marks: Marks = frozenset()


class Card(NamedTuple):
    """One question, with its answer and its working.

    `answer` answers the question in a sentence. `open` takes the window to the fact, and leaves
    alone what the answer does not depend on.
    `scoreboard` and `position` are shown with the question. `typing` says how to type the answer,
    `tolerance` is set where it is not its deck's, and `pars` is how many of its deck's par times a sure
    answer takes. The feedback is the working, the `reading` of the board, the `reasons` and the
    `picture`, with the `sums` a click away. It can `compare` the board with a reference position.
    A play has reasons `against` the answer that was given, too.
    """

    question: str
    key: Key
    working: Working
    open: Callable[[Study], Study]
    scoreboard: Scoreboard | None = None
    position: Position | None = None
    hints: tuple[str, ...] = ()
    answer: str = ""
    typing: str = ""
    tolerance: str = ""
    pars: int = 1
    on_roll: Side = Side.ME
    reasons: tuple[Working, ...] = ()
    picture: Callable[[], Plot | None] = lambda: None
    reading: Reading | None = None
    sums: tuple[Working, ...] = ()
    hides_pips: bool = False
    beside: Beside | None = None
    compare: Callable[[], tuple[Beside, Working]] | None = None

    against: Callable[[str], Iterable[Working]] = lambda _: ()

    def why(self, given: str = "") -> WhyParts:
        lead = self.working, *self.against(given)
        return WhyParts(lead, self.reading, self.reasons, self.picture(), self.sums)


def on_the_table(scoreboard: Scoreboard, grid: Grid = EQUITY) -> Callable[[Study], Study]:
    """Open a card at its cell of a grid."""
    return lambda study: study.showing(scoreboard).with_grid(grid.key).on_tab(TABLE_TAB)


@dataclass(frozen=True, eq=False)
class CardKind:
    """A kind of card that is made from a score and a cube. Its `key` is stored in every id.

    With a `grid`, Drill this on that grid makes a card of this kind, at the scoreboard's cube if
    `by_cube`. A kind that `tests_score` counts toward that score's mastery. One that is not `typed`
    stays out of timed tests and of Anki. One that is `only_on_request` is met only by drilling its
    deck alone. A `judgement` is no fact to repeat, so it is asked once in a round, and comes back
    late after a right answer. One that is asked `once` needs a board that is new, so never comes back.
    A `timed` one shows a running clock.
    """

    key: str
    name: str
    maker: Callable[[Material, Score, int], Card] | None
    grid: Grid | None = None
    by_cube: bool = False
    tests_score: bool = True
    typed: bool = True
    only_on_request: bool = False
    judgement: bool = False
    once: bool = False
    timed: bool = False

    def score_of(self, card: CardId, material: Material) -> Score | None:
        return card.score

    def sequel(self, card: CardId, material: Material) -> CardId | None:
        """The card to ask straight after this one, if there is one."""
        return None

    def on_offer(self, card: CardId, material: Material) -> bool:
        """Whether the table reaches this card. It is asked of every pinned card, so must be quick."""
        score = card.score
        return score is not None and material.covers(score)

    def make(self, card: CardId, material: Material) -> Card:
        if self.maker is None or card.score is None:
            raise NoCard("That card is about no score.")
        return self.maker(material, card.score, card.number)

    def label(self, card: CardId, material: Material) -> str:
        """The card's line in the list of pinned cards."""
        cube = f", cube on {card.number}" if card.number > 1 else ""
        return f"{self.name} at {card.score}{cube}"


class Group(StrEnum):
    """The decks' four groups. The first two are facts, and the others have boards."""

    TABLE = "The table"
    FIGURES = "The score's figures"
    READING = "Reading the board"
    OWN = "My own errors"

    @property
    def has_boards(self) -> bool:
        return self in (Group.READING, Group.OWN)


class Deck(NamedTuple):
    """The cards of one subject.

    It holds those of its `kinds`, or those of them that `claims` picks out. `cards` lists those that it
    asks unprompted. `par` is the seconds that a sure answer takes. Decks of `facts` go to Anki, where
    `key` names them for good. The plan promises the cards in each deck's `core`, and puts a deck early
    by its `weight`, which is 1 for those that save the most. A deck of cards that are asked once lists
    only those not yet seen, and the plan takes so many of them `daily`.
    """

    key: str
    name: str
    asks: str
    tolerance: str
    par: float
    kinds: tuple[CardKind, ...]
    cards: Callable[[Material], Iterable[CardId]]
    group: Group = Group.READING
    facts: bool = True
    claims: Callable[[CardId], bool] = lambda _: True
    weight: float = 0.2
    core: Callable[[Material], Iterable[CardId]] = lambda _: ()
    when_empty: str = "none here"
    daily: int = 0

    @property
    def fresh(self) -> bool:
        return self.kinds[0].once


def hints_from(working: Working, key: Key) -> tuple[str, ...]:
    """The steps in turn, less the plain subtractions. The one that reaches the answer is left open."""
    steps = [step for step in working.steps if not step.trivial]
    while len(steps) > 1 and _gives_away(steps[-2], key):
        steps.pop()
    return (*map(str, steps[:-1]), *(str(step._replace(result="?")) for step in steps[-1:]))


def _gives_away(step: Step, key: Key) -> bool:
    try:
        return isinstance(key, Figure) and key.mark(step.result).right
    except BgstudyError:
        return False

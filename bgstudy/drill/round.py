"""One sitting: ask, hint, mark, and ask the missed ones again."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from datetime import date, datetime
from typing import NamedTuple

from bgstudy.drill.card import Card, CardId, Deck, Material, NotYet
from bgstudy.drill.catalogue import KINDS, deck_of, make_card
from bgstudy.drill.keys import Mark
from bgstudy.drill.schedule import grade
from bgstudy.engine.evaluate import Request
from bgstudy.figures import brief, count
from bgstudy.match.table import Table

_AGAIN_AFTER = 4  # cards, so that the answer has to be recalled and not just repeated
_MOST_TRIES = 3
_LONGEST_SECONDS = 300.0  # beyond this the player has walked away

Clock = Callable[[], datetime]


class Exam(NamedTuple):
    """A round with no hints and no second tries, which leaves the schedule alone."""

    name: str
    length: int
    may_give_up: bool = True


TIMED_TEST = Exam("Timed test", 20)


class Miss(NamedTuple):
    id: CardId
    card: Card
    given: str
    slip: str


class Answer(NamedTuple):
    """A marked answer. One from a test has no `rating`, and leaves the schedule alone."""

    card: CardId
    at: datetime
    given: str
    right: bool
    hints: int
    seconds: float
    rating: int | None
    table: str


class Given(NamedTuple):
    """What was typed for a card on some day, as the history gives it back."""

    card: CardId
    day: date
    text: str


class Round:
    """One sitting at the drill.

    The cards in `just_missed` were missed earlier today, so their answers have just been seen. A
    `title` stands in place of the name of each card's deck.
    """

    def __init__(
        self,
        cards: Iterable[CardId],
        material: Material,
        record: Callable[[Answer], None],
        clock: Clock,
        test: Exam | None = None,
        just_missed: Collection[CardId] = (),
        title: str = "",
    ) -> None:
        self._waiting = deque(cards)
        self._material, self._record, self._clock = material, record, clock
        self.test, self._just_missed = test, just_missed
        self.title = test.name if test else title
        self.misses: dict[CardId, Miss] = {}
        self.answers: list[Answer] = []
        self.card: Card | None = None
        self.advance()

    def advance(self) -> None:
        """Move to the next card. There is none after the last, or while an analysis is `awaited`."""
        self._before = self.card
        self.card, self.hints_taken = None, 0
        self.mark: Mark | None = None
        self.awaited: Request | None = None
        while self.card is None and self._waiting and not self._test_is_over:
            self.id = self._waiting[0]
            try:
                self.card = make_card(self.id, self._material)
            except NotYet as wait:
                self.awaited = wait.request
                return
            self._waiting.popleft()
        self._asked_at = self._clock()

    def skip(self) -> None:
        """Leave out the card whose analysis is awaited."""
        self._waiting.popleft()
        self.advance()

    @property
    def _test_is_over(self) -> bool:
        return self.test is not None and len(self.answers) >= self.test.length

    @property
    def table(self) -> Table:
        return self._material.table

    @property
    def deck(self) -> Deck:
        return deck_of(self.id)

    @property
    def question(self) -> str:
        assert self.card is not None
        if self.id in self._material.changed:
            return f"This figure has changed since you learnt it.\n{self.card.question}"
        before, now = self._before and self._before.position, self.card.position
        if before and now and before.board == now.board and before.key != now.key:
            return f"This is the same board at another score. {self.card.question}"
        return self.card.question

    @property
    def place(self) -> str:
        earlier = [answer.card for answer in self.answers[: len(self.answers) - bool(self.mark)]]
        if self.test:
            return f"{len(earlier) + 1} of {self.test.length}  ·  {clock_face(self.seconds)}"
        if self.id in earlier:
            return "a missed card, once more"
        place = f"{len(set(earlier)) + 1} of {len({*earlier, self.id, *self._waiting})}"
        if not KINDS[self.id.kind].timed:
            return place
        seconds = self.answers[-1].seconds if self.mark else self._on_this_card()
        return f"{place}  ·  {clock_face(seconds)}"

    @property
    def seconds(self) -> float:
        """The time spent answering so far. Reading the working, or waiting, does not count."""
        spent = sum(answer.seconds for answer in self.answers)
        return spent + self._on_this_card() if self.card and not self.mark else spent

    def _on_this_card(self) -> float:
        return min(_LONGEST_SECONDS, max(0.0, (self._clock() - self._asked_at).total_seconds()))

    @property
    def hints(self) -> tuple[str, ...]:
        return self.card.hints[: self.hints_taken] if self.card else ()

    @property
    def can_hint(self) -> bool:
        return (
            not self.test
            and not self.mark
            and self.card is not None
            and self.hints != self.card.hints
        )

    @property
    def may_give_up(self) -> bool:
        return self.test is None or self.test.may_give_up

    def hint(self) -> None:
        self.hints_taken += self.can_hint

    def answer(self, given: str | None) -> None:
        """Mark an answer, or give up with None. A typo or a failed save raises, and marks nothing."""
        assert self.card is not None and self.mark is None
        mark = Mark(False) if given is None else self.card.key.mark(given)
        seconds = self._on_this_card()
        par = self.deck.par * self.card.pars
        tries = 1 + sum(answer.card == self.id for answer in self.answers)
        judgement = KINDS[self.id.kind].judgement
        pace = 0 if judgement else seconds  # to think long over a board is no fault
        if tries > 1 or self.id in self._just_missed:
            pace = max(pace, par)  # an answer seen a moment ago is no sign that the card is easy
        rating = grade(mark.right, self.hints_taken, pace, par)
        answer = Answer(
            self.id,
            self._clock(),
            given or "",
            mark.right,
            self.hints_taken,
            seconds,
            None if self.test else int(rating),
            self.table.name,
        )
        self._record(answer)
        self.answers.append(answer)
        self.mark = mark
        if mark.right:
            return
        self.misses.setdefault(self.id, Miss(self.id, self.card, answer.given, mark.slip))
        if not (self.test or judgement) and tries < _MOST_TRIES:
            self._waiting.insert(_AGAIN_AFTER, self.id)

    @property
    def so_far(self) -> str:
        right = sum(answer.right for answer in self.answers)
        return (
            f"So far {right} right, and {len(self.answers) - right} missed." if self.answers else ""
        )

    @property
    def summary(self) -> str:
        if not self.answers:
            return ""
        right, spent = (
            sum(answer.right for answer in self.answers),
            sum(a.seconds for a in self.answers),
        )
        pace = f"{brief(spent / len(self.answers), 1)} seconds each"
        kind = f"{self.test.name}, {clock_face(spent)}" if self.test else "Last round"
        return f"{kind}: {right} right of {count(len(self.answers), 'answer')}, at {pace}."


def clock_face(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def timed_test_cards(cards: list[CardId], material: Material) -> list[CardId]:
    """Shuffle the cards that can be typed, and deal them again if there are too few."""
    typed = [card for card in cards if KINDS[card.kind].typed]
    deals = range(2 * TIMED_TEST.length // len(typed) + 1) if typed else ()
    return [card for _ in deals for card in material.random.sample(typed, len(typed))]

"""How the learning is going."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box
from bgstudy.drill.card import CardId, Deck
from bgstudy.drill.catalogue import KINDS
from bgstudy.drill.decks.leak import MY_LEAK
from bgstudy.drill.plan import USUAL_MINUTES, Plan
from bgstudy.drill.schedule import Memory
from bgstudy.figures import brief, count
from bgstudy.match.score import Score
from bgstudy.review.totals import Leak
from bgstudy.views.matches.words import MISTAKES

DAYS_SHOWN = 60
_BETWEEN = "  ·  "


class Day(NamedTuple):
    day: date
    answers: int
    right: int
    seconds: float


def mastery(memories: Mapping[CardId, Memory]) -> tuple[tuple[Score, float], ...]:
    """For each score, the days that its weakest card will be remembered."""
    weakest: dict[Score, float] = {}
    for card, memory in memories.items():
        if card.kind in KINDS and KINDS[card.kind].tests_score and (score := card.score):
            weakest[score] = min(memory.stability, weakest.get(score, memory.stability))
    return tuple(weakest.items())


def standing(plan: Plan, memories: Mapping[CardId, Memory], today: date) -> str:
    """What is left to do today, or else what tomorrow brings back."""
    counts = {"due": len(plan.due), "new": len(plan.new)}
    parts = [f"{number:,} {name}" for name, number in counts.items() if number]
    if parts:
        return _BETWEEN.join((*parts, f"about {count(ceil(plan.minutes), 'minute')}"))
    tomorrow = sum(memories[card].due == today + timedelta(1) for card in plan.later)
    if tomorrow:
        return f"Done for today{_BETWEEN}{count(tomorrow, 'card')} due tomorrow"
    return "Done for today"


def promise(core: Collection[CardId], met: Container[CardId], length: int, days: int | None) -> str:
    """What the plan is for and how far it has come, with `days` left before the match."""
    done = sum(card in met for card in core)
    if not core:
        return "The plan takes the cards of the decks that you have ticked, the costliest first."
    if done == len(core):
        return (
            f"You have met all {len(core)} cards of the plan for a {length}-point match. It now "
            "keeps them fresh, and adds more."
        )
    pace = f"at about {USUAL_MINUTES} minutes a day"
    if days is not None:
        pace = "today" if days <= 1 else f"in the {days} days that are left"
    return (
        f"The plan has {count(len(core), 'card')} for a {length}-point match, and takes the costliest "
        f"first. You have met {done or 'none'} of them, and will meet {'the rest' if done else 'all'} "
        f"{pace}."
    )


def every_day(decks: Collection[Deck], leak: Leak | None) -> str:
    """What the plan adds each day from those of the `decks` whose cards are asked once."""
    said = []
    if boards := sum(deck.daily for deck in decks if deck is not MY_LEAK):
        said.append(f"Each day has {boards} new boards to read.")
    if MY_LEAK in decks and leak and leak.selection.mistake:
        said.append(
            f"{MISTAKES[leak.selection.mistake][1]} have cost you most on the cube, so the plan adds "
            f"{MY_LEAK.daily} fresh boards like those each day."
        )
    return " ".join(said)


def _days_axis(ages: Iterable[int]) -> Axis:
    days = [-9, 0, *ages]
    return Axis("Days from today", (min(days) - 0.5, max(days) + 0.5), "")


def accuracy_plot(days: Sequence[Day], today: date) -> Plot:
    by_age = {(each.day - today).days: each for each in days}
    points = [(float(age), 100 * each.right / each.answers) for age, each in sorted(by_age.items())]

    def read(at: float, _: float) -> str:
        each = by_age.get(round(at))
        if each is None:
            return ""
        pace = brief(each.seconds / each.answers, 1)
        return f"{each.day}: {each.right} of {each.answers} right, {pace} s each"

    lines = (Line(points, Ink.TAKE),) if len(points) > 1 else ()
    dots = tuple(Label(point, "", dot=True) for point in points)
    return Plot(_days_axis(by_age), Axis("Right answers", (0, 106)), lines, (), dots, read=read)


def due_plot(plan: Plan, memories: Mapping[CardId, Memory], today: date) -> Plot:
    """The cards that fall due on each of the next 14 days."""
    dues = [today] * len(plan.due) + [memories[card].due for card in plan.later]
    counts = [dues.count(today + timedelta(ahead)) for ahead in range(15)]
    bars = tuple(
        Area(box(ahead - 0.35, ahead + 0.35, 0, due), Ink.TAKE, 0.6)
        for ahead, due in enumerate(counts)
    )
    labels = tuple(
        Label((ahead, due), str(due), towards=(0, 1)) for ahead, due in enumerate(counts) if due
    )
    return Plot(
        Axis("Days from today", (-0.5, 14.5), ""),
        Axis("Cards due", (0, max(6, 1.15 * max(counts))), ""),
        (),
        bars,
        labels,
    )

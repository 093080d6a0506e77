"""How the learning is going."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box
from bgstudy.drill.card import CardId, Group
from bgstudy.drill.catalogue import KINDS, deck_of
from bgstudy.drill.decks import DECKS
from bgstudy.drill.decks.leak import MY_LEAK
from bgstudy.drill.plan import Plan
from bgstudy.drill.schedule import Memory
from bgstudy.figures import brief, count
from bgstudy.match.score import Score
from bgstudy.review.totals import Leak
from bgstudy.views.matches.words import MISTAKES

DAYS_SHOWN = 60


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


def tomorrow(plan: Plan, memories: Mapping[CardId, Memory], today: date) -> str:
    due = sum(memories[card].due == today + timedelta(1) for card in plan.later)
    return f"Tomorrow brings back {count(due, 'card')}." if due else ""


def what_today_holds(cards: Iterable[CardId], minutes: int, leak: Leak | None) -> str:
    """A line for each group, with the decks that its cards come from."""
    keys = {deck_of(card).key for card in cards}
    lines = [f"This takes about {count(minutes, 'minute')}.", ""]
    for group in Group:
        names = [deck.name for key, deck in DECKS.items() if key in keys and deck.group is group]
        lines += [f"{group}:  {'  ·  '.join(names)}"] if names else []
    if MY_LEAK.key in keys and leak and leak.selection.mistake:
        errors = MISTAKES[leak.selection.mistake][1]
        lines += [
            "",
            f"{errors} have cost you most on the cube, so you get fresh boards like those.",
        ]
    return "\n".join(lines)


def promise(core: Collection[CardId], met: Container[CardId], length: int, days: int | None) -> str:
    """What the plan is for and how far it has come, with `days` left before the match."""
    done = sum(card in met for card in core)
    if not core:
        return "The plan takes the cards of the decks that you have ticked, the costliest first."
    if done == len(core):
        return f"You have met all that a {length}-point match needs. The plan keeps it fresh, and adds more."
    pace = "a little each day"
    if days is not None:
        pace = "today" if days <= 1 else f"in the {days} days that are left"
    so_far = f" You are {max(1, 100 * done // len(core))}% of the way." if done else ""
    return (
        f"The plan teaches a {length}-point match {pace}, with the costliest scores first.{so_far}"
    )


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

"""How the learning is going."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box
from bgstudy.drill.card import CardId
from bgstudy.drill.catalogue import KINDS
from bgstudy.drill.schedule import Memory, Plan
from bgstudy.figures import brief, count
from bgstudy.match.score import Score

DAYS_SHOWN = 60


class Day(NamedTuple):
    day: date
    answers: int
    right: int
    seconds: float


class Charts(NamedTuple):
    accuracy: Plot
    speed: Plot
    due: Plot


def mastery(memories: Mapping[CardId, Memory]) -> tuple[tuple[Score, float], ...]:
    """For each score, the days that its weakest card will be remembered."""
    weakest: dict[Score, float] = {}
    for card, memory in memories.items():
        if card.kind in KINDS and KINDS[card.kind].tests_score and (score := card.score):
            weakest[score] = min(memory.stability, weakest.get(score, memory.stability))
    return tuple(weakest.items())


def standing(plan: Plan) -> str:
    met = len(plan.due) + len(plan.later)
    total = met + len(plan.new) + len(plan.unseen)
    return (
        f"{len(plan.due)} due  ·  {len(plan.new)} new today  ·  {met} of {count(total, 'card')} met"
    )


def _days_axis(title: str, first: int, last: int) -> Axis:
    return Axis(title, (first - 0.5, last + 0.5), "")


def history_plot(days: Sequence[Day], today: date, speed: bool) -> Plot:
    """Accuracy or speed, for each day with answers."""
    by_age = {(each.day - today).days: each for each in days}
    points = [
        (float(age), each.seconds / each.answers if speed else 100 * each.right / each.answers)
        for age, each in sorted(by_age.items())
    ]
    top = 1.15 * max((value for _, value in points), default=10) + 1 if speed else 106
    y = Axis("Seconds for an answer", (0, top), "") if speed else Axis("Right answers", (0, top))

    def read(at: float, _: float) -> str:
        each = by_age.get(round(at))
        if each is None:
            return ""
        pace = brief(each.seconds / each.answers, 1)
        return f"{each.day}: {each.right} of {each.answers} right, {pace} s each"

    lines = (Line(points, Ink.TAKE),) if len(points) > 1 else ()
    dots = tuple(Label(point, "", dot=True) for point in points)
    return Plot(
        _days_axis("Days from today", min(-9, *by_age, 0), max(0, *by_age, 0)),
        y,
        lines,
        (),
        dots,
        read=read,
    )


def due_plot(plan: Plan, memories: Mapping[CardId, Memory], today: date) -> Plot:
    """The cards that fall due on each of the next 14 days."""
    dues = [max(memories[card].due_by_clock(today), today) for card in plan.due + plan.later]
    counts = [dues.count(today + timedelta(ahead)) for ahead in range(15)]
    bars = tuple(
        Area(box(ahead - 0.35, ahead + 0.35, 0, due), Ink.TAKE, 0.6)
        for ahead, due in enumerate(counts)
    )
    labels = tuple(
        Label((ahead, due), str(due), towards=(0, 1)) for ahead, due in enumerate(counts) if due
    )
    return Plot(
        _days_axis("Days from today", 0, 14),
        Axis("Cards due", (0, max(6, 1.15 * max(counts))), ""),
        (),
        bars,
        labels,
    )

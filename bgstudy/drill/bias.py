"""Whether the player's estimates of wins and gammons run high or low."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from statistics import fmean
from typing import NamedTuple

from bgstudy.display.plot import Axis, Ink, Label, Line, Plot
from bgstudy.drill.bank import Bank
from bgstudy.drill.decks.chances import chances_key
from bgstudy.drill.keys import Typo
from bgstudy.drill.progress import days_axis
from bgstudy.drill.round import Given
from bgstudy.figures import count, signed
from bgstudy.game.kind import BoardKind
from bgstudy.working import Step, Working


class Guess(NamedTuple):
    """How many points too high one estimate was."""

    day: date
    kind: BoardKind
    wins: float
    gammons: float


def guesses(answers: Iterable[Given], bank: Bank) -> list[Guess]:
    """Give it only the first answer to each board, since a later one may be remembered."""
    found = []
    for card, day, text in answers:
        with suppress(KeyError, Typo):  # a later bank may lack the board, or the player gave up
            problem = bank.by_xgid[card.subject]
            found.append(Guess(day, problem.kind, *chances_key(problem).misses(text)))
    return found


def _means(some: Sequence[Guess]) -> tuple[float, float]:
    return fmean(guess.wins for guess in some), fmean(guess.gammons for guess in some)


def bias_by_kind(found: Sequence[Guess]) -> Working:
    steps = []
    for kind in BoardKind:
        if some := [guess for guess in found if guess.kind is kind]:
            wins, gammons = map(signed, _means(some))
            steps.append(Step(f"{kind.in_words}, {count(len(some), 'board')}", wins, gammons))
    return Working("", tuple(steps), headings=("Wins", "Gammons"))


def bias_plot(found: Sequence[Guess], today: date) -> Plot:
    """Each day's average miss. Above the line the estimates were too high."""
    by_age = defaultdict(list)
    for guess in found:
        by_age[(guess.day - today).days].append(guess)
    means = {age: _means(some) for age, some in sorted(by_age.items())}
    most = 1.25 * max([8, *(abs(miss) for misses in means.values() for miss in misses)])
    x = days_axis(by_age)
    lines, labels = [Line([(x.range[0], 0), (x.range[1], 0)], Ink.MUTED, width=1)], []
    for index, (name, ink) in enumerate((("wins", Ink.TAKE), ("gammons", Ink.PASS))):
        points = [(float(age), misses[index]) for age, misses in means.items()]
        lines.append(Line(points, ink, dashed=bool(index)))
        labels += [
            Label(point, name if point is points[-1] else "", ink, (-1, 1), dot=True)
            for point in points
        ]
    return Plot(x, Axis("Points too high", (-most, most), ""), tuple(lines), labels=tuple(labels))

"""How well the player reads the wins, against the target, and what the misreading costs."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from bgstudy.display.plot import Axis, Ink, Label, Line, Plot
from bgstudy.display.rows import Column, Field, Rows
from bgstudy.drill.bank import Bank
from bgstudy.drill.card import CardId
from bgstudy.drill.decks.chances import TARGET, chances_key
from bgstudy.drill.keys import Typo
from bgstudy.figures import count, number, signed
from bgstudy.game.kind import BoardKind

RECENT, FEWEST = 30, 5  # boards, that a typical error is of
CHARTED = 600  # of the latest boards, since reading every answer again would slow the tab
_WILDEST = 20  # points, so that one slip of the fingers does not swamp the rest
_POINTS_DRAWN = 40
# Thousandths of equity lost on a close take and on a double, for typical errors of 0, 2, 4 and so on.
# tests/benchmarks/reading.py measures them.
_LOSSES = (0, 2), (6, 4), (21, 9), (37, 15), (52, 20), (65, 24), (75, 27), (84, 29)


class Guess(NamedTuple):
    """How many points too high one estimate was."""

    kind: BoardKind
    wins: float
    gammons: float


def guesses(answers: Iterable[tuple[CardId, str]], bank: Bank) -> list[Guess]:
    """Give it only the first answer to each board, since a later one may be remembered."""
    found = []
    for card, text in answers:
        with suppress(KeyError, Typo):  # a later bank may lack the board, or the player gave up
            problem = bank.by_xgid[card.subject]
            found.append(Guess(problem.kind, *chances_key(problem).misses(text)))
    return found


def typical_error(found: Sequence[Guess]) -> float:
    """The root mean square of the latest misses in the wins. Two misses in three are within it."""
    return sqrt(fmean(min(abs(guess.wins), _WILDEST) ** 2 for guess in found[-RECENT:]))


def _losses(error: float) -> tuple[str, ...]:
    below = min(int(error / 2), len(_LOSSES) - 2)
    share = min(1, error / 2 - below)
    pairs = zip(*_LOSSES[below : below + 2], strict=True)
    return tuple(number((low + share * (high - low)) / 1000, 3) for low, high in pairs)


def against_the_target(found: Sequence[Guess]) -> str:
    if len(found) < FEWEST:
        return (
            f"After {FEWEST} boards you will see your typical error. The target is {TARGET} points."
        )
    return (
        f"Over your last {len(found[-RECENT:])} boards your typical error in the wins is "
        f"{number(typical_error(found))} points. The target is {TARGET}."
    )


def what_it_costs(found: Sequence[Guess]) -> str:
    if len(found) < FEWEST:
        return ""
    error = typical_error(found)
    (take, double), (least_take, least_double) = _losses(error), _losses(TARGET)
    beyond = error > 2 * (len(_LOSSES) - 1)
    cost = (
        f"That loses {'more than' if beyond else 'about'} {take} of equity on each close take, and "
        f"{double} on each decision to double."
    )
    if round(error, 1) <= TARGET:
        return cost
    return f"{cost} At the target you would lose {least_take} and {least_double}."


def of_kind(found: Sequence[Guess], kind: BoardKind | None) -> list[Guess]:
    return [guess for guess in found if kind in (None, guess.kind)]


def by_kind(found: Sequence[Guess]) -> tuple[Rows, list[BoardKind | None]]:
    """All of the boards, and then each kind, with the worst read first."""
    groups = {kind: some for kind in BoardKind if (some := of_kind(found, kind))}
    order = sorted(groups, key=lambda k: (len(groups[k]) < FEWEST, -typical_error(groups[k])))
    rows = []
    for kind in (None, *order):
        some = of_kind(found, kind)
        error = Field("too few", Ink.MUTED)
        if len(some) >= FEWEST:
            typical = round(typical_error(some), 1)
            error = Field(number(typical), Ink.TAKE if typical <= TARGET else Ink.TEXT, True)
        misses = zip(*((guess.wins, guess.gammons) for guess in some[-RECENT:]), strict=True)
        leans = (signed(fmean(each)) for each in misses)
        name = Field(kind.in_words if kind else "All kinds", bold=kind is None)
        rows.append((name, Field(f"{len(some):,}"), error, *map(Field, leans)))
    lean = "How many points too high your {} are on average. A minus is too low."
    columns = (
        Column("Kind", gives_way=True),
        Column("Boards", True),
        Column("Typical error", True, tip=f"In the wins, over the last {count(RECENT, 'board')}."),
        Column("Wins", True, tip=lean.format("wins")),
        Column("Gammons", True, tip=lean.format("gammons"), spare=True),
    )
    return Rows(columns, rows), [None, *order]


def error_plot(found: Sequence[Guess]) -> Plot:
    """The typical error as it stood after so many boards."""
    counts = range(len(found), FEWEST - 1, -(len(found) // _POINTS_DRAWN + 1))
    points = [(float(boards), typical_error(found[:boards])) for boards in reversed(counts)]
    right = 1.1 * max(len(found), 2 * FEWEST)
    lines = [Line([(0, TARGET), (right, TARGET)], Ink.MUTED, width=1, dashed=True)]
    lines += [Line(points, Ink.TAKE)] if points[1:] else []
    return Plot(
        Axis("Your latest estimates", (0, right), ""),
        Axis("Typical error", (0, 1.25 * max(8, *(error for _, error in points))), ""),
        tuple(lines),
        labels=(
            Label((0, TARGET), "target", Ink.MUTED, (1, -1)),
            Label(points[-1], number(points[-1][1]), towards=(0, 1), dot=True, bold=True),
        ),
    )

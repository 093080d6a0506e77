"""A board beside a reference position of its kind, with the facts in which they differ."""

from collections.abc import Callable, Iterator
from functools import partial

from bgstudy.analysis.evaluation import Chances
from bgstudy.drill.bank import Bank, Reference
from bgstudy.drill.card import Beside
from bgstudy.figures import percent, signed
from bgstudy.game.board import BAR, HOME, Board
from bgstudy.game.facts import Army, shots
from bgstudy.game.kind import kind_of
from bgstudy.match.scoreboard import Side
from bgstudy.reading.words import Voices, marks, whose
from bgstudy.working import PIPS, Marks, Step, Working

_CAUTION = "A reference shows what a usual one looks like. It is no way to work out a figure."


def _facts(board: Board, voices: Voices) -> Iterator[tuple[str, str, Marks]]:
    doubler = Army.of(board, Side.ME)
    yield (
        f"{whose(voices[0])} lead in pips",
        signed(doubler.opponent.pips - doubler.pips),
        frozenset([PIPS]),
    )
    for army, name in zip((doubler, doubler.opponent), map(whose, voices), strict=True):
        yield f"{name} checkers off", str(board.off(army.side)), frozenset([PIPS])
        if not board.contact:
            continue
        longest = max(army.runs, key=len, default=range(0))
        # They are numbered as on the board, which is from the doubler's side.
        anchors = army.anchors if army is doubler else [BAR - point for point in army.anchors]
        for fact, figure, points in (
            ("home points", army.home_points, army.held(1, HOME)),
            ("points in a row", army.prime, longest),
            ("checkers back", army.back, army.occupied(BAR - HOME, BAR)),
            ("checkers on the bar", army.on_bar, army.occupied(BAR, BAR)),
            ("anchors", ", ".join(map(str, anchors)) or "none", army.anchors),
            ("blots", len(army.blots), army.blots),
        ):
            yield f"{name} {fact}", str(figure), marks(army, points)
    yield "Rolls that hit", str(shots(board)), frozenset()


def _compared(
    reference: Reference, board: Board, chances: Chances, voices: Voices
) -> tuple[Beside, Working]:
    pairs = zip(_facts(reference.position.board, voices), _facts(board, voices), strict=True)
    steps = [
        Step(name, there, here, marks=shown)
        for (name, there, _), (_, here, shown) in pairs
        if there != here
    ]
    doublers = whose(voices[0])
    for name, there, here in zip(("wins", "gammons"), reference.chances, chances, strict=False):
        steps.append(Step(f"{doublers} {name}", percent(there, 0), percent(here, 0)))
    beside = Beside(reference.position, (f"{reference.name} for money", "This board"))
    return beside, Working("What differs", tuple(steps), _CAUTION, ("Reference", "This board"))


def comparison(
    bank: Bank, board: Board, chances: Chances | None, voices: Voices
) -> Callable[[], tuple[Beside, Working]] | None:
    """A reference position is compared with the other one of its kind."""
    if chances is None or board.bearoff:
        return None
    kind = kind_of(board)
    others = (r for r in bank.references.values() if r.kind is kind and r.position.board != board)
    reference = min(others, key=lambda each: abs(each.chances.wins - chances.wins), default=None)
    return partial(_compared, reference, board, chances, voices) if reference else None

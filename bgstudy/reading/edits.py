"""The smallest changes to one player's checkers that add or take away a feature.

Each returns the army as changed, or None where the board leaves no room for the change.
"""

from collections.abc import Iterable

from bgstudy.game.board import BAR, HOME
from bgstudy.game.facts import THEIR_BAR_POINT, Army

_BACK = BAR - HOME


def moved(army: Army, moves: Iterable[tuple[int, int | None]]) -> Army | None:
    own = list(army.own)
    for start, end in moves:
        if end is None:
            return None
        own[start - 1] -= 1
        own[end - 1] += 1
    return army._replace(own=tuple(own)) if tuple(own) != army.own else None


def free(army: Army, low: int, high: int) -> list[int]:
    """The points on which the opponent has no checker."""
    return [point for point in range(low, high + 1) if not army.opponent.on(BAR - point)]


def _nearest(points: Iterable[int], to: int) -> int | None:
    return min((each for each in points if each != to), key=lambda p: abs(p - to), default=None)


def _spares(army: Army, above: int) -> list[int]:
    """A point for each checker that holds no point and is not back, the nearest first."""
    return [
        point
        for point in army.occupied(above + 1, THEIR_BAR_POINT - 1)
        for _ in range(1 if army.on(point) == 1 else army.on(point) - 2)
    ]


def opened(army: Army, point: int) -> Army | None:
    """The point's checkers go to the held points on either side, which hardly changes the race."""
    below = _nearest(army.held(1, point), point)
    above = _nearest(army.held(point, THEIR_BAR_POINT - 1), point)
    ends = below or above, above or below
    return moved(army, ((point, ends[index % 2]) for index in range(army.on(point))))


def made(army: Army, point: int) -> Army | None:
    """The nearest spare checkers make the point."""
    needed = 2 - army.on(point)
    spares = _spares(army, point)[:needed]
    if len(spares) < needed or not free(army, point, point):
        return None
    return moved(army, ((spare, point) for spare in spares))


def entered(army: Army) -> Army | None:
    """A checker comes in from the bar, on an anchor if there is one, and makes none if not."""
    empty = [point for point in free(army, _BACK, BAR - 1) if not army.on(point)]
    points = army.held(_BACK) or empty[::-1] or free(army, _BACK, BAR - 1)
    return moved(army, [(BAR, points[0] if points else None)])


def tidied(army: Army, blots: Iterable[int]) -> Army | None:
    return moved(army, ((blot, _nearest(army.held(1, THEIR_BAR_POINT), blot)) for blot in blots))


def anchored(army: Army) -> Army | None:
    """The rearmost loose checker joins an anchor, or else makes one with the furthest forward."""
    loose = [point for point in army.occupied(_BACK, BAR) if point not in army.anchors]
    ends = army.anchors or [point for point in loose if point < BAR]
    return moved(army, [(loose[-1], ends[0])]) if loose and ends else None


def split(army: Army) -> Army | None:
    """All but one of the best anchor's checkers go to empty points, as far back as they can."""
    anchor = army.anchors[0]
    empty = [point for point in free(army, _BACK, BAR - 1) if not army.on(point)][::-1]
    leaving = army.on(anchor) - 1
    return moved(army, ((anchor, end) for end in empty[:leaving])) if empty[leaving - 1 :] else None


def escaped(army: Army) -> Army | None:
    """The rearmost checker reaches the nearest safe point outside."""
    return moved(army, [(army.occupied(1, BAR)[-1], _nearest(army.held(1, _BACK - 2), BAR))])


def unburied(army: Army) -> Army | None:
    """Two checkers from the lowest points make the highest point that is open at home."""
    buried = [point for point in army.occupied(1, 2) for _ in range(army.on(point))]
    gaps = [point for point in free(army, 3, HOME) if army.on(point) < 2]
    return moved(army, ((point, gaps[-1] if gaps else None) for point in buried[:2]))

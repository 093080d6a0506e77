"""What one play does that another does not, counted from the boards that they leave."""

from collections.abc import Iterator
from enum import StrEnum

from bgstudy.figures import count
from bgstudy.game.board import BAR, HOME, Board
from bgstudy.game.facts import THEIR_BAR_POINT, Army, shots
from bgstudy.match.scoreboard import Side
from bgstudy.reading.words import listing, point_name, several
from bgstudy.working import Working

_MANY_SHOTS = 4  # more or fewer, for a play to be called safer or bolder


class Theme(StrEnum):
    """What the better play does."""

    HITTING = "hitting"
    NOT_HITTING = "not hitting"
    ANCHORING = "anchoring"
    MAKING_A_POINT = "making a point"
    RUNNING = "running"
    PLAYING_SAFE = "playing safe"
    PLAYING_BOLD = "playing bold"
    RACING = "racing"
    OTHER = "placing the checkers"


def _mine(board: Board) -> Army:
    return Army.of(board, Side.ME)


def _hit(before: Board, after: Board) -> list[int]:
    return [
        p for p in range(BAR - 1, 0, -1) if before.theirs[BAR - 1 - p] > after.theirs[BAR - 1 - p]
    ]


def _only_held_on(one: Board, other: Board) -> list[int]:
    """Once the opponent has passed it, a point is only a place to stand."""
    army, others = _mine(one), _mine(other).held()
    return [point for point in army.held()[::-1] if point not in others and army.behind(point)]


def theme(before: Board, better: Board, worse: Board) -> Theme:
    """The first difference that fits decides."""
    if not (better.contact or worse.contact):
        return Theme.RACING
    if more_hits := better.theirs[-1] - worse.theirs[-1]:
        return Theme.HITTING if more_hits > 0 else Theme.NOT_HITTING
    held = _only_held_on(better, worse)
    if any(THEIR_BAR_POINT <= point < BAR - 1 for point in held) and not _mine(worse).anchors:
        return Theme.ANCHORING
    if any(before.mine[point - 1] < 2 for point in held):
        return Theme.MAKING_A_POINT
    if _mine(better).back < _mine(worse).back:
        return Theme.RUNNING
    more_shots = shots(better.flipped()) - shots(worse.flipped())
    if abs(more_shots) >= _MANY_SHOTS:
        return Theme.PLAYING_BOLD if more_shots > 0 else Theme.PLAYING_SAFE
    return Theme.OTHER


def _named(points: list[int]) -> str:
    return listing([f"the {point_name(point)}" for point in points])


def _deeds(before: Board, one: Board, other: Board) -> tuple[list[str], set[int]]:
    """What only this play does, and the places where it does it."""
    hits = [point for point in _hit(before, one) if point not in _hit(before, other)]
    held = _only_held_on(one, other)
    made = [point for point in held if before.mine[point - 1] < 2]
    kept = [point for point in held if point not in made]
    deeds = [
        words.format(_named(points))
        for words, points in (
            ("makes {} with a hit", [point for point in made if point in hits]),
            ("hits on {}", [point for point in hits if point not in made]),
            ("makes {}", [point for point in made if point not in hits]),
            ("keeps {}", kept),
        )
        if points
    ]
    if (run := _mine(other).back - _mine(one).back) > 0:
        deeds.append(f"leaves {several(run, 'checker')} fewer back")
    if (off := one.off(Side.ME) - other.off(Side.ME)) > 0:
        deeds.append(f"bears off {several(off, 'more checker')}")
    if (
        not one.contact
        and (home := _mine(other).on(HOME + 1, BAR) - _mine(one).on(HOME + 1, BAR)) > 0
    ):
        deeds.append(f"brings {several(home, 'more checker')} home")
    return deeds, {*hits, *held}


def differences(before: Board, best: Board, other: Board, name: str) -> Iterator[Working]:
    """`name` is what the other play is called, to begin a sentence."""
    for subject, boards in (("The best play", (best, other)), (name, (other, best))):
        deeds, places = _deeds(before, *boards)
        if deeds:
            all_but_one = f"{', '.join(deeds[:-1])}, and " if deeds[1:] else ""
            yield Working("", note=f"{subject} {all_but_one}{deeds[-1]}.", marks=frozenset(places))
    left = [shots(each.flipped()) for each in (best, other)]
    if left[0] != left[1]:
        own = f"{count(left[0], 'shot')} of 36" if left[0] else "no shots"
        although = " is right although it" * (left[0] > left[1])
        note = f"The best play{although} leaves {own}, against {left[1] or 'none'}."
        yield Working("", note=note)

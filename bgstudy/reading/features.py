"""The features that a coach might name on a board, each with the board that lacks it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bgstudy.game.board import BAR, HOME, Board
from bgstudy.game.facts import FULL_PRIME, THEIR_BAR_POINT, ZONE, Army, hits, rolls_that
from bgstudy.game.plays import ways_to_roll
from bgstudy.match.scoreboard import Side
from bgstudy.reading import edits
from bgstudy.reading.words import Clause, board_name, marks, point_name, several, spelt

SLIGHTEST = 3
_OFTEN = 9  # rolls of 36
_SURELY_WEIGHTY = 30.0  # for a feature that cannot be taken away


class Found(NamedTuple):
    """A feature in words, and an army without it. A `plain` one is worth naming unweighed.

    It weighs at `least` so much, since a coach names it even where one edit shows little change.
    """

    clause: Clause
    without: Army | None
    plain: bool = True
    least: float = 0


def _prime(army: Army) -> Found | None:
    run = max((run for run in army.runs if run.start <= HOME + 2), key=len, default=range(0))
    points = list(run) if army.behind(run.start) and len(run) >= 4 else []
    name = "a full prime" if len(points) >= FULL_PRIME else f"a {spelt(len(points))}-point prime"
    if army.blocks and len(army.blockade) > len(points):
        points = army.blockade
        name = f"a broken {spelt(len(points))}-point prime"
    # At home it is a board: from the ace point up, with a gap, or to a checker on the bar.
    gaps = points != list(run)
    if not points or points[0] == 1 or (points[-1] <= HOME and (army.opponent.on_bar or gaps)):
        return None
    behind = several(army.behind(points[0]), "checker")
    trapped = army.opponent.occupied(BAR - points[0] + 1, BAR)
    shown = marks(army, points) | marks(army.opponent, trapped)
    clause = Clause(army.side, f"{{have}} {name} with {behind} behind it", shown)
    return Found(clause, edits.opened(army, points[len(points) // 2]), least=3 * len(points))


def _on_the_bar(army: Army) -> Found | None:
    other = army.opponent
    if not other.on_bar or other.on_bar + army.home_points < 3:
        return None
    who = "{are}" if other.on_bar == 1 else f"{{have}} {several(other.on_bar, 'checker')}"
    shown = marks(other, [BAR]) | marks(army, army.held(1, HOME))
    clause = Clause(other.side, f"{who} on the bar against {board_name(army)}", shown)
    return Found(clause, edits.entered(other), least=4 * army.home_points)


def _board(army: Army) -> Found | None:
    points, others = army.held(1, HOME), army.opponent.home_points
    if army.crashed:
        return None
    if len(points) > max(others, 1):
        text = f"the better board, {several(len(points), 'point')} to {spelt(others)}"
    elif len(points) >= 4:
        text = board_name(army)
    else:
        return None
    clause = Clause(
        army.side, f"{{have}} {text.replace(' to no', ' to none')}", marks(army, points)
    )
    return Found(clause, edits.opened(army, points[-2]), len(points) >= 3)


def _shots(army: Army) -> Found | None:
    """A hit outside the home board sends a checker back, which a hit inside hardly does."""
    other = army.opponent
    loose = [blot for blot in other.blots if blot <= THEIR_BAR_POINT]
    if not loose or army.side is not Side.ME:
        return None
    hitting = {dice: blots.intersection(loose) for dice, blots in hits(army.board).items()}
    rolls = sum(ways_to_roll(dice) for dice, blots in hitting.items() if blots)
    targets = set().union(*hitting.values())
    if rolls < _OFTEN / 2:
        return None
    what = "a loose blot" if len(targets) == 1 else f"one of {spelt(len(targets))} loose blots"
    can = "can come in from the bar and" if army.on_bar else "can"
    clause = Clause(army.side, f"{can} hit {what} with {rolls} rolls of 36", marks(other, targets))
    return Found(
        clause, edits.tidied(other, targets), rolls >= _OFTEN, rolls / 3 * (rolls > _OFTEN)
    )


def _attack(army: Army) -> Found | None:
    """To point on a blot by giving up another home point, or by shortening a prime, is no threat."""
    other = army.opponent
    blots = [blot for blot in other.blots if blot > THEIR_BAR_POINT]
    only_the_ace = blots == [BAR - 1] and not other.on_bar and army.home_points < 4
    if not blots or only_the_ace or army.side is not Side.ME:
        return None
    kept, prime = army.held(1, HOME), army.prime if army.prime >= 4 else 0

    def points_on_one(after: Board) -> bool:
        held = (then := Army.of(after, Side.ME)).held(1, HOME)
        on_a_blot = any(BAR - blot in held for blot in blots)
        return on_a_blot and set(kept) < set(held) and then.prime >= prime

    rolls = rolls_that(army.board, points_on_one)
    zone = f"{{have}} {several(army.zone, 'checker')} in the zone"
    shown = marks(other, blots) | marks(army, army.occupied(1, ZONE))
    if rolls >= _OFTEN and 10 <= army.zone <= 12 and not army.blocks:
        text = f"{zone}, with {rolls} rolls of 36 to point on a blot"
    elif rolls >= _OFTEN:
        text, shown = f"can point on a blot with {rolls} rolls of 36", marks(other, blots)
    elif 9 - (army.home_points >= 3) <= army.zone <= 12 and (other.on_bar or not army.blocks):
        text = f"{zone} to attack {several(len(blots), 'blot') if blots[1:] else 'a blot'}"
    else:
        return None
    without = edits.anchored(other) or edits.escaped(other)
    return Found(Clause(army.side, text, shown), without, army.zone >= 10 and not other.anchors)


def _anchor(army: Army) -> Found | None:
    if not army.anchors:
        return None
    best = army.anchors[0]
    text = f"{{have}} an anchor on {{others}} {point_name(BAR - best)}"
    return Found(Clause(army.side, text, marks(army, [best])), edits.split(army), best <= BAR - 3)


def _back(army: Army) -> Found | None:
    """It is no news with a high anchor, nor with two back as at the start, unless they are left behind."""
    other = army.opponent
    left_behind = army.side is Side.OPPONENT and (army.back < 2 or army.home_points >= 3)
    if other.back == other.on_bar or other.has_high_anchor or (other.back == 2 and not left_behind):
        return None
    text = f"{{have}} {several(other.back, 'checker')} back"
    if other.back == 1 and not other.anchors:
        text = "still {have} a last checker to get out"
    elif other.back <= 2:
        text = f"still {text}"
    elif other.anchors:
        text += f", with no better anchor than {{others}} {point_name(BAR - other.anchors[0])}"
    clause = Clause(other.side, text, marks(other, other.occupied(BAR - HOME, BAR)))
    return Found(clause, edits.escaped(other), other.back != 2 or army.home_points >= 3)


def _loose_blots(army: Army) -> Found | None:
    """Those of the player who must wait, since the player on roll can pick them up or cover them."""
    other = army.opponent
    blots = [blot for blot in other.blots if blot <= THEIR_BAR_POINT]
    at_home = [blot for blot in blots if blot <= HOME]
    if other.side is Side.ME and army.on_bar and len(at_home) == 1 and other.home_points >= 3:
        text = f"{{have}} a blot to cover on the {point_name(at_home[0])}"
        clause = Clause(other.side, text, marks(other, at_home))
        return Found(clause, edits.made(other, at_home[0]) or edits.tidied(other, at_home))
    if len(blots) < 2:
        return None
    clause = Clause(other.side, f"{{have}} {spelt(len(blots))} loose blots", marks(other, blots))
    return Found(clause, edits.tidied(other, blots), len(blots) >= 3 and other.on_bar > 0)


def _buried(army: Army) -> Found | None:
    """Low points are of use against a checker on the bar, and in a board that is nearly closed."""
    other = army.opponent
    if other.crashed:
        text = f"{{have}} crashed, with {several(other.on(1, 3), 'checker')} deep in the home board"
        clause = Clause(other.side, text, marks(other, other.occupied(1, 3)))
        return Found(clause, edits.unburied(other), least=20)
    buried = other.on(1, 2)
    if (buried < 3 and other.on(1) < 2) or army.on_bar or len(other.held(3, HOME)) > 2:
        return None
    points = other.occupied(1, 2)
    text = f"{{have}} {several(buried, 'checker')} buried deep in the home board"
    return Found(Clause(other.side, text, marks(other, points)), edits.unburied(other), buried >= 4)


# In the order in which they are named where nothing has weighed them. The keys are in the bank.
_FEATURES: dict[str, Callable[[Army], Found | None]] = {
    "bar": _on_the_bar,
    "prime": _prime,
    "shots": _shots,
    "attack": _attack,
    "anchor": _anchor,
    "board": _board,
    "buried": _buried,
    "blots": _loose_blots,
    "back": _back,
}


def key_of(name: str, side: Side) -> str:
    """A feature that favours the player who is not on roll has a minus sign."""
    return name if side is Side.ME else f"-{name}"


def features(board: Board, side: Side) -> Iterator[tuple[str, Found]]:
    """The features that may favour one side, with their names."""
    army = Army.of(board, side)
    for name, find in _FEATURES.items() if board.contact else ():
        if found := find(army):
            yield name, found


def weigh(board: Board, worth: Callable[[Board], float]) -> dict[str, float]:
    """The features that matter, by what taking each away does to the mover's `worth`."""
    weights, whole = {}, worth(board)
    for side, sign in ((Side.ME, 1), (Side.OPPONENT, -1)):
        for name, found in features(board, side):
            if found.without:
                weights[key_of(name, side)] = sign * (whole - worth(found.without.board))
            elif name in ("bar", "prime"):
                weights[key_of(name, side)] = _SURELY_WEIGHTY
    return {key: round(weight) for key, weight in weights.items() if weight >= SLIGHTEST}

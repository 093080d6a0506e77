"""Write resources/pairs.csv: boards of the bank with one thing changed, and their new figures.

It needs the engine and GNU Backgammon. docs/methods.md describes the method.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from boards import by_gnubg, row_of, same_chances, write

from bgstudy.engine import sage
from bgstudy.game.board import BAR, HOME
from bgstudy.game.facts import Army
from bgstudy.match.scoreboard import Side
from bgstudy.reading import edits
from bgstudy.reading.words import point_name
from bgstudy.store.bank import bank

OF_EACH = 100
LEAST, MOST = 0.05, 0.25  # the change in wins
PIPS = 6
Changed = tuple[Army | None, str] | None


def _hit(you: Army) -> Changed:
    other = you.opponent
    if not (blots := [blot for blot in other.blots if blot > HOME]):
        return None
    said = f"Your opponent has {'one more' if other.on_bar else 'a'} checker on the bar."
    return edits.moved(other, [(blots[-1], BAR)]), said


def _enter(you: Army) -> Changed:
    said = "Your opponent has entered a checker from the bar."
    return (edits.entered(you.opponent), said) if you.opponent.on_bar else None


def _one_more_point(you: Army) -> Changed:
    for point in (5, 4, 7, 3):
        if you.on(point) < 2 and you.behind(point) and (made := edits.made(you, point)):
            return made, f"You have made your {point_name(point)}."
    return None


def _one_point_fewer(you: Army) -> Changed:
    points = [point for point in you.held(4, 5) if you.behind(point)]
    said = "You no longer hold your {}."
    return (edits.opened(you, points[0]), said.format(point_name(points[0]))) if points else None


def _their_point(you: Army) -> Changed:
    other = you.opponent
    for point in (5, 4, 3) if you.back else ():
        if other.on(point) < 2 and (made := edits.made(other, point)):
            return made, "Your opponent has one more point in the home board."
    return None


def _lost_anchor(you: Army) -> Changed:
    other = you.opponent
    if len(other.anchors) != 1 or other.on(other.anchors[0]) != 2:
        return None
    anchor = point_name(BAR - other.anchors[0])
    return edits.split(other), f"Your opponent has lost the anchor on your {anchor}."


def _new_anchor(you: Army) -> Changed:
    if you.opponent.anchors or not (other := edits.anchored(you.opponent)) or not other.anchors:
        return None
    return other, f"Your opponent has made an anchor on your {point_name(BAR - other.anchors[0])}."


def _escape(you: Army) -> Changed:
    said = "Your last checker has escaped from your opponent's board."
    return (edits.escaped(you), said) if you.back == 1 and not you.on_bar else None


def _race(you: Army) -> Changed:
    """Only in a race, where moving a checker changes nothing else."""
    last = you.opponent.occupied(1, BAR)[-1]
    if you.board.contact or last <= HOME + 1:
        return None
    said = f"Your opponent is {PIPS} pips further on."
    return edits.moved(you.opponent, [(last, last - PIPS)]), said


# Each change, with the way in which it must move the wins.
CHANGES: dict[Callable[[Army], Changed], int] = {
    _hit: 1,
    _enter: -1,
    _one_more_point: 1,
    _one_point_fewer: -1,
    _their_point: -1,
    _lost_anchor: 1,
    _new_anchor: -1,
    _escape: 1,
    _race: -1,
}


def main() -> None:
    found, made = [], Counter[object]()
    for before in reversed(bank().shuffled):  # the estimates begin at the other end
        position, wins = before.position, before.chances.wins
        for change in sorted(CHANGES, key=lambda change: made[change]):
            army, said = change(Army.of(position.board, Side.ME)) or (None, "")
            if army is None or made[change] >= OF_EACH:
                continue
            after = replace(position, board=army.board)
            if CHANGES[change] * (sage.at_one_ply(army.board).wins - wins) < LEAST:
                continue
            chances = sage.evaluate(after).chances
            if chances and LEAST <= CHANGES[change] * (chances.wins - wins) <= MOST:
                found.append((after, chances, {"before": before.board_id, "change": said}))
                made[change] += 1
                break
    peers = by_gnubg([after for after, _, _ in found], 2)
    kept = [each for each, peer in zip(found, peers, strict=True) if same_chances(each[1], peer[0])]
    print(f"GNU Backgammon agreed with {len(kept)} of {len(found)} changed boards.")
    write("pairs.csv", (row_of(after, chances, **more) for after, chances, more in kept))


if __name__ == "__main__":
    main()

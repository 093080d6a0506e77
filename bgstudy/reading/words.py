"""Clauses about one player's checkers, and how they are joined for whoever is reading."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bgstudy.game.board import BAR, HOME
from bgstudy.game.facts import Army
from bgstudy.match.scoreboard import Side
from bgstudy.working import Marks, Working

Voices = tuple[str, str]  # what to call the player on roll, and then the other
YOU_ROLL: Voices = "you", "your opponent"
OPPONENT_ROLLS: Voices = "your opponent", "you"
ONLOOKER: Voices = "the doubler", "the taker"

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)
_POINTS = {1: "ace point", 7: "bar point", 13: "midpoint"}
_VERBS = {"have": "has", "are": "is", "hold": "holds", "lead": "leads", "trail": "trails"}


def spelt(number: int) -> str:
    return _NUMBERS[number]


def several(number: int, thing: str) -> str:
    return f"{spelt(number)} {thing}{'' if number == 1 else 's'}"


def point_name(point: int) -> str:
    return _POINTS.get(point, f"{point}-point")


def board_name(army: Army) -> str:
    points = army.home_points
    if not points:
        return "a board with no points"
    crashed = "crashed " if army.crashed else ""
    return "a closed board" if points == HOME else f"a {crashed}{spelt(points)}-point board"


def listing(things: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), things[-1])))


def possessive(voice: str) -> str:
    return "your" if voice == "you" else f"{voice}'s"


def whose(voice: str) -> str:
    """The short form, for the start of a label."""
    return possessive(voice.split()[-1]).capitalize()


def marks(army: Army, points: Iterable[int]) -> Marks:
    return frozenset(point if army.side is Side.ME else BAR - point for point in points)


class Clause(NamedTuple):
    """Something said of one player, without its subject.

    In the `text`, a verb in braces agrees with that player, and `{other}` and `{others}` are the
    opponent and the opponent's.
    """

    side: Side
    text: str
    marks: Marks

    def said(self, voices: Voices) -> tuple[str, str]:
        subject, other = voices if self.side is Side.ME else voices[::-1]
        verbs = {verb: verb if subject == "you" else form for verb, form in _VERBS.items()}
        return subject, self.text.format(other=other, others=possessive(other), **verbs)


def sentence(
    clauses: Sequence[Clause], voices: Voices, opening: str = "", joint: str = "and"
) -> Working:
    """Clauses about the same player share their subject, and their verb if it is "have"."""
    parts, before = [], ("", "")
    for clause in clauses:
        subject, text = clause.said(voices)
        verb, _, rest = text.partition(" ")
        if subject != before[0]:
            parts.append(f"{subject} {text}")
        else:
            parts.append(rest if verb == before[1] and verb in ("have", "has") else text)
        before = subject, verb
    text = opening + f", {joint} ".join(parts)
    return Working(
        "",
        note=f"{text[0].upper()}{text[1:]}.",
        marks=frozenset().union(*(clause.marks for clause in clauses)),
    )

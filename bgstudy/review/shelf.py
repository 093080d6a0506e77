"""The matches that the user has kept, as they are listed, and which of their players is the user."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from bgstudy.record.transcript import Seat
from bgstudy.review.decision import Decision, Tally
from bgstudy.review.plays import CheckerPlay

AnyDecision = Decision | CheckerPlay
Players = tuple[str, str]
# For each name that the user has been asked about, whether it is theirs.
Names = Mapping[str, bool]
Made = TypeVar("Made", bound=AnyDecision, covariant=True)
_RECURS = 3  # matches
YOU = "You"  # the user's name in a practice match
PRACTICE_NAMES: Names = {YOU: True}


class MatchLine(NamedTuple):
    """A match as it is listed. It has no `tallies`, left and right, until its review is complete.

    Those are of the cube decisions. `plays` are the same for the checker plays, which come later.
    """

    id: int
    length: int
    players: Players
    day: date
    final_score: tuple[int, int]
    tallies: tuple[Tally, Tally] | None
    plays: tuple[Tally, Tally] | None = None
    practice: bool = False

    def names(self, known: Names) -> Names:
        """The user needs no name in a practice match, and is always its left player."""
        return PRACTICE_NAMES if self.practice else known


class Entry(NamedTuple, Generic[Made]):
    """A decision, with the match that it is from."""

    match: int
    players: Players
    day: date
    decision: Made


def my_seat(players: Players, names: Names) -> Seat | None:
    left, right = players
    return Seat.LEFT if names.get(left) else Seat.RIGHT if names.get(right) else None


def names_by_frequency(lines: Sequence[MatchLine]) -> list[tuple[str, int]]:
    """Spellings that differ only in letter case are one name, which is spelt as it was last."""
    lines = [line for line in lines if not line.practice]
    spelling = {name.casefold(): name for line in reversed(lines) for name in line.players}
    seen = (dict.fromkeys(spelling[name.casefold()] for name in line.players) for line in lines)
    return Counter(name for players in seen for name in players).most_common()


def names_to_ask_about(lines: Sequence[MatchLine], names: Names) -> list[str]:
    """The name that recurs most in matches that have no known player, or the two that tie for it.

    After the first answer, only a name that keeps recurring is worth another question.
    """
    unclaimed = [line for line in lines if my_seat(line.players, names) is None]
    counts = [(name, n) for name, n in names_by_frequency(unclaimed) if name and name not in names]
    if not counts or (names and counts[0][1] < _RECURS):
        return []
    return [name for name, matches in counts[:2] if matches == counts[0][1]]


def spellings_of(name: str, lines: Sequence[MatchLine]) -> tuple[str, ...]:
    """The name as it is given first, and then in any other letter case that the matches have."""
    alike = (each for line in lines for each in line.players if each.casefold() == name.casefold())
    return tuple(dict.fromkeys([name, *alike]))

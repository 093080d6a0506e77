"""A set of positions as text: the file that bgstudy writes, or any text with several ids in it."""

import re
from collections.abc import Hashable, Iterable
from contextlib import suppress
from itertools import islice, pairwise
from typing import NamedTuple

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.errors import BgstudyError, PositionError
from bgstudy.formats.positions.analysis_text import analysis_at, decision_of
from bgstudy.formats.positions.find import Found, ids_in, positions_in
from bgstudy.formats.positions.game_export import GAME_EXPORT, is_game_export
from bgstudy.formats.positions.note import check_note
from bgstudy.formats.positions.tidy import tidied
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.formats.text import check_size, one_line, one_line_end, unquoted
from bgstudy.game.position import Position

VERSION = 1
MOST_POSITIONS, LONGEST_NAME = 200, 80
_MOST_IDS = 5 * MOST_POSITIONS  # since a text may give each position in several ways
_HEADING = re.compile(r"(?mi)^[\ufeff> \t]{0,20}bgstudy set, version ([0-9]{1,6})\b")
_FIELD = re.compile(r"(?i)[\ufeff\s]{0,20}(name|note) ?: ?")
_LIST_MARKS = re.compile(
    r"(?i)^\W*(?:[0-9]{1,3}[.):](?![0-9])\s*)?(?:note ?:)?|[-\s:;,(]+$"
    r"|\b(?:(?:gnubg|position|match) id|ogid) ?[:=]?"
)


class Member(NamedTuple):
    """One position of a set. `evaluation` is the analysis that stood with its id, if one did."""

    position: Position
    note: str = ""
    evaluation: Evaluation | None = None

    @property
    def as_kept(self) -> tuple[Evaluation, str]:
        return self.evaluation or Evaluation(self.position), self.note


class PositionSet(NamedTuple):
    """`problems` say which ids were left out, and why."""

    name: str
    members: tuple[Member, ...]
    problems: tuple[str, ...] = ()


def set_text(name: str, members: Iterable[Member]) -> str:
    """Each id has a line to itself, so that any program can take it."""
    parts = [f"bgstudy set, version {VERSION}\nName: {one_line(name)}"]
    for position, note, _ in members:
        xgid = format_xgid(position)
        parts.append(f"{xgid}\nNote: {one_line(note)}" if note else xgid)
    return "\n\n".join(parts) + "\n"


def _left_out(number: int, error: BgstudyError) -> str:
    return f"Id number {number} is left out. {error}"


def _own_format(text: str) -> PositionSet:
    """A note is never searched for ids. Mail may wrap it, so it runs on to an empty line or an id."""
    if text.lstrip("\ufeff \t").startswith(">"):
        text = unquoted(text)
    name, members, problems, notes = "", list[Position](), list[str](), list[list[str]]()
    note: list[str] | None = None  # the words of the note that is being read
    last: list[str] = []  # those of the last id's note
    for line in text.split("\n"):
        field = _FIELD.match(line)
        if not line.strip():
            note = None
        elif field and field[1].lower() == "name":
            name, note = line[field.end() :], None
        elif field:
            (note := last).append(line[field.end() :])
        elif (found := next(ids_in(tidied(line)), None)) is None:
            if note is not None:
                note.append(line)
        else:
            note, last = None, []
            try:
                members.append(_playable(found))
                notes.append(last)
            except BgstudyError as error:
                problems.append(_left_out(len(members) + len(problems) + 1, error))
            _check_count(len(members) + len(problems), MOST_POSITIONS)
    noted = (
        Member(each, one_line(" ".join(words))) for each, words in zip(members, notes, strict=True)
    )
    return PositionSet(one_line(name), tuple(noted), tuple(problems))


def _playable(found: Found | BgstudyError) -> Position:
    if isinstance(found, BgstudyError):
        raise found
    found.position.check_playable()
    return found.position


def _check_count(number: int, most: int) -> None:
    if number > most:
        raise PositionError(
            f"A set can have {MOST_POSITIONS} positions at most, and this has more."
        )


def _words(line: str) -> str:
    return "" if next(ids_in(line), None) else _LIST_MARKS.sub("", line).rstrip(")")


def _notes_beside(text: str, ids: list[Found]) -> list[str]:
    """The words on each id's own line, or else on the line above it or below it.

    A line between two ids could be about either. It is taken only in a list that begins with words and
    ends with an id, or the other way round.
    """
    ends = [0, *(edge for found in ids for edge in (found.start, found.end)), len(text)]
    gaps = [text[start:end].split("\n") for start, end in zip(ends[::2], ends[1::2], strict=True)]
    gaps[0].insert(0, "")
    gaps[-1].append("")
    between = [[line for line in gap[1:-1] if line.strip()] for gap in gaps]
    is_a_list = all(len(lines) <= 1 for lines in between[1:]) and bool(between[0]) != bool(
        between[-1]
    )
    notes = []
    for number, (before, after) in enumerate(pairwise(gaps)):
        own = [gap[end] for gap, end in ((before, -1), (after, 0)) if len(gap) > 1]
        near = between[number + bool(between[-1])][-1:] if is_a_list else []
        notes.append(one_line(" ".join(map(_words, own))) or one_line(" ".join(map(_words, near))))
    return notes


def _member(text: str, start: int, note: str) -> Member:
    """`start` is where the id before this one ends, so that only this one's diagram is read."""
    own = text[start:]
    later = positions_in(own)
    position, evaluation = analysis_at(own, next(later), later)
    if evaluation and evaluation.equities:
        return Member(position, evaluation=evaluation)
    return Member(position, note)


def _any_text(text: str) -> PositionSet:
    ids = list(islice(ids_in(text), _MOST_IDS + 1))
    _check_count(len(ids), _MOST_IDS)
    sound = [found for found in ids if isinstance(found, Found)]
    _check_count(len({decision_of(found.position) for found in sound}), MOST_POSITIONS)
    notes = dict(zip(sound, _notes_beside(text, sound), strict=True))
    members: dict[Hashable, Member] = {}
    problems, start, before = [], 0, None
    for number, found in enumerate(ids, 1):
        try:
            decision = decision_of(_playable(found))
            assert isinstance(found, Found)
            if decision != before and not (decision in members and members[decision].evaluation):
                member = _member(text, found.start if start < 0 else start, notes[found])
                if member.evaluation or decision not in members:
                    members[decision] = member
            start, before = found.end, decision
        except BgstudyError as error:
            problems.append(_left_out(number, error))
            start, before = -1, None
    return PositionSet("", tuple(members.values()), tuple(problems))


def is_set(text: str) -> bool:
    """Whether the text is a set's file, or has the ids of more than one position."""
    with suppress(BgstudyError):
        if _HEADING.search(text):
            return True
        seen = set()
        for found in islice(ids_in(tidied(text)), _MOST_IDS):
            if isinstance(found, Found):
                seen.add(decision_of(found.position))
            if len(seen) > 1:
                return not is_game_export(text)
    return False


def read_set(text: str) -> PositionSet:
    check_size(len(text))
    text = one_line_end(text)
    if heading := _HEADING.search(text):
        if int(heading[1]) > VERSION:
            raise PositionError("That set was written by a newer bgstudy.")
        found = _own_format(text[heading.start() :])
    elif is_game_export(text):
        raise PositionError(GAME_EXPORT)
    else:
        found = _any_text(tidied(text))
    if not found.members:
        needs = "No position was found in that text: it needs XGIDs, GNUbg ids or OGIDs."
        raise PositionError(" ".join(found.problems[:1]) or needs)
    for member in found.members:
        check_note(member.note)
    return found._replace(name=found.name[:LONGEST_NAME])

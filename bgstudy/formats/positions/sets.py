"""A set of positions as text: the file that bgstudy writes, or any text with several ids in it."""

import json
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from bgstudy.analysis.evaluation import Evaluation, Source
from bgstudy.errors import BgstudyError, PositionError
from bgstudy.formats.positions.analysis_text import analysis_at, decision_of
from bgstudy.formats.positions.evaluation_json import evaluation_from_json, evaluation_to_json
from bgstudy.formats.positions.find import MOST_IDS, Found, ids_in, positions_of, searched
from bgstudy.formats.positions.game_export import GAME_EXPORT, is_game_export
from bgstudy.formats.positions.note import check_note
from bgstudy.formats.positions.tidy import tidied
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.formats.stored import Stored, checked
from bgstudy.formats.text import check_size, one_line, one_line_end, unquoted
from bgstudy.game.position import Position

VERSION = 1
MOST_POSITIONS, LONGEST_NAME = 200, 80
_HEADING = re.compile(r"(?mi)^[\ufeff> \t]{0,20}bgstudy set, version ([0-9]{1,6})\b")
_FIELD = re.compile(r"(?i)[\ufeff\s]{0,20}(name|note|analysis) ?: ?")
# A mail's heading and greeting, and the lines that begin a signature or a quoted mail.
_MAIL = re.compile(
    r"(?i)\s{0,20}(?:\*?(?:from|to|b?cc|subject|date|sent|reply-to|name) ?:|on .{1,200} wrote:\s*$"
    r"|(?:dear|hello|hi)\b.{0,40}[,!]\s*$|--\s*$|[-_]{5}|begin forwarded message)"
)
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
    """The positions that were read from a text. `problems` say what was left out, and why."""

    name: str
    members: tuple[Member, ...]
    problems: tuple[str, ...] = ()


def _analysis_line(evaluation: Evaluation) -> str:
    figures = evaluation_to_json(evaluation) | {"source": evaluation.source}
    del figures["xgid"]  # a reader would take it for one more position
    return f"Analysis: {json.dumps(figures)}"


def set_text(name: str, members: Iterable[Member]) -> str:
    """Each id has a line to itself, so that any program can take it.

    An analysis stands before the note, where a bgstudy that does not know of analyses passes over it.
    """
    lines = [f"bgstudy set, version {VERSION}", f"Name: {one_line(name)}"]
    for position, note, evaluation in members:
        lines += ["", format_xgid(position)]
        if evaluation:
            lines.append(_analysis_line(evaluation))
        if note:
            lines.append(f"Note: {one_line(note)}")
    return "\n".join(lines) + "\n"


def _left_out(number: int, error: BgstudyError) -> str:
    return f"Id number {number} is left out. {error}"


@dataclass
class _Entry:
    """One id in a set's file, with the lines of its analysis and of its note."""

    found: Found | BgstudyError
    analysis: list[str] = field(default_factory=list)
    note: list[str] = field(default_factory=list)


def _entries(lines: list[str]) -> tuple[str, list[_Entry]]:
    """The name and the entries in the lines after a set's heading.

    Mail may wrap a field, so it runs on to an empty line or an id. The set has no mark at its end, so
    a note that stands apart from its id counts only if another id comes next. Or else it is the letter's.
    """
    spacing = sum(1 for _ in takewhile(lambda line: not line.strip(), lines))  # mail may add lines
    name: str | None = None
    entries: list[_Entry] = []
    running: list[str] | None = None  # the field that is being read
    apart: list[str] = []
    gap, in_letter = 0, False
    for line in lines:
        if not line.strip():
            running, gap = None, gap + 1
            continue
        start = _FIELD.match(line)
        kind, words = (start[1].lower(), line[start.end() :]) if start else ("", line)
        if kind == "name" and name is None and not entries:
            name = words
        elif not kind and (found := next(ids_in(tidied(line)), None)):
            if entries:
                entries[-1].note += apart
            entries.append(_Entry(found))
            _check_count(len(entries), MOST_POSITIONS)
            running, apart, in_letter = None, [], False
        elif in_letter or not entries or _MAIL.match(line):
            in_letter = True
        elif kind == "analysis" and not (entries[-1].analysis or entries[-1].note or apart):
            (running := entries[-1].analysis).append(words)
        elif kind == "note":
            running = apart if apart or entries[-1].note or gap > spacing else entries[-1].note
            running.append(words)
        elif running is not None:
            running.append(line)
        else:  # other words set a note apart too
            gap = spacing + 1
            continue
        gap = 0
    return name or "", entries


def _analysis_of(position: Position, lines: list[str]) -> Evaluation | None:
    with suppress(BgstudyError, ValueError, RecursionError):
        figures = checked(json.loads(" ".join(" ".join(lines).split())), dict, "Analysis")
        stored = Stored(figures | {"xgid": format_xgid(position)}, "Analysis")
        found = evaluation_from_json(stored, stored.one_of("source", (Source.PASTED, Source.FILE)))
        if not found.equities or found.equities.count(None) != 1:  # a take needs its pass
            return replace(found, position=position)
    return None


def _own_format(text: str) -> PositionSet:
    if text.lstrip("\ufeff \t").startswith(">"):  # a field that is not quoted is the letter's
        text = unquoted("\n".join("" if _FIELD.match(line) else line for line in text.split("\n")))
    name, entries = _entries(text.split("\n")[1:])
    members, problems = [], []
    for number, entry in enumerate(entries, 1):
        try:
            position = _playable(entry.found)
        except BgstudyError as error:
            problems.append(_left_out(number, error))
            continue
        evaluation = _analysis_of(position, entry.analysis) if entry.analysis else None
        if entry.analysis and not evaluation:
            problems.append(f"The analysis of id number {number} cannot be read, and is left out.")
        members.append(Member(position, one_line(" ".join(entry.note)), evaluation))
    return PositionSet(one_line(name), tuple(members), tuple(problems))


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
    if _MAIL.match(line) or next(ids_in(line), None):
        return ""
    return _LIST_MARKS.sub("", line).rstrip(")")


def _notes_beside(text: str, ids: list[Found]) -> list[str]:
    """The words on each id's own line, or else on the line above it or below it.

    A line between two ids could be about either. It is taken only in a list that begins with words and
    ends with an id, or the other way round. Words at one end alone are a heading or a farewell.
    """
    ends = [0, *(edge for found in ids for edge in (found.start, found.end)), len(text)]
    gaps = [text[start:end].split("\n") for start, end in zip(ends[::2], ends[1::2], strict=True)]
    gaps[0].insert(0, "")
    gaps[-1].append("")
    between = [
        [line for line in gap[1:-1] if line.strip() and not _MAIL.match(line)] for gap in gaps
    ]
    is_a_list = (
        all(len(lines) <= 1 for lines in between[1:])
        and bool(between[0]) != bool(between[-1])
        and (any(between[1:-1]) or len(ids) == 1)
    )
    notes = []
    for number, (before, after) in enumerate(pairwise(gaps)):
        own = [gap[end] for gap, end in ((before, -1), (after, 0)) if len(gap) > 1]
        near = between[number + bool(between[-1])][-1:] if is_a_list else []
        notes.append(one_line(" ".join(map(_words, own))) or one_line(" ".join(map(_words, near))))
    return notes


def _member(text: str, ids: Iterator[Found], start: int, note: str) -> Member:
    """The position of the first of these ids. Its diagram comes after `start`."""
    position, evaluation = analysis_at(text, next(ids), ids, start)
    if evaluation and evaluation.equities:
        return Member(position, evaluation=evaluation)
    return Member(position, note, evaluation if evaluation and evaluation.chances else None)


def _figures(member: Member | None) -> int:
    """How much is known of a position: nothing, its id, its chances, or its equities."""
    if member is None or member.evaluation is None:
        return int(member is not None)
    return 3 if member.evaluation.equities else 2


def _any_text(text: str, ids: Sequence[Found | BgstudyError]) -> PositionSet:
    _check_count(len(ids), MOST_IDS)
    sound = [found for found in ids if isinstance(found, Found)]
    _check_count(len({decision_of(found.position) for found in sound}), MOST_POSITIONS)
    notes = dict(zip(sound, _notes_beside(text, sound), strict=True))
    members: dict[Hashable, Member] = {}
    problems, start, before = [], 0, None
    for number, found in enumerate(ids, 1):
        try:
            decision = decision_of(_playable(found))
            assert isinstance(found, Found)
            if decision != before:
                own = positions_of(ids[number - 1 :])
                member = _member(text, own, found.start if start < 0 else start, notes[found])
                if _figures(member) > _figures(members.get(decision)):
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
        ids = searched(text).ids
        decisions = {decision_of(found.position) for found in ids if isinstance(found, Found)}
        return len(decisions) > 1 and not is_game_export(text)
    return False


def read_set(text: str) -> PositionSet:
    check_size(len(text))
    if heading := _HEADING.search(lines := one_line_end(text)):
        if int(heading[1]) > VERSION:
            raise PositionError("That set was written by a newer bgstudy.")
        found = _own_format(lines[heading.start() :])
    elif is_game_export(text):
        raise PositionError(GAME_EXPORT)
    else:
        found = _any_text(*searched(text))
    if not found.members:
        needs = "No position was found in that text: it needs XGIDs, GNUbg ids or OGIDs."
        raise PositionError(" ".join(found.problems[:1]) or needs)
    for member in found.members:
        check_note(member.note)
    return found._replace(name=found.name[:LONGEST_NAME])

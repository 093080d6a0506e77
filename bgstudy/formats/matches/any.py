"""A file or a text with played matches or saved positions in it, recognised by its content."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import Generic, TypeVar

from bgstudy.analysis.evaluation import Evaluation
from bgstudy.errors import BgstudyError, MatchError, NotAMatch, quoted
from bgstudy.formats.matches import archive, bgf, sgf, xg
from bgstudy.formats.matches.text import is_text_match, read_text_match, split_matches, tidied
from bgstudy.formats.positions.game_export import GAME_EXPORT, is_game_export
from bgstudy.formats.positions.sets import Member
from bgstudy.formats.text import decode_any_size, one_line
from bgstudy.match.table import Table
from bgstudy.record.match import Match

LARGEST_FILE = 16 * 1024 * 1024
MOST_MATCHES = 2000
SUFFIXES = (".mat", ".txt", ".sgf", ".xg", ".xgp", ".bgf", ".zip")
# The tables that a stored analysis may be on, with GNU Backgammon's default first.
LIKELY_TABLES = ("kazaross-xg2", "rockwell-kazaross", "g11", "woolsey", "snowie", "jacobs-trice")
_HEAD = 64 * 1024  # a match shows what it is within this many bytes
_NO_MATCH = (
    "No match was found in it. bgstudy reads text matches (.mat and .txt), and .sgf, .xg, .xgp, .bgf "
    "and .zip files."
)
_OLD_MOVES = re.compile(
    r"(?m)^\s{0,9}Score is [0-9]+-[0-9]+ in an? .{1,20} match\.?\s+.{1,99} is [XO] - "
)
_ONE_GAME = re.compile(r"\s{0,200}\S.{0,200}\n\s{0,40}1\)\s{1,80}[1-6]{2}: ")
_BY_GNUBG = "Import it into GNU Backgammon, which is free"


def check_match_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise MatchError(
            f"It is over {LARGEST_FILE // 2**20} MB, which is more than any match needs."
        )


Reader = Callable[[], Match]
Content = TypeVar("Content", bytes, str)
Held = Match | Member | MatchError


@dataclass(frozen=True)
class MatchFormat(Generic[Content]):
    """A kind of match file. `readers` gives a function for each match in one, to read that match.

    Where such a file may hold one position instead, `position` gives that.
    """

    recognises: Callable[[Content], object]
    readers: Callable[[Content, Sequence[Table]], Iterable[Reader]]
    position: Callable[[Content, Sequence[Table]], Evaluation | None] = lambda _content, _: None


def _refusing(what: str, how: str) -> Callable[[object, object], Iterable[Reader]]:
    def refuse(content: object, tables: object) -> Iterable[Reader]:
        raise MatchError(
            f"This is {what}, which bgstudy cannot read. {how}, export it from there as a Jellyfish "
            "match (.mat), and open that."
        )

    return refuse


BINARY_FORMATS: list[MatchFormat[bytes]] = [
    MatchFormat(
        lambda data: data.startswith(xg.MAGIC),
        lambda data, _: [partial(xg.read_xg, data)],
        lambda data, _: xg.read_xg_position(data),
    ),
    MatchFormat(bgf.START.match, lambda data, _: [partial(bgf.read_bgf, data)]),
    MatchFormat(
        lambda data: data.startswith(b"OGXM"),
        _refusing("an OGXM match", "Open it in the program or on the site that saved it"),
    ),
]
TEXT_FORMATS: list[MatchFormat[str]] = [
    MatchFormat(
        lambda text: sgf.is_sgf(text[:_HEAD]),
        lambda text, tables: (
            partial(sgf.read_sgf_match, games, tables) for games in sgf.split_matches(text)
        ),
        sgf.read_sgf_position,
    ),
    MatchFormat(
        lambda text: is_text_match(tidied(text[:_HEAD])),
        lambda text, _: (partial(read_text_match, part) for part in split_matches(tidied(text))),
    ),
    MatchFormat(
        lambda text: "JavaFIBS internal match" in text[:99],
        _refusing("a JavaFIBS match", "Open it in the match converter of JavaFIBS"),
    ),
    MatchFormat(
        lambda text: _OLD_MOVES.search(tidied(text[:2000])),
        _refusing("a match in the “oldmoves” format of FIBS", _BY_GNUBG),
    ),
    MatchFormat(
        lambda text: _ONE_GAME.match(tidied(text[:2000])),
        _refusing("a single game from JellyFish or Snowie (.gam), with no score", _BY_GNUBG),
    ),
]


def is_match_text(text: str) -> bool:
    return any(each.recognises(text) for each in TEXT_FORMATS)


def is_match_file(data: bytes) -> bool:
    """Whether a file that begins with these bytes is for `read_matches`, even one that it refuses."""
    if archive.START.match(data) or any(each.recognises(data) for each in BINARY_FORMATS):
        return True
    try:
        return is_match_text(text := decode_any_size(data)) or is_game_export(text)
    except BgstudyError:
        return False


def _opened(
    source: bytes | str, tables: Sequence[Table]
) -> tuple[Evaluation | None, Callable[[], Iterable[Reader]]]:
    """The one position that this holds, or else the way to its matches."""
    check_match_size(len(source))
    if isinstance(source, bytes):
        for binary in BINARY_FORMATS:
            if binary.recognises(source):
                return binary.position(source, tables), partial(binary.readers, source, tables)
        try:
            source = decode_any_size(source)
        except BgstudyError:
            raise NotAMatch(_NO_MATCH) from None
    for textual in TEXT_FORMATS:
        if textual.recognises(source):
            return textual.position(source, tables), partial(textual.readers, source, tables)
    raise NotAMatch(GAME_EXPORT if is_game_export(source) else _NO_MATCH)


def saved_position(source: bytes | str, tables: Sequence[Table], name: str = "") -> Member | None:
    """The position, if this is a file in which a program has saved just one. `name` becomes its note."""
    if isinstance(source, bytes) and archive.START.match(source):
        return None
    try:
        return _as_member(_opened(source, tables)[0], name)
    except NotAMatch:
        return None


def _as_member(saved: Evaluation | None, name: str) -> Member | None:
    if saved is None:
        return None
    note = one_line(PurePosixPath(name).stem)[:200]
    return Member(saved.position, note, saved if saved.is_anothers else None)


def _in_one_file(source: bytes | str, tables: Sequence[Table], name: str) -> Iterator[Held]:
    try:
        position, readers = _opened(source, tables)
        if member := _as_member(position, name):
            yield member
            return
        for number, read in enumerate(readers(), 1):
            try:
                yield read()
            except MatchError as error:
                yield error if number == 1 else MatchError(f"Match {number}: {error}")
    except MatchError as error:
        yield error


def _in_archive(data: bytes, tables: Sequence[Table]) -> Iterator[Held]:
    try:
        check_match_size(len(data))
        for name, content in archive.members(data):
            found = (
                [content]
                if isinstance(content, MatchError)
                else _in_one_file(content, tables, name)
            )
            for each in found:
                refused = isinstance(each, MatchError)
                yield MatchError(f"{quoted(name, 80)}: {each}") if refused else each
    except MatchError as error:
        yield error


def read_matches(source: bytes | str, tables: Sequence[Table], name: str = "") -> Iterator[Held]:
    """Each match or saved position in turn, or why it cannot be read. A refusal does not stop the next.

    `tables` are those named by `LIKELY_TABLES`, and `name` is the file's.
    """
    if isinstance(source, bytes) and archive.START.match(source):
        held = _in_archive(source, tables)
    else:
        held = _in_one_file(source, tables, name)
    for number, each in enumerate(held):
        if number == MOST_MATCHES:
            yield MatchError(
                f"One file can hold {MOST_MATCHES:,} matches, and the rest are left out."
            )
            return
        yield each

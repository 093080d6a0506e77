"""A file or a text with played matches in it, recognised by its content."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from bgstudy.errors import BgstudyError, MatchError
from bgstudy.formats.matches import sgf, xg
from bgstudy.formats.matches.text import is_text_match, read_text_match, split_matches, tidied
from bgstudy.formats.positions.game_export import GAME_EXPORT, is_game_export
from bgstudy.formats.text import decode_any_size
from bgstudy.match.table import Table
from bgstudy.record.match import Match

LARGEST_FILE = 16 * 1024 * 1024
MOST_MATCHES = 2000
# The tables that a stored analysis may be on, with GNU Backgammon's default first.
LIKELY_TABLES = ("kazaross-xg2", "rockwell-kazaross", "g11", "woolsey", "snowie", "jacobs-trice")
_HEAD = 64 * 1024  # a match shows what it is within this many bytes
_BGF = re.compile(rb"""(?:\xef\xbb\xbf)?\s{0,9}\{[^\n]{0,200}"format" ?: ?"BGF\"""")
_ZIP = re.compile(
    rb"(?s)PK\x03\x04(?!.{26}(?:\[Content_Types|mimetype|_rels|xl/|docProps))"
)  # but no spreadsheet
_BGF_REFUSAL = (
    "This is a BGBlitz match (.bgf), which bgstudy cannot read. Open it in BGBlitz, export it as a "
    "Jellyfish match (.mat), and open that."
)
_NO_MATCH = (
    "No match was found in it. bgstudy reads text matches (.mat and .txt), and .sgf and .xg files."
)


def check_match_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise MatchError(
            f"It is over {LARGEST_FILE // 2**20} MB, which is more than any match needs."
        )


Reader = Callable[[], Match]
Content = TypeVar("Content", bytes, str)


@dataclass(frozen=True)
class MatchFormat(Generic[Content]):
    """A kind of match file. `readers` gives a function for each match in one, to read that match."""

    recognises: Callable[[Content], object]
    readers: Callable[[Content, Sequence[Table]], Iterable[Reader]]


def _refusing(why: str) -> Callable[[object, object], Iterable[Reader]]:
    def refuse(content: object, tables: object) -> Iterable[Reader]:
        raise MatchError(why)

    return refuse


BINARY_FORMATS: list[MatchFormat[bytes]] = [
    MatchFormat(
        lambda data: data.startswith(xg.MAGIC), lambda data, _: [partial(xg.read_xg, data)]
    ),
    MatchFormat(_BGF.match, _refusing(_BGF_REFUSAL)),
    MatchFormat(_ZIP.match, _refusing("This is a zip archive. Unpack it, and open the folder.")),
]
TEXT_FORMATS: list[MatchFormat[str]] = [
    MatchFormat(
        lambda text: sgf.is_sgf(text[:_HEAD]),
        lambda text, tables: (
            partial(sgf.read_sgf_match, games, tables) for games in sgf.split_matches(text)
        ),
    ),
    MatchFormat(
        lambda text: is_text_match(tidied(text[:_HEAD])),
        lambda text, _: (partial(read_text_match, part) for part in split_matches(tidied(text))),
    ),
]


def is_match_text(text: str) -> bool:
    return any(each.recognises(text) for each in TEXT_FORMATS)


def is_match_file(data: bytes) -> bool:
    """Whether a file that begins with these bytes is meant for a match, even one that cannot be read."""
    if any(each.recognises(data) for each in BINARY_FORMATS):
        return True
    try:
        return is_match_text(text := decode_any_size(data)) or is_game_export(text)
    except BgstudyError:
        return False


def _readers(source: bytes | str, tables: Sequence[Table]) -> Iterable[Reader]:
    check_match_size(len(source))
    if isinstance(source, bytes):
        for binary in BINARY_FORMATS:
            if binary.recognises(source):
                return binary.readers(source, tables)
        try:
            source = decode_any_size(source)
        except BgstudyError:
            raise MatchError(_NO_MATCH) from None
    for textual in TEXT_FORMATS:
        if textual.recognises(source):
            return textual.readers(source, tables)
    raise MatchError(GAME_EXPORT if is_game_export(source) else _NO_MATCH)


def read_matches(source: bytes | str, tables: Sequence[Table]) -> Iterator[Match | MatchError]:
    """Each match in turn, or why it cannot be read. One that is refused does not stop the next.

    `tables` are those named by `LIKELY_TABLES`.
    """
    try:
        for number, read in enumerate(_readers(source, tables), 1):
            if number > MOST_MATCHES:
                raise MatchError(
                    f"One file can hold {MOST_MATCHES:,} matches, and the rest are left out."
                )
            try:
                yield read()
            except MatchError as error:
                yield error if number == 1 else MatchError(f"Match {number}: {error}")
    except MatchError as error:
        yield error

"""A file or a text with played matches in it, recognised by its content."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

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
_REFUSALS = (
    (
        _BGF,
        "This is a BGBlitz match (.bgf), which bgstudy cannot read. Open it in BGBlitz, export it "
        "as a Jellyfish match (.mat), and open that.",
    ),
    (_ZIP, "This is a zip archive. Unpack it, and open the folder."),
)
_NO_MATCH = (
    "No match was found in it. bgstudy reads text matches (.mat and .txt), and .sgf and .xg files."
)


def check_match_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise MatchError(
            f"It is over {LARGEST_FILE // 2**20} MB, which is more than any match needs."
        )


def is_match_text(text: str) -> bool:
    head = text[:_HEAD]
    return sgf.is_sgf(head) or is_text_match(tidied(head))


def is_match_file(data: bytes) -> bool:
    """Whether a file that begins with these bytes is meant for a match, even one that cannot be read."""
    if data.startswith(xg.MAGIC) or any(mark.match(data) for mark, _ in _REFUSALS):
        return True
    try:
        return is_match_text(text := decode_any_size(data)) or is_game_export(text)
    except BgstudyError:
        return False


def _readers(source: bytes | str, tables: Sequence[Table]) -> Iterator[Callable[[], Match]]:
    check_match_size(len(source))
    if isinstance(source, bytes):
        if source.startswith(xg.MAGIC):
            yield partial(xg.read_xg, source)
            return
        for mark, refusal in _REFUSALS:
            if mark.match(source):
                raise MatchError(refusal)
        try:
            source = decode_any_size(source)
        except BgstudyError:
            raise MatchError(_NO_MATCH) from None
    if sgf.is_sgf(source):
        yield from (
            partial(sgf.read_sgf_match, games, tables) for games in sgf.split_matches(source)
        )
    elif is_match_text(source):
        parts = split_matches(tidied(source))
        yield from (partial(read_text_match, part) for part in parts)
    else:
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

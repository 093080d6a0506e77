"""Finding the position ids in any text, by its shape."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bgstudy.errors import BgstudyError, PositionError
from bgstudy.formats.positions.gnubg_id import parse_gnubg_id
from bgstudy.formats.positions.ogid import OGID, parse_ogid, who_rolls
from bgstudy.formats.positions.tidy import LONG_DASHES, tidied
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.position import Position

_BOARD = f"[-A-Za-z{LONG_DASHES}]"
_STATE = r"(?::-?[0-9DBR]{1,6}){5,9}"
# The word XGID may be just a word, so after a colon it counts only before the look of an id.
_TEXT_ID = re.compile(
    r"(?i:XGID) ?(?:= ?|: ?(?=\S{0,40}(?:--|:[0-9])))(?!(?i:XGID))"
    r"([^\s:]{1,40}(?::-?[0-9A-Za-z]{0,8}){0,9})"
    rf"|(?<!{_BOARD})((?:-{_BOARD}{{19,30}}|{_BOARD}{{26}}|"
    rf"(?=[-\w]{{0,25}}[{LONG_DASHES}]){_BOARD}{{8,25}}){_STATE})"
    rf"|({OGID})"
)
_B64 = "[A-Za-z0-9+/]"
# The last character of a Position ID holds two bits, so only four can stand there.
_POSITION_ID = re.compile(
    rf"(?<!{_B64}){_B64}{{13}}[AQgw](?!{_B64})|(?<=/){_B64}{{13}}[AQgw](?=:{_B64}{{12}})"
)
_MATCH_ID = re.compile(rf"(?<!{_B64}){_B64}{{12}}(?!{_B64})")
_LABEL_ROOM = 120
MOST_IDS = 1000  # enough for the largest set, with each position given in several ways


class Found(NamedTuple):
    """A position, and where its id stands in the text."""

    position: Position
    start: int
    end: int
    notes: tuple[str, ...] = ()


def _gnubg_ids(text: str, start: int, end: int) -> Iterator[Found | BgstudyError]:
    """Ordinary words can have the shape of an id, so only a pair that is joined or labelled must parse."""
    for first in _POSITION_ID.finditer(text, start, end):
        meant = "ID" in text[max(0, first.start() - 20) : first.start()].upper()
        failure = None
        for second in _MATCH_ID.finditer(text, first.end(), first.end() + _LABEL_ROOM):
            try:
                yield Found(parse_gnubg_id(first[0], second[0]), first.start(), second.end())
                break
            except BgstudyError as error:
                meant = meant or text[first.end() : second.start()].strip() in (":", "")
                failure = error
        else:
            if meant and not re.fullmatch("[A-Z]?[a-z]+", first[0]):
                yield failure or PositionError(
                    "The Position ID has no Match ID of 12 characters after it."
                )


def _text_id(found: re.Match[str]) -> Found | BgstudyError:
    try:
        if found[3]:
            position = parse_ogid(found[3])
            return Found(position, *found.span(), (who_rolls(position),))
        return Found(parse_xgid((found[1] or found[2]).rstrip(":")), *found.span())
    except BgstudyError as error:
        return error


def ids_in(text: str) -> Iterator[Found | BgstudyError]:
    """In order, with what is wrong in the place of each id that is malformed."""
    begin = 0
    for found in _TEXT_ID.finditer(text):
        yield from _gnubg_ids(text, begin, found.start())
        yield _text_id(found)
        begin = found.end()
    yield from _gnubg_ids(text, begin, len(text))


class Searched(NamedTuple):
    """A tidied text, and its `ids_in`. The search stops at the first that is beyond `MOST_IDS`."""

    text: str
    ids: tuple[Found | BgstudyError, ...]


@lru_cache(maxsize=1)
def searched(text: str) -> Searched:
    """Several readers look at a text on its way in, so the last one's search is kept for them all."""
    text = tidied(text)
    return Searched(text, tuple(islice(ids_in(text), MOST_IDS + 1)))


def positions_of(ids: Iterable[Found | BgstudyError]) -> Iterator[Found]:
    """In order. An id that is malformed is an error, when its turn comes."""
    for found in ids:
        if isinstance(found, BgstudyError):
            raise found.with_traceback(None)
        yield found

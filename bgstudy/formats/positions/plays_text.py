"""The list of plays in a pasted analysis. Both programs give a play, its equity, and then its chances."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest

from bgstudy.analysis.evaluation import RankedPlay
from bgstudy.errors import BgstudyError
from bgstudy.formats.positions.figures import NUMBER, checked, figure
from bgstudy.game.making import typed_play
from bgstudy.game.position import Position

_MOST = 64
_WORD = r"[^\W\d]{1,8}"  # for the bar or for off, in any language
_MOVE = rf"(?:[0-9]{{1,2}}|{_WORD})(?:/(?:[0-9]{{1,2}}|{_WORD})\*?){{1,4}}(?: ?\([2-4]\))?\*?"
_ENTRY = re.compile(
    rf"(?:([0-9])-{_WORD} )?(?<![\w/])({_MOVE}(?: {_MOVE}){{0,3}}) "
    rf"(?:[^\s:]{{1,12}} ?: ?)?([+-]?{NUMBER}) ?(%?)"
)
Shares = Callable[[str], list[float] | None]  # finds the first six chances in a text


def _entries(position: Position, line: str, shares: Shares) -> Iterator[RankedPlay | None]:
    assert position.dice is not None
    found = [each for each in islice(_ENTRY.finditer(line), _MOST) if re.search("[0-9]", each[2])]
    for entry, following in zip_longest(found, found[1:]):
        plies, moves, value, percent = entry.groups()
        moves = re.sub(f"/{_WORD}", "/off", re.sub(f"{_WORD}/", "bar/", moves))
        rows = shares(line[entry.end() : following and following.start()])
        play = None
        with suppress(BgstudyError):
            play = typed_play(position.board, position.dice, moves)
        equity = round(figure(value) / (100 if percent else 1), 10)
        chances = checked(rows) if rows else None
        yield play and RankedPlay(play, equity, chances, int(plies) if plies else None)


def read_plays(
    position: Position, line: str, shares: Shares
) -> tuple[tuple[RankedPlay, ...], bool]:
    """The plays, and whether their values are match-winning chances, which have no sign.

    Every loss is measured from the first play, so without that one there are none.
    """
    listed = list(_entries(position, line, shares)) if position.dice else []
    if not listed or listed[0] is None:
        return (), False
    unique = {each.play.board: each for each in reversed(listed) if each}
    signed = any(each[3][0] in "+-" for each in islice(_ENTRY.finditer(line), _MOST))
    return tuple(each for each in listed if each and unique[each.play.board] is each), not signed

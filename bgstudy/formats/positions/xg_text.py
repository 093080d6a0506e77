"""eXtreme Gammon's analysis, as text or copied from a web page."""

import re
from itertools import islice

from bgstudy.analysis.evaluation import Action, Values
from bgstudy.formats.positions.figures import (
    FOR_THE_CUBE,
    NUMBER,
    Actions,
    Reading,
    figure,
    percentages,
)
from bgstudy.formats.positions.plays_text import read_plays
from bgstudy.formats.positions.tidy import run_together
from bgstudy.formats.text import one_line
from bgstudy.game.position import Position

_SHARE = r"([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%"
CHANCES = re.compile(
    rf"(?<![0-9.,]){_SHARE} ?\( ?\w{{1,3}} ?: ?{_SHARE} \w{{1,3}} ?: ?{_SHARE} ?\)"
)
_EQUITY = rf" ?([+-]?{NUMBER})( ?\( ?[+-]?{NUMBER} ?\))?"
_REPLY = r"[^:=%/0-9]{0,60}/([^:=%/0-9]{1,25}):"
_ACTIONS = re.compile(rf":{_EQUITY}{_REPLY}{_EQUITY}{_REPLY}{_EQUITY}")
_PLAY = re.compile(rf"(?i)\beq ?: ?[+-]?{NUMBER}|[0-9]/(?:[0-9]|off)\S* [+-]{NUMBER}")
_BEAVER = re.compile("beaver|biber|castor|бивер|бобр|ビーバー", re.IGNORECASE)
_TAKE = re.compile("take|prend|anne|anna|ac+e[pt]|テイク", re.IGNORECASE)
_TABLE = re.compile(r"eXtreme\sGammon\s[^,]{0,80},\s?[^\n:]{1,20}:\s?([^\n]{1,80})")


def _rows(line: str) -> tuple[list[float], int] | None:
    """The first pair of players' chances, and where they start."""
    found = list(islice(CHANCES.finditer(line), 3))
    # A web page has a second column, for after a take, with no label before its figures.
    if len(found) > 1 and not line[found[0].end() : found[1].start()].strip():
        del found[1]
    if len(found) < 2:
        return None
    return percentages(found[0].groups() + found[1].groups()), found[0].start()


def _actions(position: Position, found: re.Match[str]) -> tuple[Actions, tuple[str, ...]]:
    waiting, waiting_gap, reply, take, take_gap, _, _, pass_gap = found.groups()
    # The best action is the one that has no distance from the best beside it.
    gaps = zip(Action, (waiting_gap, take_gap, pass_gap), strict=False)
    unmarked = [action for action, gap in gaps if not gap]
    best = unmarked[0] if len(unmarked) == 1 else None
    beavered = _BEAVER.search(reply) or (position.beavers and not _TAKE.search(reply))
    beavered = beavered and figure(take) < 0
    values = Values(figure(waiting), figure(take) / (2 if beavered else 1), 1.0)
    notes = ("The double can be beavered, which costs twice the equity of the take shown here.",)
    return Actions(values, best), notes if beavered else ()


def read_xg(position: Position, text: str, _diagram: str) -> Reading | None:
    line = run_together(text)
    rows, start = _rows(line) or (None, 0)
    found = next((each for each in _ACTIONS.finditer(line) if figure(each[7]) == 1), None)
    if rows is None and (found is None or found[7][0] != "+"):
        return None
    actions, notes = _actions(position, found) if found else (None, ())
    table = _TABLE.search(text)
    played = position.dice or _PLAY.search(line, 0, start)
    if position.dice and found:
        actions, notes = None, (FOR_THE_CUBE,)
    return Reading(
        "eXtreme Gammon",
        None if played else rows,
        actions,
        rows if played else None,
        position.doubled,
        one_line(table[1]) if table else "",
        notes,
        *read_plays(position, line, lambda text: (_rows(text) or [None])[0]),
    )

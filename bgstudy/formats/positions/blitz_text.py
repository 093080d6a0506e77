"""BGBlitz's analysis, whose rows are named by player."""

import re

from bgstudy.formats.positions.figures import (
    CHANCE,
    FOR_THE_CUBE,
    NUMBER,
    Actions,
    Reading,
    figure,
    percentages,
    sorted_actions,
)
from bgstudy.formats.positions.tidy import run_together
from bgstudy.game.position import Position

_CHANCES = re.compile(rf"(?m)^ ?(\S[^\n]{{0,60}}?) {CHANCE} {CHANCE} {CHANCE} ?$")
_ACTION = re.compile(
    rf"(?m)^ ?([^\n:]{{2,60}}?) ?: ?([+-]?{NUMBER})%? ?\([^\n)]{{1,12}}\)"
    rf"(?: ?([+-]?{NUMBER}) ?\([^\n)]{{1,12}}\))?"
)
_LINE_END = re.compile(
    rf"(G\+BG BG|EMG|(?:{NUMBER} ){{2}}{NUMBER}|[^0-9 ]\.(?= )|[0-9] ?\)(?! ?[-+0-9]))(?: |$)"
)


def _actions(position: Position, text: str) -> Actions | None:
    """Each line has match-winning chances and then the equity, or for money the equity alone."""
    rows = _ACTION.findall(text)[:3]
    if not position.scoreboard.money and not all(equity for *_, equity in rows):
        return None
    labelled = [(label, figure(equity or first)) for label, first, equity in rows]
    if (listed := sorted_actions(labelled, as_mwc=False)) is None:
        return None
    values, (best, *_) = listed
    cashing = next(
        (figure(first) for _, first, equity in rows if equity and figure(equity) == 1), None
    )
    return Actions(values, best, cashing=cashing)


def _names_alone(line: str, name: str) -> bool:
    """The score line starts with a name as well, but goes on with figures."""
    return re.fullmatch(rf"{re.escape(name)} [^0-9]+", line) is not None


def _read(position: Position, text: str, diagram: str) -> Reading | None:
    rows = list(_CHANCES.finditer(text))[:2]
    if len(rows) < 2 or text[rows[0].end() : rows[1].start()].strip():
        return None
    # The rows are named by player. The line just above their heading says who is to move.
    above = [line.strip() for line in text[: rows[0].start()].splitlines() if line.strip()][-2:-1]
    mover = [row for row in rows if above and _names_alone(above[0], row[1])]
    if not mover:
        named = re.search(
            rf"(?m)\+ {'O' if position.top_on_roll else 'X'}: (.{{1,60}}?) \d+ ?$", diagram
        )
        mover = [row for row in rows if named and row[1] == named[1]]
    if not mover or rows[0][1] == rows[1][1]:
        return None
    first = max(mover, key=lambda row: len(row[1]))
    ordered = (first, rows[0] if first is rows[1] else rows[1])
    shares = percentages(ordered[0].groups()[1:] + ordered[1].groups()[1:])
    actions = _actions(position, text[rows[1].end() :])
    if position.dice:
        return Reading("BGBlitz", after_play=shares, notes=(FOR_THE_CUBE,) if actions else ())
    return Reading("BGBlitz", shares, actions, for_taker=position.doubled)


def read_blitz(position: Position, text: str, diagram: str) -> Reading | None:
    """A text that has been re-wrapped gets its line ends back from the shapes that end its lines."""
    as_given = _read(position, text, diagram)
    if as_given and as_given.actions:
        return as_given
    return _read(position, _LINE_END.sub(r"\1\n", run_together(text)), diagram) or as_given

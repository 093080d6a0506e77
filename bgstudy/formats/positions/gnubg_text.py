"""GNU Backgammon's analysis or rollout, as text or from its web page."""

import re
from collections.abc import Iterable
from itertools import islice

from bgstudy.analysis.evaluation import Values
from bgstudy.formats.positions.figures import (
    CHANCE,
    NUMBER,
    Actions,
    Reading,
    figure,
    percentages,
    sorted_actions,
)
from bgstudy.formats.positions.plays_text import read_plays
from bgstudy.formats.positions.tidy import run_together
from bgstudy.game.position import Position

CHANCES = re.compile(rf"(?<![0-9.,]){CHANCE} {CHANCE} {CHANCE} - {CHANCE} {CHANCE} {CHANCE}")
_GAP = rf"(?: ?\(? ?[+-] ?{NUMBER} ?%? ?\)?)?"
_ROW = rf"\. ?([^0-9+]{{2,60}}?) ?([+-]?{NUMBER}) ?(%?)"
_ACTIONS = re.compile(rf"(?<![0-9.,])1{_ROW}{_GAP} ?2{_ROW}{_GAP} ?3{_ROW}")
# What stands just before the chances of a checker play: its last move, and its equity.
_PLAY = re.compile(rf"\w/\w\S* (?:\S{{1,12}}: ?)?[+-]?{NUMBER} ?%?{_GAP} ?$")


def _cut_short(figures: Iterable[str]) -> bool:
    """The figures of one row or one list all have as many decimals."""
    return len({len(re.split("[.,]", written)[1]) for written in figures}) > 1


def _shares(row: re.Match[str] | None) -> list[float] | None:
    if row is None or _cut_short(row.groups()):
        return None
    shares = list(map(figure, row.groups()))
    return percentages(row.groups()) if shares[0] + shares[3] > 50 else shares


def _actions(found: re.Match[str]) -> Actions | None:
    rows = [found.groups()[start : start + 3] for start in (0, 3, 6)]
    # Match-winning chances have no sign, and are printed as percentages or as fractions.
    kinds = {(percent, written[0] not in "+-") for _, written, percent in rows}
    if len(kinds) > 1 or _cut_short(written for _, written, _ in rows):
        return None
    percent, as_mwc = kinds.pop()
    scale = 100 if percent else 1
    labelled = [(label, round(figure(written) / scale, 10)) for label, written, _ in rows]
    if (listed := sorted_actions(labelled, as_mwc)) is None:
        return None
    values, (best, _, last) = listed  # after a no double, the right reply is listed last
    return Actions(values, best, last, as_mwc, cashing=values.double_pass if as_mwc else None)


def _from_doublers_side(actions: Actions) -> Actions:
    no_double, take, passing = (value or 0 for value in actions.values)
    if not actions.as_mwc:
        return actions._replace(values=Values(-no_double, -take, 1.0))
    # GNU Backgammon 1.07 puts the taker's equities on the doubler's scale here, so that the
    # percentages are nobody's chances. Only their distances from the pass are right.
    gaps = Values(passing - no_double, passing - take, 0.0)
    return actions._replace(values=gaps, cashing=None, from_pass=True)


def read_gnubg(position: Position, text: str, _diagram: str) -> Reading | None:
    line = run_together(text)
    found = _ACTIONS.search(line)
    actions = _actions(found) if found else None
    rows = list(islice(CHANCES.finditer(line), 8))
    plays = [row for row in rows if _PLAY.search(line, max(0, row.start() - 70), row.start())]
    # An evaluation has one row for the cube. A rollout has several, with no double's first.
    before_roll = _shares(rows[0] if rows and rows[0] not in plays else None)
    if not rows and actions is None:
        return None
    # After a double the figures are the taker's: a pass is at −1, which MWC cannot show.
    for_taker = position.doubled
    if actions and not actions.as_mwc:
        for_taker = actions.values.double_pass == -1
    if for_taker:
        before_roll = before_roll and before_roll[3:] + before_roll[:3]
        actions = actions and _from_doublers_side(actions)
    after_play = _shares(next(iter(plays), None))
    listed, as_mwc = read_plays(position, line, lambda text: _shares(CHANCES.search(text)))
    reading = Reading(
        "GNU Backgammon", before_roll, actions, after_play, for_taker or position.doubled
    )
    return reading._replace(plays=listed, plays_as_mwc=as_mwc)

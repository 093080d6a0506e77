"""A pasted id, forum post or analysis. The state always comes from the id, never from the diagram."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bgstudy.errors import BgstudyError, PositionError
from bgstudy.formats.positions import figures
from bgstudy.formats.positions.find import Found, positions_in
from bgstudy.formats.text import check_size, one_line, plain
from bgstudy.position.analysis import Chances, Values
from bgstudy.position.position import Position
from bgstudy.position.report import Report

NO_POSITION = "No position was found in that text: it needs an XGID or a GNUbg id."
_ANALYSIS_ROOM = 30_000


def _tidied(text: str) -> str:
    """Single blanks, and no quoting marks from mail or a forum."""
    check_size(len(text))
    return re.sub(r"(?m)^ ?(?:> ?)+", "", re.sub(r"[^\S\n]+", " ", plain(text)))


def has_position(text: str) -> bool:
    """Whether the text holds an id, even a malformed one."""
    try:
        return next(positions_in(_tidied(text)), None) is not None
    except BgstudyError:
        return True


def _own_text(text: str, first: Found, later: Iterator[Found]) -> str:
    """What follows an id, up to the id of another position."""
    text = text[: first.end + _ANALYSIS_ROOM]
    with suppress(BgstudyError):
        for found in later:
            if found.start > len(text) or found.position.board != first.position.board:
                return text[first.end : found.start]
    return text[first.end :]


def parse_analysis(text: str) -> tuple[Position, Report | None]:
    """The first position in the text, and the figures printed for it, if any."""
    text = _tidied(text)
    found = positions_in(text)
    first = next(found, None)
    if first is None:
        raise PositionError(NO_POSITION)
    position = first.position
    position.check_playable()
    own = _own_text(text, first, found)
    reports = (read(position, own, text[: first.start]) for read in READERS)
    report = next(filter(None, reports), None)
    if report is None:
        return position, None
    if position.dice:
        return position, replace(
            report, equities=None, notes=("The chances are those after its best play.",)
        )
    if report.equities is None and not position.why_no_cube:
        return position, replace(
            report, notes=("Its chances could be read, but not its equities.",)
        )
    return position, report


def _report(
    position: Position, program: str, chances: Chances | None, actions: figures.Actions | None
) -> Report:
    if chances is None:
        raise PositionError(f"The winning chances in this analysis from {program} do not add up.")
    if actions is None:
        return Report(position, program, chances)
    return Report(
        position, program, chances, actions.values, actions.as_mwc, cashing=actions.cashing
    )


def _xg(position: Position, text: str, _diagram: str) -> Report | None:
    lines = list(figures.XG_CHANCES.finditer(text))
    if len(lines) < 2:
        return None
    chances = figures.checked(*(figures.percentages(line.groups()) for line in lines[:2]))
    report = _report(
        position, "eXtreme Gammon", chances, figures.xg_actions(text[lines[1].end() :])
    )
    table = re.search(r"(?m)^ ?eXtreme Gammon[^\n,]{0,80}, ?[^\n:]{1,20}: ?([^\n]{1,80})", text)
    return replace(report, table_name=one_line(table[1])) if table else report


def _gnubg(position: Position, text: str, _diagram: str) -> Report | None:
    if position.dice:  # skip the analysis of the cube before the roll, which is printed first
        best_play = re.search(r"(?m)^ ?\*? ?1\. [^\n]*/[^\n]*$", text)
        text = text[best_play.end() :] if best_play else ""
    line = figures.GNUBG_CHANCES.search(text)
    if line is None:
        return None
    shares = list(map(figures.figure, line.groups()))
    if shares[0] + shares[3] > 50:
        shares = figures.percentages(line.groups())
    chances = figures.checked(shares[:3], shares[3:])
    report = _report(position, "GNU Backgammon", chances, figures.gnubg_actions(text[line.end() :]))
    return _from_doublers_side(report) if _is_takers(report) else report


def _is_takers(report: Report) -> bool:
    """After a double the figures are the taker's: a pass is at −1, which MWC cannot show."""
    if report.equities is None or report.equities.double_pass is None or report.as_mwc:
        return report.position.doubled
    return report.equities.double_pass < 0


def _from_doublers_side(report: Report) -> Report:
    chances, values = report.chances.flipped() if report.chances else None, report.equities
    if values is None or values.double_take is None or values.double_pass is None:
        return replace(report, chances=chances)
    if not report.as_mwc:
        return replace(
            report, chances=chances, equities=Values(-values.no_double, -values.double_take, 1.0)
        )
    # GNU Backgammon 1.07 puts the taker's equities on the doubler's scale here, so that the
    # percentages are nobody's chances. Only their distances from the pass are right.
    gaps = Values(
        values.double_pass - values.no_double, values.double_pass - values.double_take, 0.0
    )
    return replace(report, chances=chances, equities=gaps, cashing=None, from_pass=True)


def _blitz(position: Position, text: str, diagram: str) -> Report | None:
    rows = list(figures.BLITZ_CHANCES.finditer(text))[:2]
    if len(rows) < 2 or text[rows[0].end() : rows[1].start()].strip():
        return None
    # The rows are named by player. The line just above their heading says who is to move.
    above = [line.strip() for line in text[: rows[0].start()].splitlines() if line.strip()][-2:-1]
    mover = [row for row in rows if above and above[0].startswith(f"{row[1]} ")]
    if not mover:
        named = re.search(
            rf"(?m)\+ {'O' if position.top_on_roll else 'X'}: (.{{1,60}}?) \d+ ?$", diagram
        )
        mover = [row for row in rows if named and row[1] == named[1]]
    if not mover or rows[0][1] == rows[1][1]:
        return None
    first = max(mover, key=lambda row: len(row[1]))
    ordered = (first, rows[0] if first is rows[1] else rows[1])
    chances = figures.checked(*(figures.percentages(row.groups()[1:]) for row in ordered))
    return _report(position, "BGBlitz", chances, figures.blitz_actions(text[rows[1].end() :]))


# Each takes the position and the text after and before its id, and returns None for another
# program's analysis. A new program is one new entry.
READERS = (_xg, _gnubg, _blitz)

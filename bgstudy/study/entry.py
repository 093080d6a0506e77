"""Text that the user types, pastes or gives at launch, applied to the study."""

import re
from dataclasses import replace

from bgstudy.errors import TableError
from bgstudy.formats.positions.analysis_text import has_position, parse_analysis
from bgstudy.formats.scores import entered
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.match.table import Table
from bgstudy.position.position import Position
from bgstudy.position.report import Report
from bgstudy.study.state import Study


def looks_like_table(text: str) -> bool:
    """Markup, sections, or several lines that are mostly figures, and no position id."""
    start = text[:20_000].lstrip()
    if (
        start.startswith(("<?xml", "<met", "<!DOCTYPE met", "bgstudy table"))
        or "crawford]" in start.lower()
    ):
        return True
    figures = [
        line
        for line in start.splitlines()
        if len(re.findall(r"\d+", line)) > 1 and 3 * sum(map(str.isalpha, line)) < len(line)
    ]
    diagram = "BAR|" in start
    return len(figures) > 1 and not diagram and not has_position(text)


def with_position(study: Study, position: Position, report: Report | None = None) -> Study:
    """The player on roll becomes you."""
    scoreboard = position.scoreboard
    if scoreboard.money:  # the match stays on the scoreboard, set aside
        scoreboard = replace(
            study.scoreboard,
            money=True,
            jacoby=scoreboard.jacoby,
            cube=scoreboard.cube,
            owner=scoreboard.owner,
        )
    check_covered(study.table, scoreboard.score)
    moved = replace(
        study.with_own_settings().showing(scoreboard),
        board=position.board,
        on_roll=Side.ME,
        dice=position.dice,
        report=report,
        tab="position",
    )
    return moved.with_chances_of_position()


def check_covered(table: Table, score: Score | None) -> None:
    """A position's score is not the user's to change, so name a table that reaches it."""
    if score is None:
        return
    try:
        table.check_covers(score)
    except TableError as error:
        other = (
            "Rockwell-Kazaross reaches 25-away"
            if score.trailer_needs <= 25
            else "No built-in table goes further: import GNU Backgammon's mec.xml, which reaches 64"
        )
        raise TableError(f"{error} {other}.") from None


def with_text(study: Study, text: str) -> Study:
    """A position with any analysis, or else a score."""
    if has_position(text) or "\n" in text.strip() or len(text) > 30:
        return with_position(study, *parse_analysis(text))
    return study.showing(entered(study.scoreboard, text))


def opened_at(study: Study, text: str) -> Study:
    """A launch at a score starts a new game there, whatever cube was left turned."""
    return with_text(replace(study, scoreboard=study.scoreboard.with_cube(1), tab="table"), text)

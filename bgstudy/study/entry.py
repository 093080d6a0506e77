"""Text that the user types, pastes or gives at launch, applied to the study."""

import re
from dataclasses import replace

from bgstudy.formats.scores import entered
from bgstudy.match.table import Table
from bgstudy.study.state import Study


def looks_like_table(text: str) -> bool:
    """Markup, sections, or several lines that are mostly figures."""
    start = text[:20_000].lstrip()
    if (
        start.startswith(("<?xml", "<met", "<!DOCTYPE met", "bgstudy table"))
        or "crawford]" in start.lower()
    ):
        return True
    return (
        sum(
            len(re.findall(r"\d[\d.]*", line)) > 1 and 2 * sum(map(str.isalpha, line)) < len(line)
            for line in start.splitlines()
        )
        > 1
    )


def with_text(study: Study, text: str) -> Study:
    return study.showing(entered(study.scoreboard, text))


def opened_at(saved: Study, table: Table | None, text: str | None) -> Study:
    """The saved study, moved to what the command line asks for."""
    study = saved if table is None else saved.moved_to(table)
    if text is not None:
        fresh = replace(study, scoreboard=study.scoreboard.with_cube(1), tab="table")
        study = with_text(fresh, text)
    return study

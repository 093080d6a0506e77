"""A position that the user has kept."""

from dataclasses import replace
from typing import NamedTuple

from bgstudy.position.analysis import Source
from bgstudy.position.position import Position
from bgstudy.position.report import Report
from bgstudy.study.state import Study


class SavedPosition(NamedTuple):
    """`figures` are those that were on view when the position was saved."""

    key: str
    note: str
    saved_at: str
    figures: Report
    source: Source | None

    @property
    def has_decision(self) -> bool:
        return not self.figures.position.why_no_cube

    @property
    def pasted(self) -> Report | None:
        """Only pasted figures go back on the board. Our own are worked out for the table in use."""
        return self.figures if self.source is Source.PASTED else None

    def is_same(self, figures: Report, source: Source | None) -> bool:
        """Whether this is the same decision, with the same figures if they are another program's."""
        mine, other = self.figures.position, figures.position
        if (mine.key, mine.doubled) != (other.key, other.doubled):
            return False
        if Source.PASTED not in (self.source, source):
            return True
        return self.source is source and self.figures.equities == figures.equities

    @property
    def label(self) -> str:
        return position_label(self.figures.position)


def position_label(position: Position) -> str:
    scoreboard = position.scoreboard
    cube = f", cube {scoreboard.cube}" if scoreboard.cube > 1 else ""
    if position.doubled:
        return f"{scoreboard.flipped().score or 'Money'}, doubled to {2 * scoreboard.cube}"
    return f"{scoreboard.score or 'Money'}{cube}"


def snapshot(study: Study) -> tuple[Report, Source | None]:
    """The position on the board with its figures, and where they came from."""
    position, analysis = replace(study.position, top_on_roll=False), study.revealing().analysis
    position.check_playable()
    if analysis is None:
        return Report(position, ""), None
    if analysis.source is Source.PASTED and study.setup.report:
        pasted = study.setup.report
        return replace(
            pasted, position=replace(pasted.position, doubled=position.doubled)
        ), Source.PASTED
    report = Report(
        position, analysis.by, analysis.chances, analysis.equities, table_name=study.table.name
    )
    return report, analysis.source

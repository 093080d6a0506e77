"""The lists on the Matches tab: the matches, and decisions."""

from collections.abc import Sequence
from typing import Any

from bgstudy.display.grid import abridged
from bgstudy.display.plot import Ink
from bgstudy.display.rows import Column, Field, Row, Rows, RowsOnDemand
from bgstudy.figures import count
from bgstudy.match.table import Table
from bgstudy.record.match import shown_name
from bgstudy.record.transcript import Seat
from bgstudy.review.decision import BLUNDER, Tally
from bgstudy.review.plays import CheckerPlay
from bgstudy.review.shelf import AnyDecision, Entry, MatchLine, Names, my_seat
from bgstudy.views.matches.words import (
    ALL,
    choice_name,
    grade,
    loss_text,
    matches_text,
    mwc_text,
    pr_text,
    setting,
)
from bgstudy.views.meaning import CUBE_PR_MEANING


def seats_in_order(players: tuple[str, str], names: Names) -> tuple[Seat, Seat]:
    """The user comes first."""
    first = my_seat(players, names) or Seat.LEFT
    return first, first.other


def called(name: str, names: Names) -> str:
    return "You" if names.get(name) else shown_name(name)


def _pr(cube: Tally, plays: Tally | None) -> Field:
    tally = Tally.total([cube, plays or Tally()])
    name = "PR" if plays and plays.decisions else "Cube PR"
    return Field(f"{name} {pr_text(tally)}", under=count(tally.decisions, "decision"))


def _match_row(line: MatchLine, mine: Seat | None) -> Row:
    seats = (mine, mine.other) if mine else tuple(Seat)
    first, second = (shown_name(line.players[seat.column]) for seat in seats)
    score = (
        "–".join(str(line.final_score[seat.column]) for seat in seats) if line.length else "money"
    )
    title = "Practice" if line.practice else f"v {second}" if mine else f"{first} v {second}"
    about = Field(title, under=f"{line.day}, {score}")
    if line.tallies is None:
        return about, Field("", under="waiting")
    return about, _pr(
        line.tallies[mine.column], line.plays and line.plays[mine.column]
    ) if mine else Field("")


def _row_for_all(lines: Sequence[MatchLine], names: Names, practice: bool) -> Row:
    """Once any match has its plays judged, the figure is the PR of those that have."""
    lines = [line for line in lines if line.practice == practice]
    sides = [
        (tally, line.plays and line.plays[column])
        for line in lines
        for column, tally in enumerate(line.tallies or ())
        if line.names(names).get(line.players[column])
    ]
    if not practice:  # in practice the engine mostly moves the checkers, so only the cube is rated
        sides = [side for side in sides if side[1] and side[1].decisions] or sides
    cube, plays = (Tally.total(side[part] or Tally() for side in sides) for part in (0, 1))
    rating = _pr(cube, None if practice else plays).text if cube.decisions + plays.decisions else ""
    matches = sum(my_seat(line.players, line.names(names)) is not None for line in lines)
    return Field(ALL[practice], bold=True, under=matches_text(matches)), Field(rating, under=" ")


def shelves(lines: Sequence[MatchLine]) -> list[bool]:
    """For each row of totals at the head of the list, whether it is of practice."""
    return [False, True] if any(line.practice for line in lines) else [False]


def match_rows(lines: Sequence[MatchLine], names: Names) -> Rows:
    """The first row stands for all of the user's real matches, and the next for any practice."""

    def row(item: MatchLine | Row) -> Row:
        if isinstance(item, MatchLine):
            return _match_row(item, my_seat(item.players, item.names(names)))
        return item

    items: list[Any] = [*(_row_for_all(lines, names, each) for each in shelves(lines)), *lines]
    return Rows(
        (Column("Match", gives_way=True), Column("PR", figures=True, tip=CUBE_PR_MEANING)),
        RowsOnDemand(items, row),
    )


def _made_and_right(decision: AnyDecision) -> tuple[str, str]:
    if isinstance(decision, CheckerPlay):
        return "{}{}: {}".format(*decision.position.dice or (), decision.played), decision.right
    made, right = choice_name(decision.played, decision), choice_name(decision.right, decision)
    if decision.beaver:
        return "Beaver", right if decision.loss else "Beaver"
    return f"{made}, raccoon" if decision.raccoon else made, right


def decision_rows(
    entries: Sequence[Entry[AnyDecision]], names: Names, table: Table, one_match: bool
) -> Rows:
    """Errors from many matches are all one player's, so their rows begin with just the date."""

    def row(entry: Entry[AnyDecision]) -> tuple[Field, ...]:
        decision = entry.decision
        ink, blunder = Ink.PASS if decision.error else Ink.MUTED, decision.loss >= BLUNDER
        played, right = _made_and_right(decision)
        player = called(entry.players[decision.seat.column], names)[:12]
        return (
            *(
                map(Field, (str(decision.turn.game), player))
                if one_match
                else [Field(str(entry.day))]
            ),
            Field(abridged(setting(decision)).replace(", cube on ", " ×")),
            Field(played),
            Field(right) if decision.loss else Field("✓", Ink.MUTED),
            Field(loss_text(decision), ink, blunder),
            Field(mwc_text(decision, table), ink, blunder),
            Field(grade(decision) if decision.error else "", ink, blunder),
        )

    whose = Column("Game"), Column("Player")
    columns = (
        *(whose if one_match else [Column("Date")]),
        Column("Score", tip="The points away of the player who chose come first. ×2 is the cube."),
        Column("Played", gives_way=True),
        Column("Best choice", gives_way=True, spare=True),
        Column("Cost", True, tip="The normalised equity that the choice lost."),
        Column("MWC", True, tip="The match-winning chances that the choice lost.", spare=True),
        Column("", tip="An error loses 0.020 or more, and a blunder 0.080.", spare=True),
    )
    return Rows(columns, [row(entry) for entry in entries])

"""Every score of a match, each with its head-method figures and a line of advice."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bgstudy.cube.double import Double
from bgstudy.cube.head import HeadFigures, head_figures
from bgstudy.cube.race_rule import RaceRule
from bgstudy.errors import TableError
from bgstudy.match.score import Phase, Score
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
from bgstudy.match.table import Table
from bgstudy.views.briefing.advice import advice
from bgstudy.views.briefing.figures import briefing
from bgstudy.views.briefing.gammons import on_centred_gammons
from bgstudy.views.briefing.rules import unlike_money
from bgstudy.views.briefing.words import YOU_AND_OPPONENT, Name, Names

_LEADER_AND_TRAILER: Names = {
    Side.ME: Name("the leader", "the leader's"),
    Side.OPPONENT: Name("the trailer", "the trailer's"),
}


class Line(NamedTuple):
    """One player as the doubler: the figures for a double to 2 and for a redouble to 4."""

    doubler: str
    doubles: tuple[HeadFigures | None, ...]
    races: tuple[RaceRule | None, ...]
    unlike_money: tuple[tuple[str, ...], ...]


class ScoreBrief(NamedTuple):
    score: Score
    lines: tuple[Line, ...]
    advice: str


def _scores(table: Table, size: int) -> Iterator[Score]:
    """For equal players the leader's half is enough, since each entry speaks of both players."""
    leading = [Score(me, other) for other in range(size, 1, -1) for me in range(other, 1, -1)]
    for post_crawford in (False, True):
        leading += [Score(1, away, post_crawford) for away in range(size, 1, -1)]
    for score in (*leading, Score(1, 1)):
        yield score
        if table.unequal and score.lead:
            yield score.flipped()


def _entry(score: Score, table: Table) -> ScoreBrief:
    stakes = Stakes(score, table)
    found, seats = briefing(stakes), {Side.ME: stakes, Side.OPPONENT: stakes.flipped()}
    names = YOU_AND_OPPONENT if table.unequal else _LEADER_AND_TRAILER
    labels = {Side.ME: "Leader", Side.OPPONENT: "Trailer"} if score.lead else {Side.ME: "Either"}
    if table.unequal:
        labels = {Side.ME: "You", Side.OPPONENT: "Opponent"}
    lines = []
    for side, label in labels.items():
        taker = seats[side.other]
        doubles = tuple(
            head_figures(Double(taker.score, taker.table, level.cube // 2))
            if side in level.offers
            else None
            for level in found.levels
        )
        races = tuple(
            level.offers[side].race if side in level.offers else None for level in found.levels
        )
        if any(doubles):
            lines.append(
                Line(
                    label, doubles, races, tuple(unlike_money(each, side) for each in found.levels)
                )
            )
    told = advice(found, names)
    # After Crawford the line of figures says already that the trailer doubles at once.
    first = told[1] if score.phase is Phase.POST_CRAWFORD else told[0]
    if score.leader_needs == 2 and (centred := on_centred_gammons(found, names)) != first:
        first = f"{first} {centred}".strip()
    return ScoreBrief(score, tuple(lines), first)


def entries(table: Table, size: int) -> Iterator[ScoreBrief]:
    """From the start of the match to its end. A score that the table lacks is left out."""
    for score in _scores(table, size):
        with suppress(TableError):
            yield _entry(score, table)

"""Cards that ask for a cell of a cube grid, with no gammons."""

from collections.abc import Callable
from dataclasses import replace

from bgstudy.drill.card import (
    Card,
    CardId,
    CardKind,
    Deck,
    Group,
    Material,
    NoCard,
    hints_from,
    on_the_table,
)
from bgstudy.drill.keys import Figure
from bgstudy.figures import percent
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.study.cube_options import OFF, CubeOptions
from bgstudy.study.state import Study
from bgstudy.views.table.grid import Grid
from bgstudy.views.table.grids import cube as grids

_POINT_TOLERANCE, _GAMMON_TOLERANCE = 1.5, 0.05

# The figures that mistakes lead to, each with a sentence that names the mistake.
Slips = list[tuple[float | None, str]]


def on_the_cube_panel(
    scoreboard: Scoreboard, grid: Grid, options: CubeOptions
) -> Callable[[Study], Study]:
    """Open a card at its cell, with the cube options that its answer assumes."""
    return lambda study: replace(on_the_table(scoreboard, grid)(study), own=options, switch=OFF)


def _slips(grid: Grid, name: str, study: Study, score: Score, particular: Slips) -> Slips:
    cube = study.scoreboard.cube
    other_cube = 2 if cube == 1 else cube // 2
    return [
        (grid.value(study, None), f"That is the money {name}; this score changes it."),
        *particular,
        (grid.value(study.swapped(), score.flipped()), "That is the other side's figure."),
        (
            grid.value(study.showing(study.scoreboard.with_cube(other_cube)), score),
            f"That is the figure with the cube on {other_cube}.",
        ),
    ]


def _for_money(grid: Grid, study: Study) -> str:
    if (value := grid.value(study, None)) is None:
        return ""
    return f" For money it is {percent(value) if grid.percent else grid.text(value, 1)}."


def _kind(
    grid: Grid,
    name: str,
    question: str,
    owner: Side,
    particular: Callable[[Study, Score], Slips] = lambda *_: [],
) -> CardKind:
    """`name` is what a slip calls the figure, and `owner` holds a cube that has been turned."""

    def make(material: Material, score: Score, cube: int) -> Card:
        # A gammon's value holds whoever has the cube, but nobody would keep it and not recube.
        recubes_at_once = grid is grids.GAMMON_VALUE and score.opponent <= cube < score.me
        holder = owner.other if recubes_at_once else owner
        scoreboard = replace(material.scoreboard(score, cube), owner=holder if cube > 1 else None)
        open_card = on_the_cube_panel(scoreboard, grid, CubeOptions(efficiency=material.efficiency))
        study = open_card(Study.of(material.table))
        value, scale = grid.value(study, score), 100 if grid.percent else 1
        if value is None:
            raise NoCard("There is no such figure at this score.")
        found = _slips(grid, name, study, score, particular(study, score))
        slips = tuple((scale * figure, slip) for figure, slip in found if figure is not None)
        if grid.percent:
            key = Figure(100 * value, percent(value), _POINT_TOLERANCE, slips)
        else:
            key = Figure(
                value, grid.text(value, 1), _GAMMON_TOLERANCE, slips, percentage=False, ratio=True
            )
        working, answered = grid.working(study, score), f"{grid.name.lower()} is {key.shown}"
        if grid is grids.WINDOW_OPENS:
            answered = f"window opens at {key.shown}"
        elif grid is grids.DOUBLING_POINT and not value:
            answered = "double comes at once"
        return Card(
            question.format(cube=cube, to=2 * cube, assumed=material.assumed),
            key,
            working._replace(title=score.in_words),
            open_card,
            scoreboard,
            hints=hints_from(working, key),
            answer=f"At {score} your {answered}.{_for_money(grid, study)}",
        )

    return CardKind(grid.key, grid.name, make, grid, by_cube=True)


def _forgot_the_recube(study: Study, score: Score) -> Slips:
    return [
        (grids.LAST_ROLL.value(study, score), "That is the last-roll take point, with no recube."),
        (grids.LAST_ROLL.value(study, None), "That is the money take point on the last roll."),
    ]


def _forgot_the_automatic_recube(study: Study, score: Score) -> Slips:
    floor = grids.doubling(study, score).opens(last_roll=True)
    return [(floor, "That holds on the last roll, but here there is an automatic recube.")]


def _gave_the_take_point(study: Study, score: Score) -> Slips:
    take_point = grids.doubling(study, score).double.take_point(study.efficiency)
    return [(take_point, "That is the taker's side: take it from 100.")]


_TAKE_POINT = _kind(
    grids.TAKE_POINT,
    "take point",
    "You are doubled to {to}. What is your take point?\n{assumed}",
    Side.OPPONENT,
    _forgot_the_recube,
)
_LAST_ROLL = _kind(
    grids.LAST_ROLL,
    "take point",
    "You are doubled to {to} on the last roll. What is your take point?\nNo gammons.",
    Side.OPPONENT,
)
_FULLY_LIVE = _kind(
    grids.FULLY_LIVE,
    "take point",
    "You are doubled to {to}. What is your fully live take point?\nNo gammons.",
    Side.OPPONENT,
)
_WINDOW_OPENS = _kind(
    grids.WINDOW_OPENS,
    "window",
    "From what chances does your window for a double to {to} open?\nNo gammons.",
    Side.ME,
    _forgot_the_automatic_recube,
)
_CASH_POINT = _kind(
    grids.CASH_POINT,
    "cash point",
    "You double to {to}. What is your cash point?\n{assumed}",
    Side.ME,
    _gave_the_take_point,
)
_DOUBLING_POINT = _kind(
    grids.DOUBLING_POINT,
    "doubling point",
    "From what chances do you double to {to}, with 0 for at once?\nIt is an ordinary race.",
    Side.ME,
    lambda study, score: [(grids.CASH_POINT.value(study, score), "That is the cash point.")],
)
_GAMMON_VALUE = _kind(
    grids.GAMMON_VALUE,
    "gammon value",
    "What is your gammon worth with the cube on {cube}?",
    Side.ME,
)


def when_doubled(kind: CardKind, material: Material) -> list[CardId]:
    """A card for each score at which you can be doubled to 2, and then to 4."""
    scores = material.scores()
    return [
        CardId.at(kind.key, score, cube)
        for cube in (1, 2)
        for score in scores
        if score.opponent > cube
    ]


def _doublers_side(material: Material) -> list[CardId]:
    asked = (
        (_GAMMON_VALUE, 2),
        (_GAMMON_VALUE, 1),
        (_DOUBLING_POINT, 1),
        (_WINDOW_OPENS, 1),
        (_CASH_POINT, 1),
    )
    scores = material.scores()
    return [
        CardId.at(kind.key, score, cube)
        for kind, cube in asked
        for score in scores
        if score.me > cube
    ]


TAKE_POINTS = Deck(
    "take-points",
    "Take points",
    "You are doubled in a race, and give the winning chances that you need to take.",
    f"within {_POINT_TOLERANCE} points",
    25,
    (_TAKE_POINT, _LAST_ROLL, _FULLY_LIVE),
    lambda material: when_doubled(_TAKE_POINT, material),
    weight=0.3,
    group=Group.FIGURES,
)
DOUBLER = Deck(
    "doubler",
    "Gammons and the doubler",
    "You give what your gammon is worth, and the chances from which you double or cash a race.",
    f"within {_POINT_TOLERANCE} points, a gammon value within {_GAMMON_TOLERANCE}",
    25,
    (_GAMMON_VALUE, _DOUBLING_POINT, _WINDOW_OPENS, _CASH_POINT),
    _doublers_side,
    weight=0.3,
    group=Group.FIGURES,
)

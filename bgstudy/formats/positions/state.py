"""The score and cube as each kind of id gives them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bgstudy.errors import PositionError, quoted
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side


def check_fields(kind: str, patterns: Iterable[tuple[str, str]], fields: list[str]) -> None:
    """`patterns` gives the name and the shape of each field of this kind of id, in order."""
    for (name, pattern), field in zip(patterns, fields, strict=False):
        if not re.fullmatch(pattern, field):
            raise PositionError(f"The {kind}'s {name} cannot be {quoted(field)}.")


def movers_scoreboard(
    length: int,
    points: tuple[int, int],
    crawford: bool,
    jacoby: bool,
    cube: int,
    owner: Side | None,
) -> Scoreboard:
    """`points` are the mover's and the opponent's. A length of 0 is money, where they mean nothing."""
    if length == 0:
        return Scoreboard(cube=cube, owner=owner, money=True, jacoby=jacoby)
    if max(points) >= length:
        raise PositionError(
            f"The id's score, {points[0]}-{points[1]} to {length}, is a finished match."
        )
    scoreboard = Scoreboard(length, *points, cube=cube, owner=owner)
    if max(points) == length - 1 and not crawford:
        # Programs let a trailer with 0 points be post-Crawford; a longer match holds that score.
        return scoreboard.at(
            Score(scoreboard.away(Side.ME), scoreboard.away(Side.OPPONENT), post_crawford=True)
        )
    if scoreboard.crawford and cube > 1:
        raise PositionError(
            f"The id has the cube on {cube} in the Crawford game, where nobody may double."
        )
    return replace(scoreboard, owner=None) if scoreboard.crawford else scoreboard


def crawford_flag(scoreboard: Scoreboard) -> bool:
    return scoreboard.score is not None and scoreboard.score.phase == "crawford"


def read_dice(first: int, second: int) -> tuple[int, int] | None:
    if (first, second) == (0, 0):
        return None
    if not (1 <= first <= 6 and 1 <= second <= 6):
        raise PositionError(f"The id's dice, {first} and {second}, are no roll.")
    return first, second

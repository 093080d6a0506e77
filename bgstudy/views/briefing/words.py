"""How a briefing names the players, and says its figures."""

from collections.abc import Mapping
from typing import NamedTuple

from bgstudy.figures import percent
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.figures import (
    Points,
)


class Name(NamedTuple):
    who: str
    whose: str


Names = Mapping[Side, Name]
YOU_AND_OPPONENT: Names = {
    Side.ME: Name("you", "your"),
    Side.OPPONENT: Name("your opponent", "your opponent's"),
}


def whole(share: float) -> str:
    return percent(share, 0)


def both(points: Points) -> str:
    if whole(points.race) == whole(points.middle_game):
        return f"{whole(points.race)} in a race or a middle game"
    return f"{whole(points.race)} in a race and {whole(points.middle_game)} in a middle game"

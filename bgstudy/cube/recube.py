"""What the taker can do with the cube, and how efficiently."""

from enum import Enum, auto
from typing import Final, Literal

from bgstudy.cube.gammons import ratio
from bgstudy.errors import CubeError, quoted
from bgstudy.figures import number
from bgstudy.match.score import Score

ADAMS_HALF = 0.5
REAL: Final = "real"  # in place of a number: the efficiency that real games have at each score
REAL_SHARE = 0.7  # of the way from the last-roll take point to the fully live one

Efficiency = float | Literal["real"]


class Recube(Enum):
    """What the taker can do with the cube once it is theirs."""

    NONE = auto()
    AUTOMATIC = auto()
    LIVE = auto()


def recube_at(facing: Score | None, cube: int) -> Recube:
    if facing is None:
        return Recube.LIVE
    if facing.me <= 2 * cube:
        return Recube.NONE
    return Recube.AUTOMATIC if facing.opponent <= 2 * cube else Recube.LIVE


def free_drop_at(facing: Score | None, cube: int) -> bool:
    """Whether I lead after Crawford, and can pass this first double at almost no cost."""
    return bool(facing and facing.post_crawford and facing.opponent % 2 == 0 and cube == 1)


def check_efficiency(efficiency: Efficiency) -> None:
    if efficiency == REAL:
        return
    if isinstance(efficiency, str):
        raise CubeError(f"Recube efficiency is from 0 to 1 or “real”, not {quoted(efficiency)}.")
    if not 0 <= efficiency <= 1:
        raise CubeError(f"Recube efficiency is from 0 to 1, not {efficiency:g}.")


def efficiency_in_words(efficiency: Efficiency) -> str:
    return "real-games efficiency" if efficiency == REAL else f"efficiency {number(efficiency, 2)}"


def break_even(risk: float, span: float) -> float | None:
    """The winning chances at which a risk pays. An uneven table can push it past 0 or 1."""
    share = ratio(risk, span)
    return None if share is None else min(1.0, max(0.0, share))

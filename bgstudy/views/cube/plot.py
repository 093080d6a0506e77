"""What a plot of the cube panel is made of, and what the plots share."""

from collections.abc import Callable
from typing import NamedTuple

from bgstudy.cube.double import Double
from bgstudy.cube.take_line import gain_by_taking
from bgstudy.cube.working import take_point_working
from bgstudy.display.plot import Axis, Ink, Label, Plot, Point, Range
from bgstudy.figures import percent
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study
from bgstudy.working import Working

_TIE = 1e-7
_WHOSE = {Side.ME: "Your", Side.OPPONENT: "Opponent's"}


def wins_axis(side: Side, span: Range) -> Axis:
    return Axis(f"{_WHOSE[side]} chance of winning the game", span)


def take_point_at(double: Double, efficiency: float) -> float:
    return 100 * (double.take_point(efficiency) or 0)


def regions(x: Range, y: Range) -> tuple[Label, Label]:
    return (
        Label((x[0], y[1]), "PASS", Ink.PASS, (1, -1), bold=True),
        Label((x[1], y[0]), "TAKE", Ink.TAKE, (-1, 1), bold=True),
    )


def as_share(percentage: float) -> float:
    """Turn a place on a plot's axis into a share of 1, as finely as the fields show it."""
    return round(percentage, 1) / 100


class CubeVerdict(NamedTuple):
    """`text` stands beside the field for the wins, and `alone` is for where there is no field."""

    text: str = ""
    alone: str = ""
    takes: bool | None = None


def wins_label(study: Study) -> str:
    return "You win" if study.taker is Side.ME else "Opponent wins"


def takers_verdict(study: Study) -> CubeVerdict:
    double = study.double
    gain = gain_by_taking(double, study.efficiency, study.wins)
    cost = double.stakes.cost(abs(gain), double.cube, study.decimals)
    if abs(gain) < _TIE:
        text, takes = "Take or pass: they are worth the same.", None
    elif gain > 0:
        text, takes = f"Take: passing costs {cost}", True
    else:
        text, takes = f"Pass: taking costs {cost}", False
    return CubeVerdict(text, f"{wins_label(study)} {percent(study.wins)}. {text}", takes)


def takers_working(study: Study) -> Working:
    return take_point_working(study.double, study.efficiency, max(study.decimals, 1))


class CubePlot(NamedTuple):
    """A plot's axes never depend on the efficiency, so that they hold still under the slider.

    `drag` moves the study to a point of the plot. One that `zooms` can also show 0 to 100%.
    """

    key: str
    name: str
    tip: str
    draw: Callable[[Study], Plot]
    drag: Callable[[Study, Point], Study]
    verdict: Callable[[Study], CubeVerdict] = takers_verdict
    working: Callable[[Study], Working] = takers_working
    note: Callable[[Study], str] = lambda _: ""
    zooms: bool = False

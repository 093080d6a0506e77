"""What a plot of the cube panel is made of, and what the plots share."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bgstudy.analysis.choices import costs
from bgstudy.cube.double import Double
from bgstudy.cube.kinds import MIDDLE_GAME, RACE
from bgstudy.cube.recube import Efficiency
from bgstudy.cube.sums import in_points
from bgstudy.cube.take_line import gain_by_taking
from bgstudy.cube.working import take_point_working
from bgstudy.display.grid import abridged
from bgstudy.display.plot import Axis, Ink, Label, Plot, Point, Range
from bgstudy.figures import percent, signed
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.match.scoreboard import Side
from bgstudy.study.cube_options import OFF, ON
from bgstudy.study.state import Study
from bgstudy.working import Working

_TIE = 1e-7
_WHOSE = {Side.ME: "Your", Side.OPPONENT: "Opponent's"}


def wins_axis(side: Side, span: Range) -> Axis:
    return Axis(f"{_WHOSE[side]} chance of winning the game", span)


def take_point_at(double: Double, efficiency: Efficiency) -> float:
    return 100 * (double.take_point(efficiency) or 0)


def regions(x: Range, y: Range) -> tuple[Label, Label]:
    return (
        Label((x[0], y[1]), "PASS", Ink.PASS, (1, -1), bold=True),
        Label((x[1], y[0]), "TAKE", Ink.TAKE, (-1, 1), bold=True),
    )


def as_share(percentage: float) -> float:
    """Turn a place on a plot's axis into a share of 1, as finely as the fields show it."""
    return round(percentage, 1) / 100


class CubeAnswer(NamedTuple):
    """The panel's big figure, with its name, whose it is, and a line of other figures beneath."""

    heading: str
    figure: str
    assumes: str = ""
    beneath: str = ""


class CubeVerdict(NamedTuple):
    """A verdict under the plot. `takes` colours it, where it is a take or a pass."""

    text: str = ""
    takes: bool | None = None


def assumes(study: Study, side: Side) -> str:
    """Say whose figure it is, at what score, and with which gammons."""
    who, whose = ("Yours", "") if side is Side.ME else ("Opponent's", "their ")
    score, kind = study.stakes(side).score, study.in_use.kind
    where = abridged(f"at {whose}{score}") if score else "for money"
    if kind:
        return f"{who} {where}: {kind.name.lower()}"
    return f"{who} {where}, {'with' if study.gammons else 'no'} gammons"


def for_equals(study: Study, figure: Callable[[Study], float | None]) -> str:
    """While there is an edge, the panel's figure without it."""
    if not study.table.elo or study.score is None:
        return ""
    # Without the edge the solver has not answered, so its chances are carried over as our own.
    equals = replace(study.with_edge(0), own=study.in_use, switch=OFF)
    here, equal, decimals = figure(study), figure(equals), study.decimals
    if not here or not equal:
        return ""
    change = signed(in_points(here, decimals) - in_points(equal, decimals), decimals)
    return f"{change} from {percent(equal, decimals)} for equal players"


def takers_answer(study: Study) -> CubeAnswer:
    def take_point(double: Double) -> str:
        return percent(double.take_point(efficiency), study.decimals)

    # A position's measured efficiency says nothing about other positions.
    efficiency = study.own.efficiency
    race, middle_game = (
        take_point(study.double_with(kind.gammons)) for kind in (RACE, MIDDLE_GAME)
    )
    return CubeAnswer(
        f"Take point, doubled to {2 * study.cube}",
        percent(study.double.take_point(study.efficiency), study.decimals),
        assumes(study, study.taker),
        for_equals(study, lambda each: each.double.take_point(each.efficiency))
        or f"In a race {race}, in a middle game {middle_game}",
    )


def what_if(study: Study) -> str:
    """Opens a verdict that is for a position with something changed."""
    return "What if: " if study.follows_position and study.switch != ON else ""


def takers_verdict(study: Study) -> CubeVerdict:
    """For the position on the board this is its own verdict and cost, not the formula's."""
    double, decimals = study.double, study.decimals
    if analysis := study.judged:
        losses, decimals = costs(analysis.values), max(decimals, 2)
        gain = losses.get(CubeChoice.PASS, 0) - losses.get(CubeChoice.TAKE, 0)
    else:
        gain = gain_by_taking(double, study.efficiency, study.wins)
    cost = double.stakes.cost(abs(gain), double.cube, decimals)
    if abs(gain) < _TIE:
        return CubeVerdict(f"{what_if(study)}Take or pass: they are worth the same.")
    if gain > 0:
        return CubeVerdict(f"{what_if(study)}Take: passing costs {cost}", takes=True)
    return CubeVerdict(f"{what_if(study)}Pass: taking costs {cost}", takes=False)


def takers_working(study: Study) -> tuple[Working, ...]:
    return (take_point_working(study.double, study.efficiency, max(study.decimals, 1)),)


class CubePlot(NamedTuple):
    """A plot for the cube panel.

    Its axes ignore the efficiency, so as to hold still. `drag` moves the study to a point of the plot.
    One that `zooms` can also show 0 to 100%. With one that is `for_doubler`, the panel speaks of the
    doubler's wins.
    """

    key: str
    name: str
    tip: str
    draw: Callable[[Study], Plot]
    drag: Callable[[Study, Point], Study]
    answer: Callable[[Study], CubeAnswer] = takers_answer
    verdict: Callable[[Study], CubeVerdict] = takers_verdict
    working: Callable[[Study], tuple[Working, ...]] = takers_working
    note: Callable[[Study], str] = lambda _: ""
    zooms: bool = False
    for_doubler: bool = False

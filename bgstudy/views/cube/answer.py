"""What the cube panel says in words."""

from typing import NamedTuple

from bgstudy.cube import working
from bgstudy.cube.gammons import NO_GAMMONS, TYPICAL
from bgstudy.display.grid import abridged
from bgstudy.figures import number, percent
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study
from bgstudy.views.cube.plot import CubePlot, CubeVerdict
from bgstudy.views.cube.plots import PLOTS
from bgstudy.working import Working


class CubeView(NamedTuple):
    heading: str
    figure: str
    assumes: str = ""
    beneath: str = ""
    verdict: CubeVerdict = CubeVerdict()


def cube_view(study: Study) -> CubeView:
    if study.why_no_double:
        return CubeView("The cube", "No double")
    double, decimals = study.double, study.decimals
    other = study.double_with(NO_GAMMONS if double.gammons else TYPICAL)
    label = "With no gammons" if double.gammons else "If 20% of each side's wins are gammons"
    who, whose = ("Yours", "") if study.taker is Side.ME else ("Opponent's", "their ")
    where = "for money" if study.scoreboard.money else abridged(f"at {whose}{double.facing}")
    return CubeView(
        f"Take point, doubled to {2 * double.cube}",
        percent(double.take_point(study.efficiency), decimals),
        f"{who} {where}, {'with' if study.gammons else 'no'} gammons",
        f"{label}: {percent(other.take_point(study.efficiency), decimals)}",
        plot_of(study).verdict(study),
    )


def plot_of(study: Study) -> CubePlot:
    return PLOTS[study.plot.key]


def why_no_plot(study: Study) -> str | None:
    if study.why_no_double:
        return study.why_no_double
    return working.TOO_COARSE if study.double.take_point(1) is None else None


def cube_working(study: Study) -> Working:
    """The working behind the plot on view."""
    if reason := study.why_no_double:
        return Working("", note=reason)
    return plot_of(study).working(study)


def why_slider_is_idle(study: Study) -> str | None:
    return study.why_no_double or working.why_efficiency_is_idle(study.double)


def assumptions(study: Study) -> str:
    """The table, efficiency and rates in use, for the foot of a sheet."""
    efficiency = f"recube efficiency {number(study.efficiency, 2)}"
    return f"Table: {study.table.title} · {efficiency} · {study.gammons.described()}"

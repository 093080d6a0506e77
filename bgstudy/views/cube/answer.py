"""What the cube panel says in words."""

from bgstudy.cube.head_working import head_working
from bgstudy.cube.recube import efficiency_in_words
from bgstudy.cube.working import TOO_COARSE, why_efficiency_is_idle
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study
from bgstudy.views.cube.plot import CubeAnswer, CubePlot, CubeVerdict
from bgstudy.views.cube.plots import PLOTS
from bgstudy.views.cube.rates import rates_in_words
from bgstudy.working import Working

_WEIGHTS = (
    "A win or a loss is an average of its single games and gammons, weighted by their shares of it."
)


def plot_of(study: Study) -> CubePlot:
    return PLOTS[study.plot.key]


def why_no_plot(study: Study) -> str | None:
    if study.why_no_double:
        return study.why_no_double
    return TOO_COARSE if study.double.take_point(1) is None else None


def cube_answer(study: Study) -> CubeAnswer:
    return (
        CubeAnswer("The cube", "No double") if study.why_no_double else plot_of(study).answer(study)
    )


def cube_verdict(study: Study) -> CubeVerdict:
    return CubeVerdict() if why_no_plot(study) else plot_of(study).verdict(study)


def cube_working(study: Study) -> tuple[Working, ...]:
    """The full working behind the plot on view."""
    if reason := study.why_no_double:
        return (Working("", note=reason),)
    weights = (Working("", note=_WEIGHTS),) if study.gammons else ()
    return *plot_of(study).working(study), *weights


def in_your_head(study: Study) -> Working:
    return head_working(study.doubling_window, study.wins, plot_of(study).for_doubler)


def wins_on_view(study: Study) -> tuple[str, float]:
    """Whose wins the panel speaks of, in words, and what they are."""
    for_doubler = plot_of(study).for_doubler
    side, wins = (study.taker.other, 1 - study.wins) if for_doubler else (study.taker, study.wins)
    return "You win" if side is Side.ME else "Opponent wins", wins


def with_wins_on_view(study: Study, wins: float) -> Study:
    return study.with_wins(round(1 - wins, 9) if plot_of(study).for_doubler else wins)


def why_slider_is_idle(study: Study) -> str | None:
    return study.why_no_double or why_efficiency_is_idle(study.double)


def assumptions(study: Study) -> str:
    """The table, efficiency and rates in use, for the foot of a sheet."""
    efficiency = efficiency_in_words(study.efficiency)
    return f"Table: {study.table.title} · {efficiency} · {rates_in_words(study)}"

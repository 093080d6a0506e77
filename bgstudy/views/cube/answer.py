"""What the cube panel says in words."""

from typing import NamedTuple

from bgstudy.cube import working
from bgstudy.cube.gammons import NO_GAMMONS, TYPICAL
from bgstudy.cube.take_line import gain_by_taking
from bgstudy.display.grid import abridged
from bgstudy.figures import number, percent
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study
from bgstudy.views.meaning import does, sentence
from bgstudy.working import Step, Working

TIE = 1e-7


class CubeView(NamedTuple):
    heading: str
    figure: str
    assumes: str = ""
    beneath: str = ""
    verdict: str = ""
    takes: bool | None = None


def cube_view(study: Study) -> CubeView:
    if study.why_no_double:
        return CubeView("The cube", "No double")
    double, decimals = study.double, study.decimals
    other = study.double_with(NO_GAMMONS if double.gammons else TYPICAL)
    label = "With no gammons" if double.gammons else "If 20% of each side's wins are gammons"
    who, whose = ("Yours", "") if study.taker is Side.ME else ("Opponent's", "their ")
    where = "for money" if study.scoreboard.money else abridged(f"at {whose}{double.facing}")
    verdict, takes = _doublers_verdict(study) if study.plot == "doubler" else _takers_verdict(study)
    return CubeView(
        f"Take point, doubled to {2 * double.cube}",
        percent(double.take_point(study.efficiency), decimals),
        f"{who} {where}, {'with' if study.gammons else 'no'} gammons",
        f"{label}: {percent(other.take_point(study.efficiency), decimals)}",
        verdict,
        takes,
    )


def _takers_verdict(study: Study) -> tuple[str, bool | None]:
    double = study.double
    gain = gain_by_taking(double, study.efficiency, study.wins)
    if abs(gain) < TIE:
        return "Take or pass: they are worth the same.", None
    cost = double.stakes.cost(abs(gain), double.cube, study.decimals)
    if gain > 0:
        return f"Take: passing costs {cost}", True
    return f"Pass: taking costs {cost}", False


def _doublers_verdict(study: Study) -> tuple[str, bool | None]:
    window, wins = study.window, 1 - study.wins
    opens, cash_point, too_good = window.opens(), window.cash_point, window.too_good
    if too_good is not None and wins > too_good:
        zone = "too good to double"
    elif cash_point is not None and wins > cash_point:
        zone = "double, and it is a pass"
    elif opens is not None and wins >= opens:
        zone = "inside the window"
    else:
        zone = "no double"
    return (
        f"{sentence(does(study.taker.other, 'win'))} {percent(wins, study.decimals)}: {zone}.",
        None,
    )


def cube_working(study: Study) -> Working:
    """The working behind the plot on view."""
    if reason := study.why_no_double:
        return Working("", note=reason)
    double, decimals = study.double, max(study.decimals, 1)
    if study.plot == "doubler":
        return working.doubler_working(study.window, decimals)
    steps = working.take_point_working(double, study.efficiency, decimals)
    if study.plot != "efficiency":
        return steps
    live, card = double.live_take_point, double.teaching_take_point
    others = [Step("Fully live", "as the programs print it", percent(live, decimals))]
    if card is not None:
        others.append(
            Step("Teaching card", "0.68 of the way to fully live", percent(card, decimals))
        )
    note = (steps.note + working.live_warning(double)).strip()
    return Working(steps.title, (*steps.steps, *others), note)


def why_slider_is_idle(study: Study) -> str | None:
    return study.why_no_double or working.why_efficiency_is_idle(study.double)


def wins_label(study: Study) -> str:
    return "You win" if study.taker is Side.ME else "Opponent wins"


def assumptions(study: Study) -> str:
    """The table, efficiency and rates in use, for the foot of a sheet."""
    efficiency = f"recube efficiency {number(study.efficiency, 2)}"
    return f"Table: {study.table.title} · {efficiency} · {study.gammons.described()}"

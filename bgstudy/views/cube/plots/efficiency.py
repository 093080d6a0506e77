"""The plot of the take point at every efficiency."""

from bgstudy.cube.recube import ADAMS_HALF
from bgstudy.cube.take_line import height
from bgstudy.cube.working import live_warning
from bgstudy.display.plot import Axis, Ink, Label, Line, Plot
from bgstudy.figures import number
from bgstudy.study.state import Study, double_at
from bgstudy.views.cube.plot import CubePlot, take_point_at

_LAST_ROLL = "last roll"


def _draw(study: Study) -> Plot:
    double, decimals = study.double, study.decimals
    money = double_at(None, None, 1, double.gammons)
    curve = [(step / 40, take_point_at(double, step / 40)) for step in range(41)]
    for_money = [(x, take_point_at(money, x)) for x in (0.0, 1.0)]
    named = {
        _LAST_ROLL: double.naive_take_point,
        "fully live": double.live_take_point,
    }
    levels: dict[float, list[str]] = {}
    for name, value in named.items():
        if value is not None:
            levels.setdefault(round(100 * value, 6), []).append(name)
    heights = [*levels, *(y for _, y in curve + for_money)]
    y = (min(heights) - 2, max(heights) + 2)
    half = take_point_at(double, ADAMS_HALF)
    # The named figures are levels, not points on the line.
    lines = [Line([(0, level), (1, level)], Ink.MUTED, True, 1) for level in levels]
    labels = [Label((ADAMS_HALF, half), f"Adams's half {number(half, decimals)}", dot=True)]
    if (real := double.real_efficiency) is not None:
        in_real_games = take_point_at(double, real)
        text = f"real games {number(in_real_games, decimals)}"
        labels.insert(0, Label((real, in_real_games), text, towards=(-1, -1), dot=True, bold=True))
    for level, names in levels.items():
        right = _LAST_ROLL in names
        text = f"{', '.join(names)} {number(level, decimals)}"
        labels.append(Label((float(right), level), text, Ink.MUTED, (-1 if right else 1, 1)))
    if not study.scoreboard.money:
        lines.append(Line(for_money, Ink.PASS, True))
        labels.append(Label((0.85, height(for_money, 0.85)), "money", Ink.PASS, (0, -1)))

    def read(at: float, _: float) -> str:
        here, there = (number(take_point_at(each, at), decimals) for each in (double, money))
        return f"Efficiency {number(at, 2)}: {here}%, money {there}%"

    handle = (double.efficiency_of(study.efficiency), take_point_at(double, study.efficiency))
    x_axis = Axis("Recube efficiency", (0, 1), "")
    lines.append(Line(curve, Ink.TAKE))
    return Plot(x_axis, Axis("Take point", y), tuple(lines), (), tuple(labels), handle, read)


def _note(study: Study) -> str:
    return (
        "Fully live, which the programs print, lets the doubler redouble perfectly too. "
        "Real games go seven tenths of the way to it." + live_warning(study.double)
    )


EFFICIENCY = CubePlot(
    "efficiency",
    "By efficiency",
    "The take point at every efficiency, beside the figures that others quote.",
    _draw,
    lambda study, to: study.with_efficiency(round(to[0], 2)),
    note=_note,
)

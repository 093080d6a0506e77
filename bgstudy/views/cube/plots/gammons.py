"""The plot of how the doubler's gammons move the take point."""

from dataclasses import replace

from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, Point, rounded_out
from bgstudy.figures import number, percent
from bgstudy.study.state import Study, double_at
from bgstudy.views.cube.plot import (
    CubePlot,
    as_share,
    regions,
    take_point_at,
    wins_axis,
)


def _with_doublers_gammons(gammons: Gammons, rate: float) -> Gammons:
    backgammon = gammons.theirs.backgammon
    return Gammons(gammons.mine, Rates(min(rate, 1 - backgammon), backgammon))


def _draw(study: Study) -> Plot:
    gammons = study.takers_gammons
    rates = [(step * 5.0, _with_doublers_gammons(gammons, step / 20)) for step in range(21)]
    doubles = [(rate, study.double_with(each)) for rate, each in rates]
    border = [(take_point_at(double, study.efficiency), rate) for rate, double in doubles]
    money = [
        (take_point_at(double_at(None, None, 1, each), study.efficiency), r) for r, each in rates
    ]
    furthest = max(100 * study.wins, 55, *(take_point_at(double, 0) for _, double in doubles))
    x, y = study.plot.held_range or rounded_out(0, furthest + 5, 10), (0.0, 100.0)
    lines = [Line(border, Ink.TEXT)]
    labels = [*regions(x, y)]
    if not study.scoreboard.money:
        lines.append(Line(money, Ink.MUTED, True))
        side = 1 if money[16][0] > border[16][0] else -1
        labels += [
            Label(money[16], "money", Ink.MUTED, (side, -side)),
            Label(border[16], str(study.double.facing), Ink.TEXT, (-side, side), bold=True),
        ]

    def read(_: float, at: float) -> str:
        double = replace(study.double, gammons=_with_doublers_gammons(gammons, at / 100))
        take_point = percent(double.take_point(study.efficiency), study.decimals)
        return f"Gammons {number(at, 0)}% of wins: take from {take_point}"

    areas = (
        Area([(0, 0), *border, (0, 100)], Ink.PASS, 0.16),
        Area([(100, 0), *border, (100, 100)], Ink.TAKE, 0.16),
    )
    handle = (100 * study.wins, 100 * gammons.theirs.gammon)
    y_axis = Axis("Doubler's gammons, of wins", y)
    return Plot(wins_axis(study.taker, x), y_axis, tuple(lines), areas, tuple(labels), handle, read)


def _drag(study: Study, to: Point) -> Study:
    gammons = _with_doublers_gammons(study.takers_gammons, round(to[1]) / 100)
    return study.with_takers_gammons(gammons).with_wins(as_share(to[0]))


GAMMONS = CubePlot(
    "gammons",
    "With gammons",
    "How the doubler's gammons move the line between take and pass.",
    _draw,
    _drag,
)

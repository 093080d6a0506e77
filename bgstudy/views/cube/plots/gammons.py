"""The plot of how the doubler's gammons move the take point."""

from collections.abc import Callable
from dataclasses import replace

from bgstudy.cube.double import Double
from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, Point, rounded_out
from bgstudy.figures import number
from bgstudy.study.state import Study, double_at
from bgstudy.views.cube.plot import (
    CubePlot,
    as_share,
    regions,
    take_point_at,
    wins_axis,
)

_TOP = {False: 80.0, True: 100.0}  # of the axis, for shares of all games and for shares of wins


def _with_doublers_gammons(gammons: Gammons, rate: float) -> Gammons:
    """`rate` is a share of the doubler's wins, with the backgammons inside."""
    backgammon = gammons.theirs.backgammon
    return Gammons(gammons.mine, Rates(min(1.0, max(backgammon, rate)) - backgammon, backgammon))


def _scale(study: Study, takers_wins: float) -> float:
    """The height in the plot at which all of the doubler's wins are gammons."""
    return 100 if study.view.gammons_of_wins else max(100 - takers_wins, 1)


def _draw(study: Study) -> Plot:
    gammons, of_wins = study.takers_gammons, study.view.gammons_of_wins
    rates = [(step / 20, _with_doublers_gammons(gammons, step / 20)) for step in range(21)]

    def line(double: Callable[[Gammons], Double]) -> list[Point]:
        take_points = (
            (take_point_at(double(each), study.efficiency), rate) for rate, each in rates
        )
        return [(at, rate * _scale(study, at)) for at, rate in take_points]

    border, money = line(study.double_with), line(lambda each: double_at(None, None, 1, each))
    furthest = max(
        100 * study.wins, 55, *(take_point_at(study.double_with(g), 0) for _, g in rates)
    )
    x, y = study.plot.held_range or rounded_out(0, furthest + 5, 10), (0.0, _TOP[of_wins])
    lines = [Line(border, Ink.TEXT)]
    labels = [*regions(x, y)]
    if not study.scoreboard.money:
        lines.append(Line(money, Ink.MUTED, True))
        side = 1 if money[16][0] > border[16][0] else -1
        labels += [
            Label(money[16], "money", Ink.MUTED, (side, -side)),
            Label(border[16], str(study.double.facing), Ink.TEXT, (-side, side), bold=True),
        ]
    unit = "of wins" if of_wins else "of all games"

    def read(wins: float, at: float) -> str:
        rates = _with_doublers_gammons(gammons, at / _scale(study, wins))
        takes = wins >= take_point_at(replace(study.double, gammons=rates), study.efficiency)
        return f"Wins {number(wins, 0)}%, gammons {number(at, 0)}% {unit}: {'take' if takes else 'pass'}"

    areas = (
        Area([(0, 0), *border, (0, 100)], Ink.PASS, 0.16),
        Area([(100, 0), *border, (100, 100 * of_wins)], Ink.TAKE, 0.16),
    )
    handle = (100 * study.wins, gammons.theirs.total * _scale(study, 100 * study.wins))
    y_axis = Axis(f"Doubler's gammons, {unit}", y)
    return Plot(wins_axis(study.taker, x), y_axis, tuple(lines), areas, tuple(labels), handle, read)


def _drag(study: Study, to: Point) -> Study:
    wins = as_share(to[0])
    gammons = _with_doublers_gammons(study.takers_gammons, round(to[1]) / _scale(study, 100 * wins))
    return study.with_takers_gammons(gammons).with_wins(wins)


GAMMONS = CubePlot(
    "gammons",
    "With gammons",
    "How the doubler's gammons move the line between take and pass.",
    _draw,
    _drag,
)

"""The cube panel's plots. Their axes never depend on the efficiency, so they hold still."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bgstudy.cube.double import ADAMS_HALF, Double
from bgstudy.cube.gammons import Gammons, Rates
from bgstudy.cube.take_line import height, take_line
from bgstudy.cube.working import TOO_COARSE, live_warning, window_note
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, Point, Range, box, rounded_out
from bgstudy.figures import number, percent, points
from bgstudy.match.scoreboard import Side
from bgstudy.study.state import Study, double_at

WHOSE = {Side.ME: "Your", Side.OPPONENT: "Opponent's"}


def _wins_axis(side: Side, span: Range) -> Axis:
    return Axis(f"{WHOSE[side]} chance of winning the game", span)


def _take_point(double: Double, efficiency: float) -> float:
    return 100 * (double.take_point(efficiency) or 0)


def _regions(x: Range, y: Range) -> tuple[Label, Label]:
    return (
        Label((x[0], y[1]), "PASS", Ink.PASS, (1, -1), bold=True),
        Label((x[1], y[0]), "TAKE", Ink.TAKE, (-1, 1), bold=True),
    )


def _position_mark(study: Study) -> list[Point]:
    """The true value of taking the position on the board, where it is this double that it faces."""
    analysis = study.analysis
    if analysis and analysis.taking and study.taker is not study.on_roll:
        return [analysis.taking]
    return []


def take_plot(study: Study) -> Plot:
    double, decimals = study.double, study.decimals
    stakes, wins = double.stakes, 100 * study.wins
    scale = 1 if stakes.money else 100
    worst, now, best = (
        [(100 * x, scale * y) for x, y in take_line(double, efficiency)]
        for efficiency in (0, study.efficiency, 1)
    )
    high, take_point, low = (_take_point(double, x) for x in (0, study.efficiency, 1))
    passing = scale * double.passing
    x = rounded_out(min(low - 4, wins - 1), max(high + 4, wins + 1)) if study.zoomed else (0, 100)
    x = study.held_range or x
    marks = [
        (100 * at, scale * value) for at, value in _position_mark(study) if x[0] <= 100 * at <= x[1]
    ]
    heights = [passing, height(worst, x[0]), height(best, x[1]), *(value for _, value in marks)]
    bottom, top = min(heights), max(heights)
    margin = 0.08 * (top - bottom) or 0.5
    y = (bottom - margin, top + margin)
    far = x[0] + 0.93 * (x[1] - x[0])
    labels = [
        Label(
            (take_point, passing),
            f"Take point {number(take_point, decimals)}%",
            towards=(-1, 1),
            dot=True,
            bold=True,
        ),
        *(Label(mark, "this position", towards=(1, -1), dot=True) for mark in marks),
        *_regions(x, y),
        Label((x[1], passing), "passing", Ink.PASS, (-1, -1)),
        Label((far, height(now, far)), "taking", Ink.TAKE, (-1, 1)),
    ]
    lines = [Line([(0, passing), (100, passing)], Ink.PASS), Line(now, Ink.TAKE)]
    areas = [Area(box(0, take_point, *y), Ink.PASS), Area(box(take_point, 100, *y), Ink.TAKE)]
    if high - low > 0.01:
        floor = y[0] + 0.04 * (y[1] - y[0])
        areas.append(Area(worst + best[::-1], Ink.MUTED, 0.22))
        lines.append(
            Line([(low, passing), (low, floor), (high, floor), (high, passing)], Ink.MUTED, True, 1)
        )
        inside = high - low > (x[1] - x[0]) / 3
        at, towards = ((low + high) / 2, (0, 1)) if inside else (low, (-1, 1))
        labels.append(Label((at, floor), "efficiency 1 to 0", Ink.MUTED, towards))

    def read(at: float, _: float) -> str:
        taking = stakes.show(height(now, at) / scale, decimals)
        return f"Wins {number(at, 1)}%: take {taking}, pass {stakes.show(double.passing, decimals)}"

    y_axis = Axis("Points", y, "") if stakes.money else Axis("Match-winning chances", y)
    handle = (wins, height(now, wins))
    return Plot(
        _wins_axis(study.taker, x), y_axis, tuple(lines), tuple(areas), tuple(labels), handle, read
    )


def efficiency_plot(study: Study) -> Plot:
    double, decimals = study.double, study.decimals
    money = double_at(None, None, 1, double.gammons)
    curve = [(step / 40, _take_point(double, step / 40)) for step in range(41)]
    for_money = [(x, _take_point(money, x)) for x in (0.0, 1.0)]
    named = {
        "last roll": double.naive_take_point,
        "teaching card": double.teaching_take_point,
        "fully live": double.live_take_point,
    }
    levels: dict[float, list[str]] = {}
    for name, value in named.items():
        if value is not None:
            levels.setdefault(round(100 * value, 6), []).append(name)
    heights = [*levels, *(y for _, y in curve + for_money)]
    y = (min(heights) - 2, max(heights) + 2)
    half = _take_point(double, ADAMS_HALF)
    # The named figures are levels, not points on the line: 0.68 is not an efficiency.
    lines = [Line([(0, level), (1, level)], Ink.MUTED, True, 1) for level in levels]
    labels = [
        Label((ADAMS_HALF, half), f"Adams's half {number(half, decimals)}", dot=True, bold=True)
    ]
    for level, names in levels.items():
        right = "last roll" in names
        text = f"{', '.join(names)} {number(level, decimals)}"
        labels.append(Label((float(right), level), text, Ink.MUTED, (-1 if right else 1, 1)))
    if not study.scoreboard.money:
        lines.append(Line(for_money, Ink.PASS, True))
        labels.append(Label((0.85, height(for_money, 0.85)), "money", Ink.PASS, (0, -1)))

    def read(at: float, _: float) -> str:
        here, there = (number(_take_point(each, at), decimals) for each in (double, money))
        return f"Efficiency {number(at, 2)}: {here}%, money {there}%"

    handle = (study.efficiency, _take_point(double, study.efficiency))
    x_axis = Axis("Recube efficiency", (0, 1), "")
    lines.append(Line(curve, Ink.TAKE))
    return Plot(x_axis, Axis("Take point", y), tuple(lines), (), tuple(labels), handle, read)


def _with_doublers_gammons(gammons: Gammons, rate: float) -> Gammons:
    backgammon = gammons.theirs.backgammon
    return Gammons(gammons.mine, Rates(min(rate, 1 - backgammon), backgammon))


def gammon_plot(study: Study) -> Plot:
    gammons = study.takers_gammons
    rates = [(step * 5.0, _with_doublers_gammons(gammons, step / 20)) for step in range(21)]
    doubles = [(rate, study.double_with(each)) for rate, each in rates]
    border = [(_take_point(double, study.efficiency), rate) for rate, double in doubles]
    money = [
        (_take_point(double_at(None, None, 1, each), study.efficiency), r) for r, each in rates
    ]
    furthest = max(100 * study.wins, 55, *(_take_point(double, 0) for _, double in doubles))
    x, y = study.held_range or rounded_out(0, furthest + 5, 10), (0.0, 100.0)
    lines = [Line(border, Ink.TEXT)]
    labels = [*_regions(x, y)]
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
    return Plot(
        _wins_axis(study.taker, x), y_axis, tuple(lines), areas, tuple(labels), handle, read
    )


def doubler_plot(study: Study) -> Plot:
    window, decimals = study.window, study.decimals
    cash = 100 * (window.cash_point or 0)
    opens = cash if window.closed or window.opens() is None else 100 * (window.opens() or 0)
    too_good = 100 * (window.too_good or 1)
    zones = [
        (0, opens, "no double", Ink.MUTED, 0.2),
        (opens, cash, "window", Ink.TAKE, 0.45),
        (cash, too_good, "cash", Ink.PASS, 0.3),
        (too_good, 100, "too good", Ink.PASS, 0.65),
    ]
    zones = [zone for zone in zones if zone[1] - zone[0] > 0.05]
    edges = [(cash, "cash point", 0.68)]
    if opens < cash:
        edges.append((opens, "window opens", 0.53))
    if too_good < 99.95:
        edges.append((too_good, "too good", 0.83))
    labels = [
        Label(
            (at, top),
            f"{name} {number(at, decimals)}%",
            towards=(-1 if at > 40 else 1, 0),
            bold=True,
        )
        for at, name, top in edges
    ]
    labels += [
        Label(((left + right) / 2, 0.33), name, towards=(0, 0))
        for left, right, name, *_ in zones
        if right - left > 2 * len(name)
    ]

    posts = [Line([(at, 0.2), (at, top + 0.04)], Ink.TEXT, width=1) for at, _, top in edges]
    wins = 100 * (1 - study.wins)

    def read(at: float, _: float) -> str:
        at = min(at, 100)
        zone = next((name for left, right, name, *_ in zones if left <= at <= right), "")
        return f"Wins {points(at / 100)}%: {zone}"

    return Plot(
        _wins_axis(study.taker.other, (0, 103)),
        Axis("", (0, 1), shown=False),
        (*posts, Line([(wins, 0.12), (wins, 0.28)], Ink.TAKE)),
        tuple(
            Area(box(left, right, 0.2, 0.45), ink, depth) for left, right, _, ink, depth in zones
        ),
        tuple(labels),
        (wins, 0.12),
        read,
    )


def _share(percentage: float) -> float:
    return round(percentage, 1) / 100


def _drag_gammons(study: Study, to: Point) -> Study:
    gammons = _with_doublers_gammons(study.takers_gammons, round(to[1]) / 100)
    return replace(study.with_takers_gammons(gammons), wins=_share(to[0]))


class CubePlot(NamedTuple):
    name: str
    tip: str
    draw: Callable[[Study], Plot]
    drag: Callable[[Study, Point], Study]


PLOTS = {
    "take": CubePlot(
        "Take or pass",
        "What taking and passing are worth. The lines cross at the take point.",
        take_plot,
        lambda study, to: replace(study, wins=_share(to[0])),
    ),
    "efficiency": CubePlot(
        "By efficiency",
        "The take point at every efficiency, beside the figures that others quote.",
        efficiency_plot,
        lambda study, to: replace(study, efficiency=round(to[0], 2)),
    ),
    "gammons": CubePlot(
        "With gammons",
        "How the doubler's gammons move the line between take and pass.",
        gammon_plot,
        _drag_gammons,
    ),
    "doubler": CubePlot(
        "Doubler",
        "No double, the doubling window, the cash point and too good.",
        doubler_plot,
        lambda study, to: replace(study, wins=_share(max(0, 100 - to[0]))),
    ),
}


def why_no_plot(study: Study) -> str | None:
    if study.why_no_double:
        return study.why_no_double
    return TOO_COARSE if study.double.take_point(1) is None else None


def plot_note(study: Study) -> str:
    if why_no_plot(study):
        return ""
    if study.plot == "efficiency":
        return (
            "Fully live, which the programs print, lets the doubler redouble perfectly too. "
            "The teaching card goes 0.68 of the way to it." + live_warning(study.double)
        )
    return window_note(study.window) if study.plot == "doubler" else ""

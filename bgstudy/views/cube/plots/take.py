"""The plot of what taking and passing are worth."""

from bgstudy.cube.take_line import height, take_line
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, Point, box, rounded_out
from bgstudy.figures import number
from bgstudy.study.state import Study
from bgstudy.views.cube.plot import CubePlot, as_share, regions, take_point_at, wins_axis


def _position_mark(study: Study) -> list[Point]:
    """The true value of taking the position on the board, while the plot is of its double."""
    analysis = study.analysis if study.follows_position and study.analysis_follows_edge else None
    if analysis and analysis.taking and study.taker is not study.setup.on_roll:
        return [analysis.taking]
    return []


def _draw(study: Study) -> Plot:
    double, decimals = study.double, study.decimals
    stakes, wins = double.stakes, 100 * study.wins
    scale = 1 if stakes.money else 100
    worst, now, best = (
        [(100 * x, scale * y) for x, y in take_line(double, efficiency)]
        for efficiency in (0, study.efficiency, 1)
    )
    high, take_point, low = (take_point_at(double, x) for x in (0, study.efficiency, 1))
    passing = scale * double.passing
    x = (
        rounded_out(min(low - 4, wins - 1), max(high + 4, wins + 1))
        if study.plot.zoomed
        else (0, 100)
    )
    x = study.plot.held_range or x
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
        *regions(x, y),
        Label((x[1], passing), "passing", Ink.PASS, (-1, -1)),
        Label((far, height(now, far)), "taking", Ink.TAKE, (-1, 1)),
    ]
    lines = [Line([(0, passing), (100, passing)], Ink.PASS), Line(now, Ink.TAKE)]
    areas = [Area(box(0, take_point, *y), Ink.PASS), Area(box(take_point, 100, *y), Ink.TAKE)]
    if (
        (analysis := study.judged)
        and analysis.values
        and analysis.values.takes != (wins >= take_point)
    ):
        # The formula has this position on the wrong side, so its regions would mislead.
        areas, labels = [], [label for label in labels if label not in regions(x, y)]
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
        wins_axis(study.taker, x), y_axis, tuple(lines), tuple(areas), tuple(labels), handle, read
    )


TAKE = CubePlot(
    "take",
    "Take or pass",
    "What taking and passing are worth. The lines cross at the take point.",
    _draw,
    lambda study, to: study.with_wins(as_share(to[0])),
    zooms=True,
)

"""The bar that shows the same double from the doubler's side."""

from bgstudy.cube.working import doubler_working, window_note
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box
from bgstudy.figures import number, percent, points
from bgstudy.study.state import Study
from bgstudy.views.cube.plot import CubePlot, CubeVerdict, as_share, wins_axis
from bgstudy.views.meaning import does, sentence


def _draw(study: Study) -> Plot:
    window, decimals = study.doubling_window, study.decimals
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
        wins_axis(study.taker.other, (0, 103)),
        Axis("", (0, 1), shown=False),
        (*posts, Line([(wins, 0.12), (wins, 0.28)], Ink.TAKE)),
        tuple(
            Area(box(left, right, 0.2, 0.45), ink, depth) for left, right, _, ink, depth in zones
        ),
        tuple(labels),
        (wins, 0.12),
        read,
    )


def _verdict(study: Study) -> CubeVerdict:
    window, wins = study.doubling_window, 1 - study.wins
    opens, cash_point, too_good = window.opens(), window.cash_point, window.too_good
    if too_good is not None and wins > too_good:
        zone = "too good to double"
    elif cash_point is not None and wins > cash_point:
        zone = "double, and it is a pass"
    elif opens is not None and wins >= opens:
        zone = "inside the window"
    else:
        zone = "no double"
    text = f"{sentence(does(study.taker.other, 'win'))} {percent(wins, study.decimals)}: {zone}."
    return CubeVerdict(text, text)


DOUBLER = CubePlot(
    "doubler",
    "Doubler",
    "No double, the doubling window, the cash point and too good.",
    _draw,
    lambda study, to: study.with_wins(as_share(max(0, 100 - to[0]))),
    _verdict,
    lambda study: doubler_working(study.doubling_window, max(study.decimals, 1)),
    lambda study: window_note(study.doubling_window),
)

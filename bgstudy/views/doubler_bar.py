"""The bar that shows where a doubler stands: no double, double, cash, or play on."""

from bgstudy.analysis.choices import action_by_points, doublers_points
from bgstudy.analysis.evaluation import Action
from bgstudy.cube.doubler_working import doubling_point_text
from bgstudy.cube.window import DoublingWindow
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, Range, box, rounded_out
from bgstudy.figures import percent, points

_ZONES = {
    Action.NO_DOUBLE: ("no double", Ink.MUTED, 0.2),
    Action.TAKE: ("double", Ink.TAKE, 0.45),
    Action.PASS: ("cash", Ink.PASS, 0.3),
    Action.TOO_GOOD: ("play on", Ink.PASS, 0.65),
}
_BOTTOM, _TOP, _MARKER = 0.24, 0.46, 0.14


def bar_range(doubling_point: float, wins: float) -> Range:
    """An axis that holds the doubler's wins, and has room for a label left of the doubling point."""
    room = 70 * (1 - doubling_point) + 2  # the label takes two fifths of a narrow plot
    return max(0, rounded_out(min(100 * doubling_point - room, 100 * wins - 2), 100, 10)[0]), 102


def doubler_bar(
    window: DoublingWindow, wins: float, axis: Axis, decimals: int, verdict: Action | None = None
) -> Plot:
    """Where a position's own `verdict` is not the one that its points give, the zones are blank."""
    point, cash, play_on = doublers_points(window)
    left, right = axis.range
    ends = [left, *(max(left, 100 * edge) for edge in (point, cash, play_on)), 100]
    spans = {action: (ends[index], ends[index + 1]) for index, action in enumerate(Action)}
    spans = {action: (low, high) for action, (low, high) in spans.items() if high - low > 0.05}
    overruled = verdict not in (None, action_by_points(window, wins))
    usual = "usual " * overruled
    posts = [(cash, f"{usual}cash point {percent(cash, decimals)}", 0.72)]
    if point < cash:
        posts.append((point, f"{usual}doubling point {doubling_point_text(point, decimals)}", 0.56))
    if play_on < 0.9995:
        posts.append((play_on, f"{usual}play-on point {percent(play_on, decimals)}", 0.88))
    posts = [(max(left, 100 * at), text, top) for at, text, top in posts]
    # Each label runs left, over the shorter posts. One at the very edge runs right, over them all.
    posts = [(at, text, top if at > left else 1.0) for at, text, top in posts]
    labels = [
        Label((at, 0.94 * top), text, towards=(-1 if at > left else 1, 0), bold=True)
        for at, text, top in posts
    ]
    marker = (max(left, 100 * wins), _MARKER)
    if verdict:
        side = -1 if marker[0] > (left + right) / 2 else 1
        labels.append(
            Label(
                marker,
                f" {percent(wins, decimals)}: {verdict.lower()} ",
                towards=(side, 0),
                dot=True,
            )
        )
    areas = [Area(box(left, 100, _BOTTOM, _TOP), Ink.MUTED, 0.2)]
    if not overruled:
        areas = [
            Area(box(*span, _BOTTOM, _TOP), *_ZONES[action][1:]) for action, span in spans.items()
        ]
        labels += [
            Label(((low + high) / 2, (_BOTTOM + _TOP) / 2), _ZONES[action][0], towards=(0, 0))
            for action, (low, high) in spans.items()
            if (high - low) / (right - left) > 0.018 * len(_ZONES[action][0])
        ]

    def read(at: float, _: float) -> str:
        share = min(at, 100) / 100
        return f"Wins {points(share)}%: {_ZONES[action_by_points(window, share)][0]}"

    lines = [
        Line([(at, _BOTTOM), (at, 0.94 * top + 0.04)], Ink.TEXT, width=1) for at, _, top in posts
    ]
    lines.append(Line([marker, (marker[0], _BOTTOM + 0.07)], Ink.TAKE))
    y = Axis("", (0, 1), shown=False)
    return Plot(axis, y, tuple(lines), tuple(areas), tuple(labels), marker, read)

"""Why a position is a take or a pass: the take point, built up one cause at a time."""

from dataclasses import replace
from itertools import pairwise

from bgstudy.cube.double import Double
from bgstudy.cube.gammons import NO_GAMMONS, NOISE, Gammons
from bgstudy.cube.recube import REAL, Efficiency, Recube, free_drop_at
from bgstudy.cube.sums import in_points
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box, rounded_out
from bgstudy.figures import number, percent, signed
from bgstudy.position.analysis import TIE, Analysis
from bgstudy.position.choices import CubeChoice, costs
from bgstudy.views.position.explanation import Explanation
from bgstudy.working import Step, Working

_CAUSES = ("Doubler's gammons", "Taker's gammons", "The recube", "This position")
_BARS = ("doubler's\ngammons", "taker's\ngammons", "recube", "this\nposition")
# What each of the four parts means when it is higher at this score than for money, and when lower.
_REASONS = (
    (
        "taking risks more for what it can gain",
        "taking risks less for what it can gain",
    ),
    ("the doubler's gammons cost more", "the doubler's gammons cost less"),
    ("the taker's gammons are worth less", "the taker's gammons are worth more"),
    ("the recube is worth less", "the recube is worth more"),
)
_WORTHLESS = (
    "the doubler's gammons do not count",
    "the taker's gammons do not count",
    "the taker gets no use of the cube",
)


def _levels(double: Double, efficiency: Efficiency) -> list[float] | None:
    found = [
        replace(double, gammons=NO_GAMMONS).naive_take_point,
        replace(double, gammons=Gammons(theirs=double.gammons.theirs)).naive_take_point,
        double.naive_take_point,
        double.take_point(efficiency),
    ]
    known = [level for level in found if level is not None]
    return known if len(known) == len(found) else None


def _parts(levels: list[float]) -> list[float]:
    return [after - before for before, after in pairwise([0.0, *levels])]


def _against_money(double: Double, levels: list[float], efficiency: Efficiency) -> str:
    money = _levels(Double(None, gammons=double.gammons), efficiency)
    if double.facing is None or money is None:
        return ""
    gap = levels[-1] - money[-1]
    start = f"For money the taker would need {percent(money[-1])}"
    if abs(gap) < 0.005:
        return f"{start}, so this score changes little."
    changes = [here - there for here, there in zip(_parts(levels), _parts(money), strict=True)]
    chief = max(range(len(changes)), key=lambda part: changes[part] * gap)
    reason = _REASONS[chief][gap < 0]
    if double.recube is Recube.AUTOMATIC and gap < 0:
        reason = "the recube is automatic, and no gammon adds to the taker's loss"
    elif free_drop_at(double.facing, double.cube) and gap > 0:
        reason = "the taker has a free drop"
    elif chief > 0 and abs(_parts(levels)[chief]) < TIE:
        reason = _WORTHLESS[chief - 1]
    shown = abs(in_points(levels[-1], 1) - in_points(money[-1], 1))
    asks = f"{number(shown, 1)} {'more' if gap > 0 else 'less'}"
    return f"{start}; this score asks {asks}, chiefly because {reason}."


def _takes(analysis: Analysis) -> bool | None:
    """The analysis's own reply, or None where it has none or the two are worth the same."""
    losses = costs(analysis.values)
    return True if CubeChoice.PASS in losses else False if CubeChoice.TAKE in losses else None


def _true_take_point(analysis: Analysis) -> float | None:
    """The wins at which this position's take would tie with a pass, by its true value."""
    double = analysis.double
    if analysis.taking is None or double.win - double.lose <= NOISE:
        return None
    wins, taking = analysis.taking
    return min(1.0, max(0.0, wins - (taking - double.passing) / (double.win - double.lose)))


def _summary(
    analysis: Analysis, margin: float, above: bool, what_if: float | None, decimals: int
) -> str:
    side = "above" if above else "short of"
    stands = f"the taker is {number(abs(margin), decimals)} points {side} the take point"
    stands = stands if margin else "the taker is right at the take point"
    opening = stands if what_if is None else f"at efficiency {number(what_if, 2)} {stands}"
    opening = opening[0].upper() + opening[1:]
    takes = _takes(analysis)
    if analysis.taking is None:
        return f"{opening}, so by the formula it is a {'take' if above else 'pass'}."
    if takes is None:
        return f"{opening}. Taking and passing are worth the same."
    if takes == above:
        return f"{opening}, so it is a {'take' if takes else 'pass'}."
    return (
        f"{opening}, but in truth it is a {'take' if takes else 'pass'}. The analysis looks further "
        "ahead than this formula, so trust its verdict."
    )


def _recube(analysis: Analysis, what_if: float | None) -> str:
    double = analysis.double
    if double.recube is not Recube.LIVE:
        return "automatic" if double.recube is Recube.AUTOMATIC else "none"
    if what_if is not None:
        return f"what if {number(what_if, 2)} efficient"
    source = "in real games" if analysis.own_efficiency == REAL else "as measured"
    return f"{number(double.efficiency_of(analysis.own_efficiency), 2)} efficient, {source}"


def explain_take(analysis: Analysis, what_if: float | None, decimals: int) -> Explanation | None:
    """Unless an efficiency is being tried, the chart ends on the side of the analysis's verdict."""
    assert analysis.chances is not None
    double, wins = analysis.double, 1 - analysis.chances.wins
    efficiency = analysis.own_efficiency if what_if is None else what_if
    levels = _levels(double, efficiency)
    if levels is None:
        return None
    note, takes = _against_money(double, levels, efficiency), _takes(analysis)
    true = _true_take_point(analysis)
    if what_if is None and true is not None and takes == (wins < levels[-1]):
        levels.append(true)
        note = "The analysis sees more in this position than the formula can, so trust its verdict."
    shown = [in_points(level, decimals) for level in levels]
    details = (
        f"{double.gammons.theirs} of wins",
        f"{double.gammons.mine} of wins",
        _recube(analysis, what_if),
        "beyond the formula",
    )
    steps = (
        Step("Last roll", "with no gammons", percent(levels[0], decimals)),
        *(
            Step(cause, detail, signed(part, decimals))
            for cause, detail, part in zip(_CAUSES, details, _parts(shown)[1:], strict=False)
        ),
        Step("Take point", "", percent(levels[-1], decimals)),
        Step("The taker wins", "", percent(wins, decimals)),
    )
    above, shown_wins = wins >= levels[-1] - TIE, in_points(wins, decimals)
    summary = _summary(analysis, round(shown_wins - shown[-1], 6), above, what_if, decimals)
    plot = _waterfall(shown, shown_wins, above, decimals)
    return Explanation(
        f"{summary} {note}".strip(), plot, (Working("From the taker's side", steps),)
    )


def _waterfall(levels: list[float], wins: float, takes: bool, decimals: int) -> Plot:
    """`levels` are the take point with no gammons and then after each cause, in percent."""
    bars = [(0.0, levels[0]), *pairwise(levels), (0.0, levels[-1]), (0.0, wins)]
    names = ("last\nroll", *_BARS[: len(levels) - 1], "take\npoint", "taker\nwins")
    top = rounded_out(0, max(*levels, wins))[1] * 1.15 or 10
    areas, labels = [], []
    for place, (start, end) in enumerate(bars):
        change = 0 < place < len(levels)
        helps = end < start if change else takes
        ink = Ink.MUTED if place in (0, len(levels)) else Ink.TAKE if helps else Ink.PASS
        text = signed(end - start, decimals) if change else f"{number(end, decimals)}%"
        areas.append(Area(box(place - 0.32, place + 0.32, start, end), ink, 0.6))
        above = max(start, end)
        if place > len(levels) and 0 < levels[-1] - above < top / 6:
            above = levels[-1]  # clear of the dashed line
        labels.append(Label((place, above), text, towards=(0, 1), bold=True))
    lines = [
        Line([(place - 0.32, level), (place + 1.32, level)], Ink.MUTED, True, 1)
        for place, level in enumerate([*levels, levels[-1]])
    ]
    x = Axis("", (-0.5, len(bars) - 0.5), names=names)
    return Plot(x, Axis("Taker's wins", (0, top)), tuple(lines), tuple(areas), tuple(labels))

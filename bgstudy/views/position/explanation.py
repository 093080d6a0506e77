"""Why a position is a take or a pass: the take point, built up one cause at a time."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bgstudy.cube.double import Double, Recube
from bgstudy.cube.gammons import NO_GAMMONS, Gammons
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box, rounded_out
from bgstudy.figures import number, percent, points, signed
from bgstudy.position.analysis import TIE, Analysis
from bgstudy.working import Step, Working

_CAUSES = ("Doubler's gammons", "Taker's gammons", "The recube")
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


class Explanation(NamedTuple):
    """`levels` are the take point with no gammons, and then after each cause in turn."""

    levels: list[float]
    wins: float
    working: Working


def _levels(double: Double, efficiency: float) -> list[float] | None:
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


def _against_money(double: Double, levels: list[float], efficiency: float) -> str:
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
    elif chief > 0 and abs(_parts(levels)[chief]) < TIE:
        reason = _WORTHLESS[chief - 1]
    asks = f"{points(abs(gap))} {'more' if gap > 0 else 'less'}"
    return f"{start}; this score asks {asks}, chiefly because {reason}."


def _against_source(analysis: Analysis, margin: float) -> str:
    values = analysis.values
    side = "above" if margin >= 0 else "short of"
    formula = f"The taker is {points(abs(margin))} points {side} the take point"
    if values is None or values.double_take is None or values.double_pass is None:
        return f"{formula}, so by the formula it is a {'take' if margin >= 0 else 'pass'}."
    gap = abs(values.double_take - values.double_pass)
    if gap <= TIE:
        return f"{formula} by the formula, but in truth taking and passing are worth the same."
    right = "take" if values.takes else "pass"
    if values.takes == (margin >= 0):
        return f"{formula}: a {right}."
    cost = analysis.stakes.cost(gap, analysis.position.scoreboard.cube, 2)
    return (
        f"The formula and the source differ. {formula}, yet the source has a {right} by {cost}. "
        "The source stands: one efficiency cannot fit every position."
    )


def _at_measured(analysis: Analysis, efficiency: float, decimals: int) -> list[Step]:
    measured = analysis.useful_efficiency
    if measured is None or abs(measured - efficiency) < 0.005:
        return []
    take_point = percent(analysis.double.take_point(measured), decimals)
    return [Step("Or", f"at the measured efficiency, {number(measured, 2)}", take_point)]


def explain(analysis: Analysis, efficiency: float, decimals: int = 1) -> Explanation | None:
    """Build up the take point. There is no explanation without a double to take or pass."""
    if analysis.chances is None or analysis.position.why_no_cube:
        return None
    double, wins = analysis.double, 1 - analysis.chances.wins
    levels = _levels(double, efficiency)
    if levels is None:
        return None
    recube = {Recube.NONE: "none", Recube.AUTOMATIC: "automatic"}.get(
        double.recube, f"efficiency {number(efficiency, 2)}"
    )
    details = (f"{double.gammons.theirs} of wins", f"{double.gammons.mine} of wins", recube)
    steps = (
        Step("No gammons", "on the last roll", percent(levels[0], decimals)),
        *(
            Step(cause, detail, signed(100 * part, decimals))
            for cause, detail, part in zip(_CAUSES, details, _parts(levels)[1:], strict=True)
        ),
        Step("Take point", "", percent(levels[-1], decimals)),
        *_at_measured(analysis, efficiency, decimals),
        Step("The taker wins", "", percent(wins, decimals)),
    )
    note = f"{_against_source(analysis, wins - levels[-1])} {_against_money(double, levels, efficiency)}"
    return Explanation(levels, wins, Working("From the taker's side", steps, note.strip()))


def waterfall(explanation: Explanation, decimals: int = 1) -> Plot:
    levels, wins = [100 * level for level in explanation.levels], 100 * explanation.wins
    bars = [(0.0, levels[0]), *pairwise(levels), (0.0, levels[-1]), (0.0, wins)]
    names = (
        "no\ngammons",
        "doubler's\ngammons",
        "taker's\ngammons",
        "recube",
        "take\npoint",
        "taker\nwins",
    )
    top = rounded_out(0, max(*levels, wins))[1] * 1.15 or 10
    areas, labels = [], []
    for place, (start, end) in enumerate(bars):
        change = 0 < place < len(levels)
        helps = end < start if change else wins >= levels[-1]
        ink = Ink.MUTED if place in (0, len(levels)) else Ink.TAKE if helps else Ink.PASS
        text = signed(end - start, decimals) if change else f"{number(end, decimals)}%"
        areas.append(Area(box(place - 0.32, place + 0.32, start, end), ink, 0.6))
        above = max(start, end)
        if place > len(levels) and 0 < levels[-1] - above < top / 6:
            above = levels[-1]  # clear of the dashed line
        labels.append(Label((place, above), text, towards=(0, 1), bold=True))
    joins = [*levels, levels[-1]]
    lines = [
        Line([(place - 0.32, level), (place + 1.32, level)], Ink.MUTED, True, 1)
        for place, level in enumerate(joins)
    ]
    x = Axis("", (-0.5, len(bars) - 0.5), names=names)
    return Plot(x, Axis("Taker's wins", (0, top)), tuple(lines), tuple(areas), tuple(labels))

"""Why a position is a take or a pass: the take point, built up one cause at a time."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, costs
from bgstudy.analysis.evaluation import TIE, Source
from bgstudy.cube.double import Double
from bgstudy.cube.gammons import NO_GAMMONS, NOISE, Gammons, gammon_value, ratio
from bgstudy.cube.recube import REAL, Efficiency, Recube, free_drop_at
from bgstudy.cube.sums import as_printed, in_points
from bgstudy.display.plot import Area, Axis, Ink, Label, Line, Plot, box, rounded_out
from bgstudy.figures import number, percent, points, signed
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.views.position.explanation import ORDINARY, Explanation, distance, is_tied, opening
from bgstudy.working import Step, Working

_CAUSES = ("Doubler's gammons", "Taker's gammons", "The recube", "This position")
_BARS = ("doubler's\ngammons", "taker's\ngammons", "recube", "this\nposition")
_SLIGHT = 0.005  # a difference in the take point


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


def _cause(double: Double, efficiency: Efficiency, part: int, higher: bool) -> str | None:
    """What one part of the take point means, if it does move it that way from money's."""
    stakes, cube = double.stakes, 2 * double.cube
    if part == 0:
        race = replace(double, gammons=NO_GAMMONS)
        odds = ratio(race.win - race.passing, race.risk)
        if odds is None or as_printed(odds, 1) == 3:
            return None
        return f"a take risks 1 to gain {number(odds, 1)}, where for money it gains 3"
    if part == 3:
        if double.recube is Recube.NONE:
            return "the taker gets no use of the cube"
        if not higher and double.gammons.theirs and double.take_point(efficiency) == double.ceiling:
            return "the taker can recube at once, and then the doubler's gammons count for nothing"
        return f"the recube is worth {'less' if higher else 'more'}"
    whose, seat = ("doubler's", stakes.flipped()) if part == 1 else ("taker's", stakes)
    value = as_printed(gammon_value(seat, cube) or 0, 1)
    if value == 0.5 or (value > 0.5) != (higher == (part == 1)):
        return None
    return f"the {whose} gammon is worth {number(value, 1)}, and not 0.5"


def _against_money(double: Double, efficiency: Efficiency) -> str | None:
    here, money = (
        _levels(each, efficiency) for each in (double, Double(None, gammons=double.gammons))
    )
    if double.facing is None or here is None or money is None:
        return None
    gap = here[-1] - money[-1]
    if abs(gap) < _SLIGHT:
        return "The take point is about the same as for money."
    changes = [mine - theirs for mine, theirs in zip(_parts(here), _parts(money), strict=True)]
    reason = _cause(
        double, efficiency, max(range(4), key=lambda part: changes[part] * gap), gap > 0
    )
    if double.recube is Recube.AUTOMATIC:  # its parts are those of a cube that does not stay
        reason = None
    elif free_drop_at(double.facing, double.cube) and gap > 0:
        reason = "the taker has a free drop"
    moved = f"This score {'raises' if gap > 0 else 'lowers'} the take point by {points(abs(gap))}"
    return (
        f"{moved} against money, chiefly because {reason}." if reason else f"{moved} against money."
    )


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


def _reasons(
    analysis: Analysis, wins: float, take_point: float, what_if: float | None, decimals: int
) -> Iterator[str | None]:
    """`take_point` is the formula's, which a position's own figures may overrule."""
    double, above, takes = analysis.double, wins >= take_point - TIE, _takes(analysis)
    tied = is_tied(analysis, Role.TAKER)
    overruled = takes is not None and takes != above and not tied
    if tied:
        yield "Taking and passing are worth the same."
    elif takes is not None:
        yield opening("Take" if takes else "Pass", analysis, Role.TAKER)
    which = ORDINARY if overruled else ""
    if what_if is not None:
        which = f" at efficiency {number(what_if, 2)}"
    stands = distance(wins, take_point, "take point", decimals)
    yield f"The taker wins {percent(wins, decimals)}, which is {stands}{which}."
    if analysis.taking is None:
        yield f"By that formula it is a {'take' if above else 'pass'}."
    elif overruled:
        taking, passing = (
            double.stakes.show(value, max(decimals, 2))
            for value in (analysis.taking[1], double.passing)
        )
        yield f"Here a take is worth {taking} to the taker, and a pass {passing}."
    if double.recube is Recube.AUTOMATIC:
        yield (
            "Any loss would end the match, so the recube is automatic, and the doubler's gammons "
            "count for nothing."
        )
    # A measured efficiency is this position's at this score, and says nothing about money.
    exact = analysis.source is Source.EXACT
    yield _against_money(
        double, what_if if what_if is not None else analysis.own_efficiency if exact else REAL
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
    summary = tuple(filter(None, _reasons(analysis, wins, levels[-1], what_if, decimals)))
    takes, true = _takes(analysis), _true_take_point(analysis)
    if what_if is None and true is not None and takes == (wins < levels[-1]):
        levels.append(true)
    shown = [in_points(level, decimals) for level in levels]
    details = (
        f"{percent(analysis.chances.gammons, decimals)} of games",
        f"{percent(analysis.chances.gammons_lost, decimals)} of games",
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
    plot = _waterfall(shown, in_points(wins, decimals), wins >= levels[-1] - TIE, decimals)
    return Explanation(summary, plot, (Working("From the taker's side", steps),))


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

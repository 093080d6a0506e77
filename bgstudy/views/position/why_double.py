"""Why a position is a double, no double or too good: its wins against the doubler's points."""

from collections.abc import Iterator, Sequence

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import Role, action_by_points, doublers_points, margin
from bgstudy.analysis.evaluation import Action, Chances, Exchange
from bgstudy.cube.doubler_working import doubling_point_text
from bgstudy.cube.gammons import gammon_value
from bgstudy.cube.recube import Recube
from bgstudy.cube.sums import as_printed
from bgstudy.cube.window import DoublingWindow
from bgstudy.display.plot import Axis
from bgstudy.figures import number, percent
from bgstudy.views.doubler_bar import bar_range, doubler_bar
from bgstudy.views.position.explanation import ORDINARY, Explanation, distance, is_tied, opening
from bgstudy.views.position.market import market
from bgstudy.views.position.playing_on import PlayingOn, played_out
from bgstudy.working import Step, Working

_OPENINGS = {
    Action.NO_DOUBLE: "No {double}",
    Action.TAKE: "{Double}",
    Action.PASS: "Cash",
    Action.TOO_GOOD: "Play on",
}
_BY_POINTS = {
    Action.NO_DOUBLE: "too early to double",
    Action.TAKE: "a double and a take",
    Action.PASS: "a double and a pass",
    Action.TOO_GOOD: "too good to double",
}
_SOME_GAMMONS = 0.1  # of all games, from which a doubler who cashes is told why not to play on


def _standing(
    window: DoublingWindow, wins: float, verdict: Action | None, decimals: int
) -> str | None:
    """The wins against the point that matters. Where the two disagree, that is the one between them."""
    by_points, order = action_by_points(window, wins), list(Action)
    point, cash, play_on = doublers_points(window)
    edges = [(point, "doubling point"), (cash, "cash point"), (play_on, "play-on point")]
    place = max(0, order.index(by_points) - 1)
    if verdict and order.index(verdict) > order.index(by_points):
        place = order.index(verdict) - 1
    elif verdict is Action.NO_DOUBLE and not window.at_once:
        place = 0
    edge, name = edges[place]
    if not 0 < edge < 1:
        return None
    ordinary = "" if verdict in (None, by_points) else ORDINARY
    stands = distance(wins, edge, name, decimals)
    return f"The doubler wins {percent(wins, decimals)}, which is {stands}{ordinary}."


def _the_score(window: DoublingWindow, verdict: Action | None) -> Iterator[str]:
    """What the score does to this double, where it is nothing like one for money."""
    double, facing = window.double, window.double.facing
    if facing is None or verdict is Action.TOO_GOOD:
        return
    if facing.post_crawford and window.at_once:
        yield "After Crawford any loss ends the match for the trailer, so a double risks nothing."
    elif facing.me <= double.cube:
        yield "Any loss on this cube ends the match already, so the recube is automatic."
    elif window.at_once:
        yield "At 2-away 2-away the taker gets no use of the cube, so the rule is to double at once."
    elif double.recube is Recube.AUTOMATIC and verdict is not Action.PASS:
        yield f"A taker would recube at once, so a double puts {4 * double.cube} points on this game."


def _the_trade(analysis: Analysis, window: DoublingWindow, chances: Chances) -> str:
    """A double that is taken raises the stakes and gives up the cube. Its gain is their difference."""
    stakes, cube, equities = analysis.stakes, window.double.cube, analysis.equities
    assert equities is not None and equities.double_take is not None
    raised = played_out(chances, stakes, window.final_cube(last_roll=False))
    gain = as_printed(
        (raised - played_out(chances, stakes, cube, not window.jacoby)) / stakes.unit(cube), 3
    )
    waiting, taken = (as_printed(equity, 3) for equity in equities[:2] if equity is not None)
    cost = gain - (taken - waiting)
    if gain <= 0 or cost < 0 or taken > 1:
        return (
            f"Here waiting is worth {number(waiting, 3)} in equity, and a double that is taken "
            f"{number(taken, 3)}."
        )
    return (
        f"Here the higher stakes gain {number(gain, 3)} in equity, and giving up the cube costs "
        f"{number(cost, 3)}."
    )


def _reasons(
    analysis: Analysis, window: DoublingWindow, playing_on: PlayingOn, exchanges: Sequence[Exchange]
) -> Iterator[str | None]:
    chances, verdict = playing_on.chances, analysis.action
    assert verdict is not None
    double = "redouble" if analysis.position.scoreboard.owner else "double"
    by_points, facing = action_by_points(window, chances.wins), window.double.facing
    standing = _standing(window, chances.wins, verdict, playing_on.decimals)
    looked = market(exchanges).as_a_reason(analysis) if exchanges else None
    if is_tied(analysis, Role.DOUBLER):
        yield f"The {double} is optional, since waiting is worth just as much."
        yield from _the_score(window, verdict)
        return
    yield opening(
        _OPENINGS[verdict].format(double=double, Double=double.title()), analysis, Role.DOUBLER
    )
    if verdict is Action.TOO_GOOD:
        yield from playing_on.why_too_good()
        yield looked
        yield None if by_points is verdict else standing
        return
    risks_nothing = facing is not None and facing.me <= window.double.cube
    if verdict is Action.NO_DOUBLE and window.at_once and not risks_nothing and chances.wins < 0.5:
        wins = percent(chances.wins, playing_on.decimals)
        yield f"The doubler wins only {wins}, and the rule to double at once is not for the underdog."
        return
    yield standing
    yield from _the_score(window, verdict)
    if verdict is Action.NO_DOUBLE and risks_nothing:
        lead = number(-(margin(analysis.equities, Role.DOUBLER) or 0), 3)
        yield f"So the {lead} by which waiting leads is an error in the estimate, and doubling is safe."
    elif verdict is Action.PASS and by_points in (Action.PASS, Action.TOO_GOOD):
        if _weighs_playing_on(window, chances, verdict):
            yield playing_on.against_cashing()
    elif by_points is not verdict:
        counted = None
        if exchanges and standing and not window.at_once:
            point, cash, _ = doublers_points(window)
            counted = market(exchanges).why_early_or_late(
                point, cash, chances.wins, verdict, playing_on.decimals
            )
        yield counted or looked or _the_trade(analysis, window, chances)
    else:
        yield looked


def _weighs_playing_on(window: DoublingWindow, chances: Chances, verdict: Action | None) -> bool:
    if verdict is not Action.PASS:
        return verdict is Action.TOO_GOOD
    if action_by_points(window, chances.wins) is Action.TOO_GOOD:
        return True
    counts = not window.jacoby and gammon_value(window.double.stakes.flipped(), window.double.cube)
    return bool(counts) and chances.gammons >= _SOME_GAMMONS


def explain_double(
    analysis: Analysis, what_if: float | None, exchanges: Sequence[Exchange], decimals: int
) -> Explanation | None:
    chances = analysis.chances
    assert chances is not None
    efficiency = analysis.own_efficiency if what_if is None else what_if
    window, wins = (
        DoublingWindow(analysis.double, efficiency, analysis.position.jacoby),
        chances.wins,
    )
    point, cash, play_on = window.doubling_point, window.cash_point, window.play_on_point
    if point is None or cash is None or play_on is None:
        return None
    steps = (
        Step("Doubling point", "", doubling_point_text(point, decimals)),
        Step("Cash point", "", percent(cash, decimals)),
        Step("Play-on point", "", percent(play_on, decimals) if play_on < 1 else "none"),
        Step("The doubler wins", "", percent(wins, decimals)),
    )
    workings, verdict = [Working("From the doubler's side", steps)], analysis.action
    in_one = ""
    if verdict and analysis.values and analysis.equities:
        playing_on = PlayingOn(analysis, chances, analysis.values.no_double, decimals)
        sentences = list(_reasons(analysis, window, playing_on, exchanges))
        if _weighs_playing_on(window, chances, verdict):
            workings.insert(0, playing_on.working())
        if verdict is Action.TOO_GOOD:
            in_one = playing_on.against_cashing()
    else:
        sentences = [
            _standing(window, wins, None, decimals),
            *_the_score(window, None),
            f"By the doubler's points it is {_BY_POINTS[action_by_points(window, wins)]}.",
        ]
    if what_if is not None:
        sentences.append(f"The points are at efficiency {number(what_if, 2)}.")
    axis = Axis("Doubler's chance of winning the game", bar_range(point, wins))
    return Explanation(
        tuple(filter(None, sentences)),
        doubler_bar(window, wins, axis, decimals, verdict),
        tuple(workings),
        in_one,
    )

"""Why a position is a double, no double or too good: its wins against the doubler's points."""

from collections.abc import Sequence

from bgstudy.cube.doubler_working import doubling_note, doubling_point_text
from bgstudy.cube.head import RISK_THAT_COUNTS
from bgstudy.cube.sums import Sums, as_printed, in_points
from bgstudy.cube.window import DoublingWindow
from bgstudy.display.plot import Axis
from bgstudy.figures import number, percent
from bgstudy.position.analysis import Action, Analysis, Chances, Exchange
from bgstudy.position.by_points import action_by_points
from bgstudy.views.cube.doubler_bar import bar_range, doubler_bar
from bgstudy.views.position.explanation import Explanation
from bgstudy.views.position.market import market
from bgstudy.working import Step, Working

_DOUBLES = (Action.TAKE, Action.PASS)


def _standing(window: DoublingWindow, wins: float, by_points: Action, decimals: int) -> str:
    def distance(point: float | None) -> str:
        return number(abs(in_points(wins, decimals) - in_points(point or 0, decimals)), decimals)

    start = f"The doubler wins {percent(wins, decimals)}"
    if by_points is Action.TOO_GOOD:
        return f"{start}, which is {distance(window.play_on_point)} past the play-on point"
    if by_points is Action.PASS:
        return f"{start}, which is {distance(window.cash_point)} past the cash point"
    if window.at_once:
        return f"{start}, at a score where the cube is turned at once"
    side = "past" if by_points is Action.TAKE else "short of"
    return f"{start}, which is {distance(window.doubling_point)} {side} the doubling point"


def _conclusion(by_points: Action, verdict: Action | None) -> str:
    said = {
        Action.NO_DOUBLE: "it is too early to double",
        Action.TAKE: "it is a double and a take",
        Action.PASS: "it is a double and a pass",
        Action.TOO_GOOD: "it is too good to double",
    }
    if verdict is None:
        return f", so by these points {said[by_points]}."
    if verdict is by_points:
        return f", so {said[verdict]}."
    why = "The analysis looks further ahead than these points, so trust its verdict."
    if by_points is Action.NO_DOUBLE and verdict in _DOUBLES:
        why = "That point is for an ordinary position, and one that can swing is doubled earlier."
    elif by_points is Action.TAKE and verdict is Action.NO_DOUBLE:
        why = "That point is for an ordinary position, and one with few market losers can wait."
    return f", and yet {said[verdict]}. {why}"


def _playing_on(analysis: Analysis, chances: Chances, decimals: int) -> Working:
    """What the doubler's gammons gain over cashing, against what the losses risk."""
    stakes, cube = analysis.stakes, analysis.position.scoreboard.cube
    sums, rates, cash = Sums(stakes, decimals), chances.rates, stakes.after(cube)
    places = 3 if stakes.money else max(decimals, 1) + 1

    def expected(label: str, often: float, each: float) -> tuple[Step, float]:
        figure = sums.printed(each)
        total = as_printed(in_points(often, decimals) / 100 * figure, places)
        written = f"{percent(often, decimals)} × {sums.term(figure)}"
        return Step(label, written, number(total, places)), total

    gammon_gain = (rates.mine.average(stakes, cube) - cash) * chances.wins / chances.gammons
    gained, _ = expected("Gammons gain", chances.gammons, gammon_gain)
    risked, risk = expected(
        "Losses risk", 1 - chances.wins, cash - rates.theirs.average(stakes, -cube)
    )
    counted = Step(
        "Of which counts", f"¾ × {risked.result}", number(RISK_THAT_COUNTS * risk, places)
    )
    unit = "points" if stakes.money else "points of match-winning chances"
    note = f"Each is how often it happens times what it changes, in {unit}. Only ¾ of the risk "
    note += "counts, because the doubler can often still cash later."
    return Working("Playing on, against cashing", (gained, risked, counted), note)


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
    by_points, verdict = action_by_points(window, wins), analysis.action
    summary = _standing(window, wins, by_points, decimals) + _conclusion(by_points, verdict)
    if what_if is not None:
        summary = f"This is at efficiency {number(what_if, 2)}. {summary}"
    if window.closed and not window.at_once:
        summary += f" {doubling_note(window)}"
    is_pass = (verdict or by_points) in (Action.PASS, Action.TOO_GOOD)
    if exchanges and not is_pass:
        summary += f" {market(exchanges).in_words}"
    steps = (
        Step("Doubling point", "", doubling_point_text(point, decimals)),
        Step("Cash point", "", percent(cash, decimals)),
        Step("Play-on point", "", percent(play_on, decimals) if play_on < 1 else "none"),
        Step("The doubler wins", "", percent(wins, decimals)),
    )
    workings = [Working("From the doubler's side", steps)]
    if is_pass and play_on < 1:
        workings.insert(0, _playing_on(analysis, chances, decimals))
    axis = Axis("Doubler's chance of winning the game", bar_range(point, wins))
    return Explanation(summary, doubler_bar(window, wins, axis, decimals, verdict), tuple(workings))

"""The working behind the doubler's points."""

from bgstudy.cube.gammons import NO_GAMMONS, NOISE
from bgstudy.cube.recube import Recube
from bgstudy.cube.sums import Sums, as_printed, in_points, result, worked
from bgstudy.cube.window import LIVE_SHARE, Climb, DoublingWindow
from bgstudy.cube.working import TOO_COARSE, take_point_working
from bgstudy.figures import brief, number, percent, points
from bgstudy.working import Step, Working

AT_ONCE = "at once"
_SHARE = "Share of the window"
THE_IDEA = (
    "The more that a double gives away, by handing over the cube, the nearer to the cash point it "
    "comes."
)
_SLOPES = (
    "A slope is how fast the doubler's value climbs with the wins, from the point where the other "
    "player would cash. A double makes it steeper, and the weight measures by how much."
)
_GUIDE = (
    "This is a guide for an ordinary position. Double earlier if the next exchange can lose your "
    "market, and later if it cannot."
)


def doubling_point_text(point: float | None, decimals: int = 1) -> str:
    return AT_ONCE if point == 0 else percent(point, decimals)


def doubling_note(window: DoublingWindow) -> str:
    """What the doubling point means here."""
    facing = window.double.facing
    if facing and window.at_once:
        if facing.me > window.double.cube:
            return "At 2-away 2-away, double as soon as any sequence could lose your market."
        return (
            "The doubler has nothing to lose, and doubles at once unless the position is too good."
        )
    if window.opens() is None:
        return TOO_COARSE
    if window.share_of_window is None:
        return (
            "There is no doubling window. The doubler turns the cube only to cash, and with good "
            "gammon chances plays on."
        )
    return _GUIDE


def _holding(sums: Sums, window: DoublingWindow) -> tuple[float, float]:
    """List the doubler's win and loss with the cube where it is."""
    cube, gammons = window.double.cube, NO_GAMMONS if window.jacoby else window.double.gammons
    win = sums.average(f"Win on {cube}", cube, gammons.theirs)
    return win, sums.average(f"Lose on {cube}", -cube, gammons.mine)


def _opening_steps(window: DoublingWindow, decimals: int) -> list[Step]:
    gammons, final = window.double.gammons, window.final_cube(last_roll=False)

    def write(sums: Sums) -> None:
        win, lose = _holding(sums, window)
        win_doubled = sums.average(f"Win on {final}", final, gammons.theirs)
        lose_doubled = sums.average(f"Lose on {final}", -final, gammons.mine)
        risk = sums.difference("Risk", lose, lose_doubled)
        gain = sums.difference("Gain", win_doubled, win)
        sums.break_even("Window opens", risk, gain, window.opens())

    return worked(window.double.stakes.flipped(), decimals, write)


def _cash_steps(window: DoublingWindow, decimals: int) -> list[Step]:
    take_point = window.double.take_point(window.efficiency)
    if take_point is None:
        return []
    found, written = 1 - in_points(take_point, decimals) / 100, points(take_point, decimals)
    return result("Cash point", f"100 − {written}", found, 1 - take_point, decimals)


def window_working(window: DoublingWindow, decimals: int = 1) -> Working:
    double, title = window.double, "Where the window opens"
    if double.why_impossible:
        return Working(title, note=double.why_impossible)
    note = "Below this a double is never right. The doubling point says where it usually is."
    if window.opens() is None or window.closed:
        note = doubling_note(window)
    if double.recube is Recube.AUTOMATIC:
        floor = percent(window.opens(last_roll=True), decimals)
        note += f" On the last roll there is no automatic recube, and it opens at {floor}."
    return Working(title, tuple(_opening_steps(window, decimals)), note)


def cash_working(window: DoublingWindow, decimals: int = 1) -> Working:
    taking = take_point_working(window.double, window.efficiency, decimals)
    steps = (*taking.steps, *_cash_steps(window, decimals))
    return Working("Cash point, from the taker's side", steps, taking.note)


def _share_steps(window: DoublingWindow, share: float) -> list[Step]:
    """From the two slopes to the share of the window."""
    assert window.climbs is not None  # there is no share without them
    sums, cash = Sums(window.double.stakes, 2), window.cash_point or 0
    scale, cashing = 100 if window.double.stakes.money else 1, sums.printed(window.cashing)

    def slope(label: str, climb: Climb) -> float:
        rise, run = (
            cashing - sums.printed(climb.low),
            in_points(cash, 2) - in_points(climb.start, 2),
        )
        ends = (brief(in_points(each, 2) / scale, 4) for each in (cash, climb.start))
        written = (
            f"({sums.term(cashing)} − {sums.term(sums.printed(climb.low))}) ÷ ({' − '.join(ends)})"
        )
        found = as_printed(scale * rise / run if run > NOISE else climb.slope, 3)
        sums.steps.append(Step(label, written if run > NOISE else "", number(found, 3)))
        return found

    doubling, waiting = map(slope, ("Slope after a double", "Slope after waiting"), window.climbs)
    weight = as_printed(max(0.0, window.weight_of_slopes * (doubling - waiting)), 3)
    written = f"{window.weight_of_slopes} × ({number(doubling, 3)} − {number(waiting, 3)})"
    limit = ", at least 0" if doubling < waiting else ""
    sums.steps.append(Step("Weight", written + limit, number(weight, 3)))
    span = as_printed(sum(window.risk_and_gain()), 4)
    sums.steps.append(
        Step("Risk and gain", "as a share of 1" if scale == 1 else "", brief(span, 4))
    )
    written = f"{number(weight, 3)} ÷ ({number(weight, 3)} + {brief(span, 4)})"
    found = weight / (weight + span) if weight else 0.0
    return sums.steps + result(_SHARE, written, found, share, 0)


def doubling_working(window: DoublingWindow, decimals: int = 1, in_full: bool = False) -> Working:
    """From where the window opens to the doubling point. Only a working `in_full` has the slopes."""
    title, double = "Doubling point", window.double
    if double.why_impossible:
        return Working(title, note=double.why_impossible)
    opens, cash, point = window.opens(), window.cash_point, window.doubling_point
    take_point = percent(double.take_point(window.efficiency), decimals)
    steps = [Step("Taker's take point", "", take_point), *_cash_steps(window, decimals)]
    notes = [doubling_note(window)]
    if window.at_once:
        steps.append(Step(title, "", AT_ONCE))
    elif opens is not None and cash is not None and point is not None:
        steps[:0] = _opening_steps(window, decimals)
        if (share := window.share_of_window) is None:
            steps.append(Step(title, "the cash point", percent(point, decimals)))
        else:
            steps += (
                _share_steps(window, share) if in_full else [Step(_SHARE, "", percent(share, 0))]
            )
            notes[:0] = [THE_IDEA, _SLOPES] if in_full else [THE_IDEA]
            steps += _up_the_window(opens, cash, share, decimals)
    return Working(title, tuple(steps), " ".join(notes))


def _up_the_window(opens: float, cash: float, share: float, decimals: int) -> list[Step]:
    low, high = in_points(opens, decimals), in_points(cash, decimals)
    low_, high_ = points(opens, decimals), points(cash, decimals)
    found = (low + in_points(share, 0) / 100 * (high - low)) / 100
    written = f"{low_} + {percent(share, 0)} × ({high_} − {low_})"
    return result("Doubling point", written, found, opens + share * (cash - opens), decimals)


def play_on_working(window: DoublingWindow, decimals: int = 1) -> Working:
    title, point, both = "Play-on point", window.play_on_point, window.odds_to_play_on
    if point is None:
        return Working(title, note=window.double.why_impossible or TOO_COARSE)
    if both is None:
        why = "Under the Jacoby rule" if window.jacoby else "With no gammons to gain by"
        if window.holding[0] - window.cashing > NOISE:
            why = "Since the taker never passes"
        return Working(title, note=f"{why}, no position is too good to double.")
    true_odds = (1 - LIVE_SHARE) * both[0] + LIVE_SHARE * both[1]

    def write(sums: Sums) -> None:
        cash = sums.after("Cash", window.double.cube)
        win, lose = _holding(sums, window)
        risk, gain = sums.difference("Risk", cash, lose), sums.difference("Gain", win, cash)
        live = sums.percentage("Fully live take point", window.double.live_take_point or 0)
        dead_odds = sums.quotient("Odds, with a dead cube", risk, gain, both[0])
        live_odds = sums.quotient("Odds, with a live one", 100 - live, live, both[1])
        odds = as_printed((1 - LIVE_SHARE) * dead_odds + LIVE_SHARE * live_odds, 3)
        written = f"⅓ × {brief(dead_odds, 3)} + ⅔ × {brief(live_odds, 3)}"
        sums.steps.append(Step("Odds to play on", written, number(odds, 3)))
        written = f"{number(odds, 3)} ÷ ({number(odds, 3)} + 1)"
        sums.share("Playing on pays from", written, odds, odds + 1, true_odds / (1 + true_odds))

    steps = worked(window.double.stakes.flipped(), decimals, write)
    if point == window.cash_point:
        steps.append(Step(title, "never below the cash point", percent(point, decimals)))
    note = "Odds are wins against losses. With a dead cube they would have to exceed risk ÷ gain."
    if both[1] < both[0]:
        note += " Less will do, because a player who plays on can often still cash later."
    return Working(title, tuple(steps), note)

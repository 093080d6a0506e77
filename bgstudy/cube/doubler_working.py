"""The working behind the doubler's points."""

from bgstudy.cube.gammons import NO_GAMMONS, NOISE
from bgstudy.cube.recube import Recube
from bgstudy.cube.sums import Sums, in_points, result, worked
from bgstudy.cube.window import RISK_THAT_COUNTS, DoublingWindow
from bgstudy.cube.working import TOO_COARSE, take_point_working
from bgstudy.figures import brief, percent, points
from bgstudy.working import Step, Working

AT_ONCE = "at once"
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
    if window.closed:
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


def doubling_working(window: DoublingWindow, decimals: int = 1) -> Working:
    """From where the window opens, and the cash point, to the doubling point."""
    title, double = "Doubling point", window.double
    if double.why_impossible:
        return Working(title, note=double.why_impossible)
    opens, cash, point = window.opens(), window.cash_point, window.doubling_point
    take_point = percent(double.take_point(window.efficiency), decimals)
    steps = [Step("Taker's take point", "", take_point), *_cash_steps(window, decimals)]
    if window.at_once:
        steps.append(Step(title, "", AT_ONCE))
    elif opens is not None and cash is not None and point is not None:
        steps[:0] = _opening_steps(window, decimals)
        if window.closed:
            steps.append(Step(title, "the cash point", percent(point, decimals)))
        else:
            low, high, share = (
                in_points(opens, decimals),
                in_points(cash, decimals),
                window.share_of_window,
            )
            low_, high_ = points(opens, decimals), points(cash, decimals)
            written = f"{low_} + {brief(share)} × ({high_} − {low_})"
            steps += result(title, written, (low + share * (high - low)) / 100, point, decimals)
    return Working(title, tuple(steps), doubling_note(window))


def play_on_working(window: DoublingWindow, decimals: int = 1) -> Working:
    title, point, (win, lose) = "Play-on point", window.play_on_point, window.holding
    if point is None:
        return Working(title, note=window.double.why_impossible or TOO_COARSE)
    gain, risk = win - window.cashing, RISK_THAT_COUNTS * (window.cashing - lose)
    if gain <= NOISE:
        why = "Under the Jacoby rule" if window.jacoby else "With no gammons to gain by"
        return Working(title, note=f"{why}, no position is too good to double.")
    unlimited = max(0.0, risk / (risk + gain)) if risk + gain > NOISE else None

    def write(sums: Sums) -> None:
        cash = sums.after("Cash", window.double.cube)
        win, lose = _holding(sums, window)
        risk, gain = sums.difference("Risk", cash, lose), sums.difference("Gain", win, cash)
        risked, counted = f"¾ × {sums.term(risk)}", RISK_THAT_COUNTS * risk
        written = f"{risked} ÷ ({risked} + {sums.term(gain)})"
        sums.share("Playing on pays from", written, counted, counted + gain, unlimited)

    steps = worked(window.double.stakes.flipped(), decimals, write)
    if point == window.cash_point:
        steps.append(Step(title, "never below the cash point", percent(point, decimals)))
    note = "Only ¾ of the risk counts, because a player who plays on can often still cash."
    return Working(title, tuple(steps), note)

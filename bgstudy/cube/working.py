"""The working behind each cube figure."""

from bgstudy.cube.double import Double, Recube, free_drop_at
from bgstudy.cube.gammons import NOISE, Rates, gammon_value
from bgstudy.cube.window import DoublingWindow
from bgstudy.figures import DASH, number, percent, points
from bgstudy.match.stakes import Stakes
from bgstudy.working import Step, Working

TOO_COARSE = "The results that matter here are worth the same, so this figure does not apply."
VOLATILITY = (
    "A score alone cannot say where in the window to double: that depends on how much the "
    "position can change before your next turn."
)


def why_efficiency_is_idle(double: Double) -> str | None:
    """Why no efficiency would change the take point, or None if it does."""
    if double.why_impossible:
        return double.why_impossible
    if double.recube is Recube.NONE:
        return (
            f"No recube: the taker needs only {double.stakes.need}, so a cube on "
            f"{2 * double.cube} is dead. Efficiency counts only for a taker who needs more."
        )
    if double.recube is Recube.AUTOMATIC:
        return (
            f"Automatic recube: losing would cost the taker the match anyway, so the cube goes "
            f"straight back to {4 * double.cube} and efficiency changes nothing."
        )
    worst, best = double.take_point(0), double.take_point(1)
    if worst is None or best is None:
        return TOO_COARSE
    if worst <= NOISE:
        return "Passing is as bad as taking and losing, so it is always a take."
    if worst - best > NOISE:
        return None
    if double.ceiling == worst:
        return "Recubing at once beats waiting here, so efficiency changes nothing."
    return "The taker's gammons are worth more than cashing, so efficiency changes nothing."


def _where(stakes: Stakes, won: int, rates: Rates) -> str:
    """The score that a single game leads to, and whether gammons change its value."""
    counted = rates.average(stakes, won) != stakes.after(won)
    return stakes.leads_to(won) + (", or a gammon" if counted else "")


def _result(label: str, double: Double, won: int, decimals: int) -> Step:
    rates = double.gammons.mine if won > 0 else double.gammons.theirs
    where = _where(double.stakes, won, rates)
    return Step(label, where, double.stakes.show(rates.average(double.stakes, won), decimals))


def _pass(double: Double, decimals: int) -> Step:
    stakes = double.stakes
    return Step("Pass", stakes.leads_to(-double.cube), stakes.show(double.passing, decimals))


def _difference(label: str, stakes: Stakes, high: float, low: float, decimals: int) -> Step:
    written = f"{stakes.term(high, decimals)} − {stakes.term(low, decimals)}"
    return Step(label, written, stakes.term(high - low, decimals), trivial=True)


def _share(stakes: Stakes, risk: float, gain: float, decimals: int) -> str:
    risked, gained = stakes.term(risk, decimals), stakes.term(gain, decimals)
    return f"{risked} ÷ ({risked} + {gained})"


def _naive_steps(double: Double, decimals: int) -> list[Step]:
    stakes, doubled = double.stakes, 2 * double.cube
    share = _share(stakes, double.risk, double.win - double.passing, decimals)
    return [
        _pass(double, decimals),
        _result("Take and win", double, doubled, decimals),
        _result("Take and lose", double, -doubled, decimals),
        _difference("Risk", stakes, double.passing, double.lose, decimals),
        _difference("Gain", stakes, double.win, double.passing, decimals),
        Step("Naive take point", share, percent(double.naive_take_point, decimals)),
    ]


def _span(stakes: Stakes, value: float, high: float, low: float, decimals: int) -> str:
    value_, high_, low_ = (stakes.term(term, decimals) for term in (value, high, low))
    return f"({value_} − {low_}) ÷ ({high_} − {low_})"


def _at_once_steps(double: Double, label: str, decimals: int) -> list[Step]:
    cube = 4 * double.cube
    span = _span(double.stakes, double.passing, double.win_at(cube), double.lose_at(cube), decimals)
    return [
        _result(f"Recube to {cube}, win", double, cube, decimals),
        Step(label, span, percent(double.ceiling, decimals)),
    ]


def _adams_steps(double: Double, efficiency: float, decimals: int) -> list[Step]:
    naive, theirs, best = double.naive_take_point, double.recube_take_point, double.best_take_point
    if naive is None or theirs is None or best is None:
        return []
    stakes, recube = double.stakes, double.redouble
    share = _share(stakes, recube.risk, recube.win - recube.passing, decimals)
    steps = [Step(f"Doubler's take point on {4 * double.cube}", share, percent(theirs, decimals))]
    n, o, x = points(naive, decimals), percent(theirs, decimals), number(efficiency, 2)
    formula = f"{n} − {n} × {o} × {x}"
    if double.gammons.mine:
        span = _span(stakes, double.passing, double.cash, double.lose, decimals)
        cap = f", at most {n}" if best == naive else ""
        steps += [
            Step("Cash", stakes.leads_to(2 * double.cube), stakes.show(double.cash, decimals)),
            Step("With perfect recubes", f"(1 − {o}) × {span}{cap}", percent(best, decimals)),
        ]
        formula = f"{n} − ({n} − {points(best, decimals)}) × {x}"
    blended = percent(double.blended_take_point(efficiency), decimals)
    return [*steps, Step("Adams's formula", formula, blended)]


def last_roll_working(double: Double, decimals: int = 1) -> Working:
    title = "Last-roll take point"
    if double.why_impossible:
        return Working(title, note=double.why_impossible)
    note = "Right when the taker gets no use of the cube."
    steps = tuple(_naive_steps(double, decimals))
    return Working(title, steps, TOO_COARSE if double.naive_take_point is None else note)


def take_point_working(double: Double, efficiency: float, decimals: int = 1) -> Working:
    title = "Take point"
    if double.why_impossible:
        return Working(title, note=double.why_impossible)
    steps = _naive_steps(double, decimals)
    note = why_efficiency_is_idle(double) or ""
    if double.recube is Recube.AUTOMATIC:
        steps += _at_once_steps(double, "Take point", decimals)
        note += " The naive figure still holds on a true last roll."
    elif double.recube is Recube.LIVE:
        steps += _adams_steps(double, efficiency, decimals)
        blended = double.blended_take_point(efficiency)
        if blended is not None and double.ceiling is not None and double.ceiling < blended - NOISE:
            steps += _at_once_steps(double, "Take point, recubing at once", decimals)
    if free_drop_at(double.facing, double.cube):
        note += " This is the leader's free drop."
    return Working(title, tuple(steps), note.strip())


def live_working(double: Double, decimals: int = 1) -> Working:
    title, live = "Fully live take point", double.live_take_point
    if double.why_impossible or double.recube is not Recube.LIVE:
        return take_point_working(double, 1, decimals)._replace(title=title)
    stakes, note = double.stakes, "The figure that eXtreme Gammon and GNU Backgammon print."
    if stakes.money:
        win, loss = number(double.win_at(1), 3), number(-double.lose_at(1), 3)
        formula = f"({loss} − ½) ÷ ({win} + {loss} + ½)"
        return Working(title, (Step("Janowski's formula", formula, percent(live, decimals)),), note)
    theirs = percent(double.redouble.live_take_point, decimals)
    span = _span(stakes, double.passing, double.cash, double.lose, decimals)
    steps = (
        _pass(double, decimals),
        Step("Cash", stakes.leads_to(2 * double.cube), stakes.show(double.cash, decimals)),
        _result("Take and lose", double, -2 * double.cube, decimals),
        Step(f"Doubler's take point on {4 * double.cube}", "fully live", theirs),
        Step("Fully live", f"{span} × (1 − {theirs})", percent(live, decimals)),
    )
    return Working(title, steps, TOO_COARSE if live is None else note + live_warning(double))


def live_warning(double: Double) -> str:
    live, naive = double.live_take_point, double.naive_take_point
    if live is None or naive is None or live <= naive + 1e-9:
        return ""
    return " Fully live is above the last-roll figure here, because cashing gives up gammons."


def window_working(window: DoublingWindow, decimals: int = 1) -> Working:
    double, title = window.double, "Where the window opens"
    if double.why_impossible:
        return Working(title, note=double.why_impossible)
    stakes, cube, final = double.stakes.flipped(), double.cube, window.final_cube(last_roll=False)
    (win, lose), (win_doubled, lose_doubled) = window.holding, window.doubled(last_roll=False)
    share = _share(stakes, lose - lose_doubled, win_doubled - win, decimals)

    def result(label: str, won: int, value: float) -> Step:
        rates = double.gammons.theirs if won > 0 else double.gammons.mine
        where = _where(stakes, won, Rates() if window.jacoby and abs(won) == cube else rates)
        return Step(label, where, stakes.show(value, decimals))

    steps = [
        result(f"Win on {cube}", cube, win),
        result(f"Win on {final}", final, win_doubled),
        result(f"Lose on {cube}", -cube, lose),
        result(f"Lose on {final}", -final, lose_doubled),
        _difference("Risk", stakes, lose, lose_doubled, decimals),
        _difference("Gain", stakes, win_doubled, win, decimals),
        Step("Window opens", share, percent(window.opens(), decimals)),
    ]
    if double.recube is Recube.AUTOMATIC:
        floor = percent(window.opens(last_roll=True), decimals)
        steps.append(Step("On the last roll", "no automatic recube", floor))
    return Working(title, tuple(steps), window_note(window))


def window_note(window: DoublingWindow) -> str:
    facing = window.double.facing
    if facing and facing.me <= window.double.cube:
        return "The doubler has nothing to lose, and should double at once."
    if window.opens() is None:
        return TOO_COARSE
    if window.closed:
        return "There is no window: it would open above the cash point."
    return VOLATILITY


def _cash_step(window: DoublingWindow, decimals: int) -> Step:
    take_point = window.double.take_point(window.efficiency)
    written = "" if take_point is None else f"100 − take point {points(take_point, decimals)}"
    return Step("Cash point", written, percent(window.cash_point, decimals))


def cash_working(window: DoublingWindow, decimals: int = 1) -> Working:
    taking = take_point_working(window.double, window.efficiency, decimals)
    steps = (*taking.steps, _cash_step(window, decimals)) if taking.steps else ()
    return Working("Cash point, from the taker's side", steps, taking.note)


def doubler_working(window: DoublingWindow, decimals: int = 1) -> Working:
    """The whole bar: where the window opens, the cash point and too good."""
    opening = window_working(window, decimals)
    if not opening.steps:
        return opening
    span = _span(window.double.stakes, window.cashing, *window.holding, decimals)
    floor = ", at least the cash point" if window.too_good == window.cash_point else ""
    too_good = Step("Too good above", span + floor, percent(window.too_good, decimals))
    steps = (*opening.steps, _cash_step(window, decimals), too_good)
    return Working("The doubler's side", steps, opening.note)


def gammon_working(stakes: Stakes, cube: int, decimals: int = 1) -> Working:
    results = (("Win", cube), ("Win a gammon", 2 * cube), ("Lose", -cube))
    steps = [
        Step(label, stakes.leads_to(won), stakes.show(stakes.after(won), decimals))
        for label, won in results
    ]
    win, gammon, lose = (stakes.term(stakes.after(won), decimals) for _, won in results)
    value, backgammon = gammon_value(stakes, cube), gammon_value(stakes, cube, 3)
    written = f"({gammon} − {win}) ÷ ({win} − {lose})"
    steps += [
        Step("Gammon value", written, DASH if value is None else number(value, 2)),
        Step(
            "Backgammon value",
            f"the same, with {stakes.leads_to(3 * cube)}",
            DASH if backgammon is None else number(backgammon, 2),
        ),
    ]
    note = "For money it is 0.50: two extra gammons make up for one extra loss."
    return Working(
        f"Gammon value on a {cube}-cube", tuple(steps), TOO_COARSE if value is None else note
    )

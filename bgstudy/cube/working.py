"""The working behind the taker's figures, and behind a gammon's value."""

from bgstudy.cube.gammons import NOISE, gammon_value
from bgstudy.cube.recube import REAL, Efficiency, Recube, free_drop_at
from bgstudy.cube.sums import Sums, as_printed, in_points, result, worked
from bgstudy.cube.take import Take
from bgstudy.figures import DASH, number, percent, points
from bgstudy.match.stakes import Stakes
from bgstudy.working import Step, Working

TOO_COARSE = "The results that matter here are worth the same, so this figure does not apply."
_LAST_ROLL = "Last-roll take point"


def why_efficiency_is_idle(double: Take) -> str | None:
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


def _risk_and_gain(
    double: Take, cube: int, label: str, true: float | None, decimals: int
) -> list[Step]:
    """The take point if the game is played out with the cube on `cube`."""
    doing = "Take" if cube == 2 * double.cube else f"Recube to {cube}"

    def write(sums: Sums) -> None:
        passing = sums.after("Pass", -double.cube)
        win = sums.average(f"{doing} and win", cube, double.gammons.mine)
        lose = sums.average(f"{doing} and lose", -cube, double.gammons.theirs)
        risk, gain = sums.difference("Risk", passing, lose), sums.difference("Gain", win, passing)
        sums.break_even(label, risk, gain, true)

    return worked(double.stakes, decimals, write)


def _last_roll_steps(double: Take, decimals: int) -> list[Step]:
    return _risk_and_gain(double, 2 * double.cube, _LAST_ROLL, double.naive_take_point, decimals)


def _cashing_sum(
    sums: Sums, double: Take, label: str, theirs: float, true: float | None, decimals: int
) -> None:
    """The take point of a taker who cashes on reaching the doubler's take point, `theirs`."""
    passing, lose = sums.printed(double.passing), sums.printed(double.lose)
    cash, kept = sums.after("Cash", 2 * double.cube), 1 - in_points(theirs, decimals) / 100
    pass_, cash_, lose_ = map(sums.term, (passing, cash, lose))
    written = f"({pass_} − {lose_}) ÷ ({cash_} − {lose_}) × (1 − {percent(theirs, decimals)})"
    sums.share(label, written, (passing - lose) * kept, cash - lose, true)


def _adams_steps(double: Take, efficiency: Efficiency, decimals: int) -> list[Step]:
    naive, theirs, best = double.naive_take_point, double.recube_take_point, double.best_take_point
    blended = double.blended_take_point(efficiency)
    if naive is None or theirs is None or best is None or blended is None:
        return []
    recube = double.redouble

    def write(sums: Sums) -> None:
        passing, win, lose = map(sums.printed, (recube.passing, recube.win, recube.lose))
        risk = sums.difference(f"Doubler's risk on {4 * double.cube}", passing, lose)
        gain = sums.difference(f"Doubler's gain on {4 * double.cube}", win, passing)
        sums.break_even(f"Doubler's take point on {4 * double.cube}", risk, gain, theirs)

    steps = worked(double.stakes, decimals, write)
    n, x = in_points(naive, decimals), as_printed(double.efficiency_of(efficiency), 2)
    written_n, written_x = points(naive, decimals), number(x, 2)
    if not double.gammons.mine:
        formula = f"{written_n} − {written_n} × {percent(theirs, decimals)} × {written_x}"
        found = n - n * in_points(theirs, decimals) / 100 * x
    else:
        label = "With perfect recubes"
        if best == naive:
            steps.append(Step(label, "cashing gains nothing", percent(best, decimals)))
        else:
            steps += worked(
                double.stakes,
                decimals,
                lambda sums: _cashing_sum(sums, double, label, theirs, best, decimals),
            )
        formula = f"{written_n} − ({written_n} − {points(best, decimals)}) × {written_x}"
        found = n - (n - in_points(best, decimals)) * x
    return steps + result("Adams's formula", formula, found / 100, blended, decimals)


def last_roll_working(double: Take, decimals: int = 1) -> Working:
    if double.why_impossible:
        return Working(_LAST_ROLL, note=double.why_impossible)
    note = "This is right when the taker gets no use of the cube."
    steps = tuple(_last_roll_steps(double, decimals))
    return Working(_LAST_ROLL, steps, TOO_COARSE if double.naive_take_point is None else note)


def _why_real(double: Take, decimals: int) -> str:
    efficiency = double.real_efficiency
    if efficiency is None:
        return ""
    real = f"In real games the efficiency at this score is {number(efficiency, 2)}"
    if not 0 < efficiency < 1:
        return f"{real}."
    live = percent(double.live_take_point, decimals)
    return f"{real}, which goes seven tenths of the way to the fully live {live}."


def take_point_working(double: Take, efficiency: Efficiency, decimals: int = 1) -> Working:
    title, at_once = "Take point", 4 * double.cube
    if double.why_impossible:
        return Working(title, note=double.why_impossible)
    note, blended = why_efficiency_is_idle(double) or "", double.blended_take_point(efficiency)
    if double.recube is Recube.AUTOMATIC:
        steps = _risk_and_gain(double, at_once, title, double.ceiling, decimals)
        note += f" On a true last roll it is {percent(double.naive_take_point, decimals)}."
    elif blended is not None and double.ceiling is not None and double.ceiling < blended - NOISE:
        steps = _risk_and_gain(double, at_once, title, double.ceiling, decimals)
        note = (
            f"Recubing at once is best: holding the cube would need {percent(blended, decimals)}."
        )
    else:
        steps = _last_roll_steps(double, decimals)
        if double.recube is Recube.LIVE:
            steps += _adams_steps(double, efficiency, decimals)
        if efficiency == REAL:
            note = note or _why_real(double, decimals)
    if free_drop_at(double.facing, double.cube):
        note += " This is the leader's free drop."
    return Working(title, tuple(steps), note.strip())


def live_working(double: Take, decimals: int = 1) -> Working:
    title, live = "Fully live take point", double.live_take_point
    if double.why_impossible or double.recube is not Recube.LIVE:
        return take_point_working(double, 1, decimals)._replace(title=title)
    theirs = double.redouble.live_take_point
    if live is None or theirs is None:
        return Working(title, note=TOO_COARSE)

    def for_money(sums: Sums) -> None:
        win = sums.average("Win on 1", 1, double.gammons.mine)
        loss = -sums.average("Lose on 1", -1, double.gammons.theirs)
        written = f"({sums.term(loss)} − ½) ÷ ({sums.term(win)} + {sums.term(loss)} + ½)"
        sums.share("Janowski's formula", written, loss - 0.5, win + loss + 0.5, live)

    def for_a_match(sums: Sums) -> None:
        sums.after("Pass", -double.cube)
        sums.average("Take and lose", -2 * double.cube, double.gammons.theirs)
        label = f"Doubler's take point on {4 * double.cube}"
        sums.steps.append(Step(label, "fully live", percent(theirs, decimals)))
        _cashing_sum(sums, double, "Fully live", theirs, live, decimals)

    steps = worked(double.stakes, decimals, for_money if double.stakes.money else for_a_match)
    note = "This is the figure that eXtreme Gammon and GNU Backgammon print."
    return Working(title, tuple(steps), note + live_warning(double))


def live_warning(double: Take) -> str:
    live, naive = double.live_take_point, double.naive_take_point
    if live is None or naive is None or live <= naive + 1e-9:
        return ""
    return " Fully live is above the last-roll figure here, because cashing gives up gammons."


def gammon_working(stakes: Stakes, cube: int, decimals: int = 1) -> Working:
    value, backgammon = gammon_value(stakes, cube), gammon_value(stakes, cube, 3)
    shown = DASH if value is None else number(value, 2)
    for more_places in range(4):  # until the sum gives the true value as printed
        sums = Sums(stakes, decimals, more_places)
        win, gammon = sums.after("Win", cube), sums.after("Win a gammon", 2 * cube)
        lose = sums.after("Lose", -cube)
        if win > lose and number((gammon - win) / (win - lose), 2) == shown:
            break
    win_, gammon_, lose_ = map(sums.term, (win, gammon, lose))
    steps = (
        *sums.steps,
        Step("Gammon value", f"({gammon_} − {win_}) ÷ ({win_} − {lose_})", shown),
        Step(
            "Backgammon value",
            f"the same, with {stakes.leads_to(3 * cube)}",
            DASH if backgammon is None else number(backgammon, 2),
        ),
    )
    note = "For money it is 0.50: two extra gammons make up for one extra loss."
    return Working(f"Gammon value on a {cube}-cube", steps, TOO_COARSE if value is None else note)

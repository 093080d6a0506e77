"""The head method's steps for one position, and how near they come to the full figure."""

from collections.abc import Callable

from bgstudy.cube.doubler_working import AT_ONCE
from bgstudy.cube.head import Estimate, HeadSums, head_figures
from bgstudy.cube.sums import in_points
from bgstudy.cube.take import Take
from bgstudy.cube.window import DoublingWindow
from bgstudy.cube.working import TOO_COARSE
from bgstudy.figures import brief, number, percent
from bgstudy.working import Step, Working

TITLE = "In your head"
_WORTH_SAYING = 1.5  # points


def _take_steps(sums: HeadSums, turned_to: int) -> list[Step]:
    figures, guess = sums.figures, sums.estimate
    where = "no gammons" if figures.cube == turned_to else f"recubed to {figures.cube}"
    steps = [Step("Last roll", where, str(figures.start))]
    if guess.doublers_gammons or guess.takers_gammons:
        added, taken = (
            (f"{number(value, 1)} × {gammons}", brief(value * gammons, 1))
            for value, gammons in zip(figures.doubled, guess[1:], strict=True)
        )
        total = f"{figures.start} + {added[1]} − {taken[1]}"
        steps += [
            Step("Doubler's gammons", *added),
            Step("Taker's gammons", *taken),
            Step("With gammons", total, brief(sums.with_gammons, 1)),
        ]
    if figures.share:
        written = f"{100 - figures.share}% × {brief(sums.with_gammons, 1)}"
        steps.append(Step(f"Recube, less {figures.share}%", written, brief(sums.take_point, 1)))
    return steps


def _against_full(name: str, found: float, full: float | None) -> str:
    if full is None:
        return ""
    gap = found - in_points(full, 1)
    if abs(gap) < 0.05:
        return f"This {name} is the same as the full figure."
    side = "above" if gap > 0 else "below"
    return f"This {name} is {brief(abs(gap), 1)} {side} the full figure, {percent(full)}."


def _counted(sums: HeadSums) -> str:
    guess = sums.estimate
    if not (guess.doublers_gammons or guess.takers_gammons):
        return ""
    return f" Gammons are in percent of all games, with the taker winning {guess.takers_wins}%."


def _at_the_point(
    sums: HeadSums, double: Take, takers_wins: float | None, figure: Callable[[HeadSums], float]
) -> str:
    """Far from a point, the gammons are other shares of all games than they are at it."""
    if takers_wins is None or not double.gammons:
        return ""
    there = sums._replace(estimate=Estimate.of(double, takers_wins))
    if abs(figure(there) - figure(sums)) < _WORTH_SAYING:
        return ""
    wins, found = there.estimate.takers_wins, brief(figure(there), 1)
    return f" In a close decision, with the taker winning {wins}%, these steps give {found}."


def head_working(window: DoublingWindow, takers_wins: float, for_doubler: bool = False) -> Working:
    """The steps to the take point, and `for_doubler` on to the doubling point and playing on."""
    double = window.double
    figures = head_figures(double, window.jacoby)
    if figures is None:
        return Working(TITLE, note=double.why_impossible or TOO_COARSE)
    sums = HeadSums(figures, guess := Estimate.of(double, takers_wins))
    steps = _take_steps(sums, 2 * double.cube)
    if not for_doubler:
        full = double.take_point(window.efficiency)
        note = _against_full("take point", sums.take_point, full) + _counted(sums)
        note += _at_the_point(sums, double, full, lambda each: each.take_point)
        return Working(TITLE, tuple(steps), note)
    cash, take_point = brief(sums.cash_point, 1), brief(sums.take_point, 1)
    written = f"100 − {take_point}" if sums.take_point >= 0 else f"100 + {take_point[1:]}"
    steps.append(Step("Cash point", written, cash))
    if figures.gap is None:
        steps.append(Step("Doubling point", "", AT_ONCE))
        note = _counted(sums)
    else:
        steps.append(
            Step("Doubling point", f"{cash} − {figures.gap}", brief(sums.doubling_point, 1))
        )
        full = window.doubling_point
        note = _against_full("doubling point", sums.doubling_point, full) + _counted(sums)
        note += _at_the_point(sums, double, full and 1 - full, lambda each: each.doubling_point)
    if not sums.takes and sums.gain_by_playing_on:
        doublers, takers = (number(value, 1) for value in figures.undoubled)
        risked = f"¾ × ({guess.takers_wins} + {takers} × {guess.takers_gammons})"
        steps += [
            Step(
                "Playing on gains",
                f"{doublers} × {guess.doublers_gammons}",
                brief(sums.gain_by_playing_on, 1),
            ),
            Step("It risks", risked, brief(sums.risk_of_playing_on, 1)),
            Step("So the doubler", "", "cashes" if sums.doubles else "plays on"),
        ]
        note += " Playing on uses the gammon values with the cube where it stands."
    return Working(TITLE, tuple(steps), note.strip())

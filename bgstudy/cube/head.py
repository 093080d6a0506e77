"""The head method: a cube decision from a few rounded figures for the score.

Its gammons are shares of all games, with backgammons inside, as players estimate them.
"""

from dataclasses import replace
from typing import NamedTuple

from bgstudy.cube.gammons import NO_GAMMONS, NOISE, gammon_value
from bgstudy.cube.recube import REAL, Recube
from bgstudy.cube.sums import as_printed, in_points
from bgstudy.cube.take import Take
from bgstudy.cube.window import DoublingWindow
from bgstudy.match.stakes import Stakes

RISK_THAT_COUNTS = 0.75  # in playing on, since the doubler can often still cash later
HEAD_METHOD = (
    "Start from the last-roll take point.",
    "Add the doubler's gammons times their value, and take off the taker's times theirs. Count "
    "gammons as a percentage of all games.",
    "Take off the recube's share of the result. That is the take point.",
    "The doubler cashes from 100 less the take point, and doubles from the gap before that.",
    "With a pass, the doubler plays on if gammons times their value exceed ¾ of the losses, to "
    "which the taker's gammons add at their own value. Use the values before the double.",
)


class GammonValues(NamedTuple):
    doublers: float
    takers: float


class HeadFigures(NamedTuple):
    """What a player learns for one double. All but the gammon values are whole percentages.

    `doubled` holds the values with the cube on `cube`, where it ends up, and `undoubled` with the
    cube where it stands. There is no `gap` for a doubler who doubles at once.
    """

    cube: int
    start: int
    doubled: GammonValues
    share: int
    gap: int | None
    undoubled: GammonValues


class Estimate(NamedTuple):
    """What a player guesses about a position, in whole percent of all games."""

    takers_wins: int
    doublers_gammons: int
    takers_gammons: int

    @classmethod
    def of(cls, double: Take, takers_wins: float) -> "Estimate":
        doublers = double.gammons.theirs.of_games(1 - takers_wins)[0]
        takers = double.gammons.mine.of_games(takers_wins)[0]
        return cls(*(int(in_points(share, 0)) for share in (takers_wins, doublers, takers)))


def _values(takers: Stakes, cube: int) -> GammonValues:
    doublers, own = (gammon_value(stakes, cube) or 0 for stakes in (takers.flipped(), takers))
    return GammonValues(as_printed(doublers, 1), as_printed(own, 1))


def head_figures(double: Take, jacoby: bool = False) -> HeadFigures | None:
    """The figures for this score and cube, whatever the double's gammons. None if nobody doubles."""
    race = replace(double, gammons=NO_GAMMONS) if double.gammons else double
    window, real = DoublingWindow(race, REAL), race.real_take_point
    automatic = race.recube is Recube.AUTOMATIC
    start, point = real if automatic else race.naive_take_point, window.doubling_point
    if start is None or real is None or point is None:
        return None
    cube = window.final_cube(last_roll=False)
    return HeadFigures(
        cube,
        int(in_points(start, 0)),
        _values(race.stakes, cube),
        5 * round(20 * (1 - real / start)) if start > NOISE else 0,
        None if window.at_once else int(in_points(1 - real - point, 0)),
        GammonValues(0, 0) if jacoby else _values(race.stakes, race.cube),
    )


class HeadSums(NamedTuple):
    """The method's results for one position, in percent and to a tenth."""

    figures: HeadFigures
    estimate: Estimate

    @property
    def with_gammons(self) -> float:
        values, guess = self.figures.doubled, self.estimate
        added = values.doublers * guess.doublers_gammons - values.takers * guess.takers_gammons
        return as_printed(self.figures.start + added, 1)

    @property
    def take_point(self) -> float:
        return as_printed(self.with_gammons * (1 - self.figures.share / 100), 1)

    @property
    def cash_point(self) -> float:
        return 100 - self.take_point

    @property
    def doubling_point(self) -> float:
        return 0 if self.figures.gap is None else self.cash_point - self.figures.gap

    @property
    def gain_by_playing_on(self) -> float:
        return self.figures.undoubled.doublers * self.estimate.doublers_gammons

    @property
    def risk_of_playing_on(self) -> float:
        guess = self.estimate
        losses = guess.takers_wins + self.figures.undoubled.takers * guess.takers_gammons
        return RISK_THAT_COUNTS * losses

    @property
    def takes(self) -> bool:
        return self.estimate.takers_wins >= self.take_point

    @property
    def doubles(self) -> bool:
        if not self.takes:
            return self.gain_by_playing_on <= self.risk_of_playing_on
        return 100 - self.estimate.takers_wins >= self.doubling_point

"""The figures of a briefing. They are always those of real games."""

from typing import NamedTuple

from bgstudy.cube.double import Double
from bgstudy.cube.gammons import gammon_value
from bgstudy.cube.kinds import MIDDLE_GAME, RACE
from bgstudy.cube.race_rule import RaceRule, race_rule
from bgstudy.cube.recube import REAL, Recube
from bgstudy.cube.sums import in_points
from bgstudy.cube.window import DoublingWindow
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes


class Points(NamedTuple):
    """One figure in a race, and the same figure in a middle game."""

    race: float
    middle_game: float


class Offer(NamedTuple):
    """One player's double. `doubling` holds the doubler's points, and `taking` the taker's.

    `play_on` is the doubler's play-on point in a middle game.
    """

    doubling: Points
    taking: Points
    at_once: bool
    automatic_recube: bool
    play_on: float
    race: RaceRule


class Level(NamedTuple):
    """One value of the cube: who can double to it, and what each player's gammon is worth on it."""

    cube: int
    offers: dict[Side, Offer]
    gammon_values: dict[Side, float | None]


class Briefing(NamedTuple):
    """One score's figures. `stakes` are yours, and `cube` is the cube before any double."""

    stakes: Stakes
    cube: int
    levels: tuple[Level, ...]

    def gammon_value(self, side: Side, multiple: int = 2) -> float | None:
        """What a player's gammon is worth with the cube where it stands. A backgammon's `multiple` is 3."""
        stakes = self.stakes if side is Side.ME else self.stakes.flipped()
        return gammon_value(stakes, self.cube, multiple)


def _offer(doubler: Stakes, cube: int) -> Offer | None:
    taker = doubler.flipped()
    if not doubler.can_double(cube) or (cube > 1 and not taker.can_double(cube // 2)):
        return None  # nobody can redouble a cube that the other player would never have turned
    race, middle_game = (
        DoublingWindow(Double(taker.score, taker.table, cube, kind.gammons), REAL)
        for kind in (RACE, MIDDLE_GAME)
    )
    figures = [race.doubling_point, middle_game.doubling_point]
    figures += [race.double.real_take_point, middle_game.double.real_take_point]
    figures.append(middle_game.play_on_point)
    known = [figure for figure in figures if figure is not None]
    rule = race_rule(race.double)
    if len(known) < len(figures) or rule is None:
        return None
    automatic = race.double.recube is Recube.AUTOMATIC
    return Offer(Points(*known[:2]), Points(*known[2:4]), race.at_once, automatic, known[4], rule)


def briefing(stakes: Stakes, cube: int = 1) -> Briefing:
    """The next two values of the cube, or the present one if nobody can turn it."""
    seats = {Side.ME: stakes, Side.OPPONENT: stakes.flipped()}

    def level(value: int, offers: dict[Side, Offer]) -> Level:
        return Level(value, offers, {side: gammon_value(seats[side], value) for side in Side})

    levels = []
    for before in (cube, 2 * cube):
        offers = {side: offer for side in Side if (offer := _offer(seats[side], before))}
        if not offers:
            break
        levels.append(level(2 * before, offers))
    return Briefing(stakes, cube, tuple(levels) or (level(cube, {}),))


def money_offer() -> Offer:
    offer = _offer(Stakes(), 1)
    assert offer is not None  # for money a double is always possible
    return offer


def points_from(figure: float, money: float) -> float:
    """How far a figure is from the one for money, in whole points as both are printed."""
    return in_points(figure, 0) - in_points(money, 0)


MONEY_GAMMON_VALUE = 0.5
CLEAR = 3  # the points from money at which a figure gets an arrow, and is worth advice
CLEAR_VALUE = 0.15  # the same for a gammon value, as it is printed

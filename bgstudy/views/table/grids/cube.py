"""The grids of cube figures, each coloured by its distance from money play."""

from dataclasses import replace

from bgstudy.cube import doubler_working, working
from bgstudy.cube.double import Double
from bgstudy.cube.gammons import NOISE, gammon_value
from bgstudy.cube.recube import REAL, Recube, efficiency_in_words, free_drop_at, recube_at
from bgstudy.cube.window import DoublingWindow
from bgstudy.display.grid import NOW, PLAIN, Legend, Look, band_swatches, banded
from bgstudy.match.score import Phase, Score
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
from bgstudy.study.state import Study, double_at
from bgstudy.views.cube.rates import rates_in_words
from bgstudy.views.table.grid import Colouring, Grid
from bgstudy.working import Working

MARKS = "dead: no recube · auto: automatic recube · free: free drop · –: no double"
_DEPTH = 2 / 3  # most cells of a cube grid are coloured, so they stop short of the deepest shades


def taking(study: Study, score: Score | None) -> Double:
    """The double that you would face at `score`, with the scoreboard's cube."""
    return double_at(
        score, study.table, study.scoreboard.cube, study.in_use.takers_gammons(Side.ME)
    )


def doubling(study: Study, score: Score | None) -> DoublingWindow:
    """Your doubling window at `score`, with the scoreboard's cube."""
    facing, cube = score.flipped() if score else None, study.scoreboard.cube
    double = double_at(
        facing, study.table.flipped, cube, study.in_use.takers_gammons(Side.OPPONENT)
    )
    return DoublingWindow(double, study.efficiency)


def _recube_mark(facing: Score, cube: int) -> str:
    """What a taker at this score can do with the cube."""
    recube = recube_at(facing, cube)
    if recube is Recube.NONE:
        return "free" if free_drop_at(facing, cube) else "dead"
    return "auto" if recube is Recube.AUTOMATIC else ""


class AgainstMoney(Grid):
    """A grid that is coloured against the money figure.

    A cell's colour deepens at each of `bands`, which are distances from the money figure. While there
    is an edge, they are distances from the figure for equal players instead.
    """

    bands: tuple[float, ...] = (2, 4, 8)
    marks = ""

    def mark(self, score: Score, cube: int) -> str:
        return ""

    def colours(self, study: Study) -> str:
        return "Against equals" if study.table.elo else "Against money"

    def colouring(self, study: Study) -> Colouring:
        return self._by_edge(study) if study.table.elo else self.by_money(study)

    def _by_edge(self, study: Study) -> Colouring:
        equals, scale = study.with_edge(0), 100 if self.percent else 1

        def look(score: Score, value: float) -> Look:
            equal = self.value(equals, score)
            if equal is None or abs(value - equal) < NOISE:
                return PLAIN
            shade = banded(scale * (value - equal), self.bands, _DEPTH)
            return Look(shade, self.change(equal, value, study.decimals))

        note = "The small figure is what the edge adds"
        return look, Legend("From equal players", band_swatches(self.bands, _DEPTH), note)

    def fades(self, study: Study, score: Score, value: float) -> bool:
        return False

    def by_money(self, study: Study) -> Colouring:
        money, scale = self.value(study, None) or 0.0, 100 if self.percent else 1
        cube = study.scoreboard.cube

        def look(score: Score, value: float) -> Look:
            if self.fades(study, score, value):
                return Look(faded=True)
            return Look(banded(scale * (value - money), self.bands, _DEPTH), self.mark(score, cube))

        caption = f"From money's {self.text(money, study.decimals)}"
        return look, Legend(caption, band_swatches(self.bands, _DEPTH), self.marks)


class TakersGrid(AgainstMoney):
    """A figure for when you are doubled."""

    marks = MARKS
    event = "doubled"

    def mark(self, score: Score, cube: int) -> str:
        return _recube_mark(score, cube)

    def setting(self, study: Study) -> str:
        parts = [f"{self.event} to {2 * study.scoreboard.cube}"]
        if self.by_efficiency:
            parts.append(efficiency_in_words(study.efficiency))
        return ", ".join([*parts, rates_in_words(study)])


class DoublersGrid(TakersGrid):
    """A figure for when you double."""

    event = "you double"

    def mark(self, score: Score, cube: int) -> str:
        return _recube_mark(score.flipped(), cube)


class _Windows(DoublersGrid):
    bands = (3, 8, 15)


class _DoublingPoints(DoublersGrid):
    marks = f"{NOW}: double at once · {MARKS}"

    def text(self, value: float | None, decimals: int) -> str:
        return NOW if value == 0 else super().text(value, decimals)

    def figure(self, value: float | None, decimals: int) -> str:
        return doubler_working.doubling_point_text(value, decimals)

    def setting(self, study: Study) -> str:
        return f"you double to {2 * study.scoreboard.cube} in real games, {rates_in_words(study)}"


class _GammonValues(AgainstMoney):
    bands = (0.05, 0.15, 0.3)

    def fades(self, study: Study, score: Score, value: float) -> bool:
        return value == 0  # gammons that do not count

    def setting(self, study: Study) -> str:
        return f"cube on {study.scoreboard.cube}"


def _cube_stays_centred(study: Study, score: Score | None) -> bool:
    return bool(score and study.scoreboard.cube > 1 and score.phase is Phase.CRAWFORD)


def _gammon_value(study: Study, score: Score | None) -> float | None:
    if _cube_stays_centred(study, score):
        return None
    return gammon_value(Stakes(score, study.table), study.scoreboard.cube)


def _gammon_working(study: Study, score: Score | None) -> Working:
    if _cube_stays_centred(study, score):
        return Working("Gammon value", note="The cube stays on 1 in the Crawford game.")
    return working.gammon_working(Stakes(score, study.table), study.scoreboard.cube, study.decimals)


TAKE_POINT = TakersGrid(
    "take-point",
    "Take point",
    "The chance of winning the game that you need to take, at the efficiency chosen.",
    lambda study, score: taking(study, score).take_point(study.efficiency),
    lambda study, score: working.take_point_working(
        taking(study, score), study.efficiency, study.decimals
    ),
    by_efficiency=True,
)
LAST_ROLL = TakersGrid(
    "last-roll",
    "Last-roll take point",
    "Your take point when you will get no use of the cube.",
    lambda study, score: taking(study, score).naive_take_point,
    lambda study, score: working.last_roll_working(taking(study, score), study.decimals),
)
FULLY_LIVE = TakersGrid(
    "fully-live",
    "Fully live take point",
    "Your take point if every later double is perfectly efficient, as the programs print it.",
    lambda study, score: taking(study, score).live_take_point,
    lambda study, score: working.live_working(taking(study, score), study.decimals),
    rare=True,
)
DOUBLING_POINT = _DoublingPoints(
    "doubling-point",
    "Doubling point",
    "The chance of winning the game from which you should double an ordinary position.",
    lambda study, score: DoublingWindow(doubling(study, score).double, REAL).doubling_point,
    lambda study, score: doubler_working.doubling_working(
        replace(doubling(study, score), efficiency=REAL), study.decimals
    ),
)
WINDOW_OPENS = _Windows(
    "window-opens",
    "Window opens",
    "The chance of winning the game below which your double is never right.",
    lambda study, score: doubling(study, score).opens(),
    lambda study, score: doubler_working.window_working(doubling(study, score), study.decimals),
)
CASH_POINT = DoublersGrid(
    "cash-point",
    "Cash point",
    "The chance of winning the game above which your opponent should pass your double.",
    lambda study, score: doubling(study, score).cash_point,
    lambda study, score: doubler_working.cash_working(doubling(study, score), study.decimals),
    by_efficiency=True,
)
GAMMON_VALUE = _GammonValues(
    "gammon-value",
    "Gammon value",
    "What turning your win into a gammon gains, as a share of what turning it into a loss costs.",
    _gammon_value,
    _gammon_working,
    percent=False,
)

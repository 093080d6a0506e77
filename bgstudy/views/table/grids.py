"""Every figure that can be shown for all scores at once. A new grid is one new entry in GRIDS."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache

from bgstudy.cube import working
from bgstudy.cube.double import Double, Recube, free_drop_at, recube_at
from bgstudy.cube.gammons import gammon_value
from bgstudy.cube.window import DoublingWindow
from bgstudy.display.grid import (
    PLAIN,
    Cell,
    GridView,
    Legend,
    Look,
    band_swatches,
    banded,
    score_at,
)
from bgstudy.errors import TableError
from bgstudy.figures import DASH, number, points, signed
from bgstudy.match.score import Score
from bgstudy.match.stakes import Stakes
from bgstudy.recall.estimate import correction
from bgstudy.recall.working import recall_working
from bgstudy.study.state import Study
from bgstudy.views.table.overlays import OVERLAYS, correction_look
from bgstudy.working import Working

MARKS = "dead: no recube · auto: automatic recube · free: free drop · –: no double"
_DEPTH = 2 / 3  # most cells of a cube grid are coloured, so they stop short of the deepest shades


def taking(study: Study, score: Score | None) -> Double:
    """You are doubled at `score`."""
    return study.doubles[score]


def doubling(study: Study, score: Score | None) -> Double:
    """You double at `score`."""
    return study.their_doubles[score.flipped() if score else None]


def _window(study: Study, score: Score | None) -> DoublingWindow:
    return DoublingWindow(doubling(study, score), study.efficiency)


@dataclass(frozen=True)
class Grid:
    """`value` and `working` take None for money. With `bands`, colour is distance from money."""

    name: str
    tip: str
    value: Callable[[Study, Score | None], float | None]
    working: Callable[[Study, Score | None], Working]
    bands: tuple[float, ...] = ()
    double: Callable[[Study, Score | None], Double] | None = None
    percent: bool = True
    by_efficiency: bool = False

    def text(self, value: float | None, decimals: int) -> str:
        if value is None:
            return DASH
        if self.percent:
            return points(value, decimals)
        return signed(value) if isinstance(value, int) else number(value, 2)

    def setting(self, study: Study) -> str:
        """What the figures assume."""
        cube = study.scoreboard.cube
        if self.double is None:
            return f"cube on {cube}" if self.bands else ""
        parts = [f"{'doubled' if self.double is taking else 'you double'} to {2 * cube}"]
        if self.by_efficiency:
            parts.append(f"efficiency {number(study.efficiency, 2)}")
        return ", ".join([*parts, study.gammons.described()])


def _recall(study: Study, score: Score | None) -> Working:
    if score is None:
        return Working(
            "Money play", note="There is no match to win. Click a score to go back to one."
        )
    return recall_working(score, study.table, study.method, study.decimals)


def _cube_stays_centred(study: Study, score: Score | None) -> bool:
    return bool(score and study.scoreboard.cube > 1 and score.phase == "crawford")


def _gammon_value(study: Study, score: Score | None) -> float | None:
    if _cube_stays_centred(study, score):
        return None
    return gammon_value(Stakes(score, study.table), study.scoreboard.cube)


def _gammon_working(study: Study, score: Score | None) -> Working:
    if _cube_stays_centred(study, score):
        return Working("Gammon value", note="The cube stays on 1 in the Crawford game.")
    return working.gammon_working(Stakes(score, study.table), study.scoreboard.cube, study.decimals)


GRIDS = {
    "equity": Grid(
        "Equity",
        "Your chance of winning the match from the start of a game at this score.",
        lambda study, score: study.table.equity(score) if score else None,
        _recall,
    ),
    "take-point": Grid(
        "Take point",
        "The chance of winning the game that you need to take, at the efficiency chosen.",
        lambda study, score: taking(study, score).take_point(study.efficiency),
        lambda study, score: working.take_point_working(
            taking(study, score), study.efficiency, study.decimals
        ),
        bands=(2, 4, 8),
        double=taking,
        by_efficiency=True,
    ),
    "last-roll": Grid(
        "Last-roll take point",
        "Your take point when you will get no use of the cube.",
        lambda study, score: taking(study, score).naive_take_point,
        lambda study, score: working.last_roll_working(taking(study, score), study.decimals),
        bands=(2, 4, 8),
        double=taking,
    ),
    "fully-live": Grid(
        "Fully live take point",
        "Your take point if every later double is perfectly efficient, as the programs print it.",
        lambda study, score: taking(study, score).live_take_point,
        lambda study, score: working.live_working(taking(study, score), study.decimals),
        bands=(2, 4, 8),
        double=taking,
    ),
    "window-opens": Grid(
        "Window opens",
        "The chance of winning the game below which your double is never right.",
        lambda study, score: _window(study, score).opens(),
        lambda study, score: working.window_working(_window(study, score), study.decimals),
        bands=(3, 8, 15),
        double=doubling,
    ),
    "cash-point": Grid(
        "Cash point",
        "The chance of winning the game above which your opponent should pass your double.",
        lambda study, score: _window(study, score).cash_point,
        lambda study, score: working.cash_working(_window(study, score), study.decimals),
        bands=(2, 4, 8),
        double=doubling,
        by_efficiency=True,
    ),
    "gammon-value": Grid(
        "Gammon value",
        "What turning your win into a gammon gains, as a share of what turning it into a loss costs.",
        _gammon_value,
        _gammon_working,
        bands=(0.05, 0.15, 0.3),
        percent=False,
    ),
    "correction": Grid(
        "Correction",
        "The whole points to add to the estimate, from your side.",
        lambda study, score: correction(score, study.table, study.method) if score else None,
        _recall,
        percent=False,
    ),
}


@cache
def _mark(score: Score, cube: int, mine: bool) -> str:
    """What the taker can do with the cube, which the score decides without any table."""
    facing = score if mine else score.flipped()
    recube = recube_at(facing, cube)
    if recube is Recube.NONE:
        return "free" if free_drop_at(facing, cube) else "dead"
    return "auto" if recube is Recube.AUTOMATIC else ""


def _looks(study: Study, grid: Grid) -> tuple[Callable[[Score, float], Look], Legend]:
    if study.grid == "correction":
        legend = OVERLAYS["corrections"].legend(study)
        return lambda _, value: Look(correction_look(int(value)).shade), legend
    if not grid.bands:
        overlay = OVERLAYS[study.overlay]
        return lambda score, _: overlay.look(study, score), overlay.legend(study)
    money, scale = grid.value(study, None) or 0.0, 100 if grid.percent else 1
    cube = study.scoreboard.cube

    def look(score: Score, value: float) -> Look:
        mark = _mark(score, cube, grid.double is taking) if grid.double else ""
        if value == 0 and not grid.percent:  # gammons that do not count
            return Look(faded=True)
        return Look(banded(scale * (value - money), grid.bands, _DEPTH), mark)

    caption = f"From money's {grid.text(money, study.decimals)}"
    return look, Legend(caption, band_swatches(grid.bands, _DEPTH), MARKS if grid.double else "")


def grid_title(study: Study) -> str:
    grid = GRIDS[study.grid]
    if study.grid == "equity":
        return "Your match-winning chances (%)"
    name = f"{grid.name}{' (%)' if grid.percent else ''}"
    return f"{name}: {setting}" if (setting := grid.setting(study)) else name


def grid_view(study: Study) -> GridView:
    grid = GRIDS[study.grid]
    look, legend = _looks(study, grid)

    def cell(score: Score | None) -> Cell:
        if score is None:
            return Cell()
        try:
            value = grid.value(study, score)
        except TableError:  # an entry that the table lacks
            return Cell(score)
        try:
            shown = PLAIN if value is None else look(score, value)
        except TableError:  # one that the table compared with it lacks
            shown = PLAIN
        return Cell(score, value, grid.text(value, study.decimals), shown)

    places = range(study.size + 1)
    cells = tuple(tuple(cell(score_at(row, column)) for column in places) for row in places)
    return GridView(grid_title(study), cells, legend)


def _shows_shifts(study: Study) -> bool:
    return study.grid == "equity" and study.overlay == "matter"


def follows_efficiency(study: Study) -> bool:
    return GRIDS[study.grid].by_efficiency or _shows_shifts(study)


def grid_inputs(study: Study) -> Hashable:
    """All that `grid_view` reads, so that a view can tell when it need not ask again."""
    by_cube = GRIDS[study.grid].bands or _shows_shifts(study)
    return (
        (study.table, study.grid, study.size, study.decimals),
        (study.overlay, study.both_halves, study.method, study.compared, study.mastery),
        (study.scoreboard.cube, study.gammons) if by_cube else None,
        study.efficiency if follows_efficiency(study) else None,
    )

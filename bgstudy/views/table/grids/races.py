"""The grid of last takes in a race."""

from bgstudy.cube.double import Double
from bgstudy.cube.gammons import NO_GAMMONS
from bgstudy.cube.race_rule import race_rule
from bgstudy.cube.race_working import ANY, last_take_working, lead_text
from bgstudy.figures import DASH, count
from bgstudy.match.score import Score
from bgstudy.study.state import Study, double_at
from bgstudy.views.table.grids.cube import MARKS, TakersGrid
from bgstudy.views.table.overlay import Uses


def _in_a_race(study: Study, score: Score | None) -> Double:
    return double_at(score, study.table, study.scoreboard.cube, NO_GAMMONS)


def _last_take(study: Study, score: Score | None) -> int | None:
    rule = race_rule(_in_a_race(study, score))
    return rule.at(study.grid.pips).last_take if rule else None


class _LastTakes(TakersGrid):
    bands = (1, 2, 4)
    marks = f"{ANY}: take any race that you can still win · {MARKS}"

    @property
    def title(self) -> str:
        return "Last take (pips behind)"

    def uses(self, study: Study) -> Uses:
        return Uses.RACE_LENGTH

    def text(self, value: float | None, decimals: int) -> str:
        return DASH if value is None else lead_text(round(value))

    def figure(self, value: float | None, decimals: int) -> str:
        return DASH if value is None else count(round(value), "pip").replace("-", "−")

    def words(self, study: Study, score: Score | None) -> str:
        rule = race_rule(_in_a_race(study, score))
        return ANY if rule and rule.takes_any else ""

    def setting(self, study: Study) -> str:
        return f"doubled to {2 * study.scoreboard.cube} in a race of {study.grid.pips} pips"


LAST_TAKE = _LastTakes(
    "last-take",
    "Last take",
    "The most pips by which you can trail in a race and still take, in real games.",
    _last_take,
    lambda study, score: last_take_working(
        _in_a_race(study, score), study.grid.pips, study.decimals
    ),
    percent=False,
)

"""The chapter on races."""

from dataclasses import replace

from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, figure
from bgstudy.cube.double import Double
from bgstudy.cube.race_rule import LONG_RACE, money_last_take, money_rule, race_rule
from bgstudy.figures import count, percent, signed
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.position.board import Board, checkers_on
from bgstudy.position.position import Position
from bgstudy.study.entry import with_position
from bgstudy.study.state import Study
from bgstudy.views.table.grids.races import LAST_TAKE

_RACE = Board(
    checkers_on(10, 9, 8, 6, 6, 6, 5, 5, 5, 4, 3, 1, 1, 1, 1),
    checkers_on(12, 9, 8, 6, 6, 6, 6, 5, 5, 5, 4, 4, 3, 3, 2),
)


def _lessons(start: Study, _: Tables) -> list[Lesson]:
    race = with_position(start, Position(_RACE, Scoreboard(money=True)))
    window = -(money_rule().leads.double_from or 0)
    leading = Double(Score(2, 3), start.table)
    rule = race_rule(leading)
    assert rule is not None  # anybody may double at that score
    shift, for_money = rule.from_money.last_take, money_last_take(130)
    grid = start.with_grid(LAST_TAKE.key).at(Score(2, 3))
    return [
        Lesson(
            "Counting a race",
            "With no contact left, count the pips, and add for what will be wasted. Axel Reichert's "
            "count adds 2 for each checker beyond two on the ace point, and 1 for each beyond two on "
            "the 2-point. Gaps and extra crossovers add a little more.",
            race,
            Spot.DETAILS,
            "You have 48 pips, five checkers on the ace point, and no other waste. Your count?",
            figure(48 + 2 * 3),
            "Three checkers are beyond two, and each adds 2.",
        ),
        Lesson(
            "The last take",
            f"This is Walter Trice's rule. From a count of {LONG_RACE}, divide the doubler's count by "
            "10, round up, and add 1. That lead is the last take for money. In a shorter race, take "
            f"off 5, divide by 7, and round down. Double from {count(window, 'pip')} before the last take.",
            race,
            Spot.VERDICT,
            "For money the doubler counts 153. What lead is the last take?",
            figure(money_last_take(153)),
            "15.3 rounds up to 16, and you add 1.",
        ),
        Lesson(
            "A race at a score",
            "A pip is worth about 2% of wins, so the score moves the last take by a pip for every 2 "
            "points of take point. A higher take point means an earlier pass. This grid has the last "
            f"take at each score. At 2a3a you need {percent(leading.real_take_point, 0)}, and that is "
            f"{signed(shift)} pips against money.",
            replace(grid, grid=replace(grid.grid, pips=70)),
            Spot.GRID,
            "You are doubled at 2a3a, and the doubler counts 130. What lead is your last take?",
            figure(for_money + shift),
            f"For money it is {for_money}, and the score makes that {signed(shift)}.",
        ),
    ]


RACES = Chapter("races", "Races", _lessons, "counting races and their cube actions", ("races",))

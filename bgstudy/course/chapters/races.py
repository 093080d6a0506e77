"""The chapter on races."""

from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, figure, percentage
from bgstudy.cube.double import Double
from bgstudy.cube.race_rule import USUAL_RACE, money_last_take, money_rule, race_rule, race_wins
from bgstudy.cube.race_working import LADDER
from bgstudy.drill.keys import take_or_pass
from bgstudy.figures import count, percent
from bgstudy.game.board import Board, checkers_on
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.study.entry import with_position
from bgstudy.study.state import Study
from bgstudy.views.table.grids.races import LAST_TAKE

_RACE = Board(
    checkers_on(10, 9, 8, 6, 6, 6, 5, 5, 5, 4, 3, 1, 1, 1, 1),
    checkers_on(12, 9, 8, 6, 6, 6, 6, 5, 5, 5, 4, 4, 3, 3, 2),
)


def _lessons(start: Study, _: Tables) -> list[Lesson]:
    race = with_position(start, Position(_RACE, Scoreboard(money=True)))
    double_from, for_money = money_rule().at(USUAL_RACE)
    window = for_money - (double_from or 0)
    leading = Double(Score(2, 3), start.table)
    rule = race_rule(leading)
    assert rule is not None  # anybody may double at that score
    sooner = -rule.from_money.last_take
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
            "Take 5 from the doubler's count, divide by 7, and round down. That lead is the last take "
            "for money. It is Walter Trice's formula for short races. His other one, a tenth of the "
            "race plus 1, passes long races too soon on this count. The lead for a double is from "
            f"bgstudy's own doubling point: {count(window, 'pip')} less in a race of {USUAL_RACE}.",
            race,
            Spot.VERDICT,
            "For money the doubler counts 112. What lead is the last take?",
            figure(money_last_take(112)),
            "112 − 5 is 107, and a seventh of that rounds down to 15.",
        ),
        Lesson(
            "The ladder",
            "A pip is worth less as the lead grows, so count in steps. A step is 6 pips in a race of "
            f"40, 8 in a race of 80, and 10 in a race of 120. {LADDER}",
            race,
            Spot.DETAILS,
            "You count 120, so the first pass is at a lead of 17. What do you win with a lead of 22?",
            percentage(100 * race_wins(120, 22), within=1.5),
            "In a race of 120, those 5 pips more are half a step up the ladder.",
        ),
        Lesson(
            "A race at a score",
            "The score moves the cash point along the ladder, and the last take with it. At 2a3a you "
            f"need {percent(leading.real_take_point, 0)} to take, so in a race of {USUAL_RACE} you pass "
            f"{count(sooner, 'pip')} sooner than for money. This grid has the last take at each score, "
            "and the briefing has the pips to remember.",
            grid,
            Spot.GRID,
            "You are doubled at 2a3a. The doubler counts 68, and leads by 9. Take or pass?",
            take_or_pass(rule.at(68).last_take >= 9),
            f"For money the last take is {money_last_take(68)}, and the score takes off {sooner}.",
        ),
    ]


RACES = Chapter("races", "Races", _lessons, "counting races and their cube actions", ("races",))

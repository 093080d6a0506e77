"""The tour's last steps: Adams's bear-offs, with their efficiency measured."""

from dataclasses import replace
from fractions import Fraction

from bgstudy.course.lesson import Lesson
from bgstudy.figures import brief, number, percent, points
from bgstudy.match.table import Table
from bgstudy.position.analysis import Analysis
from bgstudy.position.choices import CubeChoice, costs
from bgstudy.position.evaluate import SOLVER
from bgstudy.study.entry import with_position
from bgstudy.study.setting import TableChoice
from bgstudy.study.state import Study
from bgstudy.views.position.examples import ADAMS
from bgstudy.views.position.rolls import GAMES

ADAMS_GUESS = Fraction(5, 9)


def _fraction(value: float | None) -> Fraction:
    return Fraction(value or 0).limit_denominator(1000)


def _taking(analysis: Analysis) -> tuple[float, float]:
    assert analysis.taking is not None  # each of the five is a cube decision
    return analysis.taking


def _wins(analysis: Analysis) -> str:
    wins = _taking(analysis)[0]
    return f"{brief(GAMES * wins)} games in {GAMES}, or {percent(wins)}"


def bearoff_lessons(start: Study, snowie: Table) -> list[Lesson]:
    tables = (*[start.table] * 4, snowie)
    one, two, three, four, five = solved = [
        SOLVER.evaluate(example.position, table)
        for example, table in zip(ADAMS, tables, strict=True)
    ]
    taking_today = costs(SOLVER.evaluate(five.position, start.table).values)[CubeChoice.TAKE]

    def shown(step: int, detail: str) -> Study:
        analysis = solved[step]
        study = with_position(start.with_table(TableChoice.of(analysis.table)), analysis.position)
        study = replace(study, view=study.view._replace(detail=detail))
        return study.with_evaluated(analysis)

    return [
        Lesson(
            "A recube with no value",
            "A bear-off can be solved, so its efficiency can be measured. You redouble with two "
            f"checkers each on the 3-point. The taker wins {_wins(one)}, and even if you miss is "
            "never the favourite, so never recubes. Efficiency is "
            f"{_fraction(one.efficiency)}, the take point "
            f"{percent(one.double.take_point(0), 0)}, and it is a pass.",
            shown(0, "rolls"),
        ),
        Lesson(
            "Fewer wins, yet a take",
            f"Here the taker wins only {_wins(two)}, but when you miss can recube as the favourite. "
            f"Taking loses {brief(-GAMES * _taking(two)[1])} points in those games, and passing "
            f"{brief(-GAMES * two.double.passing)}. Adams guessed an efficiency of {ADAMS_GUESS}; "
            f"the true one is {_fraction(two.efficiency)}.",
            shown(1, "rolls"),
            "What take point does each give?",
            f"His guess gives {_fraction(two.double.take_point(float(ADAMS_GUESS)))}, and the truth "
            f"{_fraction(two.double.take_point(two.efficiency or 0))}.",
        ),
        Lesson(
            "A perfect recube",
            f"With one checker each on the 6-point the taker wins {_wins(three)}. Whenever you miss, "
            "the recube lands exactly on your take point, so none of its value is wasted. "
            f"Efficiency is {_fraction(three.efficiency)}, and taking and passing are worth the same.",
            shown(2, "plot"),
            "Can a take with no gammons need less than this, for money?",
            f"No: {percent(three.double.take_point(1), 2)} is the floor.",
        ),
        Lesson(
            "The last roll in a match",
            f"You lead 1–0 to 5, which is 4a5a, and double on the last roll. "
            f"The taker wins {_wins(four)}, which is a "
            "take for money. But the game ends before a recube can matter, so the efficiency is "
            f"{_fraction(four.efficiency)}. The take point is {percent(four.double.take_point(0))}: a pass.",
            shown(3, "why"),
        ),
        Lesson(
            "When the table decides",
            f"At the same score the taker now wins only {_wins(five)}, but has a recube of efficiency "
            f"{number(five.efficiency or 0, 3)}. On Snowie's table, which Adams used, the take point is "
            f"{percent(five.double.take_point(five.efficiency or 0))}, and it is a take.",
            shown(4, "why"),
            f"And on {start.table.name}?",
            f"A pass: taking costs {points(taking_today, 3)} points of match-winning chances.",
        ),
    ]

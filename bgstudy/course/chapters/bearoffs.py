"""The chapter on Adams's bear-offs, with their efficiency measured."""

from dataclasses import replace
from fractions import Fraction

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import costs
from bgstudy.analysis.evaluation import Action
from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, figure, percentage
from bgstudy.drill.decks.positions import ADAMS_CARDS
from bgstudy.drill.keys import take_or_pass
from bgstudy.engine.evaluate import SOLVER
from bgstudy.figures import brief, number, percent, points
from bgstudy.game.cube_choice import CubeChoice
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


def _lessons(start: Study, builtin: Tables) -> list[Lesson]:
    tables = (*[start.table] * 4, builtin("snowie"))
    one, two, three, four, five = solved = [
        SOLVER.evaluate(example.position, table)
        for example, table in zip(ADAMS, tables, strict=True)
    ]
    today = SOLVER.evaluate(five.position, start.table)
    needed_today = today.double.take_point(today.efficiency or 0) or 0
    floor, last_roll = three.double.take_point(1) or 0, four.double.take_point(0) or 0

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
            Spot.BOARD,
            f"How many games in {GAMES} would the taker have to win?",
            figure(round(GAMES * (one.double.take_point(0) or 0))),
            f"With a recube that is worth nothing, the taker needs a quarter of {GAMES}.",
        ),
        Lesson(
            "Fewer wins, yet a take",
            f"Here the taker wins only {_wins(two)}, but when you miss can recube as the favourite. "
            f"Taking loses {brief(-GAMES * _taking(two)[1])} points in those games, and passing "
            f"{brief(-GAMES * two.double.passing)}. Adams guessed an efficiency of {ADAMS_GUESS}; "
            f"the true one is {_fraction(two.efficiency)}.",
            shown(1, "rolls"),
            Spot.DETAILS,
            "Efficiency 1 takes 6.25 off the 25%. What does Adams's guess leave?",
            percentage(100 * (two.double.take_point(float(ADAMS_GUESS)) or 0), within=0.5),
            f"It is 25 − {ADAMS_GUESS} × 6.25. The true take point is "
            f"{percent(two.double.take_point(two.efficiency or 0))}.",
        ),
        Lesson(
            "A perfect recube",
            f"With one checker each on the 6-point the taker wins {_wins(three)}. Whenever you miss, "
            "the recube lands exactly on your take point, so none of its value is wasted. "
            f"Efficiency is {_fraction(three.efficiency)}, and taking and passing are worth the same.",
            shown(2, "plot"),
            Spot.DETAILS,
            "In some other money race you win 17% of games. Take or pass?",
            take_or_pass(floor <= 0.17),
            f"No recube is better than perfect, so with no gammons {percent(floor, 2)} is the floor.",
        ),
        Lesson(
            "The last roll in a match",
            f"You lead 1–0 to 5, which is 4a5a, and double on the last roll. "
            f"The taker wins {_wins(four)}, which is a "
            "take for money. But the game ends before a recube can matter, so the efficiency is "
            f"{_fraction(four.efficiency)}. The take point is {percent(four.double.take_point(0))}: a pass.",
            shown(3, "why"),
            Spot.VERDICT,
            "Suppose that 11 of the 36 rolls missed. Take or pass?",
            take_or_pass(last_roll <= 11 / 36),
            f"The taker would win {percent(11 / 36)}, which is just enough.",
        ),
        Lesson(
            "When the table decides",
            f"At the same score the taker now wins only {_wins(five)}, but has a recube of efficiency "
            f"{number(five.efficiency or 0, 3)}. On Snowie's table, which Adams used, the take point is "
            f"{percent(five.double.take_point(five.efficiency or 0))}, and it is a take.",
            shown(4, "why"),
            Spot.VERDICT,
            f"On {start.table.name} the taker needs {percent(needed_today)}. Take or pass?",
            take_or_pass(today.action is Action.TAKE),
            f"Taking costs {points(costs(today.values)[CubeChoice.TAKE], 3)} points of match-winning "
            "chances. Only a decision as close as this turns on the table.",
        ),
    ]


BEAROFFS = Chapter(
    "adams",
    "Adams's five bear-offs",
    _lessons,
    "these five positions",
    cards=ADAMS_CARDS,
    optional=True,
)

"""The chapter on reviewing your own matches."""

from dataclasses import replace

from bgstudy.course.glossary import Term
from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, figure
from bgstudy.drill.keys import Pick, yes_or_no
from bgstudy.engine.evaluate import SOLVER
from bgstudy.figures import number
from bgstudy.review.decision import BLUNDER, ERROR, Tally
from bgstudy.study.entry import with_position
from bgstudy.study.on_view import MATCHES_TAB
from bgstudy.study.state import Study
from bgstudy.views.position.examples import ADAMS


def _lessons(start: Study, _: Tables) -> list[Lesson]:
    matches, example = start.on_tab(MATCHES_TAB), ADAMS[3].position
    doubled = with_position(start, replace(example, doubled=True))
    why = doubled.with_evaluated(SOLVER.evaluate(example, doubled.movers_table))
    return [
        Lesson(
            "Errors and blunders",
            "Download a match from the site where you played it, and drop its file on this window. "
            "Every decision in it is judged. Losses are in equity, where a pass is worth 1. A "
            f"loss of {number(ERROR, 2)} is an error, and one of {number(BLUNDER, 2)} is a blunder.",
            matches,
            Spot.MATCHES,
            "You take a double that is worth 1.05 to the doubler. Error or blunder?",
            Pick({"E": "Error", "B": "Blunder"}, "B" if BLUNDER <= 0.05 else "E"),
            "A pass would have cost you 1, so the take lost 0.05.",
        ),
        Lesson(
            "Your cube PR",
            f"{Term.CUBE_PR.meaning} One match says little, so open a whole folder.",
            matches,
            Spot.MATCHES,
            "You lose 0.56 over 40 decisions. What is your cube PR?",
            figure(Tally(40, loss=0.56).pr or 0, within=0.1),
            "It is 500 × 0.56 ÷ 40.",
        ),
        Lesson(
            "Was it the score?",
            "Each error comes with a Why, like this one, and with the action for money. If your choice "
            "is clearly right for money, learn that score's figures. If it is wrong there too, look "
            "again at the wins and the gammons. Your worst errors become cards in the plan.",
            why,
            Spot.DETAILS,
            "Would this double be a take for money? Yes or no?",
            yes_or_no(yes=True),
            "For money the last roll needs 25%, so it is the score that makes this a pass.",
        ),
    ]


OWN_MATCHES = Chapter(
    "review",
    "Reviewing your own match",
    _lessons,
    "your own errors if you have opened matches, and cube actions from real games",
    ("my-errors", "cube-action"),
)

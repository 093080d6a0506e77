"""The chapter on reviewing your own matches."""

from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, figure
from bgstudy.drill.keys import Pick
from bgstudy.figures import number
from bgstudy.match.scoreboard import Side
from bgstudy.position.evaluate import SOLVER
from bgstudy.record.decision import BLUNDER, ERROR, Tally
from bgstudy.study.entry import with_position
from bgstudy.study.on_view import MATCHES_TAB
from bgstudy.study.state import Study
from bgstudy.views.position.examples import ADAMS


def _lessons(start: Study, _: Tables) -> list[Lesson]:
    matches, example = start.on_tab(MATCHES_TAB), ADAMS[3].position
    doubled = with_position(start, example, on_roll=Side.OPPONENT)
    why = doubled.with_evaluated(SOLVER.evaluate(example, doubled.movers_table))
    return [
        Lesson(
            "Errors and blunders",
            "Download a match from the site where you played it, and drop its file on this window. "
            "Every cube decision in it is judged. Losses are in equity, where a pass is worth 1. A "
            f"loss of {number(ERROR, 2)} is an error, and one of {number(BLUNDER, 2)} is a blunder.",
            matches,
            Spot.MATCHES,
            "You take a double that is worth 1.05 to the doubler. Error or blunder?",
            Pick({"E": "Error", "B": "Blunder"}, "B" if BLUNDER <= 0.05 else "E"),
            "A pass would have cost you 1, so the take lost 0.05.",
        ),
        Lesson(
            "Your cube PR",
            "Your cube performance rating, or PR, is 500 times what you lose on an average decision. "
            "Lower is better. One match says little, so open a whole folder. This tab then adds up "
            "your losses by kind of error, by kind of position, and by score.",
            matches,
            Spot.MATCHES,
            "You lose 0.56 over 40 decisions. What is your cube PR?",
            figure(Tally(40, loss=0.56).cube_pr or 0, within=0.1),
            "It is 500 × 0.56 ÷ 40.",
        ),
        Lesson(
            "Was it the score?",
            "Each error comes with a Why, like this one. Ask first whether your choice would have "
            "been right for money. If so, you need that score's figures. If not, you misjudged the "
            "wins or the gammons. Your worst errors become cards, which the plan puts first.",
            why,
            Spot.DETAILS,
            "Suppose you took this double. Did you misjudge the score or the position?",
            Pick({"S": "The score", "P": "The position"}, "S"),
            "For money this is a take, so it was the score that made it wrong.",
        ),
    ]


OWN_MATCHES = Chapter(
    "review",
    "Reviewing your own match",
    _lessons,
    "your own errors if you have opened matches, and cube actions from real games",
    ("my-errors", "cube-action"),
)

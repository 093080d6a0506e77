"""The chapter on reading the board, and the boards that the course shows for it."""

from dataclasses import replace

from bgstudy.analysis.evaluation import Chances, Values
from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, percentage
from bgstudy.drill.decks.chances import TARGET
from bgstudy.drill.keys import Pick, yes_or_no
from bgstudy.engine import sage
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.study.entry import with_position
from bgstudy.study.on_view import GAMMONS_DETAIL, WHY_DETAIL
from bgstudy.study.state import Study

# With the engine's figures for money, so that the lessons work where there is no engine.
_Judged = tuple[str, Chances, Values]
_PRIME = (
    "---bBBBBBB--a---ab-dc-bBA-",
    Chances(0.668, 0.158, 0.005, 0.089, 0.005),
    Values(0.587, 0.586, 1),
)
_BLITZ = (
    "aaBABBBA-C--b----c-cbcB---",
    Chances(0.719, 0.452, 0.009, 0.068, 0.003),
    Values(0.96, 1.464, 1),
)
ONE_BACK = (
    "--a-BBCABa--bB---cccBA--b-",
    Chances(0.668, 0.249, 0.007, 0.074, 0.002),
    Values(0.689, 0.806, 1),
)


def showing(start: Study, judged: _Judged, detail: str = WHY_DETAIL) -> Study:
    letters, chances, values = judged
    position = parse_xgid(f"{letters}:0:0:1:00:0:0:0:0:10")
    study = with_position(start, position, sage.evaluation(position, sage.PLIES, chances, values))
    return replace(study, view=study.view._replace(detail=detail))


def _lessons(start: Study, _: Tables) -> list[Lesson]:
    return [
        Lesson(
            "Race, position and threats",
            "Every rule so far began from the wins and the gammons, and at the board nobody tells you "
            "those. Look at three things: the race, what each side has built, and what is threatened. "
            "Each Why opens with them, and the board marks a sentence when you point at it. Here a "
            "full prime wins only two games in three, since your own three checkers are still back.",
            showing(start, _PRIME),
            Spot.DETAILS,
            "Your opponent loses the anchor on your 3-point. Do your wins go up or down?",
            Pick({"U": "Up", "D": "Down"}, "U"),
            "You can then attack those checkers, and close them out.",
        ),
        Lesson(
            "The gammon card",
            "The gammons can be counted, in a middle game or with one checker back. Take 5 for each of "
            "your home points, each of your opponent's blots, and each of their checkers on the bar or "
            "your three lowest points. Add 14 more for each on the bar, and 3 for each that is not yet "
            "home. Take off 23, and that is the percentage of your wins that are gammons.",
            showing(start, ONE_BACK, GAMMONS_DETAIL),
            Spot.DETAILS,
            "You have 4 home points. Your opponent has 2 blots, both on your low points, none on the "
            "bar, and 8 checkers not yet home. What percentage of your wins are gammons?",
            percentage(5 * (4 + 2 + 2) + 3 * 8 - 23),
            "It is 5 × (4 + 2 + 2), plus 3 × 8, less 23.",
        ),
        Lesson(
            "Training the eye",
            "No count gives the wins. Scorecards and lists of positions do as badly as "
            "players, who are typically 7 points out. So estimate many boards, and read the reasons "
            f"each time. Getting within {TARGET} points halves what you lose on the cube. Reference "
            "positions help you to see what is usual, but are no way to work out a figure.",
            showing(start, _BLITZ),
            Spot.BOARD,
            "A board looks like a reference position that is a take. Is that enough to take? Yes or no?",
            yes_or_no(yes=False),
            "One blot or one point more can be worth ten points of wins. Ask what differs.",
        ),
    ]


READING = Chapter(
    "reading",
    "Reading the board",
    _lessons,
    "estimating boards, and pairs that differ in one thing",
    ("chances", "pairs"),
)

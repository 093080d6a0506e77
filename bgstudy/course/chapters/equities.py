"""The chapters on the match equity table, and on remembering it."""

from dataclasses import replace

from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, percentage
from bgstudy.drill.keys import Away, yes_or_no
from bgstudy.figures import brief, mixed, percent, signed
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.recall.estimate import correction, leaders_estimate, leading_scores
from bgstudy.recall.formulas import NEIL, neils_number
from bgstudy.recall.ladder import rung
from bgstudy.study.state import Study
from bgstudy.views.table.overlays.equities import NONE


def _plain(study: Study) -> Study:
    return replace(study, grid=replace(study.grid, overlay=NONE.key))


def _equity(study: Study, me: int, opponent: int, post_crawford: bool = False) -> str:
    return percent(study.table.equity(Score(me, opponent, post_crawford)))


def _by_neil(score: Score) -> str:
    return f"{NEIL.written(score.lead, score.opponent)} = {mixed(leaders_estimate(score, NEIL))}"


def _the_table(start: Study, _: Tables) -> list[Lesson]:
    plain = _plain(start)
    return [
        Lesson(
            "Points away",
            "You lead 3–1 in a match to 5. The points already won no longer matter: what counts is "
            "that you need 2 more and your opponent 4. Players call this 2-away 4-away, or 2a4a.",
            plain.showing(Scoreboard(5, 3, 1)),
            Spot.SCOREBOARD,
            "You trail 2–8 in a match to 11. What is the score in points away?",
            Away(Score(9, 3), (2, 8)),
            "You need 11 − 2 points, and your opponent 11 − 8.",
        ),
        Lesson(
            "Reading the table",
            "The table gives your chances of winning the match. Find your points away down the side, "
            f"and your opponent's along the top. At 3a5a you win {_equity(start, 3, 5)} of matches, "
            "and at 5a3a you win the rest. So only the leader's half needs learning.",
            plain.at(Score(3, 5)),
            Spot.GRID,
            f"At 4a9a you win {_equity(start, 4, 9)}. What do you win at 9a4a?",
            percentage(100 * start.table.equity(Score(9, 4))),
            "It is 100 less the mirror score's figure.",
        ),
        Lesson(
            "Where a game leads",
            "Every game moves you to another cell: up when you win, and left when you lose. A game "
            "is worth the cube, or twice that for a gammon. The dots mark where this game can lead. "
            "A cube decision compares those cells. Click any cell to see its dots.",
            plain.at(Score(5, 6)),
            Spot.GRID,
            "At 9a8a you lose a gammon with the cube on 2. What is the score then?",
            Away(Score(9, 4), (0, 0)),
            "Your opponent wins 4 points, and you still need 9.",
        ),
    ]


def _neils_numbers(start: Study, _: Tables) -> list[Lesson]:
    table, shown, beyond = start.table, Score(2, 6), Score(2, 8)
    fix, other_fix = (correction(score, table) or 0 for score in (shown, beyond))
    corrected = sum(bool(correction(score, table)) for score in leading_scores(start.size))
    return [
        Lesson(
            "Neil's numbers",
            "Nobody memorises every cell. Start from 50, and add your lead times the number under "
            "the table for the trailer's points away. At 3a6a you lead by 3, and the number for "
            f"6-away is {mixed(neils_number(6))}: {_by_neil(Score(3, 6))}. The table has "
            f"{_equity(start, 3, 6)}.",
            _plain(start).at(Score(3, 6)),
            Spot.NEILS_NUMBERS,
            f"The number for 8-away is {mixed(neils_number(8))}. Estimate 6a8a.",
            percentage(leaders_estimate(Score(6, 8), NEIL)),
            f"{_by_neil(Score(6, 8))}. The table has {_equity(start, 6, 8)}.",
        ),
        Lesson(
            "Remembering the numbers",
            "Up to 6-away the number is 13 less the trailer's points away. After that, remember "
            "three: it is 6 at 8-away, 5 at 11-away, and 4 at 15-away. In between it falls evenly, "
            "so at 7-away it is 6½.",
            _plain(start).at(Score(5, 7)),
            Spot.NEILS_NUMBERS,
            "Estimate 4a11a.",
            percentage(leaders_estimate(Score(4, 11), NEIL)),
            f"{_by_neil(Score(4, 11))}. The table has {_equity(start, 4, 11)}.",
        ),
        Lesson(
            "The colours",
            "Where Neil's numbers miss by more than half a point, the cell is coloured and says what "
            f"to add. At 2a6a, {_by_neil(shown)}, and {signed(fix)} brings you close to the table's "
            f"{_equity(start, 2, 6)}. Up to {start.size}-away only {corrected} such cells need learning.",
            start.at(shown),
            Spot.GRID,
            f"The correction at 2a8a is {signed(other_fix)}. What are your chances there?",
            percentage(leaders_estimate(beyond, NEIL) + other_fix),
            f"{_by_neil(beyond)}, and then {signed(other_fix)}. The table has {_equity(start, 2, 8)}.",
        ),
    ]


def _crawford(start: Study, _: Tables) -> list[Lesson]:
    free = start.showing(Scoreboard(5, 4, 3, post_crawford=True)).with_wins(0.48)
    return [
        Lesson(
            "The Crawford ladder",
            "When a player reaches 1-away, nobody may double for one game, and Neil's numbers no "
            f"longer fit. Learn the trailer's {rung(2)}, {rung(3)} and {rung(4)} for 2-, 3- and "
            "4-away. Then an even number is 60% of the figure two below it, and an odd number half "
            "the figure three below it.",
            start.at(Score(6, 1)),
            Spot.SCORES_WORKING,
            "You lead 1a9a in the Crawford game. By the ladder, what are your chances?",
            percentage(100 - rung(9)),
            f"The trailer has half of 6-away's {brief(rung(6))}. The table gives you {_equity(start, 1, 9)}.",
        ),
        Lesson(
            "After Crawford",
            "After the Crawford game the trailer has nothing to lose, and doubles at once. At an odd "
            "number away the trailer then has about the Crawford figure for one point fewer, so "
            f"{rung(4)} at 5-away. The next even number is a little less.",
            start.at(Score(5, 1, post_crawford=True)),
            Spot.SCORES_WORKING,
            "After Crawford you lead 1a9a. About what are your chances?",
            percentage(100 - rung(8)),
            f"The trailer has 8-away's {brief(rung(8))}. The table gives you {_equity(start, 1, 9, True)}.",
        ),
        Lesson(
            "The free drop",
            "With the cube on 2 in every game, one point hardly helps a trailer who needs an even "
            "number. So the leader may pass once for free, and should as soon as the start of a game "
            f"goes badly. At 1a2a you need {percent(free.double.real_take_point)} to take.",
            free,
            Spot.CUBE_PANEL,
            "Do you have a free drop when the trailer needs 5? Yes or no?",
            yes_or_no(yes=False),
            "A pass would leave the trailer two wins from the match, in place of three.",
        ),
    ]


THE_TABLE = Chapter(
    "table", "Points away and the table", _the_table, "reading a scoreboard", ("away",)
)
NEILS_NUMBERS = Chapter(
    "neil",
    "Neil's numbers and the colours",
    _neils_numbers,
    "the numbers, the colours and the equities",
    ("neil", "colours", "equities"),
)
CRAWFORD = Chapter(
    "crawford", "Crawford and after", _crawford, "the figures at 1-away", ("crawford",)
)

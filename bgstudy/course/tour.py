"""Start here: a guided tour. Each step is a state of the window, and figures from that state."""

from collections.abc import Callable
from dataclasses import replace

from bgstudy.course.bearoffs import bearoff_lessons
from bgstudy.course.lesson import Lesson
from bgstudy.cube.double import Double
from bgstudy.cube.gammons import gammon_value
from bgstudy.cube.kinds import MIDDLE_GAME
from bgstudy.cube.recube import ADAMS_HALF
from bgstudy.figures import brief, mixed, number, percent, points, signed
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.table import Table
from bgstudy.recall.estimate import correction, leaders_estimate, leading_scores
from bgstudy.recall.formulas import NEIL, neils_number
from bgstudy.recall.ladder import rung
from bgstudy.study.cube_options import PlotOptions
from bgstudy.study.setting import TableChoice
from bgstudy.study.state import Study
from bgstudy.views.cube.plots.doubler import DOUBLER
from bgstudy.views.cube.plots.efficiency import EFFICIENCY
from bgstudy.views.table.grids.cube import GAMMON_VALUE, LAST_ROLL, TAKE_POINT
from bgstudy.views.table.overlay import Overlay
from bgstudy.views.table.overlays.equities import NONE
from bgstudy.views.table.overlays.estimates import LEARN


def lessons(builtin: Callable[[str], Table]) -> list[Lesson]:
    start = Study.of(builtin("rockwell-kazaross")).with_size(9)
    return [
        *_table_lessons(start),
        *_score_lessons(start),
        *_cube_lessons(start, builtin("snowie")),
        *bearoff_lessons(start, builtin("snowie")),
    ]


def _coloured(study: Study, overlay: Overlay) -> Study:
    return replace(study, grid=replace(study.grid, overlay=overlay.key))


def _table_lessons(start: Study) -> list[Lesson]:
    table = start.table

    def equity(me: int, opponent: int) -> str:
        return percent(table.equity(Score(me, opponent)))

    def neil(me: int, opponent: int) -> str:
        score = Score(me, opponent)
        return f"{NEIL.written(score.lead, opponent)} = {mixed(leaders_estimate(score, NEIL))}"

    def fix(me: int, opponent: int) -> str:
        return signed(correction(Score(me, opponent), table) or 0)

    plain = _coloured(start, NONE)
    corrected = sum(bool(correction(score, table)) for score in leading_scores(start.size))
    return [
        Lesson(
            "Points away",
            "You lead 3–1 in a match to 5. The points already won no longer matter: what counts is "
            "that you need 2 more and your opponent 4. Players call this 2-away 4-away, or 2a4a.",
            plain.showing(Scoreboard(5, 3, 1)),
            "What is 9–7 in a match to 11?",
            f"{Scoreboard(11, 9, 7).score} again, so it plays exactly like 3–1 to 5.",
        ),
        Lesson(
            "Reading the table",
            f"Find your points away down the side, and your opponent's along the top. At 3a5a you "
            f"win the match {equity(3, 5)} of the time. Level scores are 50, and the two halves "
            "mirror each other, so only the leader's half needs learning.",
            _coloured(start, LEARN).at(Score(3, 5)),
            "What are your chances at 5a3a?",
            f"100 minus the mirror cell: {equity(5, 3)}.",
        ),
        Lesson(
            "Neil's numbers",
            f"Nobody memorises every cell. Start from 50, and add your lead times the number under "
            f"the table for the trailer's points away. At 3a6a you lead by 3, and the number for "
            f"6-away is {mixed(neils_number(6))}: {neil(3, 6)}. The table has {equity(3, 6)}.",
            plain.at(Score(3, 6)),
            "Estimate 5a8a.",
            f"{neil(5, 8)}. The table has {equity(5, 8)}.",
        ),
        Lesson(
            "The colours",
            f"Where Neil's numbers miss by more than half a point, the cell is coloured and says "
            f"what to add. At 2a6a, {neil(2, 6)}, and {fix(2, 6)} brings you close to the table's "
            f"{equity(2, 6)}. Up to {start.size}-away only {corrected} cells need this.",
            start.at(Score(2, 6)),
            "Recall 3a4a, with its correction.",
            f"{neil(3, 4)}, then {fix(3, 4)}. The table has {equity(3, 4)}.",
        ),
        Lesson(
            "The Crawford ladder",
            f"When a player reaches 1-away, nobody may double for one game, and Neil's numbers no "
            f"longer fit. Learn the trailer's {rung(2)}, {rung(3)} and {rung(4)} for 2-, 3- and "
            "4-away. Then an even number is 60% of the figure two below it, and an odd number half "
            "the figure three below it.",
            start.at(Score(6, 1)),
            "What does the trailer have at 7-away?",
            f"Half of 4-away's {rung(4)}: {brief(rung(7))}. The table has {equity(7, 1)}.",
        ),
    ]


def _score_lessons(start: Study) -> list[Lesson]:
    dead = start.showing(Scoreboard(5, 3, 1, cube=2, owner=Side.ME))
    free = start.showing(Scoreboard(5, 4, 3, post_crawford=True))
    odd = Double(Score(1, 3, post_crawford=True), start.table)
    theirs = gammon_value(dead.stakes(Side.OPPONENT), 2) or 0
    return [
        Lesson(
            "Dead cubes, and gammons that do not count",
            "Points beyond the match are worth nothing. Here you need 2 and own a 2-cube, so any "
            "win takes the match: you will never redouble, and a gammon gains you nothing. Your "
            f"opponent's gammon wins the match, and is worth {number(theirs, 2)} against 0.50 for "
            "money.",
            dead.with_grid(GAMMON_VALUE.key),
            "At 3–3 to 5 on a 2-cube, whose gammons count?",
            "Nobody's. Either player wins the match with any win.",
        ),
        Lesson(
            "Post-Crawford and the free drop",
            "After the Crawford game the trailer has nothing to lose, and doubles at once. If the "
            "trailer needs an even number, one point hardly helps them, so the leader may pass once "
            f"for free. At 1a2a you need {percent(free.double.real_take_point)} to take: pass if you "
            "are the underdog at all.",
            free.with_grid(TAKE_POINT.key).with_wins(0.48),
            "Is there a free drop when the trailer is 3-away?",
            f"No. With no gammons the take point is only {percent(odd.take_point())}.",
        ),
    ]


def _cube_lessons(start: Study, snowie: Table) -> list[Lesson]:
    risk = start.showing(Scoreboard(5, 3, 1)).with_grid(LAST_ROLL.key).with_wins(0.22)
    money = start.showing(Scoreboard(money=True)).with_efficiency(0).with_wins(0.23)
    match = (
        start.with_table(TableChoice.of(snowie))
        .with_efficiency(ADAMS_HALF)
        .with_grid(TAKE_POINT.key)
        .at(Score(5, 4))
    )
    short = start.at(Score(4, 3)).with_wins(0.27)
    trailing = start.at(Score(4, 2)).with_taker(Side.OPPONENT)
    last, cash, five_four = risk.double, money.double, match.double
    return [
        Lesson(
            "Risk and gain",
            f"You are doubled at 2a4a. Passing leaves you {percent(last.passing)}. Taking risks "
            f"{points(last.risk)} of that to gain {points(last.win - last.passing)}. You need to win "
            f"risk ÷ (risk + gain) of the games: {percent(last.naive_take_point)}, with no gammons. "
            "That is your take point.",
            risk,
            "For money you risk 1 point to gain 3. What is the take point?",
            f"1 ÷ (1 + 3) = {percent(cash.naive_take_point, 0)}, on the last roll.",
        ),
        Lesson(
            "Recube efficiency",
            "Whoever takes owns the cube, and can win some games by redoubling that would have been "
            "lost if played out. Efficiency says how much of that good you get. Drag the slider: for "
            f"money with no gammons the take point falls from {percent(cash.take_point(0), 0)} at 0 "
            f"to {percent(cash.take_point(1), 2)} at 1.",
            money,
            "Rob Adams guesses one half for a long race. What is the take point then?",
            f"Halfway: {percent(cash.take_point(0.5))}.",
        ),
        Lesson(
            "Efficiency at a score",
            f"At 5a4a on Snowie's table, with no gammons, risk and gain ask for "
            f"{percent(five_four.naive_take_point)}. But your recube to 4 is strong: your opponent "
            f"needs {percent(five_four.recube_take_point)} to take it. Adams takes off that share of "
            f"your take point, times the efficiency, which leaves {percent(five_four.take_point())} "
            "at one half.",
            replace(match, plot=PlotOptions(EFFICIENCY.key)),
            "How low can it go?",
            f"To {percent(five_four.take_point(1))}, if every recube is perfectly efficient.",
        ),
        Lesson(
            "Real games",
            "One half is about right for money, but at short scores it passes takes. So the slider "
            f"starts at Real games, which follows the score. At 4a3a one half asks for "
            f"{percent(short.double.take_point(ADAMS_HALF))}, and real games for only "
            f"{percent(short.double.real_take_point)}. Gammons matter more still: choose the kind of "
            "position under the plot.",
            short,
            "What does a middle game need here?",
            f"{percent(short.double_with(MIDDLE_GAME.gammons).real_take_point)}.",
        ),
        Lesson(
            "When to double",
            "Players lose more by doubling too late or too early than by taking and passing. Double "
            "an ordinary position from the doubling point, a little before the cash point. You "
            f"trail 4a2a, where you double a race from {percent(trailing.double.doubling_point, 0)}. "
            "The middle panel has these points for every score.",
            replace(trailing, plot=PlotOptions(DOUBLER.key)),
            "And a middle game, where your gammon wins the match?",
            f"From {percent(trailing.double_with(MIDDLE_GAME.gammons).doubling_point, 0)}.",
        ),
    ]

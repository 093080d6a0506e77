"""The chapters on taking and passing: risk and gain, then gammons, and then the recube."""

from dataclasses import replace

from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, figure, percentage
from bgstudy.cube.double import Double
from bgstudy.cube.gammons import gammon_value
from bgstudy.cube.head import Estimate, HeadSums, head_figures
from bgstudy.cube.kinds import KINDS, MIDDLE_GAME, USUAL_WINS
from bgstudy.cube.recube import ADAMS_HALF, REAL_SHARE
from bgstudy.drill.card import CardId
from bgstudy.drill.keys import take_or_pass
from bgstudy.figures import brief, number, percent, points
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.study.cube_options import PlotOptions
from bgstudy.study.state import Study
from bgstudy.views.cube.plots.efficiency import EFFICIENCY
from bgstudy.views.table.grids.cube import GAMMON_VALUE, LAST_ROLL, TAKE_POINT

_MONEY = Scoreboard(money=True)
_SCORES = (Score(5, 5), Score(5, 4), Score(4, 5), Score(4, 3), Score(3, 4), Score(2, 4))


def head_sums(double: Double, estimate: Estimate) -> HeadSums:
    figures = head_figures(double)
    assert figures is not None  # the course asks only about doubles that can happen
    return HeadSums(figures, estimate)


def _risk_and_gain(start: Study, _: Tables) -> list[Lesson]:
    last_roll = start.with_efficiency(0).with_grid(LAST_ROLL.key)
    money, leading = last_roll.showing(_MONEY), last_roll.showing(Scoreboard(5, 3, 1))
    double, level = leading.double, Double(Score(3, 3), start.table).naive_take_point or 0
    return [
        Lesson(
            "The take point",
            "You are doubled for money. A pass loses 1 point. A take risks 1 more, and gains 3 if "
            "you win 2 instead. So you need to win risk ÷ (risk + gain) of the games, which is "
            f"{percent(money.double.naive_take_point, 0)}. That is your take point on the last roll, "
            "where the two lines cross.",
            money.with_wins(0.28),
            Spot.CUBE_PANEL,
            "If a take risked 2 to gain 3, what would the take point be?",
            percentage(100 * 2 / (2 + 3)),
            "It is 2 ÷ (2 + 3).",
        ),
        Lesson(
            "Risk and gain at a score",
            f"In a match the stakes are your chances in the table. At 2a4a a pass leaves you "
            f"{percent(double.passing)}. A take leaves {percent(double.lose)} if you lose, and the "
            f"match if you win. It risks {points(double.risk)} to gain "
            f"{points(double.win - double.passing)}, so you need {percent(double.naive_take_point)}.",
            leading.with_wins(0.22),
            Spot.CUBE_PANEL,
            "A pass leaves you 40%, a loss 22% and a win 62%. What is the take point?",
            percentage(100 * (40 - 22) / (62 - 22)),
            "You risk 18 to gain 22, and that is 18 ÷ 40.",
        ),
        Lesson(
            "Every score has its own",
            "This grid has the last-roll take point at every score. The colours show how far each is "
            "from money's 25%. At short scores the difference is large, and that is why a match "
            "needs its own figures.",
            last_roll.at(Score(3, 3)),
            Spot.GRID,
            "At 3a3a you are doubled on the last roll, and 10 rolls of 36 win. Take or pass?",
            take_or_pass(level <= 10 / 36),
            f"You win {percent(10 / 36)}, which is a take for money. Here you need {percent(level)}.",
        ),
    ]


def _gammons(start: Study, _: Tables) -> list[Lesson]:
    owning = start.showing(Scoreboard(5, 0, 1, cube=2, owner=Side.ME)).with_grid(GAMMON_VALUE.key)
    value = number(GAMMON_VALUE.value(owning, owning.score) or 0, 2)
    centred = number(gammon_value(owning.stakes(), 1) or 0, 2)
    money = start.showing(_MONEY).with_efficiency(0).with_wins(1 - USUAL_WINS)
    middle, blitz = money.with_gammons(MIDDLE_GAME), KINDS["blitz"]
    sums = head_sums(money.double, Estimate(30, 32, 6))
    holding, usual, blitzing = (
        round(100 * kind.gammons_in_games()[0])
        for kind in (KINDS["holding-game"], MIDDLE_GAME, blitz)
    )
    return [
        Lesson(
            "What a gammon is worth",
            "For money a gammon gains 1 point more than a single win, and a loss is 2 points worse "
            "than that win. So a gammon's value is 0.5. In a match it depends on the score and on the "
            f"cube. At 5a4a yours is {centred} with the cube on 1, and {value} with it on 2, as in this "
            "grid.",
            owning,
            Spot.GRID,
            "A single win leaves you 60%, a gammon 73% and a loss 40%. What is the gammon's value?",
            figure(13 / 20, within=0.02)._replace(ratio=True),
            "The gammon adds 13 to a win, and a loss takes 20 from it, so it is 13 ÷ 20.",
        ),
        Lesson(
            "Gammons move the take point",
            "Count gammons in 100 games. Add the doubler's, times their value, to your take point, "
            "and take off your own, times theirs. Use the values for the cube after the double, since "
            "a take is played for that. In a usual middle game for money, this lifts the last-roll "
            f"take point from 25% to {percent(middle.double.naive_take_point, 0)}.",
            middle,
            Spot.CUBE_PANEL,
            "For money, in 100 games, the doubler wins 32 gammons and you 6. Your last-roll take point?",
            percentage(sums.with_gammons),
            "It is 25 + 0.5 × 32 − 0.5 × 6.",
        ),
        Lesson(
            "Kinds of position",
            "A misjudged gammon rate costs more than a misremembered take point. Start from the kind "
            f"of position. In 100 games, a doubler who wins {points(USUAL_WINS, 0)} has about {holding} "
            f"gammons in a holding game, {usual} in a middle game, and {blitzing} in a blitz. Try the "
            "other kinds in this list, and watch the take point.",
            start.showing(_MONEY).with_wins(1 - USUAL_WINS).with_gammons(blitz),
            Spot.KIND_OF_POSITION,
            "For money, how many points do the doubler's gammons add to your take point in a blitz?",
            figure(blitzing / 2, within=0.6),
            f"The doubler has {blitzing} gammons, and each adds 0.5 on the last roll.",
        ),
    ]


def _the_recube(start: Study, _: Tables) -> list[Lesson]:
    money = start.showing(_MONEY).with_efficiency(0).with_wins(0.23)
    short = start.with_grid(TAKE_POINT.key).at(Score(4, 3)).with_wins(0.27)
    middle = start.at(Score(5, 4)).with_gammons(MIDDLE_GAME)
    sums = head_sums(middle.double, Estimate(33, 35, 5))
    figures, (doublers, takers) = sums.figures, sums.figures.doubled
    return [
        Lesson(
            "Owning the cube",
            "Whoever takes owns the cube, and can win by redoubling some games that would have been "
            "lost if played out. Efficiency says how much of that good you get. Drag the slider: for "
            f"money with no gammons, the take point falls evenly from "
            f"{percent(money.double.take_point(0), 0)} at 0 to "
            f"{percent(money.double.take_point(1), 2)} at 1.",
            money,
            Spot.EFFICIENCY,
            "Rob Adams guesses an efficiency of one half. What is the take point then?",
            percentage(100 * (money.double.take_point(ADAMS_HALF) or 0), within=0.3),
            "It is halfway between the two.",
        ),
        Lesson(
            "The recube in real games",
            "The fully live take point is the one with a perfect cube for both players. In real games "
            "you get about seven tenths of the way to it from the last roll. At 4a3a that is from "
            f"{percent(short.double.naive_take_point)} toward {percent(short.double.live_take_point)}, "
            f"so you need only {percent(short.double.real_take_point)}.",
            replace(short, plot=PlotOptions(EFFICIENCY.key)),
            Spot.CUBE_PANEL,
            "Suppose the last roll is 44% and fully live is 24%. What is the real take point?",
            percentage(44 - REAL_SHARE * (44 - 24)),
            "Seven tenths of the 20 between them is 14.",
        ),
        Lesson(
            "The head method",
            "At the board, use three steps. Start from the last-roll take point with no gammons, add "
            "the gammons, and take off the recube's share, which is 15% of the result for money. At 5a4a "
            f"you start from {figures.start}, the gammon values on a 2-cube are {number(doublers, 1)} and "
            f"{number(takers, 1)}, and the share is {figures.share}%. Click Working, below, "
            "to see the steps at any score.",
            middle.with_wins(0.33),
            Spot.CUBE_PANEL,
            "At 5a4a the doubler has 35 gammons in 100 games, and you have 5. Your take point?",
            percentage(sums.take_point, within=1),
            f"{figures.start} + {number(doublers, 1)} × 35 − {number(takers, 1)} × 5 = "
            f"{brief(sums.with_gammons)}, less {figures.share}%.",
        ),
    ]


RISK_AND_GAIN = Chapter(
    "risk",
    "Risk and gain",
    _risk_and_gain,
    "the last-roll take point at six common scores",
    cards=tuple(CardId.at(LAST_ROLL.key, score) for score in _SCORES),
)
GAMMONS = Chapter(
    "gammons",
    "Gammons",
    _gammons,
    "gammon values, and judging wins and gammons from the board",
    ("chances",),
    tuple(CardId.at(GAMMON_VALUE.key, score, 2) for score in _SCORES[:-1]),
)
THE_RECUBE = Chapter(
    "recube", "The recube", _the_recube, "the head method and take points", ("head", "take-points")
)

"""The chapters on when to double, and on the scores where the cube is not like money's at all."""

from dataclasses import replace

from bgstudy.course.chapters.reading import ONE_BACK, showing
from bgstudy.course.chapters.taking import head_sums
from bgstudy.course.lesson import Chapter, Lesson, Spot, Tables, percentage
from bgstudy.cube.gammons import gammon_value
from bgstudy.cube.head import Estimate
from bgstudy.cube.kinds import KINDS, MIDDLE_GAME
from bgstudy.drill.card import CardId
from bgstudy.drill.decks.before_the_game import middle_game_card
from bgstudy.drill.decks.points_away import CUBE_CARDS
from bgstudy.drill.keys import Pick, take_or_pass, whose_gammons, yes_or_no
from bgstudy.figures import brief, number, percent
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.stakes import Stakes
from bgstudy.study.cube_options import PlotOptions
from bgstudy.study.on_view import ROLLS_DETAIL
from bgstudy.study.state import Study
from bgstudy.views.cube.plots.doubler import DOUBLER
from bgstudy.views.position.market import USUAL_LOSERS, moved_by_losers
from bgstudy.views.table.grids.cube import GAMMON_VALUE

_WORTH_PLAYING_FOR = 0.25  # a gammon value of half of money's


def _you_double(study: Study, wins: float) -> Study:
    doubling = study.with_taker(Side.OPPONENT).with_wins(1 - wins)
    return replace(doubling, plot=PlotOptions(DOUBLER.key))


def _when_to_double(start: Study, _: Tables) -> list[Lesson]:
    money = _you_double(start.showing(Scoreboard(money=True)), 0.74)
    race = head_sums(money.double, Estimate(26, 0, 0))
    gammonish = head_sums(money.double, Estimate(30, 32, 2))
    too_good = head_sums(money.double, Estimate(20, 44, 4))
    trailing = _you_double(start.at(Score(4, 2)), 0.6).with_gammons(MIDDLE_GAME)
    leading = _you_double(start.at(Score(3, 5)), 0.6).with_gammons(MIDDLE_GAME)
    point = leading.double.doubling_point or 0
    blitz = _you_double(money, 0.78).with_gammons(KINDS["blitz"])
    return [
        Lesson(
            "The doubling point",
            "Players lose more by doubling too late or too early than by taking and passing. Your "
            "cash point is 100 less your opponent's take point. Do not wait for it, or the next "
            "exchange may carry you past it, which is called losing your market. Double an ordinary "
            f"position a little before, which for money is {race.figures.gap} points. The more that a "
            "double gives away at a score, the smaller that gap is.",
            money,
            Spot.CUBE_PANEL,
            f"For money, gammons make the take point {brief(gammonish.take_point, 0)}%. From what "
            "do you double?",
            percentage(gammonish.doubling_point, within=0.6),
            f"You cash from {brief(gammonish.cash_point, 0)}, and double from "
            f"{race.figures.gap} before that.",
        ),
        Lesson(
            "Market losers",
            f"That gap allows for {USUAL_LOSERS} rolls of 36 that lose your market. With more you "
            "double earlier, and with fewer you wait: each 3 rolls change the gap by a tenth. This "
            "list has every roll with its best play. Select one to see it on the board.",
            showing(start, ONE_BACK, ROLLS_DETAIL),
            Spot.DETAILS,
            "You cash from 76 and usually double from 66. With 25 market losers, from what do you double?",
            percentage(moved_by_losers(66, 76, 25), within=0.4),
            "Those 15 rolls more widen the gap of 10 by five tenths.",
        ),
        Lesson(
            "Before the game",
            "The score moves these points a long way, so recall them before the first roll. Trailing "
            f"4a2a you double a middle game from {percent(trailing.double.doubling_point, 0)}, since "
            "your gammon wins the match. At some scores you wait longer than for money. This "
            "briefing has the figures for any score. In a holding game, use those for a race.",
            trailing,
            Spot.BRIEFING,
            "Click 3a5a. Do you double a middle game there with 62% wins? Yes or no?",
            yes_or_no(point <= 0.62),
            f"There you double a middle game from {percent(point, 0)}.",
        ),
        Lesson(
            "Too good",
            "When it is a pass, you may do better to play on for the gammon. You gain your gammons "
            "times their value. You risk your losses, with your opponent's gammons added at their "
            "value. Use the values with the cube where it stands, and count only ¾ of the "
            "risk, since you can often still cash later.",
            blitz,
            Spot.CUBE_PANEL,
            "In 100 money games you win 44 gammons, and lose 20 games, 4 by a gammon. Double, or too good?",
            Pick({"D": "Double", "G": "Too good"}, "D" if too_good.doubles else "G"),
            f"You gain 0.5 × 44 = {brief(too_good.gain_by_playing_on)}, and risk ¾ × (20 + 0.5 × 4) = "
            f"{brief(too_good.risk_of_playing_on)}.",
        ),
    ]


def _special_scores(start: Study, _: Tables) -> list[Lesson]:
    def in_the_crawford_game(away: int) -> float:
        return gammon_value(Stakes(Score(away, 1), start.table), 1) or 0

    dead = start.showing(Scoreboard(5, 3, 1, cube=2, owner=Side.ME))
    theirs = gammon_value(dead.stakes(Side.OPPONENT), 2) or 0
    level, trailing = start.at(Score(2, 2)), start.at(Score(4, 2))
    needed = level.double.real_take_point or 0
    return [
        Lesson(
            "Dead cubes",
            "Points beyond the match are worth nothing. Here you need 2 and own a 2-cube, so any "
            "win takes the match: you will never redouble, and a gammon gains you nothing. Your "
            f"opponent's gammon wins the match, and is worth {number(theirs, 2)} against 0.50 for "
            "money.",
            dead.with_grid(GAMMON_VALUE.key),
            Spot.SCOREBOARD,
            "At 7a4a the cube is on 4. Whose gammons count: mine, opponent's, both or neither?",
            whose_gammons(Score(7, 4), 4),
            "You need more than 4 points. Your opponent wins the match with any win.",
        ),
        Lesson(
            "2-away 2-away",
            "After a double at 2a2a the game is for the match, so the cube is no use to the taker. "
            "A double gives nothing away, and waiting may lose your market. So double at once. Once "
            "the cube is turned, gammons count for nobody.",
            level,
            Spot.BRIEFING,
            "You are doubled at 2a2a. You win 36%, but lose many gammons. Take or pass?",
            take_or_pass(needed <= 0.36),
            f"A pass leaves you {percent(needed)}. A take leaves you your 36%, whatever the gammons.",
        ),
        Lesson(
            "The automatic recube",
            "Your opponent needs 2, and doubles. If you take and lose, the match is lost anyway, so "
            "you redouble at your first turn and play for 4 points. At 4a2a that is for the match, "
            f"and you need only {percent(trailing.double.real_take_point)} to take. So a 2-away "
            "leader doubles late.",
            trailing.with_wins(0.2),
            Spot.CUBE_PANEL,
            "At 6a4a you take a redouble to 4, as the underdog. Do you redouble? Yes or no?",
            yes_or_no(yes=True),
            "A loss on a 4-cube ends the match already, so turning it to 8 risks nothing.",
        ),
        Lesson(
            "Gammon-go and gammon-save",
            "In the Crawford game, a gammon saves a whole game for a trailer who needs an even "
            f"number. At 2a1a it is worth {number(in_the_crawford_game(2), 2)}, so the trailer plays "
            "for it and the leader guards against it. At an odd number it saves no game, since the "
            "later ones are played for 2 points, but there a backgammon does save one.",
            start.at(Score(2, 1)),
            Spot.BRIEFING,
            "In the Crawford game you need 5. Is a gammon worth a risk? Yes or no?",
            yes_or_no(in_the_crawford_game(5) > _WORTH_PLAYING_FOR),
            f"It is worth only {number(in_the_crawford_game(5), 2)}: from 3-away or 4-away you need "
            "two wins.",
        ),
    ]


_SPECIAL: tuple[CardId, ...] = tuple(
    middle_game_card(Score(*aways)) for aways in ((2, 2), (4, 2), (2, 4), (3, 2), (2, 3))
)
WHEN_TO_DOUBLE = Chapter(
    "double",
    "When to double",
    _when_to_double,
    "the briefing's figures, and cube actions from real games",
    ("briefing", "cube-action"),
)
SPECIAL_SCORES = Chapter(
    "special",
    "The special scores",
    _special_scores,
    "dead cubes, and the scores at 2-away",
    cards=CUBE_CARDS + _SPECIAL,
)

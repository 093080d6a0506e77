"""Cards that give a real position's chances, and ask for the take point by the head method."""

from dataclasses import replace

from bgstudy.analysis.evaluation import Chances
from bgstudy.cube.double import Double
from bgstudy.cube.head import Estimate, GammonValues, HeadFigures, HeadSums, head_figures
from bgstudy.cube.head_working import head_working
from bgstudy.cube.recube import REAL
from bgstudy.cube.window import DoublingWindow
from bgstudy.drill.bank import Problem
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Group, Material, NoCard
from bgstudy.drill.costly import is_costliest
from bgstudy.drill.decks.cube_figures import on_the_cube_panel, when_doubled
from bgstudy.drill.keys import Figure, Steps
from bgstudy.figures import brief, number
from bgstudy.match.score import Score
from bgstudy.study.cube_options import CubeOptions
from bgstudy.views.table.grids.equity import EQUITY
from bgstudy.working import Working

_WITHIN = 1.5
_FEWEST_GAMMONS = 0.08
_MONEY_START, _MONEY_VALUES, _MONEY_SHARE = 25, GammonValues(0.5, 0.5), 15


def _slips(figures: HeadFigures) -> list[tuple[int, HeadFigures, str]]:
    """The figures that a slip would put in place of the right ones, with the step that it is in."""
    doublers, takers = figures.doubled

    def valued(values: GammonValues, slip: str) -> tuple[int, HeadFigures, str]:
        return 2, figures._replace(doubled=values), slip

    return [
        (3, figures._replace(share=0), "left out the recube's share"),
        valued(GammonValues(doublers, 0), "did not take off your own gammons"),
        valued(GammonValues(0, 0), "left out the gammons"),
        valued(_MONEY_VALUES, "valued the gammons at 0.5, as for money"),
        (1, figures._replace(start=_MONEY_START), "started from money's 25"),
        valued(GammonValues(doublers, -takers), "added your own gammons"),
        valued(figures.undoubled, "used the gammon values from before the double"),
        valued(GammonValues(takers, doublers), "swapped the two gammon values"),
        (3, figures._replace(share=_MONEY_SHARE), "took off money's 15% for the recube"),
    ]


def _results(sums: HeadSums) -> tuple[float, float, float]:
    return sums.figures.start, sums.with_gammons, sums.take_point


def _key(sums: HeadSums) -> Steps:
    slips = [
        (_results(sums._replace(figures=figures)), f"Perhaps in step {step} you {slip}.")
        for step, figures, slip in _slips(sums.figures)
    ]
    names = ("Step 1, the last roll", "Step 2, the gammons", "Step 3, the recube")
    return Steps(
        {
            name: Figure(
                result,
                f"{brief(result, 1)}%",
                _WITHIN,
                tuple((results[step], slip) for results, slip in slips),
            )
            for step, (name, result) in enumerate(zip(names, _results(sums), strict=True))
        }
    )


def _to_learn(score: Score, figures: HeadFigures) -> str:
    doublers, takers = (number(value, 1) for value in figures.doubled)
    share = f"The recube's share is {figures.share}%." if figures.share else "There is no step 3."
    return (
        f"At {score} start from {figures.start}. Your opponent's gammons are worth {doublers}, and "
        f"yours {takers}. {share}"
    )


def _with_real_chances(
    race: Double, figures: HeadFigures, material: Material
) -> tuple[Double, HeadSums]:
    """Round the chances of a board with gammons. The exact take point must be a right answer too."""

    def worked(problem: Problem) -> tuple[Double, HeadSums]:
        wins, gammons, _, lost, _ = (round(share, 2) for share in problem.chances.flipped())
        double = replace(race, gammons=Chances(wins, gammons, 0, lost).rates)
        return double, HeadSums(figures, Estimate.of(double, wins))

    problems = [each for each in material.bank.boards() if each.chances.gammons >= _FEWEST_GAMMONS]
    for double, sums in map(worked, material.random.sample(problems, len(problems))):
        exact = double.real_take_point
        if exact is not None and abs(100 * exact - sums.take_point) <= _WITHIN:
            return double, sums
    raise NoCard("The head method is too rough at this score.")


def _card(material: Material, score: Score, cube: int) -> Card:
    race, scoreboard = Double(score, material.table, cube), material.scoreboard(score, cube)
    if (figures := head_figures(race)) is None:
        raise NoCard("Nobody doubles at this score.")
    double, sums = _with_real_chances(race, figures, material)
    guess, wins = sums.estimate, sums.estimate.takers_wins / 100
    return Card(
        f"You are doubled to {2 * cube}. Of all games you win {guess.takers_wins}%, with "
        f"{guess.takers_gammons}% gammons, and your opponent has {guess.doublers_gammons}% gammons. "
        "What is your take point?",
        _key(sums),
        head_working(DoublingWindow(double, REAL), wins),
        on_the_cube_panel(scoreboard, EQUITY, CubeOptions(rates=double.gammons, wins=wins)),
        scoreboard,
        hints=(_to_learn(score, figures),),
        typing="Type it alone, or each step's result, such as 25 33 28.",
        reasons=(Working("To remember", note=_to_learn(score, figures)),),
        answer=f"Your take point is {brief(sums.take_point, 1)}%.",
    )


_HEAD = CardKind("head", "The head method", _card)


def _at_the_costliest(material: Material) -> list[CardId]:
    return [CardId.at(_HEAD.key, score) for score in material.scores() if is_costliest(score)]


HEAD_METHOD = Deck(
    "head",
    "The head method",
    "You are told the wins and gammons, and find your take point in three steps: start from the "
    "last roll, allow for the gammons, and take off the recube's share.",
    f"within {_WITHIN} points",
    35,
    (_HEAD,),
    lambda material: when_doubled(_HEAD, material),
    facts=False,
    weight=0.6,
    core=_at_the_costliest,
    group=Group.FIGURES,
)

"""Cards that give a score and the winning chances, and ask: take or pass?"""

from bgstudy.cube.double import Double
from bgstudy.cube.take_line import gain_by_taking
from bgstudy.cube.working import take_point_working
from bgstudy.drill.card import Card, CardKind, Deck, Group, Material, NoCard, hints_from
from bgstudy.drill.decks.cube_figures import on_the_cube_panel, when_doubled
from bgstudy.drill.keys import Figure, take_or_pass
from bgstudy.figures import percent
from bgstudy.match.score import Score
from bgstudy.study.cube_options import CubeOptions
from bgstudy.study.state import Study
from bgstudy.views.cube.plots.take import TAKE
from bgstudy.views.table.grids.equity import EQUITY
from bgstudy.working import Step, Working


def _decision_card(material: Material, score: Score, cube: int) -> Card:
    scoreboard, double = material.scoreboard(score, cube), Double(score, material.table, cube)
    take_point = double.take_point(material.efficiency)
    if take_point is None:
        raise NoCard("Nobody doubles at this score.")
    close = [wins for wins in range(1, 100) if 1.5 <= abs(wins - 100 * take_point) <= 4]
    wins = material.random.choice(close) / 100
    gain = gain_by_taking(double, material.efficiency, wins)
    cost = double.stakes.cost(abs(gain), cube)
    wrong = {"P": f"Passing costs {cost}."} if gain > 0 else {"T": f"Taking costs {cost}."}
    key = take_or_pass(gain > 0)._replace(costs=wrong)
    working = take_point_working(double, material.efficiency)
    hints = hints_from(working, Figure(100 * take_point, "", 0.1))
    working = Working(
        score.in_words, (*working.steps, Step("You win", "", percent(wins))), working.note
    )
    question = f"You are doubled to {2 * cube}, and win {percent(wins, 0)} of games."
    question += f" Take or pass?\n{material.assumed}"
    open_card = on_the_cube_panel(
        scoreboard, EQUITY, CubeOptions(efficiency=material.efficiency, wins=wins)
    )
    return Card(
        question,
        key,
        working,
        open_card,
        scoreboard,
        hints=hints,
        answer=f"{key.shown}: you win {percent(wins, 0)}, and need {percent(take_point)}.",
        picture=lambda: TAKE.draw(open_card(Study.of(material.table))),
    )


_DECISION = CardKind("decision", "Take or pass", _decision_card)
DECISIONS = Deck(
    "decisions",
    "Take or pass",
    "You are doubled in a race, and are told your winning chances. You take or pass.",
    "exactly",
    25,
    (_DECISION,),
    lambda material: when_doubled(_DECISION, material),
    facts=False,
    group=Group.FIGURES,
)

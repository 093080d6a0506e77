"""Cards that show a scoreboard, and ask for two of the briefing's figures."""

from collections.abc import Callable

from bgstudy.cube.doubler_working import AT_ONCE
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Material, NoCard, on_the_table
from bgstudy.drill.keys import Figure, Figures
from bgstudy.drill.pictures import bars
from bgstudy.figures import number, percent
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
from bgstudy.views.briefing.advice import advice
from bgstudy.views.briefing.figures import (
    MONEY_GAMMON_VALUE,
    Level,
    Points,
    briefing,
    money_offer,
)
from bgstudy.working import Step, Working

_POINTS_WITHIN, _VALUES_WITHIN = 2.5, 0.1
# Each figure that a card asks, by its name, with the same figure for money.
Asked = dict[str, tuple[Figure, float]]


def _point(share: float, money: float) -> tuple[Figure, float]:
    slips = ((100 * money, "That is the figure for money."),)
    return Figure(100 * share, percent(share, 0), _POINTS_WITHIN, slips), 100 * money


def _points(level: Level, of: Callable[[Points], float]) -> Asked:
    if len(level.offers) < len(Side):
        raise NoCard("One of the players never doubles at this score.")
    money = money_offer()
    return {
        "Doubling point": _point(of(level.offers[Side.ME].doubling), of(money.doubling)),
        "Take point": _point(of(level.offers[Side.OPPONENT].taking), of(money.taking)),
    }


def _gammon_values(level: Level) -> Asked:
    def value(side: Side) -> tuple[Figure, float]:
        worth = level.gammon_values[side] or 0
        figure = Figure(worth, number(worth, 1), _VALUES_WITHIN, percentage=False, ratio=True)
        return figure, MONEY_GAMMON_VALUE

    return {"Your gammon": value(Side.ME), "Opponent's gammon": value(Side.OPPONENT)}


def _why(level: Level) -> str:
    mine, theirs = (number(level.gammon_values[side] or 0, 1) for side in Side)
    doubling, taking = level.offers[Side.ME], level.offers[Side.OPPONENT].taking
    race, middle = (percent(point, 0) for point in doubling.taking)
    return (
        f"Your opponent needs {race} to take a race, and {middle} in a middle game, where your gammon "
        f"is worth {mine}. You need "
        f"{percent(taking.race, 0)} to take a race, and your opponent's gammon is worth {theirs}."
    )


def _working(score: Score, level: Level, asked: Asked, unit: str, decimals: int) -> Working:
    steps = tuple(
        Step(
            name,
            number(money, decimals) + unit,
            figure.shown if figure.value or not unit else AT_ONCE,
        )
        for name, (figure, money) in asked.items()
    )
    return Working(score.in_words, steps, _why(level) if unit else "", ("Money", "Here"))


def _kind(
    key: str, question: str, ask: Callable[[Level], Asked], unit: str, typing: str
) -> CardKind:
    def make(material: Material, score: Score, _cube: int) -> Card:
        found, scoreboard = briefing(Stakes(score, material.table)), material.scoreboard(score)
        asked = ask(found.levels[0])
        decimals = 0 if unit else 1
        working = _working(score, found.levels[0], asked, unit, decimals)
        heights = {
            name.lower(): round(figure.value, decimals) for name, (figure, _) in asked.items()
        }
        heights |= {
            f"{name.lower()}\nfor money": round(money, decimals)
            for name, (_, money) in asked.items()
        }
        for_money = " and ".join(step.sum for step in working.steps)
        return Card(
            question,
            Figures({name: figure for name, (figure, _) in asked.items()}),
            working,
            on_the_table(scoreboard),
            scoreboard,
            hints=(f"The score is {score}.", f"For money they are {for_money}."),
            typing=typing,
            tolerance=f"within {_POINTS_WITHIN} points" if unit else f"within {_VALUES_WITHIN}",
            reasons=(Working("What matters most here", note=advice(found)[0]),),
            picture=lambda: bars("Your wins" if unit else "Gammon value", heights, unit, 2),
        )

    return CardKind(key, "Before the game", make)


_TWO_POINTS = "Type two numbers, such as 70 25. For doubling at once, type 0."
_MIDDLE_GAME = _kind(
    "brief-middle",
    "In a middle game, from what winning chances do you double, and from what do you take?",
    lambda level: _points(level, lambda points: points.middle_game),
    "%",
    _TWO_POINTS,
)
_RACE = _kind(
    "brief-race",
    "In a race or a holding game, from what winning chances do you double, and from what do you take?",
    lambda level: _points(level, lambda points: points.race),
    "%",
    _TWO_POINTS,
)
_GAMMONS = _kind(
    "brief-gammons",
    "With the cube on 2, what is your gammon worth, and what is your opponent's?",
    _gammon_values,
    "",
    "Type two numbers, such as 0.5 0.5.",
)


def middle_game_card(score: Score) -> CardId:
    return CardId.at(_MIDDLE_GAME.key, score)


def _cards(material: Material, *kinds: CardKind) -> list[CardId]:
    return [CardId.at(kind.key, score) for kind in kinds for score in material.scores()]


BEFORE_THE_GAME = Deck(
    "briefing",
    "Before the game",
    "You see a scoreboard, and give the figures to have in mind as the game starts: when to double, "
    "when to take, and what gammons are worth.",
    f"within {_POINTS_WITHIN} points, a gammon value within {_VALUES_WITHIN}",
    12,
    (_MIDDLE_GAME, _RACE, _GAMMONS),
    lambda material: _cards(material, _MIDDLE_GAME, _GAMMONS, _RACE),
    facts=False,
    weight=1,
    core=lambda material: _cards(material, _MIDDLE_GAME),
)

"""Cards that show a scoreboard, and ask for two of the briefing's figures."""

from collections.abc import Callable

from bgstudy.cube.doubler_working import AT_ONCE
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Group, Material, NoCard, on_the_table
from bgstudy.drill.keys import Figure, Figures
from bgstudy.figures import number, percent
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Side
from bgstudy.match.stakes import Stakes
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


def _why_gammons(stakes: Stakes) -> str:
    won, gammon, lost, gammoned = (percent(stakes.after(points), 0) for points in (2, 4, -2, -4))
    return (
        f"On a 2-cube a win leaves you {won} in the match, and a gammon {gammon}. A loss leaves {lost}, "
        f"and a gammon against you {gammoned}. Set what a gammon adds against the gap from a loss to a win."
    )


def _against_money(name: str, figure: Figure, money: float) -> str:
    gap, clear = figure.value - money, _POINTS_WITHIN if figure.percentage else _VALUES_WITHIN
    how = "about the same" if abs(gap) <= clear else "higher" if gap > 0 else "lower"
    return f"the {name.lower()} is {how}"


def _kind(key: str, where: str, of: Callable[[Points], float] | None = None) -> CardKind:
    """With no way to pick one of the `Points`, it asks for the gammon values."""

    def make(material: Material, score: Score, _cube: int) -> Card:
        stakes, scoreboard = Stakes(score, material.table), material.scoreboard(score)
        level = briefing(stakes).levels[0]
        asked = _points(level, of) if of else _gammon_values(level)
        first, second = (figure for figure, _ in asked.values())
        money = [f"{number(each, 0)}%" if of else number(each, 1) for _, each in asked.values()]
        here = [AT_ONCE if of and not first.value else first.shown, second.shown]
        question = "what is your gammon worth, and what is your opponent's?"
        answer = f"your gammon is worth {first.shown}, and your opponent's {second.shown}."
        note = hint = _why_gammons(stakes)
        if of:
            question = "from what winning chances do you double, and from what do you take?"
            when = f"from {first.shown}" if first.value else "at once"
            answer, note = f"you double {when}, and take from {second.shown}.", _why(level)
            ways = (_against_money(name, *both) for name, both in asked.items())
            hint = f"At {score} {', and '.join(ways)}."
        steps = tuple(map(Step, asked, money, here))
        return Card(
            f"{where}, {question}",
            Figures({name: figure for name, (figure, _) in asked.items()}),
            Working("", steps, note, ("Money", "Here")),
            on_the_table(scoreboard),
            scoreboard,
            hints=(f"For money they are {' and '.join(money)}.", hint),
            answer=f"{where} at {score}, {answer}",
            typing=_TWO_POINTS if of else "Type two numbers, such as 0.5 0.5.",
            tolerance=f"within {_POINTS_WITHIN} points" if of else f"within {_VALUES_WITHIN}",
        )

    return CardKind(key, "Before the game", make)


_TWO_POINTS = "Type two numbers, such as 70 25. For doubling at once, type 0."
_MIDDLE_GAME = _kind("brief-middle", "In a middle game", lambda points: points.middle_game)
_RACE = _kind("brief-race", "In a race or a holding game", lambda points: points.race)
_GAMMONS = _kind("brief-gammons", "With the cube on 2")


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
    group=Group.FIGURES,
)

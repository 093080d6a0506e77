"""The two or three things that matter most at a score, worked out from its figures."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from bgstudy.cube.sums import as_printed
from bgstudy.figures import number, percent
from bgstudy.match.score import Phase, Score
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.edge import edge_advice
from bgstudy.views.briefing.figures import (
    CLEAR,
    MONEY_GAMMON_VALUE,
    Briefing,
    Level,
    Offer,
    Points,
    money_offer,
    points_from,
)
from bgstudy.views.briefing.race import race_advice
from bgstudy.views.meaning import sentence

_MOST_SENTENCES = 3
_GAMMON_GO = 0.75  # the gammon value from which the game is played for the gammon
REDOUBLE_WEIGHT = 0.35  # players lose about a third as much on redoubles as on first doubles
_GAMMON_WEIGHT = 14  # points of importance for each 1 of gammon value


class Name(NamedTuple):
    who: str
    whose: str


Names = Mapping[Side, Name]
YOU_AND_OPPONENT: Names = {
    Side.ME: Name("you", "your"),
    Side.OPPONENT: Name("your opponent", "your opponent's"),
}
_EITHER: Names = {
    Side.ME: Name("either player", "either player's"),
    Side.OPPONENT: Name("the taker", "the taker's"),
}


class Topic(Enum):
    AUTOMATIC_RECUBE = auto()
    DOUBLE = auto()
    TAKE = auto()
    GAMMONS = auto()
    REDOUBLE = auto()


class Advice(NamedTuple):
    weight: float
    topic: Topic
    text: str


def _whole(share: float) -> str:
    return percent(share, 0)


def _both(points: Points) -> str:
    return f"{_whole(points.race)} in a race and {_whole(points.middle_game)} in a middle game"


def _from_money(points: Points, money: Points) -> tuple[float, float]:
    return points_from(points.race, money.race), points_from(points.middle_game, money.middle_game)


def _on_doubling(offer: Offer, doubler: Name, taker: Name, verb: str) -> Iterator[Advice]:
    race, middle = _from_money(offer.doubling, money_offer().doubling)
    weight, point = max(abs(race), abs(middle)), offer.doubling
    if offer.at_once:
        text = (
            f"{doubler.who} can lose nothing by the cube, so should {verb} at once unless too good."
        )
        yield Advice(100, Topic.DOUBLE, text)
    elif offer.automatic_recube:
        text = f"{doubler.who} should not {verb} a race before {_whole(point.race)}, because "
        text += f"{taker.who} will recube at once."
        if offer.only_to_cash:
            text = f"{text[:-1]}; with gammon chances, cash or play on."
        yield Advice(20, Topic.AUTOMATIC_RECUBE, text)
    elif middle <= -CLEAR < race:
        text = f"{doubler.who} should {verb} early with gammon chances: from "
        text += f"{_whole(point.middle_game)} in a middle game, but {_whole(point.race)} in a race."
        yield Advice(-middle, Topic.DOUBLE, text)
    elif race <= -CLEAR < middle:
        text = f"{doubler.who} should {verb} a race early, from {_whole(point.race)}."
        yield Advice(-race, Topic.DOUBLE, text)
    elif race < CLEAR <= middle:
        text = f"{doubler.who} should not {verb} early for gammons: a middle game needs "
        text += f"{_whole(point.middle_game)}, and a race {_whole(point.race)}."
        yield Advice(middle, Topic.DOUBLE, text)
    elif middle < CLEAR <= race:
        text = f"{doubler.who} should {verb} a race late, from {_whole(point.race)}."
        yield Advice(race, Topic.DOUBLE, text)
    elif weight >= CLEAR:
        when = "early" if race <= -CLEAR else "late"
        yield Advice(
            weight, Topic.DOUBLE, f"{doubler.who} should {verb} {when}: from {_both(point)}."
        )


def _on_taking(offer: Offer, taker: Name) -> Iterator[Advice]:
    race, middle = _from_money(offer.taking, money_offer().taking)
    point = offer.taking
    if middle >= CLEAR > race:
        text = f"{taker.who} must beware of gammons: a take needs {_whole(point.middle_game)} in a "
        text += f"middle game, but only {_whole(point.race)} in a race."
        yield Advice(middle - 0.5, Topic.TAKE, text)
    elif race >= CLEAR > middle:
        text = f"{taker.who} must be careful in a race, where a take needs {_whole(point.race)}."
        yield Advice(race - 0.5, Topic.TAKE, text)
    elif race >= CLEAR:
        text = f"{taker.who} must be careful: a take needs {_both(point)}."
        yield Advice(max(race, middle) - 0.5, Topic.TAKE, text)
    elif middle <= -CLEAR < race:
        text = f"{taker.who} need not fear gammons, and can take a middle game from "
        text += f"{_whole(point.middle_game)}."
        yield Advice(-middle - 0.5, Topic.TAKE, text)
    elif race <= -CLEAR:
        text = f"{taker.who} can take deep: from {_both(point)}."
        yield Advice(-min(race, middle) - 0.5, Topic.TAKE, text)


def _on_redoubling(offer: Offer, doubler: Name, cube: int) -> Iterator[Advice]:
    race, middle = _from_money(offer.doubling, money_offer().doubling)
    distance = race if abs(race) >= abs(middle) else middle
    if offer.at_once or abs(distance) < CLEAR:  # the first is the automatic recube, told already
        return
    if race > -CLEAR >= middle:
        when = (
            f"early with gammon chances, from {_whole(offer.doubling.middle_game)} in a middle game"
        )
    elif race <= -CLEAR:
        when = f"early, from {_whole(offer.doubling.race)} in a race, where a take needs "
        when += _whole(offer.taking.race)
    elif race < CLEAR:
        when = (
            f"late with gammon chances, from {_whole(offer.doubling.middle_game)} in a middle game"
        )
    elif offer.automatic_recube:
        when = f"late, from {_whole(offer.doubling.race)} in a race, as it comes straight back"
    else:
        when = f"late, from {_both(offer.doubling)}"
    text = f"{doubler.who} should redouble to {cube} {when}."
    yield Advice(REDOUBLE_WEIGHT * abs(distance), Topic.REDOUBLE, text)


def _worth(value: float) -> str:
    return "nothing" if as_printed(value, 1) == 0 else number(value, 1)


def _on_gammons(level: Level, names: Names, alike: bool) -> Advice:
    values = {side: level.gammon_values[side] or 0.0 for side in Side}
    more = max(Side, key=lambda side: values[side])
    weight = _GAMMON_WEIGHT * max(
        abs(as_printed(v, 1) - MONEY_GAMMON_VALUE) for v in values.values()
    )
    if alike or _worth(values[more]) == _worth(values[more.other]):
        worth = f"a gammon is worth {_worth(values[more])} to either player"
    else:
        worth = f"a gammon is worth {_worth(values[more])} to {names[more].who} and "
        worth += f"{_worth(values[more.other])} to {names[more.other].who}"
    as_money = as_printed(weight, 1) == 0
    ending = "as for money" if as_money else "against 0.5 for money"
    return Advice(weight, Topic.GAMMONS, f"On a {level.cube}-cube {worth}, {ending}.")


def _candidates(briefing: Briefing, names: Names, alike: bool) -> Iterator[Advice]:
    first, verb = briefing.levels[0], "double" if briefing.cube == 1 else "redouble"
    speaking = _EITHER if alike else names
    for level in briefing.levels:
        for side, offer in level.offers.items():
            if alike and side is Side.OPPONENT:
                continue
            doubler, taker = speaking[side], speaking[side.other]
            if level is first:
                yield from _on_doubling(offer, doubler, taker, verb)
                yield from _on_taking(offer, taker)
            else:
                yield from _on_redoubling(offer, doubler, level.cube)
    yield _on_gammons(first, names, alike)


def _much_as_for_money(level: Level, names: Names, alike: bool) -> str:
    side, offer = next(iter(level.offers.items()))
    who = "" if alike else f"{names[side].who} should "
    return f"The {level.cube}-cube is much as for money: {who}double from {_both(offer.doubling)}."


def _ordinary(briefing: Briefing, names: Names) -> list[str]:
    """The weightiest advice on each topic. Gammons that are much as for money only fill a gap."""
    stakes = briefing.stakes
    alike = stakes.flipped() == stakes
    chosen: dict[Topic, Advice] = {}
    for advice in sorted(_candidates(briefing, names, alike), key=lambda each: -each.weight):
        chosen.setdefault(advice.topic, advice)
    texts = [advice.text for advice in chosen.values()]
    if briefing.levels[0].offers and chosen.keys() <= {Topic.GAMMONS, Topic.REDOUBLE}:
        texts.insert(0, _much_as_for_money(briefing.levels[0], names, alike))
    if len(texts) > 2 and chosen[Topic.GAMMONS].weight < 2:
        texts.remove(chosen[Topic.GAMMONS].text)
    return texts[:_MOST_SENTENCES]


def _for_the_gammon(level: Level, names: Names, trailer: Side, when: str) -> str:
    value, goes, saves = level.gammon_values[trailer] or 0.0, names[trailer], names[trailer.other]
    if value >= _GAMMON_GO:
        return (
            f"{when}this is gammon-go for {goes.who} and gammon-save for {saves.who}: "
            f"the gammon is worth {number(value, 1)}, against 0.5 for money."
        )
    if as_printed(value, 1) <= 0.1:
        return f"{when}gammons hardly count, so play almost as at double match point."
    return f"{when}only {goes.whose} gammon counts, and it is worth {number(value, 1)}."


def _after_crawford(briefing: Briefing, names: Names, trailer: Side, needs: int) -> list[str]:
    level, leader = briefing.levels[0], names[trailer.other].who
    taking = level.offers[trailer].taking
    double = f"{names[trailer].who} should double at once, unless the position is too good."
    if needs == 2:
        drop = f"{leader} can use the free drop: pass with less than {_whole(taking.race)} to win."
    elif needs % 2 == 0:
        drop = f"{leader} can use the free drop: a take needs {_both(taking)}."
    else:
        double = f"{double[:-1]}; waiting is safe only while a take is certain."
        drop = f"There is no free drop, so {leader} should take from {_both(taking)}."
    return [double, drop, _for_the_gammon(level, names, trailer, "Once the cube is turned, ")]


def _special(briefing: Briefing, names: Names, score: Score) -> list[str] | None:
    level, trailer = briefing.levels[0], Side.ME if score.lead < 0 else Side.OPPONENT
    if score.trailer_needs <= briefing.cube:
        return [
            "This game decides the match, so the cube and gammons mean nothing.",
            "Choose every play for the most wins, whatever it risks.",
        ]
    if score.phase is Phase.CRAWFORD:
        no_cube = "Nobody may double in the Crawford game."
        return [_for_the_gammon(level, names, trailer, ""), no_cube]
    if score.post_crawford and briefing.cube == 1 and trailer in level.offers:
        return _after_crawford(briefing, names, trailer, score.trailer_needs)
    if score.me == score.opponent == 2 and briefing.cube == 1 and level.offers:
        taking = level.offers[Side.OPPONENT].taking.race
        return [
            "Double at once, before you can lose your market, unless the position is too good.",
            f"On a 2-cube this game decides the match: take from {_whole(taking)}, and forget gammons.",
        ]
    if not level.offers:
        return ["Nobody will turn this cube again.", _on_gammons(level, names, alike=False).text]
    return None


def advice(briefing: Briefing, names: Names = YOU_AND_OPPONENT) -> list[str]:
    """Two or three sentences, with the most important first."""
    score = briefing.stakes.score
    if score is None:
        money = money_offer()
        texts = [f"Double from {_both(money.doubling)}.", f"Take from {_both(money.taking)}."]
    else:
        texts = _special(briefing, names, score) or _ordinary(briefing, names)
    return [sentence(text) for text in texts]


def all_advice(briefing: Briefing) -> list[str]:
    """The advice, after what any edge changes, and before the pips for a race."""
    return list(filter(None, (edge_advice(briefing), *advice(briefing), race_advice(briefing))))

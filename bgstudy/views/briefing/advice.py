"""The two or three things that matter most at a score, worked out from its figures."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bgstudy.analysis.plays import most_like
from bgstudy.cube.race_rule import USUAL_RACE
from bgstudy.match.scoreboard import Side
from bgstudy.views.briefing.edge import edge_advice
from bgstudy.views.briefing.figures import (
    CLEAR,
    Briefing,
    Level,
    Offer,
    Points,
    money_offer,
    points_from,
)
from bgstudy.views.briefing.gammons import (
    distance_from_money,
    on_centred_gammons,
    on_gammons,
)
from bgstudy.views.briefing.race import pips_advice, race_advice
from bgstudy.views.briefing.special import special_advice
from bgstudy.views.briefing.words import YOU_AND_OPPONENT, Name, Names, both, whole
from bgstudy.views.meaning import sentence

_MOST_SENTENCES = 3
REDOUBLE_WEIGHT = 0.35  # players lose about a third as much on redoubles as on first doubles
_GAMMON_WEIGHT = 14  # points of importance for each 1 of gammon value
_FIRST, _SECOND = 20, 19  # the weights of what a leader near the end of the match must know
_EITHER: Names = {
    Side.ME: Name("either player", "either player's"),
    Side.OPPONENT: Name("the taker", "the taker's"),
}


class Topic(Enum):
    AUTOMATIC_RECUBE = auto()
    DOUBLE = auto()
    TAKE = auto()
    GAMMONS = auto()
    CENTRED_GAMMONS = auto()
    REDOUBLE = auto()


_ON_THE_FIRST_CUBE = {Topic.AUTOMATIC_RECUBE, Topic.DOUBLE, Topic.TAKE}


class Advice(NamedTuple):
    weight: float
    topic: Topic
    text: str


def _from_money(points: Points, money: Points) -> tuple[float, float]:
    return points_from(points.race, money.race), points_from(points.middle_game, money.middle_game)


def _must_beware(offer: Offer) -> bool:
    """Whether it is only the gammons that make a take clearly harder than for money."""
    race, middle = _from_money(offer.taking, money_offer().taking)
    return middle >= CLEAR > race


def _early_for_gammons(offer: Offer) -> bool:
    race, middle = _from_money(offer.doubling, money_offer().doubling)
    return middle <= -CLEAR < race and not offer.automatic_recube


def _on_doubling(offer: Offer, doubler: Name, taker: Name, verb: str) -> Iterator[Advice]:
    race, middle = _from_money(offer.doubling, money_offer().doubling)
    weight, point = max(abs(race), abs(middle)), offer.doubling
    if offer.at_once:
        text = (
            f"{doubler.who} can lose nothing by the cube, so should {verb} at once unless too good."
        )
        yield Advice(100, Topic.DOUBLE, text)
    elif offer.automatic_recube:
        when = f"not {verb} a race before {whole(point.race)}"
        if offer.race.never_doubles:
            when = f"never {verb} a race"
        elif offer.race.at(USUAL_RACE).only_to_cash:
            when = f"{verb} a race only to cash"
        text = f"{doubler.who} should {when}, as the recube is automatic."
        yield Advice(_FIRST, Topic.AUTOMATIC_RECUBE, text)
    elif _early_for_gammons(offer):
        text = f"{doubler.who} should {verb} a middle game early, from {whole(point.middle_game)}"
        if _must_beware(offer):
            harder = _from_money(offer.taking, money_offer().taking)[1]
            text += f", and a take needs {whole(offer.taking.middle_game)}."
            yield Advice(max(-middle, harder), Topic.TAKE, text)
        else:
            yield Advice(-middle, Topic.DOUBLE, f"{text}, but a race from {whole(point.race)}.")
    elif race <= -CLEAR < middle:
        text = f"{doubler.who} should {verb} a race early, from {whole(point.race)}."
        yield Advice(-race, Topic.DOUBLE, text)
    elif race < CLEAR <= middle:
        text = f"{doubler.who} should not {verb} early for gammons: a middle game needs "
        text += f"{whole(point.middle_game)}, and a race {whole(point.race)}."
        yield Advice(middle, Topic.DOUBLE, text)
    elif middle < CLEAR <= race:
        text = f"{doubler.who} should {verb} a race late, from {whole(point.race)}."
        yield Advice(race, Topic.DOUBLE, text)
    elif weight >= CLEAR:
        when = "early" if race <= -CLEAR else "late"
        yield Advice(
            weight, Topic.DOUBLE, f"{doubler.who} should {verb} {when}: from {both(point)}."
        )


def _on_taking(offer: Offer, taker: Name) -> Iterator[Advice]:
    race, middle = _from_money(offer.taking, money_offer().taking)
    point = offer.taking
    if _must_beware(offer):
        text = f"{taker.who} must beware of gammons: a take needs {whole(point.middle_game)} in a "
        text += f"middle game, but only {whole(point.race)} in a race."
        yield Advice(middle - 0.5, Topic.TAKE, text)
    elif race >= CLEAR > middle:
        text = f"{taker.who} must be careful in a race, where a take needs {whole(point.race)}."
        yield Advice(race - 0.5, Topic.TAKE, text)
    elif race >= CLEAR:
        text = f"{taker.who} must be careful: a take needs {both(point)}."
        yield Advice(max(race, middle) - 0.5, Topic.TAKE, text)
    elif middle <= -CLEAR < race:
        text = f"{taker.who} need not fear gammons, and can take a middle game from "
        text += f"{whole(point.middle_game)}."
        yield Advice(-middle - 0.5, Topic.TAKE, text)
    elif race <= -CLEAR:
        text = f"{taker.who} can take deep: from {both(point)}."
        yield Advice(-min(race, middle) - 0.5, Topic.TAKE, text)


def _on_redoubling(offer: Offer, doubler: Name, cube: int) -> Iterator[Advice]:
    race, middle = _from_money(offer.doubling, money_offer().doubling)
    distance = race if abs(race) >= abs(middle) else middle
    if offer.at_once or abs(distance) < CLEAR:  # the first is the automatic recube, told already
        return
    if race > -CLEAR >= middle:
        when = (
            f"early with gammon chances, from {whole(offer.doubling.middle_game)} in a middle game"
        )
    elif race <= -CLEAR:
        when = f"early, from {whole(offer.doubling.race)} in a race, where a take needs "
        when += whole(offer.taking.race)
    elif race < CLEAR:
        when = (
            f"late with gammon chances, from {whole(offer.doubling.middle_game)} in a middle game"
        )
    elif offer.automatic_recube and offer.race.at(USUAL_RACE).only_to_cash:
        when = "only to cash a race, as the recube is automatic"
    elif offer.automatic_recube:
        when = f"late, from {whole(offer.doubling.race)} in a race, as the recube is automatic"
    else:
        when = f"late, from {both(offer.doubling)}"
    text = f"{doubler.who} should redouble to {cube} {when}."
    if offer.race.never_doubles:
        text = f"{doubler.who} should never redouble a race to {cube}."
    yield Advice(REDOUBLE_WEIGHT * abs(distance), Topic.REDOUBLE, text)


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
                if not (_early_for_gammons(offer) and _must_beware(offer)):  # told as one
                    yield from _on_taking(offer, taker)
            else:
                yield from _on_redoubling(offer, doubler, level.cube)
    weight = _GAMMON_WEIGHT * distance_from_money(first.gammon_values.values())
    yield Advice(weight, Topic.GAMMONS, on_gammons(first, names, alike))
    if centred := on_centred_gammons(briefing, names):
        weight = _GAMMON_WEIGHT * distance_from_money(map(briefing.gammon_value, Side))
        if any(offer.automatic_recube for offer in first.offers.values()):
            weight = _SECOND
        yield Advice(weight, Topic.CENTRED_GAMMONS, centred)


def _much_as_for_money(level: Level, names: Names, alike: bool) -> str:
    side, offer = next(iter(level.offers.items()))
    who = "" if alike else f"{names[side].who} should "
    return f"The {level.cube}-cube is much as for money: {who}double from {both(offer.doubling)}."


def _ordinary(briefing: Briefing, names: Names) -> list[str]:
    """The weightiest advice on each topic. Gammons that are much as for money only fill a gap."""
    stakes = briefing.stakes
    alike = stakes.flipped() == stakes
    chosen: dict[Topic, Advice] = {}
    for advice in sorted(_candidates(briefing, names, alike), key=lambda each: -each.weight):
        chosen.setdefault(advice.topic, advice)
    texts = [advice.text for advice in chosen.values()]
    if briefing.levels[0].offers and not chosen.keys() & _ON_THE_FIRST_CUBE:
        texts.insert(0, _much_as_for_money(briefing.levels[0], names, alike))
    if len(texts) > 2 and chosen[Topic.GAMMONS].weight < 2:
        texts.remove(chosen[Topic.GAMMONS].text)
    if (centred := chosen.get(Topic.CENTRED_GAMMONS)) and centred.text in texts[_MOST_SENTENCES:]:
        texts[_MOST_SENTENCES - 1] = centred.text  # the table lacks these values
    return texts[:_MOST_SENTENCES]


def advice(briefing: Briefing, names: Names = YOU_AND_OPPONENT) -> list[str]:
    """Two or three sentences, with the most important first."""
    score = briefing.stakes.score
    if score is None:
        money = money_offer()
        texts = [
            f"Double from {both(money.doubling)}.",
            f"Take from {both(money.taking)}.",
            f"Play on for the gammon from {whole(money.play_on)} in a middle game.",
        ]
    else:
        texts = special_advice(briefing, names, score) or _ordinary(briefing, names)
    return [sentence(text) for text in texts]


def checker_advice(briefing: Briefing) -> str:
    """Which of the four plain scores this one is most like, before a double and after it."""
    stakes, cube, score = briefing.stakes, briefing.cube, briefing.stakes.score
    if score is None:
        return ""
    now = most_like(stakes, cube).in_words
    doubled = most_like(stakes, 2 * cube).in_words if briefing.levels[0].offers else now
    if cube == 1 and (
        score.post_crawford or score.trailer_needs == 2
    ):  # the cube is turned at once
        now = doubled
    then = "" if doubled == now else f", and once doubled {doubled}"
    return f"Checker play is most like {now}{then}."


def all_advice(briefing: Briefing) -> list[str]:
    """The advice, after what any edge changes, and before the pips for a race and the checkers."""
    told = [edge_advice(briefing), *advice(briefing)]
    score = briefing.stakes.score
    # At these scores the advice has said already to double at once, or to take any race.
    said = score is not None and (score.post_crawford or score.trailer_needs == 2)
    told.append(pips_advice(briefing) if said else race_advice(briefing))
    return list(filter(None, (*told, checker_advice(briefing))))

"""Cards that show a race, and ask for its count or its cube action. The board is new each time."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from bgstudy.analysis.evaluation import Action
from bgstudy.analysis.race import Race, action_at, counts
from bgstudy.cube.double import Double
from bgstudy.cube.race_rule import (
    USUAL_RACE,
    Leads,
    RaceRule,
    money_last_take,
    money_rule,
    race_rule,
)
from bgstudy.cube.race_working import last_take_working, lead_text, leads_in_words
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Material, NoCard, on_the_table
from bgstudy.drill.keys import Figure, Pick, take_or_pass
from bgstudy.errors import TableError
from bgstudy.figures import percent, signed
from bgstudy.game.board import CHECKERS, Board, Checkers, checkers_on
from bgstudy.game.counts import ISIGHT, Adjustment, Count
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.study.entry import with_position
from bgstudy.study.state import Study
from bgstudy.views.position.race import count_working, leads_working, rule_summary
from bgstudy.views.table.grids.races import LAST_TAKE

_ADJUSTMENTS = {adjustment.key: adjustment for adjustment in ISIGHT}
_ACTIONS = {"N": Action.NO_DOUBLE, "T": Action.TAKE, "P": Action.PASS}
_NAMES = "You", "Opponent"
_MONEY = Scoreboard(money=True)
_FOR_MONEY = "money"
_CLOSE = 2  # pips outside the window, within which a race is worth asking


def _named(adjustment: Adjustment) -> str:
    return f"the {adjustment.name.lower()} ({adjustment.rule})"


def _count_slips(mine: Count) -> Iterator[tuple[float, str]]:
    """The counts that come of leaving out an adjustment. Two of the same size cannot be told apart."""
    by_size = defaultdict(list)
    for adjustment, pips in mine.added.items():
        if pips:
            by_size[pips].append(_named(adjustment))
    for pips, names in by_size.items():
        yield (
            mine.total - pips,
            f"That is {pips} short, which is the adjustment for {' or for '.join(names)}.",
        )
    yield mine.pips, "That is the pips alone, with no adjustment."


# How often a checker stands on each point from the ace up: while bringing them home, and after.
_COMING_HOME = (1, 2, 4, 6, 7, 9, 1.5, 2.5, 1.2, 1, 0.8, 0.4)
_BEARING_OFF = (3, 4, 4, 4, 4, 4)
_FEWEST = 9


def _side(random: Random, bearing_off: bool) -> Checkers:
    weights = _BEARING_OFF if bearing_off else _COMING_HOME
    checkers = random.randint(_FEWEST, CHECKERS) if bearing_off else CHECKERS
    return checkers_on(*random.choices(range(1, len(weights) + 1), weights, k=checkers))


def random_race(random: Random, suits: Callable[[Board], bool]) -> Board:
    """Deal races until one suits. A third of those dealt are bear-offs."""
    while True:
        bearing_off = random.random() < 1 / 3
        board = Board(_side(random, bearing_off), _side(random, bearing_off))
        if suits(board):
            return board


class _Counts(CardKind):
    """Cards that ask for a race's count. The subject is an adjustment that the race must need."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return card.subject in _ADJUSTMENTS

    def make(self, card: CardId, material: Material) -> Card:
        def suits(board: Board) -> bool:
            race = Race(*counts(board), None)
            return (
                race.mover.added[_ADJUSTMENTS[card.subject]] > 0
                and abs(race.lead) < 15
                and not race.too_short
            )

        position = Position(random_race(material.random, suits), _MONEY)
        race = Race(*counts(position.board), None)
        mine = race.mover
        return Card(
            "What is your count, with its adjustments?",
            Figure(mine.total, str(mine.total), 0, tuple(_count_slips(mine)), percentage=False),
            count_working(race, _NAMES),
            lambda study: with_position(study, position),
            position=position,
            hints=tuple(f"{each.name}: {each.rule}." for each in ISIGHT),
            answer=f"Your count is {mine.total}.",
        )

    def label(self, card: CardId, material: Material) -> str:
        return "The count of a race"


def _rule_at(material: Material, facing: Score | None, cube: int = 1) -> RaceRule | None:
    try:
        return race_rule(Double(facing, material.table.flipped, cube))
    except TableError:
        return None


def _action_slips(race: Race, in_match: bool) -> dict[str, str]:
    """For each wrong action, a slip that would lead to it."""
    assert race.rule is not None
    found: dict[Action, list[str]] = defaultdict(list)
    for adjustment in ISIGHT:
        length = race.mover.total - race.mover.added[adjustment]
        lead = race.other.total - race.other.added[adjustment] - length
        found[action_at(race.rule.at(length), lead)].append(_named(adjustment))
    slips = {
        action: f"That is the action if you leave out {' or '.join(names)}."
        for action, names in found.items()
    }
    if in_match:
        for_money = action_at(money_rule().at(race.mover.total), race.lead)
        also = slips.get(for_money, "").replace("That is", " It is also")
        slips[for_money] = f"That is the action for money.{also}"
    return {letter: slips[action] for letter, action in _ACTIONS.items() if action in slips}


def _has_leads(rule: RaceRule) -> bool:
    """Whether it is the lead that decides both the double and the take."""
    return bool(rule.doubling_point) and not (rule.never_doubles or rule.takes_any)


def _as_remembered(rule: RaceRule, length: int) -> Leads:
    """The leads that a player finds from money's last take and the pips for the usual race."""
    double_from, last_take = rule.at(USUAL_RACE)
    longer = money_last_take(length) - money_last_take(USUAL_RACE)
    return Leads((double_from or 0) + longer, last_take + longer)


class _Actions(CardKind):
    """Cards that ask for a race's cube action. The subject is the doubler's score, or money."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return card.subject == _FOR_MONEY or super().on_offer(card, material)

    def make(self, card: CardId, material: Material) -> Card:
        score = card.score
        rule = _rule_at(material, score.flipped() if score else None)
        if rule is None or not _has_leads(rule):
            raise NoCard("The race rule has no double to ask at this score.")
        no_window = rule.at(USUAL_RACE).only_to_cash
        wanted = material.random.choice(
            [action for action in _ACTIONS.values() if not (no_window and action is Action.TAKE)]
        )

        def suits(board: Board) -> bool:
            race = Race(*counts(board), rule)
            double_from, last_take = rule.at(race.mover.total)
            close = (double_from or 0) - _CLOSE <= race.lead <= last_take + _CLOSE
            # Nobody can work the ladder to the pip, so the remembered figures must be enough.
            remembered = action_at(_as_remembered(rule, race.mover.total), race.lead)
            return close and not race.too_short and race.action is wanted is remembered

        position = Position(
            random_race(material.random, suits), material.scoreboard(score) if score else _MONEY
        )
        race = Race(*counts(position.board), rule)
        right = next(letter for letter, action in _ACTIONS.items() if action is race.action)
        return Card(
            "You are on roll. By the race rule, what is the cube action?",
            Pick(_ACTIONS, right, _action_slips(race, score is not None)),
            rule_summary(race, position, None)._replace(title=""),
            lambda study: with_position(study, position),
            position.scoreboard,
            position,
            (
                f"You count {race.mover.total}, and lead by {lead_text(race.lead)}.",
                f"For money: {leads_in_words(money_rule(), race.mover.total)}.",
            ),
            answer=f"By the race rule the action is “{_ACTIONS[right].lower()}”.",
            pars=2,
            reasons=(count_working(race, _NAMES), *leads_working(race, position)),
        )


def _pips_card(material: Material, score: Score, cube: int) -> Card:
    double, scoreboard = Double(score, material.table, cube), material.scoreboard(score, cube)
    rule = race_rule(double)
    if rule is None:
        raise NoCard("Nobody doubles at this score.")
    pips = rule.from_money.last_take
    asked = "How many pips does this score add to money's last take?"
    slips = ((-pips, "That is the right size, with the wrong sign."),)
    key: Figure | Pick = Figure(pips, signed(pips), 0, slips, percentage=False)
    answer = f"This score moves the last take by {key.shown}, against money."
    if rule.takes_any:
        asked, key = "You are far behind, but can still win. Take or pass?", take_or_pass(True)
        answer = "Take any race that you can still win."

    for_money = percent(Double(None).real_take_point, 0)

    def open_card(study: Study) -> Study:
        study = on_the_table(scoreboard, LAST_TAKE)(study)
        return replace(study, grid=replace(study.grid, pips=USUAL_RACE))

    return Card(
        f"You are doubled to {2 * cube} in a race of {USUAL_RACE}. {asked}",
        key,
        last_take_working(double, USUAL_RACE)._replace(title=f"In a race of {USUAL_RACE} pips"),
        open_card,
        scoreboard,
        hints=(
            f"You need {percent(double.real_take_point, 0)} to take here, and {for_money} for money.",
        ),
        answer=answer,
        typing="Type a minus if it takes some away.",
    )


_COUNT = _Counts("race-count", "Count", None, tests_score=False)
_ACTION = _Actions("race-action", "A race", None)
_PIPS = CardKind("race-pips", "Last take", _pips_card, LAST_TAKE, by_cube=True)


def _cards(material: Material) -> Iterator[CardId]:
    """The counts come first. Scores where the lead does not decide the action are left out."""
    yield from (CardId(_COUNT.key, 0, key) for key in _ADJUSTMENTS)
    yield CardId(_ACTION.key, 1, _FOR_MONEY)
    for score in material.scores():
        rule = _rule_at(material, score.flipped())
        if rule and _has_leads(rule):
            yield CardId.at(_ACTION.key, score)


RACES = Deck(
    "races",
    "Races",
    "You see a race, and give its count or its cube action by the race rule.",
    "exactly",
    45,
    (_COUNT, _ACTION, _PIPS),
    _cards,
    facts=False,
)

"""Cards that put the player back at the cube errors of their own matches."""

from collections.abc import Container
from dataclasses import replace
from itertools import islice

from bgstudy.analysis.choices import DOING
from bgstudy.drill.action_card import chances_in_words
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Group, Material, NoCard
from bgstudy.drill.comparison import comparison
from bgstudy.drill.keys import Pick
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.review.decision import Decision
from bgstudy.review.totals import ErrorKey
from bgstudy.views.matches.decision import opened, reasons
from bgstudy.views.matches.words import choice_name, cost_text, did, setting
from bgstudy.views.position.why import voices_for
from bgstudy.working import Working

_IN_THE_PLAN = 10
_WEIGHT = 12  # so that the worst few come before any card that is not the player's own
_DOUBLING = {"D": CubeChoice.DOUBLE, "N": CubeChoice.NO_DOUBLE}
_ANSWERING = {"T": CubeChoice.TAKE, "P": CubeChoice.PASS}


def _key_of(card: CardId) -> ErrorKey:
    return ErrorKey(card.subject, bool(card.number))


def _hints(decision: Decision) -> tuple[str, ...]:
    chances = decision.evaluation.chances
    if chances is None:
        return ()
    return (chances_in_words(chances.flipped() if decision.is_reply else chances),)


class _Errors(CardKind):
    """Cards on the player's own errors.

    The subject is an XGID, and the number is 1 for a take or a pass.
    """

    def on_offer(self, card: CardId, material: Material) -> bool:
        return _key_of(card) in material.errors

    def make(self, card: CardId, material: Material) -> Card:
        decision = material.errors.get(_key_of(card))
        if decision is None:
            raise NoCard("That error's match has been removed.")
        table = material.table.flipped if decision.is_reply else material.table  # the doubler's
        choices, cube = _ANSWERING if decision.is_reply else _DOUBLING, 2 * decision.scoreboard.cube
        right, wrong = sorted(choices, key=lambda letter: choices[letter] is not decision.right)
        in_the_match = (
            f"In your match you {did(decision)}, which cost {cost_text(decision, table)}."
        )
        repeats = choices[wrong] is decision.played
        again = {wrong: "You made the same choice again."} if repeats else {}
        options = {letter: choice_name(choice, decision) for letter, choice in choices.items()}
        roller = Side.OPPONENT if decision.is_reply else Side.ME
        why = reasons(decision, table, voices_for(roller))
        return Card(
            f"You are doubled to {cube}. Take or pass?"
            if decision.is_reply
            else f"You are on roll. Do you double to {cube}?",
            Pick(options, right, again),
            Working("", note=in_the_match),
            lambda study: opened(study, decision),
            decision.scoreboard,
            decision.position,
            _hints(decision),
            answer=f"{DOING[decision.right]} is right.",
            on_roll=roller,
            reasons=why.words,
            picture=lambda: why.plot,
            reading=why.reading,
            sums=why.sums,
            compare=comparison(
                material.bank,
                decision.position.board,
                decision.evaluation.chances,
                voices_for(roller),
            ),
        )

    def label(self, card: CardId, material: Material) -> str:
        decision = material.errors.get(_key_of(card))
        return (
            f"Your error at {setting(decision)}"
            if decision
            else "An error from a match that has been removed"
        )


_ERROR = _Errors("my-error", "My error", None, tests_score=False)


def _card(key: ErrorKey) -> CardId:
    return CardId(_ERROR.key, int(key.is_reply), key.xgid)


def error_card(decision: Decision) -> CardId:
    return _card(ErrorKey(format_xgid(decision.position), decision.is_reply))


def error_card_at(position: Position, errors: Container[ErrorKey]) -> CardId | None:
    """The card of the player's own error in this position, if there is one."""
    for beavers in (False, True):  # the board on the Position tab does not keep that rule
        plain = replace(position, doubled=False, top_on_roll=False, beavers=beavers)
        if (key := ErrorKey(format_xgid(plain), position.doubled)) in errors:
            return _card(key)
    return None


MY_ERRORS = Deck(
    "my-errors",
    "My errors",
    "You face again the cube decisions that you got wrong in your own matches.",
    "exactly",
    45,
    (_ERROR,),
    lambda material: map(_card, material.errors),
    facts=False,
    weight=_WEIGHT,
    core=lambda material: map(_card, islice(material.errors, _IN_THE_PLAN)),
    when_empty="none yet",
    group=Group.OWN,
)

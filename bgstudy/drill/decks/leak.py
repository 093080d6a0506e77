"""Cards on fresh boards that are like the errors which cost the player most."""

from collections.abc import Iterator
from dataclasses import replace

from bgstudy.analysis.choices import Role
from bgstudy.drill.action_card import action_card
from bgstudy.drill.alike import boards_like
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Group, Material
from bgstudy.engine.evaluate import ENGINE, Request
from bgstudy.formats.positions.xgid import format_xgid, parse_xgid
from bgstudy.study.entry import with_position


class _Alike(CardKind):
    """The subject is an XGID with one of the bank's boards, perhaps at a score that the bank lacks.

    The number is 1 for a take or a pass.
    """

    def on_offer(self, card: CardId, material: Material) -> bool:
        return card.subject.partition(":")[0] in material.bank.by_board

    def make(self, card: CardId, material: Material) -> Card:
        bank, table, position = material.bank, material.table, parse_xgid(card.subject)
        if problem := bank.by_xgid.get(card.subject):
            analysis = problem.analysis(table)
        else:
            problem = bank.by_board[card.subject.partition(":")[0]]
            analysis = material.analyse(Request(ENGINE, position, table))
        faced = replace(position, doubled=bool(card.number))
        return action_card(
            analysis.but(position=faced, table_name=table.name),
            material,
            lambda study: with_position(study, faced),
            weights=problem.weights,
        )


_ALIKE = _Alike("leak", "Like my errors", None, typed=False, judgement=True, once=True)


def _unseen(material: Material) -> Iterator[CardId]:
    """The bank's actions are right for equal players only."""
    if material.leak and not material.table.unequal:
        for position, role in boards_like(material.leak, material):
            xgid = format_xgid(position).removeprefix("XGID=")
            yield CardId(_ALIKE.key, int(role is Role.TAKER), xgid)


MY_LEAK = Deck(
    "leak",
    "Like my errors",
    "You see new boards like those that cost you most in your matches. On some of them the choice "
    "that you made then is the right one.",
    "exactly",
    30,
    (_ALIKE,),
    _unseen,
    facts=False,
    when_empty="none yet",
    daily=4,
    group=Group.OWN,
)

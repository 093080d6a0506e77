"""Cards that show a close decision from the bank, and ask for the cube action."""

from bgstudy.drill.action_card import action_card
from bgstudy.drill.bank import Problem
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Material
from bgstudy.match.score import Score
from bgstudy.study.entry import with_position


def reach_of_the_bank(material: Material) -> int:
    """The bank's actions are right for equal players only."""
    return 0 if material.table.unequal else material.reach


class _Actions(CardKind):
    """The subject is the XGID of one of the bank's problems."""

    def problem(self, card: CardId, material: Material) -> Problem:
        return material.bank.by_xgid[card.subject]

    def score_of(self, card: CardId, material: Material) -> Score | None:
        return self.problem(card, material).score

    def on_offer(self, card: CardId, material: Material) -> bool:
        return (
            card.subject in material.bank.by_xgid
            and not material.table.unequal
            and material.covers(self.score_of(card, material))
        )

    def make(self, card: CardId, material: Material) -> Card:
        problem = self.problem(card, material)
        # The manual names the bank's table, so that every card need not have a note on it.
        analysis = problem.analysis(material.table).but(table_name=material.table.name)
        return action_card(
            analysis,
            material,
            lambda study: with_position(study, problem.position),
            weights=problem.weights,
        )


class _ActionsInPairs(_Actions):
    def sequel(self, card: CardId, material: Material) -> CardId | None:
        other = material.bank.at_other_score(self.problem(card, material))
        if other is None or other.score.trailer_needs > material.reach:
            return None
        return card._replace(subject=other.xgid)


_ACTION = _ActionsInPairs("cube-action", "Cube action", None, typed=False, judgement=True)
# The number of a test's card is that of the test, so that the history keeps the tests apart.
TESTED = _Actions("cube-test", "Cube test", None, typed=False, judgement=True)


def as_practice(card: CardId) -> CardId:
    """A board that was missed in a test is retried as an ordinary card."""
    return CardId(_ACTION.key, 0, card.subject) if card.kind == TESTED.key else card


def _cards(material: Material) -> list[CardId]:
    problems = material.bank.boards(reach_of_the_bank(material))
    return [CardId(_ACTION.key, 0, problem.xgid) for problem in problems]


def _one_at_each_score(material: Material) -> list[CardId]:
    """The doubler may be the leader or the trailer. All the scores after Crawford count as one."""
    first: dict[tuple[int, int] | None, CardId] = {}
    for problem in material.bank.boards(reach_of_the_bank(material)):
        score = problem.score
        aways = None if score.post_crawford else (score.leader_needs, score.trailer_needs)
        first.setdefault(aways, CardId(_ACTION.key, 0, problem.xgid))
    return list(first.values())


CUBE_ACTION = Deck(
    "cube-action",
    "Cube action",
    "You see a board and a score from a real game, and say whether it is a double and a take.",
    "exactly",
    30,
    (_ACTION, TESTED),
    _cards,
    facts=False,
    weight=1,
    core=_one_at_each_score,
)

"""Cards that ask for both pip counts of a board, against the clock."""

from collections.abc import Iterator

from bgstudy.drill.card import Card, CardId, CardKind, Deck, Material
from bgstudy.drill.keys import Figure, Figures
from bgstudy.game.board import BAR
from bgstudy.game.facts import Army
from bgstudy.match.scoreboard import Side
from bgstudy.reading.words import marks
from bgstudy.study.entry import with_position
from bgstudy.working import Step, Working

_QUARTERS = {
    "Home": (1, 6),
    "Points 7 to 12": (7, 12),
    "Points 13 to 18": (13, 18),
    "Back": (19, BAR),
}


def _counted(title: str, army: Army) -> Working:
    steps = []
    for name, bounds in _QUARTERS.items():
        if points := army.occupied(*bounds)[::-1]:
            terms = (f"{army.on(p)}×{p}" if army.on(p) > 1 else str(p) for p in points)
            pips = sum(point * army.on(point) for point in points)
            steps.append(Step(name, " + ".join(terms), str(pips), marks=marks(army, points)))
    return Working(title, (*steps, Step("In all", "", str(army.pips))))


def _count(army: Army) -> Figure:
    swapped = army.opponent.pips, "That is the other side's count."
    return Figure(army.pips, str(army.pips), 0, (swapped,), percentage=False)


class _PipCounts(CardKind):
    """The subject is the id of one of the bank's boards."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return card.subject in material.bank.by_board

    def make(self, card: CardId, material: Material) -> Card:
        problem = material.bank.by_board[card.subject]
        you = Army.of(problem.position.board, Side.ME)
        return Card(
            "How many pips do you have, and how many has your opponent?",
            Figures({"Your pips": _count(you), "Your opponent's pips": _count(you.opponent)}),
            _counted("Your pips", you),
            lambda study: with_position(study, problem.position),
            position=problem.without_cube,
            answer=f"You have {you.pips} pips, and your opponent has {you.opponent.pips}.",
            typing="Type two numbers, such as 124 131.",
            reasons=(_counted("Your opponent's, from the other side", you.opponent),),
            hides_pips=True,
        )


_PIP_COUNT = _PipCounts(
    "pip-count", "Pip count", None, typed=False, judgement=True, once=True, timed=True
)


def _unseen(material: Material) -> Iterator[CardId]:
    """From the middle of the bank, as the estimates and the pairs begin at its two ends."""
    boards = material.bank.shuffled
    ids = (problem.board_id for problem in boards[len(boards) // 2 :])
    return (CardId(_PIP_COUNT.key, 0, board) for board in ids if board not in material.seen)


PIP_COUNT = Deck(
    "pip-count",
    "Pip count",
    "You count both sides' pips against the clock. The plan leaves this deck for you to drill alone.",
    "exactly",
    45,
    (_PIP_COUNT,),
    _unseen,
    facts=False,
    when_empty="all seen",
)

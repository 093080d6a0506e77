"""Cards with two boards: one thing changed on a known board, or which of two is the stronger."""

from collections.abc import Iterator

from bgstudy.drill.bank import Pair, Problem, Sample
from bgstudy.drill.card import Beside, Card, CardId, CardKind, Deck, Material
from bgstudy.drill.decks.chances import GAMMONS_WITHIN, chances_key, estimate_card
from bgstudy.drill.keys import Pick
from bgstudy.figures import percent, signed
from bgstudy.formats.positions.xgid import format_board
from bgstudy.study.entry import with_position
from bgstudy.working import Marks, Step, Working

_WITHIN = 3  # less than any pair's change, so that the old figure is never right
_NEAREST, _FURTHEST = 0.06, 0.12  # the difference in wins, where the stronger is asked for
_EVERY = 3  # cards, of which one asks for the stronger


def _figures(sample: Sample) -> str:
    wins, gammons = (percent(share, 0) for share in sample.chances[:2])
    return f"you win {wins}, with {gammons} gammons"


def changed_places(pair: Pair) -> Marks:
    """An XGID has a letter for each place, in the order in which marks are numbered."""
    letters = (format_board(sample.position.board) for sample in (pair.before, pair.after))
    return frozenset(at for at, (was, now) in enumerate(zip(*letters, strict=True)) if was != now)


def change_working(pair: Pair) -> Working:
    before, after = (
        [round(100 * x) for x in each.chances[:2]] for each in (pair.before, pair.after)
    )
    steps = (
        Step("Before", f"{before[0]}%", f"{before[1]}%"),
        Step("After", f"{after[0]}%", f"{after[1]}%"),
        Step("The change", signed(after[0] - before[0]), signed(after[1] - before[1])),
    )
    return Working("", steps, headings=("Wins", "Gammons"))


class _Changed(CardKind):
    """The subject is the id of the board before the change."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return card.subject in material.bank.pairs

    def make(self, card: CardId, material: Material) -> Card:
        before, change, after = pair = material.bank.pairs[card.subject]
        captions = f"Before: {_figures(before)}", "After"
        return estimate_card(after, material)._replace(
            question=f"{change} What are your wins and your gammons now?",
            key=chances_key(after, _WITHIN),
            working=change_working(pair),
            hints=(),
            reasons=(),
            beside=Beside(before.without_cube, captions, changed_places(pair)),
            compare=None,
        )


class _Stronger(CardKind):
    """The subject is the ids of two boards, with a plus sign between them."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return all(board in material.bank.by_board for board in card.subject.split("+"))

    def make(self, card: CardId, material: Material) -> Card:
        boards = [material.bank.by_board[board] for board in card.subject.split("+")]
        left, right = material.random.sample(boards, 2)
        letter = "A" if left.chances > right.chances else "B"
        less, more = (percent(wins, 0) for wins in sorted(each.chances.wins for each in boards))
        return Card(
            "You are on roll on both. On which board do you win more games?",
            Pick({"A": "Board A", "B": "Board B"}, letter),
            Working(f"On A {_figures(left)}", note=left.reading.text),
            lambda study: with_position(study, right.position),
            position=right.without_cube,
            reasons=(Working(f"On B {_figures(right)}"), *right.reading.reasons()),
            answer=f"You win more on board {letter}: {more}, against {less}.",
            hides_pips=True,
            beside=Beside(left.without_cube, ("Board A", "Board B")),
        )


_CHANGED = _Changed("pair", "One change", None, typed=False, judgement=True, once=True)
_STRONGER = _Stronger("stronger", "The stronger", None, typed=False, judgement=True, once=True)


def _is_a_match(one: Problem, other: Problem) -> bool:
    apart = abs(one.chances.wins - other.chances.wins)
    return one.kind is other.kind and _NEAREST <= apart <= _FURTHEST


def _unseen(material: Material) -> Iterator[CardId]:
    bank, seen = material.bank, material.seen
    spare = [p for p in reversed(bank.shuffled) if p.board_id not in bank.pairs]
    for number, (board, pair) in enumerate(bank.pairs.items(), 1):
        if board in seen:
            continue
        if number % _EVERY:
            yield CardId(_CHANGED.key, 0, board)
        elif other := next(
            (p for p in spare if p.board_id not in seen and _is_a_match(p, pair.before)), None
        ):
            spare.remove(other)
            yield CardId(_STRONGER.key, 0, f"{board}+{other.board_id}")


PAIRS = Deck(
    "pairs",
    "Pairs",
    "You see a board with its figures, and give them again after one change. Sometimes you only say "
    "which of two boards is the stronger.",
    f"within {_WITHIN} points for wins, and {GAMMONS_WITHIN} for gammons",
    20,
    (_CHANGED, _STRONGER),
    _unseen,
    facts=False,
    when_empty="all seen",
    daily=2,
)

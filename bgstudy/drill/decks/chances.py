"""Cards that show a board, and ask for its wins and gammons: a new one, or one to remember."""

from collections.abc import Iterator

from bgstudy.cube.kinds import KINDS, USUAL_WINS
from bgstudy.drill.bank import Sample
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Material
from bgstudy.drill.comparison import comparison
from bgstudy.drill.keys import Figure, Figures
from bgstudy.figures import percent
from bgstudy.game.kind import BoardKind
from bgstudy.reading.gammon_card import card_serves, gammon_card
from bgstudy.reading.words import YOU_ROLL
from bgstudy.study.entry import with_position
from bgstudy.working import Step, Working

TARGET, GAMMONS_WITHIN = 4, 5  # points
_REMEMBERED_WITHIN = 2
_MEANINGS = {
    "doubling point": "For money this is only just a double, and a take.",
    "last take": "For money this is a double, and only just a take.",
}


def chances_key(sample: Sample, within: float = TARGET) -> Figures:
    wins, gammons = sample.chances[:2]
    of_wins = (100 * gammons / wins, "Perhaps you gave them as a share of your wins.")
    slips = (of_wins,) if of_wins[0] - 100 * gammons > GAMMONS_WITHIN else ()
    return Figures(
        {
            "Wins": Figure(100 * wins, percent(wins, 0), within),
            "Gammons": Figure(100 * gammons, percent(gammons, 0), GAMMONS_WITHIN, slips),
        }
    )


def _the_kind(kind: BoardKind) -> str:
    named = f"The kind of position is {kind.in_words.lower()}"
    if kind is BoardKind.LATE_HIT:
        return f"{named}. Your opponent has borne checkers off, so you cannot win a gammon."
    if kind is BoardKind.RACE:
        return f"{named}, where gammons are rare."
    gammons = percent(KINDS[kind.broad].gammons_in_games()[0], 0)
    return (
        f"{named}. In a usual {'one' if kind is kind.broad else 'middle game'}, a doubler who wins "
        f"{percent(USUAL_WINS, 0)} of games has gammons in {gammons}."
    )


def estimate_card(sample: Sample, material: Material) -> Card:
    chances, board = sample.chances, sample.position.board
    sides = {"You": chances, "Opponent": chances.flipped()}
    steps = tuple(
        Step(name, percent(side.wins), percent(side.gammons)) for name, side in sides.items()
    )
    return Card(
        "You are on roll. In how many games of 100 do you win, and in how many with a gammon?",
        chances_key(sample),
        Working(sample.kind.in_words, steps, headings=("Wins", "Gammons")),
        lambda study: with_position(study, sample.position),
        position=sample.without_cube,
        hints=(_the_kind(sample.kind),),
        answer=f"You win {percent(chances.wins, 0)} of games, with {percent(chances.gammons, 0)} gammons.",
        typing="Type two numbers, such as 70 20.",
        reading=sample.reading,
        reasons=(gammon_card(board, YOU_ROLL, *chances[:2]),) if card_serves(board) else (),
        hides_pips=True,
        compare=comparison(material.bank, board, chances, YOU_ROLL),
    )


class _Chances(CardKind):
    """The subject is the XGID of one of the bank's problems."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return card.subject in material.bank.by_xgid

    def make(self, card: CardId, material: Material) -> Card:
        return estimate_card(material.bank.by_xgid[card.subject], material)


class _References(CardKind):
    """The subject is the id of a reference position's board."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return card.subject in material.bank.references

    def make(self, card: CardId, material: Material) -> Card:
        reference = material.bank.references[card.subject]
        made = estimate_card(reference, material)
        return made._replace(
            question="This is a board to remember. What are your wins and your gammons?",
            key=chances_key(reference, _REMEMBERED_WITHIN),
            working=made.working._replace(title=reference.name, note=_MEANINGS[reference.point]),
            hints=(f"{reference.name}. {_MEANINGS[reference.point]}",),
        )


CHANCES = _Chances("chances", "Wins and gammons", None, typed=False, judgement=True, once=True)
_REFERENCE = _References("reference", "Reference position", None, typed=False)


def _unseen(material: Material) -> Iterator[CardId]:
    fresh = (each for each in material.bank.shuffled if each.board_id not in material.seen)
    return (CardId(CHANCES.key, 0, problem.xgid) for problem in fresh)


WINS_AND_GAMMONS = Deck(
    "chances",
    "Wins and gammons",
    "You see a board that is new to you, and estimate your wins and your gammons, of all games.",
    f"within {TARGET} points for wins, and {GAMMONS_WITHIN} for gammons",
    25,
    (CHANCES,),
    _unseen,
    facts=False,
    when_empty="all seen",
    daily=5,
)
REFERENCES = Deck(
    "references",
    "Reference positions",
    "You learn two boards of each kind by heart, with their wins and gammons. For money, one is at "
    "the doubling point, and one at the last take.",
    f"within {_REMEMBERED_WITHIN} points for wins, and {GAMMONS_WITHIN} for gammons",
    15,
    (_REFERENCE,),
    lambda material: [CardId(_REFERENCE.key, 0, board) for board in material.bank.references],
    facts=False,
    weight=1,
)

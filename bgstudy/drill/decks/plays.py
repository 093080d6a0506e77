"""Cards on checker play: the same roll at two scores, and the player's own blunders."""

from collections.abc import Iterator
from itertools import islice

from bgstudy.analysis.analysis import Analysis
from bgstudy.drill.card import Card, CardId, CardKind, Deck, Group, Material, NoCard
from bgstudy.drill.play_card import TOLERANCE, play_card, what_counts
from bgstudy.game.notation import play_text
from bgstudy.study.entry import with_position
from bgstudy.views.matches.decision import opened
from bgstudy.views.matches.words import cost_text

_IN_THE_PLAN = 3


class _AtTwoScores(CardKind):
    """The subject names a board with its roll, and the number is 1 for the second of its scores."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return (
            card.subject in material.bank.rolls and card.number < 2 and not material.table.unequal
        )

    def sequel(self, card: CardId, material: Material) -> CardId | None:
        return None if card.number else card._replace(number=1)

    def make(self, card: CardId, material: Material) -> Card:
        pair = material.bank.rolls[card.subject]()
        ranked, other = Analysis(pair[card.number], material.table), pair[1 - card.number]
        note = what_counts(ranked)
        if card.number:  # to say it on the first card would give the second away
            before = play_text(other.position.board, other.plays[0].play)
            note += f" At {other.position.scoreboard.score or 'money'} the best play is {before}."
        return play_card(
            ranked,
            lambda study: with_position(study, ranked.position),
            note,
            other.plays[0].play.board,
        )


class _Blunders(CardKind):
    """The subject is an XGID with its dice."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        return card.subject in material.blunders

    def make(self, card: CardId, material: Material) -> Card:
        if (play := material.blunders.get(card.subject)) is None:
            raise NoCard("That blunder's match has been removed.")
        return play_card(
            Analysis(play.evaluation, material.table),
            lambda study: opened(study, play),
            f"In your match you played {play.played}, which cost {cost_text(play, material.table)}.",
            play.turn.played.board,
        )


_AT_TWO_SCORES = _AtTwoScores("play-score", "Play the score", None, typed=False, judgement=True)
_BLUNDER = _Blunders("my-blunder", "My blunder", None, typed=False)


def _rolls(material: Material) -> list[CardId]:
    subjects = () if material.table.unequal else material.bank.rolls
    return [CardId(_AT_TWO_SCORES.key, 0, subject) for subject in subjects]


def _blunders(material: Material) -> Iterator[CardId]:
    return (CardId(_BLUNDER.key, 0, xgid) for xgid in material.blunders)


PLAY_THE_SCORE = Deck(
    "play-score",
    "Play the score",
    "You play one roll at two scores, at which the right play differs. They are double match point, "
    "gammon go, gammon save and money.",
    TOLERANCE,
    40,
    (_AT_TWO_SCORES,),
    _rolls,
    facts=False,
    weight=0.5,
)
MY_BLUNDERS = Deck(
    "my-blunders",
    "My checker blunders",
    "You play again the rolls that you played worst, with three at most from each match.",
    TOLERANCE,
    45,
    (_BLUNDER,),
    _blunders,
    facts=False,
    weight=4,
    core=lambda material: islice(_blunders(material), _IN_THE_PLAN),
    when_empty="none yet",
    group=Group.OWN,
)

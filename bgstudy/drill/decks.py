"""The decks, in the order to learn them. A new deck is one new entry in DECKS."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from bgstudy.drill import cube_cards, table_cards
from bgstudy.drill.card import Card, CardId, Material, NoCard
from bgstudy.errors import TableError
from bgstudy.match.score import Score
from bgstudy.recall.estimate import leading_scores
from bgstudy.recall.formulas import FURTHEST
from bgstudy.study.state import DEFAULT_SIZE, Study
from bgstudy.views.position.examples import ADAMS

_MAKERS: dict[str, Callable[[Material, Score, int], Card]] = {
    "away": table_cards.away_card,
    "dead": table_cards.dead_card,
    "gammons": table_cards.gammons_card,
    "neil": table_cards.neil_card,
    "correction": table_cards.correction_card,
    "pattern": table_cards.pattern_card,
    "equity": table_cards.equity_card,
    "decision": cube_cards.decision_card,
    **{kind: partial(cube_cards.grid_card, kind) for kind in cube_cards.GRID_KINDS},
}
# Reading a scoreboard is a skill, not a list of facts, so a few telling cases are enough.
_READING = (
    ("away", 2, 4, 1), ("away", 5, 3, 1), ("gammons", 2, 4, 2), ("dead", 2, 4, 2),
    ("gammons", 2, 2, 2), ("dead", 3, 2, 2), ("gammons", 4, 1, 1), ("gammons", 3, 4, 2),
    ("dead", 3, 5, 4), ("away", 7, 4, 1), ("gammons", 7, 4, 4), ("away", 6, 9, 1), ("away", 11, 8, 1),
)  # fmt: skip


class Deck(NamedTuple):
    """`par` is the seconds that a sure answer takes."""

    name: str
    tolerance: str
    par: float
    cards: Callable[[Material], Iterable[CardId]]
    facts: bool = True


def _reading(material: Material) -> Iterator[CardId]:
    for kind, me, opponent, cube in _READING:
        if max(me, opponent) <= material.reach:
            yield CardId.at(kind, Score(me, opponent), cube)


def _estimated(material: Material) -> int:
    """How far the rules of thumb reach on this table."""
    return 0 if material.table.unequal else min(material.reach, FURTHEST)


def _neil(material: Material) -> list[CardId]:
    return [CardId.at("neil", Score(2, away)) for away in range(3, _estimated(material) + 1)]


def _colours(material: Material) -> list[CardId]:
    scores = sorted(leading_scores(_estimated(material)), key=lambda score: score.opponent)
    size = min(_estimated(material), DEFAULT_SIZE)
    whole = [CardId.at("pattern", Score(2, size))] if size > 3 else []
    return [CardId.at("correction", score) for score in scores] + whole


def _crawford(material: Material) -> list[CardId]:
    aways, listed = range(2, material.reach + 1), len(material.table.trailing[0])
    scores = [Score(away, 1) for away in aways] + [
        Score(away, 1, True) for away in aways if away <= listed
    ]
    return [CardId.at("equity", score) for score in scores]


def _scores(material: Material) -> list[Score]:
    """Both players needing 2 or more, nearest the end of the match first."""
    aways = range(2, material.reach + 1)
    return sorted(
        (Score(me, other) for me in aways for other in aways), key=lambda s: s.trailer_needs
    )


def _equities(material: Material) -> list[CardId]:
    return [CardId.at("equity", s) for s in _scores(material) if s.lead or material.table.unequal]


def _doubled(kind: str, material: Material) -> list[CardId]:
    return [
        CardId.at(kind, s, cube) for cube in (1, 2) for s in _scores(material) if s.opponent > cube
    ]


def _doublers_side(material: Material) -> list[CardId]:
    kinds = (("gammon-value", 2), ("gammon-value", 1), ("window-opens", 1), ("cash-point", 1))
    return [
        CardId.at(kind, s, cube) for kind, cube in kinds for s in _scores(material) if s.me > cube
    ]


def _positions(material: Material) -> list[CardId]:
    names = [each.key for each in material.saved if each.has_decision]
    names += [f"adams-{number}" for number in range(1, len(ADAMS) + 1)]
    return [CardId("position", 0, name) for name in names]


_EQUITY = f"within {table_cards.EQUITY_TOLERANCE} points"
_POINTS = f"within {cube_cards.POINT_TOLERANCE} points"
DECKS = {
    "away": Deck("Points away", "exactly", 6, _reading),
    "neil": Deck("Neil's numbers", "within 0.05", 5, _neil),
    "colours": Deck("The colours", "exactly", 6, _colours),
    "crawford": Deck("Crawford and after", _EQUITY, 10, _crawford),
    "equities": Deck("Equities", _EQUITY, 15, _equities),
    "take-points": Deck("Take points", _POINTS, 25, partial(_doubled, "take-point")),
    "doubler": Deck(
        "Gammons and the doubler",
        f"{_POINTS}, a gammon value within {cube_cards.GAMMON_TOLERANCE}",
        25,
        _doublers_side,
    ),
    "decisions": Deck("Take or pass", "exactly", 25, partial(_doubled, "decision"), facts=False),
    "positions": Deck("Positions", "exactly", 45, _positions, facts=False),
}
_DECK_OF = {
    "away": "away", "dead": "away", "gammons": "away", "neil": "neil",
    "correction": "colours", "pattern": "colours", "equity": "equities",
    "take-point": "take-points", "last-roll": "take-points", "fully-live": "take-points",
    "gammon-value": "doubler", "window-opens": "doubler", "cash-point": "doubler",
    "decision": "decisions", "position": "positions",
}  # fmt: skip


def deck_of(card: CardId) -> str:
    crawford = card.kind == "equity" and card.score and card.score.leader_needs == 1
    return "crawford" if crawford else _DECK_OF[card.kind]


def make_card(card: CardId, material: Material) -> Card | None:
    """None where the table in use has no such fact."""
    try:
        if card.kind == "position":
            return cube_cards.position_card(material, card.subject)
        if card.kind not in _MAKERS or card.score is None:
            return None
        return _MAKERS[card.kind](material, card.score, card.number)
    except (NoCard, TableError):
        return None


def card_for_cell(study: Study) -> CardId:
    """The card that asks for the figure in the selected cell."""
    if study.score is None:
        raise NoCard("Select a score in the table first.")
    cube = study.scoreboard.cube if study.grid in cube_cards.GRID_KINDS else 1
    card = CardId.at(study.grid, study.score, cube)
    if make_card(card, Material(study.table, study.size, Random(0))) is None:
        raise NoCard("This cell has no figure to ask for.")
    return card

"""Cards that show a board, and ask for the cube action."""

from dataclasses import replace

from bgstudy.drill.card import (
    Card,
    CardId,
    CardKind,
    Deck,
    Material,
    NoCard,
)
from bgstudy.drill.keys import Pick
from bgstudy.errors import PositionError
from bgstudy.figures import percent
from bgstudy.position import engine
from bgstudy.position.analysis import Action, Analysis, Source
from bgstudy.position.choices import CHOICES_IN, costs
from bgstudy.position.evaluate import SOLVER, Request
from bgstudy.position.position import Position
from bgstudy.position.report import Report
from bgstudy.study.entry import with_position
from bgstudy.views.position.examples import ADAMS, remark
from bgstudy.views.position.verdict import DOING, verdict
from bgstudy.working import Step, Working

_LETTERS = {"N": Action.NO_DOUBLE, "T": Action.TAKE, "P": Action.PASS, "G": Action.TOO_GOOD}
_EXAMPLES = {f"adams-{number}": example for number, example in enumerate(ADAMS, 1)}


def _analysed(name: str, material: Material) -> tuple[Position, Analysis, Report | None]:
    """The position, the figures that the Position tab gives it on this table, and any pasted ones."""
    table = material.table
    if name in _EXAMPLES:
        position = _EXAMPLES[name].position
        return position, material.analyse(Request(SOLVER, position, table)), None
    saved = material.saved.get(name)
    if saved is None or saved.source is None:
        raise NoCard("That position is no longer saved.")
    figures, position = saved.figures, saved.figures.position
    if saved.source is Source.EXACT and not position.scoreboard.money:
        # An exact answer holds only for the table that it was solved on.
        return position, material.analyse(Request(SOLVER, position, table)), None
    if saved.source is Source.ENGINE:  # its equities are on its own table, whichever was in use
        figures = replace(figures, table_name=engine.TABLE)
    return position, figures.on(table, saved.source), saved.pasted


def _action_key(analysis: Analysis, best: Action) -> Pick:
    """An action is as right as the best one if neither player's part in it costs anything."""
    cube, losses = analysis.position.scoreboard.cube, costs(analysis.values)
    priced = {
        letter: " ".join(
            f"{DOING[choice]} costs {analysis.stakes.cost(losses[choice], cube, 2)}."
            for choice in CHOICES_IN[action]
            if choice in losses
        )
        for letter, action in _LETTERS.items()
    }
    right = [
        letter
        for letter, action in _LETTERS.items()
        if action is best or (action is not Action.TOO_GOOD and not priced[letter])
    ]
    return Pick(_LETTERS, "".join(right), priced)


class _Positions(CardKind):
    """The subject of such a card is the key of a saved position, or the name of an example."""

    def on_offer(self, card: CardId, material: Material) -> bool:
        if card.subject in _EXAMPLES:
            return material.covers(_EXAMPLES[card.subject].position.scoreboard.score)
        saved = material.saved.get(card.subject)
        if saved is None or not saved.has_decision:
            return False
        return material.covers(saved.figures.position.scoreboard.score)

    def make(self, card: CardId, material: Material) -> Card:
        try:
            position, analysis, pasted = _analysed(card.subject, material)
        except PositionError as error:
            raise NoCard(str(error)) from None
        if analysis.action is None:
            raise NoCard("That position has no cube decision to ask.")
        shown, chances = verdict(analysis), analysis.chances
        values = shown.sections[0]
        wins = (Step("Games that you win", "", percent(chances.wins)),) if chances else ()
        note = " ".join(filter(None, (*analysis.notes, remark(position))))
        return Card(
            "You are on roll. What is the cube action?",
            _action_key(analysis, analysis.action),
            Working(shown.source, values.steps + wins, note, values.headings),
            lambda study: with_position(study, position, pasted),
            position.scoreboard,
            position,
            tuple(map(str, wins)),
        )

    def label(self, card: CardId, material: Material) -> str:
        saved = material.saved.get(card.subject)
        if saved is None:
            return "A position that is no longer saved"
        return f"Position at {saved.label}: {saved.note}".removesuffix(": ")


_POSITION = _Positions("position", "Position", None, tests_score=False)


def position_card(key: str) -> CardId:
    return CardId(_POSITION.key, 0, key)


def _cards(material: Material) -> list[CardId]:
    cards = map(position_card, [*material.saved, *_EXAMPLES])
    return [card for card in cards if _POSITION.on_offer(card, material)]


POSITIONS = Deck("positions", "Positions", "exactly", 45, (_POSITION,), _cards, facts=False)

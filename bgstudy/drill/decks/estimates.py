"""Cards on Neil's numbers and their corrections."""

from bgstudy.drill.card import Card, CardId, CardKind, Deck, Group, Material, NoCard, on_the_table
from bgstudy.drill.keys import Figure, Pattern
from bgstudy.drill.pictures import equity_curve, neils_curve
from bgstudy.figures import count, mixed, percent, signed
from bgstudy.match.score import Score
from bgstudy.recall.estimate import correction, estimate, leading_scores
from bgstudy.recall.formulas import FURTHEST, NEIL_RULE, neils_number
from bgstudy.recall.working import recall_working
from bgstudy.study.grid_options import DEFAULT_SIZE
from bgstudy.views.table.grids.equity import CORRECTION
from bgstudy.working import Working


def _neil_card(material: Material, score: Score, _cube: int) -> Card:
    away = score.opponent
    slips = tuple(
        (neils_number(other), f"That is the number for {other}-away.")
        for other in (away - 1, away + 1)
        if 3 <= other <= FURTHEST
    )
    key = Figure(neils_number(away), mixed(neils_number(away)), 0.05, slips, percentage=False)
    hint = "Up to 6-away it is 13 minus the points away."
    if away > 6:
        below = max(anchor for anchor in (6, 8, 11, 15, 20) if anchor < away)
        hint = f"It is {mixed(neils_number(below))} at {below}-away, and falls evenly from there."
    question = f"What is Neil's number when the trailer needs {away}?"
    return Card(
        question,
        key,
        Working("", note=NEIL_RULE),
        on_the_table(material.scoreboard(score)),
        hints=(hint,),
        answer=f"Neil's number for {away}-away is {key.shown}.",
        picture=lambda: neils_curve(away),
    )


def _correction_card(material: Material, score: Score, _cube: int) -> Card:
    fix = correction(score, material.table)
    if fix is None:
        raise NoCard("There is no estimate to correct at this score.")
    slips = (
        (-fix, "Right size, wrong sign: that is the other side's."),
        (0, "This cell has a colour."),
    )
    key = Figure(fix, signed(fix), 0, slips, percentage=False)
    hint = f"The estimate is {percent(estimate(score, material.table))}. Is the table above that, or below?"
    question = f"What is the correction at {score}?"
    return Card(
        question,
        key,
        recall_working(score, material.table),
        on_the_table(material.scoreboard(score)),
        hints=(hint,),
        answer=f"The correction at {score} is {key.shown}."
        if fix
        else f"{score} needs no correction.",
        typing="Type 0 for none.",
        picture=lambda: equity_curve(score, material.table),
    )


def _pattern_card(material: Material, score: Score, _cube: int) -> Card:
    size = score.opponent
    found = {each: correction(each, material.table) for each in leading_scores(size)}
    key = Pattern(size, {each: fix for each, fix in found.items() if fix})
    hint = f"You have {count(len(key.corrections), 'cell')} to paint."
    question = f"Paint every correction up to {size}-away."
    return Card(
        question,
        key,
        Working(""),
        on_the_table(material.scoreboard(score)),
        hints=(hint,),
        answer="The grid now shows every correction.",
        pars=size,
    )


class _Corrections(CardKind):
    def on_offer(self, card: CardId, material: Material) -> bool:
        return not material.table.unequal and super().on_offer(card, material)


_NEIL = CardKind("neil", "Neil's number", _neil_card, tests_score=False)
_CORRECTION = _Corrections("correction", "Correction", _correction_card, CORRECTION)
_PATTERN = CardKind("pattern", "Every correction", _pattern_card, tests_score=False, typed=False)


def _estimated(material: Material) -> int:
    """How far the rules of thumb reach on this table."""
    return 0 if material.table.unequal else min(material.reach, FURTHEST)


def _numbers(material: Material) -> list[CardId]:
    return [CardId.at(_NEIL.key, Score(2, away)) for away in range(3, _estimated(material) + 1)]


def _colours(material: Material) -> list[CardId]:
    scores = sorted(leading_scores(_estimated(material)), key=lambda score: score.opponent)
    size = min(_estimated(material), DEFAULT_SIZE)
    whole = [CardId.at(_PATTERN.key, Score(2, size))] if size > 3 else []
    return [CardId.at(_CORRECTION.key, score) for score in scores] + whole


NEILS_NUMBERS = Deck(
    "neil",
    "Neil's numbers",
    "You give what each point of lead is worth, from the trailer's points away.",
    "within 0.05",
    5,
    (_NEIL,),
    _numbers,
    weight=0.5,
    group=Group.TABLE,
)
COLOURS = Deck(
    "colours",
    "The colours",
    "You give the whole points by which Neil's numbers miss the table at a score.",
    "exactly",
    6,
    (_CORRECTION, _PATTERN),
    _colours,
    group=Group.TABLE,
)

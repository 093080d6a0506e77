"""Cards on the table's own figures."""

from contextlib import suppress
from dataclasses import replace

from bgstudy.drill.card import (
    Card,
    CardId,
    CardKind,
    Deck,
    Group,
    Material,
    hints_from,
    on_the_table,
)
from bgstudy.drill.keys import Figure
from bgstudy.drill.pictures import equity_curve
from bgstudy.errors import TableError
from bgstudy.figures import percent, signed
from bgstudy.match.score import Score
from bgstudy.match.table import Table
from bgstudy.recall.estimate import correction, estimate
from bgstudy.recall.formulas import FURTHEST, neils_number
from bgstudy.recall.working import recall_working
from bgstudy.views.table.grids.equity import EQUITY

_TOLERANCE = 0.6  # a corrected estimate is within 0.5, and may then be rounded to a tenth


def _equity_slips(score: Score, table: Table) -> tuple[tuple[float, str], ...]:
    slips = []
    guess, fix = estimate(score, table), correction(score, table)
    if guess is not None and fix:
        wrong_sign = (
            f"Perhaps you gave the correction the wrong sign: from your side it is {signed(fix)}."
        )
        slips.append((100 * guess, f"Perhaps you left out the correction of {signed(fix)}."))
        slips.append((100 * guess - fix, wrong_sign))
    slips.append((100 * (1 - table.equity(score)), "That is the other side's figure."))
    if score.leader_needs == 1:
        said, meant = (
            ("Crawford", "post-Crawford") if score.post_crawford else ("post-Crawford", "Crawford")
        )
        with suppress(TableError):
            other = table.equity(replace(score, post_crawford=not score.post_crawford))
            slips.append((100 * other, f"That is the {said} figure, and this game is {meant}."))
    elif guess is not None and score.lead:
        trailer = score.trailer_needs
        for away in (score.leader_needs, trailer - 1, trailer + 1):
            if 3 <= away <= FURTHEST and away != trailer:
                slip = f"Perhaps you used Neil's number for {away}-away, but the trailer needs {trailer}."
                slips += [
                    (50 + score.lead * neils_number(away) + each, slip) for each in (0, fix or 0)
                ]
    return tuple(slips)


def _equity_card(material: Material, score: Score, _cube: int) -> Card:
    table, scoreboard = material.table, material.scoreboard(score)
    equity = table.equity(score)
    key = Figure(100 * equity, percent(equity), _TOLERANCE, _equity_slips(score, table))
    working = recall_working(score, table)
    hints = hints_from(working, key)
    if score.post_crawford:
        hints = ("The trailer doubles at once, so think in wins of 2 points.", *hints)
    working = working._replace(title=score.in_words)
    return Card(
        "What are your chances of winning the match?",
        key,
        working,
        on_the_table(scoreboard),
        scoreboard,
        hints=hints,
        answer=f"At {score} your chances of winning the match are {key.shown}.",
        picture=lambda: equity_curve(score, table),
    )


_EQUITY = CardKind("equity", "Equity", _equity_card, EQUITY)


def _crawford(material: Material) -> list[CardId]:
    aways, listed = range(2, material.reach + 1), len(material.table.trailing[0])
    scores = [Score(away, 1) for away in aways]
    scores += [Score(away, 1, post_crawford=True) for away in aways if away <= listed]
    return [CardId.at(_EQUITY.key, score) for score in scores]


def _equities(material: Material) -> list[CardId]:
    scores = [score for score in material.scores() if score.lead or material.table.unequal]
    return [CardId.at(_EQUITY.key, score) for score in scores]


def _one_away(card: CardId) -> bool:
    return card.score is not None and card.score.leader_needs == 1


_MARKED = f"within {_TOLERANCE} points"
CRAWFORD = Deck(
    "crawford",
    "Crawford and after",
    "You give your chances in the match when one player needs only one point.",
    _MARKED,
    10,
    (_EQUITY,),
    _crawford,
    claims=_one_away,
    weight=0.3,
    group=Group.TABLE,
)
EQUITIES = Deck(
    "equities",
    "Equities",
    "You see a scoreboard, and give your chances of winning the match.",
    _MARKED,
    15,
    (_EQUITY,),
    _equities,
    group=Group.TABLE,
)

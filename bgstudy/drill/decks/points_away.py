"""Cards on reading a scoreboard."""

from collections.abc import Iterator
from dataclasses import replace

from bgstudy.drill.card import (
    Card,
    CardId,
    CardKind,
    Deck,
    Group,
    Material,
    on_the_table,
)
from bgstudy.drill.keys import Away, Pick, whose_gammons, yes_or_no
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.views.meaning import meaning
from bgstudy.working import Step, Working

_WHOSE = {
    "M": "Only your gammons count.",
    "O": "Only your opponent's gammons count.",
    "B": "Gammons count for both players.",
    "N": "Gammons count for neither player.",
}


def _aways(scoreboard: Scoreboard) -> tuple[Step, ...]:
    return tuple(
        Step(name, f"{scoreboard.length} − {scoreboard.points(side)}", str(scoreboard.away(side)))
        for name, side in (("You need", Side.ME), ("Opponent needs", Side.OPPONENT))
    )


def _away_card(material: Material, score: Score, _cube: int) -> Card:
    scoreboard = material.scoreboard(score)
    return Card(
        "How many points away is each player?\nTwo numbers, yours first.",
        Away(score, (scoreboard.mine, scoreboard.theirs)),
        Working("", _aways(scoreboard)),
        on_the_table(scoreboard),
        scoreboard,
        hints=("Take each player's points from the match length.",),
        answer=f"You are {score.me}-away, and your opponent is {score.opponent}-away.",
    )


def _pick_card(question: str, key: Pick, scoreboard: Scoreboard, hint: str, answer: str) -> Card:
    working = Working("", _aways(scoreboard), meaning(scoreboard))
    return Card(
        question,
        key,
        working,
        on_the_table(scoreboard),
        scoreboard,
        hints=(hint,),
        answer=answer,
    )


def _dead_card(material: Material, score: Score, cube: int) -> Card:
    return _pick_card(
        "Is your cube dead?",
        yes_or_no(score.me <= cube),
        replace(material.scoreboard(score, cube), owner=Side.ME),
        "A cube is dead when a single win already gives you all that you need.",
        "Your cube is dead." if score.me <= cube else "Your cube is not dead.",
    )


def _gammons_card(material: Material, score: Score, cube: int) -> Card:
    scoreboard = material.scoreboard(score, cube)
    # The leader holds the cube. In the trailer's hands it would be turned, and end all gammons.
    owner = min(Side, key=scoreboard.away) if cube > 1 else None
    return _pick_card(
        "Whose gammons count?",
        key := whose_gammons(score, cube),
        replace(scoreboard, owner=owner),
        "A gammon counts only for a player who needs more than the cube.",
        _WHOSE[key.right],
    )


_AWAY = CardKind("away", "Points away", _away_card, tests_score=False, only_on_request=True)
_DEAD = CardKind("dead", "Dead cube", _dead_card, tests_score=False)
_GAMMONS = CardKind("gammons", "Whose gammons count", _gammons_card, tests_score=False)
# Reading a scoreboard is a skill, not a list of facts, so a few telling cases are enough.
_READING = (
    (_AWAY, 2, 4, 1), (_AWAY, 5, 3, 1), (_GAMMONS, 2, 4, 2), (_DEAD, 2, 4, 2),
    (_GAMMONS, 2, 2, 2), (_DEAD, 3, 2, 2), (_GAMMONS, 4, 1, 1), (_GAMMONS, 3, 4, 2),
    (_DEAD, 3, 5, 4), (_AWAY, 7, 4, 1), (_GAMMONS, 7, 4, 4), (_AWAY, 6, 9, 1), (_AWAY, 11, 8, 1),
)  # fmt: skip
CUBE_CARDS = tuple(
    CardId.at(kind.key, Score(me, opponent), cube)
    for kind, me, opponent, cube in _READING
    if kind is not _AWAY
)


def _cards(material: Material) -> Iterator[CardId]:
    for kind, me, opponent, cube in _READING:
        if max(me, opponent) <= material.reach:
            yield CardId.at(kind.key, Score(me, opponent), cube)


POINTS_AWAY = Deck(
    "away",
    "Points away",
    "You see a scoreboard, and say how far away each player is, whether your cube is dead, or "
    "whose gammons count.",
    "exactly",
    6,
    (_AWAY, _DEAD, _GAMMONS),
    _cards,
    weight=0.3,
    group=Group.TABLE,
)

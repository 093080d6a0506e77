"""Cards that show a board from the bank, and ask for its wins and gammons."""

from collections import defaultdict
from dataclasses import replace

from bgstudy.cube.kinds import KINDS, USUAL_WINS
from bgstudy.drill.bank import Problem
from bgstudy.drill.card import Card, CardId, Deck, Material
from bgstudy.drill.decks.cube_action import FromTheBank
from bgstudy.drill.keys import Figure, Figures
from bgstudy.drill.pictures import bars
from bgstudy.engine import sage
from bgstudy.figures import percent
from bgstudy.game.kind import BoardKind
from bgstudy.match.scoreboard import Side
from bgstudy.study.entry import with_position
from bgstudy.working import Step, Working

_WINS_WITHIN, _GAMMONS_WITHIN = 4, 5
_FEW_GAMMONS = BoardKind.RACE, BoardKind.LATE_HIT, BoardKind.HOLDING_GAME


def chances_key(problem: Problem) -> Figures:
    wins, gammons = problem.chances[:2]
    of_wins = (100 * gammons / wins, "Perhaps you gave them as a share of your wins.")
    return Figures(
        {
            "Wins": Figure(100 * wins, percent(wins, 0), _WINS_WITHIN),
            "Gammons": Figure(100 * gammons, percent(gammons, 0), _GAMMONS_WITHIN, (of_wins,)),
        }
    )


def _usual(kind: BoardKind, wins: float = USUAL_WINS) -> str:
    if kind is BoardKind.LATE_HIT:
        return (
            "This is a late hit: your opponent has borne checkers off, so you cannot win a gammon."
        )
    if kind is BoardKind.RACE:
        return "This is a race, where gammons are rare."
    return (
        f"The kind of position is {kind.in_words.lower()}. In a usual one, a doubler who wins "
        f"{percent(wins, 0)} of games has gammons in {percent(KINDS[kind.broad].gammons_in_games(wins)[0], 0)}."
    )


class _Chances(FromTheBank):
    def make(self, card: CardId, material: Material) -> Card:
        problem = self.problem(card, material)
        chances, board = problem.chances, problem.position.board
        # The score is not shown, so the board has no cube to raise questions either.
        position = replace(problem.position, scoreboard=problem.position.scoreboard.with_cube(1))
        sides = {"You": chances, "Opponent": chances.flipped()}
        steps = tuple(
            Step(name, percent(side.wins), percent(side.gammons)) for name, side in sides.items()
        )
        shares = {
            "you\nwin": chances.wins,
            "with a\ngammon": chances.gammons,
            "opponent\nwins": 1 - chances.wins,
            "with a\ngammon ": chances.gammons_lost,
        }
        return Card(
            "You are on roll. In how many games of 100 do you win, and in how many with a gammon?",
            chances_key(problem),
            Working(
                f"By {sage.NAME}",
                steps,
                _usual(problem.kind, chances.wins),
                ("Wins", "Gammons"),
            ),
            lambda study: with_position(study, problem.position),
            position=position,
            hints=(
                f"You have {board.pips(Side.ME)} pips, and your opponent {board.pips(Side.OPPONENT)}. "
                f"{_usual(problem.kind)}",
            ),
            typing="Type two numbers, such as 70 20.",
            picture=lambda: bars(
                "Of all games", {name: 100 * share for name, share in shares.items()}, "%", 2
            ),
        )


CHANCES = _Chances("chances", "Wins and gammons", None, typed=False, judgement=True)


def _problems(material: Material) -> list[Problem]:
    """From the far end of the bank, so that these are not the boards of the cube action's cards."""
    return material.bank.boards()[::-1]


def _card(problem: Problem) -> CardId:
    return CardId(CHANCES.key, 0, problem.xgid)


def _some_of_each_kind(material: Material) -> list[CardId]:
    """Two boards of each kind, or one of a kind whose gammons hardly matter."""
    by_kind = defaultdict(list)
    for problem in _problems(material):
        by_kind[problem.kind].append(_card(problem))
    return [
        card
        for kind, cards in by_kind.items()
        for card in cards[: 1 if kind in _FEW_GAMMONS else 2]
    ]


WINS_AND_GAMMONS = Deck(
    "chances",
    "Wins and gammons",
    "You see a board from a real game, and estimate your wins and your gammons, of all games.",
    f"within {_WINS_WITHIN} points for wins, and {_GAMMONS_WITHIN} for gammons",
    25,
    (CHANCES,),
    lambda material: map(_card, _problems(material)),
    facts=False,
    weight=1.5,
    core=_some_of_each_kind,
)

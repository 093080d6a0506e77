"""The gammon card: five counts that give the doubler's gammons, as a share of the doubler's wins."""

from typing import NamedTuple

from bgstudy.figures import percent, signed
from bgstudy.game.board import BAR, HOME, Board
from bgstudy.game.facts import Army
from bgstudy.game.kind import BoardKind, kind_of
from bgstudy.match.scoreboard import Side
from bgstudy.reading.words import ONLOOKER, Voices, marks, possessive, whose
from bgstudy.working import Marks, Step, Working

_START, _MOST = -23, 90  # percent


class _Line(NamedTuple):
    label: str
    each: int
    counted: int
    marks: Marks


def _lines(board: Board, voices: Voices) -> list[_Line]:
    doubler, taker = Army.of(board, Side.ME), Army.of(board, Side.OPPONENT)
    doublers, takers = map(whose, voices)

    def checkers(label: str, each: int, lowest: int) -> _Line:
        points = taker.occupied(lowest, BAR)
        return _Line(f"{takers} {label}", each, taker.on(lowest, BAR), marks(taker, points))

    return [
        _Line(
            f"{doublers} home points", 5, doubler.home_points, marks(doubler, doubler.held(1, HOME))
        ),
        checkers("deep checkers", 5, BAR - 3),
        _Line(f"{takers} blots", 5, len(taker.blots), marks(taker, taker.blots)),
        checkers("checkers on the bar", 14, BAR),
        checkers("checkers not yet home", 3, HOME + 1),
    ]


def by_the_card(board: Board) -> float:
    total = _START + sum(line.each * line.counted for line in _lines(board, ONLOOKER))
    return min(max(total, 0), _MOST) / 100


def card_serves(board: Board) -> bool:
    """It is no better than one rate for a blitz, and was not made for the other kinds."""
    return kind_of(board).broad in (BoardKind.MIDDLE_GAME, BoardKind.ONE_BACK)


def gammon_card(board: Board, voices: Voices, wins: float, gammons: float) -> Working:
    """The card's sum, beside the true figure."""
    lines, share = _lines(board, voices), by_the_card(board)
    steps = [
        Step(
            line.label,
            f"{line.each} × {line.counted}",
            str(line.each * line.counted),
            marks=line.marks,
        )
        for line in lines
    ]
    held = f"from 0 to {_MOST}" if share in (0, _MOST / 100) else ""
    steps += [
        Step("Always", "", signed(_START)),
        Step("Gammons by the card, of the wins", held, percent(share, 0)),
    ]
    if wins > 0:
        steps.append(Step("True gammons, of the wins", "", percent(gammons / wins, 0)))
    note = (
        f"Deep checkers are on the bar, or on {possessive(voices[0])} three lowest points. "
        f"With {percent(wins, 0)} wins, the card gives gammons in {percent(share * wins, 0)} of all "
        f"games, and the true figure is {percent(gammons, 0)}."
    )
    return Working("The gammon card", tuple(steps), note)

"""What a checker play loses, and the four scores by which players think of every other."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from bgstudy.analysis.evaluation import Evaluation, RankedPlay
from bgstudy.cube.gammons import gammon_value
from bgstudy.game.board import Board
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard
from bgstudy.match.stakes import Stakes

_ALL_THE_SAME = 0.001


def ranked_play(plays: Sequence[RankedPlay], board: Board) -> RankedPlay | None:
    return next((each for each in plays if each.play.board == board), None)


def loss_of(plays: Sequence[RankedPlay], board: Board) -> float | None:
    """The first play is the best, though one at another depth can show a higher equity."""
    found = ranked_play(plays, board)
    return max(0.0, plays[0].equity - found.equity) if found else None


def is_decision(plays: Sequence[RankedPlay]) -> bool:
    """A play is no decision if it is forced, or if every play is worth the same."""
    equities = [each.equity for each in plays]
    return len(plays) > 1 and max(equities) - min(equities) > _ALL_THE_SAME


class PlainScore(StrEnum):
    """The scores at which it is plain what counts. The cube is centred in all of them."""

    DOUBLE_MATCH_POINT = "double_match_point"
    GAMMON_GO = "gammon_go"
    GAMMON_SAVE = "gammon_save"
    MONEY = "money"

    @property
    def in_words(self) -> str:
        return self.replace("_", " ")

    @property
    def where(self) -> str:
        return "for money" if self is PlainScore.MONEY else f"at {self.in_words}"

    @property
    def scoreboard(self) -> Scoreboard:
        score = _SCORES[self]
        return Scoreboard(5).at(score) if score else Scoreboard(money=True)

    def of(self, position: Position) -> Position:
        return replace(position, scoreboard=self.scoreboard, beavers=False)


_SCORES = dict(zip(PlainScore, (Score(1, 1), Score(2, 1), Score(1, 2), None), strict=True))
_LITTLE, _CLEARLY_MORE = 0.25, 0.35  # gammon values


def gammon_values(stakes: Stakes, cube: int) -> tuple[float, float]:
    """The mover's and the opponent's, with the cube where it stands."""
    return gammon_value(stakes, cube) or 0.0, gammon_value(stakes.flipped(), cube) or 0.0


def most_like(stakes: Stakes, cube: int) -> PlainScore:
    """Gammons count for neither player, for one clearly more than the other, or for both."""
    mine, theirs = gammon_values(stakes, cube)
    low, high = sorted((mine, theirs))
    if high < _LITTLE:
        return PlainScore.DOUBLE_MATCH_POINT
    if high < 2 * low or high - low < _CLEARLY_MORE:
        return PlainScore.MONEY
    return PlainScore.GAMMON_GO if mine > theirs else PlainScore.GAMMON_SAVE


Across = Mapping[PlainScore | None, Evaluation]  # None is the position's own score

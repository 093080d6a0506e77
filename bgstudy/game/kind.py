"""Which kind of position a board is, for a double by the player on roll."""

from enum import StrEnum

from bgstudy.game.board import BAR, HOME, Board
from bgstudy.match.scoreboard import Side


class BoardKind(StrEnum):
    """All but a late hit have their gammon rates in `cube.kinds`, under the same key."""

    RACE = "race"
    LATE_HIT = "late-hit"
    BACKGAME = "backgame"
    BLITZ = "blitz"
    ONE_BACK = "one-back"
    HOLDING_GAME = "holding-game"
    DEEP_ANCHOR = "deep-anchor"
    MIDDLE_GAME = "middle-game"

    @property
    def in_words(self) -> str:
        return self.replace("-", " ").capitalize()


def kind_of(board: Board) -> BoardKind:
    """The first rule that fits decides. Points are counted from the doubler's side."""
    taker = {point: board.theirs[BAR - point - 1] for point in range(1, HOME + 2)}
    anchors = [point for point, checkers in taker.items() if checkers >= 2]
    home_anchors = [point for point in anchors if point <= HOME]
    on_the_bar = board.theirs[-1]
    back = on_the_bar + sum(taker[point] for point in range(1, HOME + 1))
    escaped = not any(board.mine[BAR - HOME - 1 :])
    if not board.contact:
        return BoardKind.RACE
    if board.off(Side.OPPONENT) >= 3:
        return BoardKind.LATE_HIT
    if len(home_anchors) >= 2 and board.pips(Side.OPPONENT) - board.pips(Side.ME) >= 50:
        return BoardKind.BACKGAME
    if on_the_bar and back >= 2 and not home_anchors:
        return BoardKind.BLITZ
    if back == 1 and not anchors:
        return BoardKind.ONE_BACK
    if escaped and not on_the_bar and (max(anchors, default=0) >= 4 or not back):
        return BoardKind.HOLDING_GAME
    if escaped and anchors and max(anchors) <= 3:
        return BoardKind.DEEP_ANCHOR
    return BoardKind.MIDDLE_GAME

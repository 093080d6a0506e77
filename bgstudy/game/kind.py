"""Which kind of position a board is, for a double by the player on roll."""

from enum import StrEnum

from bgstudy.game.board import BAR, HOME, Board
from bgstudy.game.facts import Army
from bgstudy.match.scoreboard import Side

_EARLY = 130  # pips


class BoardKind(StrEnum):
    """The kinds of position. Those after `MIDDLE_GAME` divide it, and it keeps what they leave."""

    RACE = "race"
    LATE_HIT = "late-hit"
    BACKGAME = "backgame"
    BLITZ = "blitz"
    ONE_BACK = "one-back"
    HOLDING_GAME = "holding-game"
    DEEP_ANCHOR = "deep-anchor"
    MIDDLE_GAME = "middle-game"
    EARLY_GAME = "early-game"
    ATTACK = "attack"
    PRIMING_GAME = "priming-game"
    PRIMING_BATTLE = "priming-battle"
    CONTAINMENT = "containment"
    MUTUAL_HOLDING_GAME = "mutual-holding-game"
    ESCAPE = "escape"
    PLAYING_FOR_A_SHOT = "playing-for-a-shot"

    @property
    def in_words(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def broad(self) -> "BoardKind":
        """The kind with the middle game undivided. All but a late hit have rates in `cube.kinds`."""
        return BoardKind.MIDDLE_GAME if self in _MIDDLE_GAMES else self


_MIDDLE_GAMES = frozenset(list(BoardKind)[list(BoardKind).index(BoardKind.MIDDLE_GAME) :])


def kind_of(board: Board) -> BoardKind:
    """The first rule that fits decides."""
    doubler, taker = Army.of(board, Side.ME), Army.of(board, Side.OPPONENT)
    home_anchors = taker.held(BAR - HOME)
    escaped = not doubler.back
    if not board.contact:
        return BoardKind.RACE
    if board.off(Side.OPPONENT) >= 3:
        return BoardKind.LATE_HIT
    if len(home_anchors) >= 2 and taker.pips - doubler.pips >= 50:
        return BoardKind.BACKGAME
    if taker.on_bar and taker.back >= 2 and not home_anchors:
        return BoardKind.BLITZ
    if taker.back == 1 and not taker.anchors:
        return BoardKind.ONE_BACK
    if escaped and not taker.on_bar and (taker.has_high_anchor or not taker.back):
        return BoardKind.HOLDING_GAME
    if escaped and taker.anchors and not taker.has_high_anchor:
        return BoardKind.DEEP_ANCHOR
    return _middle_game(doubler, taker)


def _primes(army: Army) -> bool:
    """Whether the opponent is behind four points of five, or five of six, with no high anchor."""
    return army.blocks and not army.opponent.has_high_anchor


def _middle_game(doubler: Army, taker: Army) -> BoardKind:
    points, anchored = doubler.home_points, taker.has_high_anchor
    early = min(doubler.pips, taker.pips) >= _EARLY and max(points, taker.home_points) <= 2
    if not (early or taker.back or taker.anchors) and doubler.pips > taker.pips:
        return BoardKind.PLAYING_FOR_A_SHOT
    if _primes(doubler) and _primes(taker):
        return BoardKind.PRIMING_BATTLE
    if _primes(doubler):
        return BoardKind.PRIMING_GAME
    stragglers = taker.on_bar or any(blot > taker.anchors[0] for blot in taker.blots if anchored)
    if anchored and stragglers and (points >= 4 or len(doubler.blockade) >= 4):
        return BoardKind.CONTAINMENT
    armed = points >= 3 or (points == 2 and doubler.zone >= 10)
    if (taker.on_bar and points >= 2 + anchored) or (taker.back and not taker.anchors and armed):
        return BoardKind.ATTACK
    if anchored and doubler.has_high_anchor and max(doubler.back, taker.back) <= 3:
        return BoardKind.MUTUAL_HOLDING_GAME
    if early:
        return BoardKind.EARLY_GAME
    if doubler.back == 1 and not doubler.anchors and doubler.pips < taker.pips:
        return BoardKind.ESCAPE
    return BoardKind.MIDDLE_GAME

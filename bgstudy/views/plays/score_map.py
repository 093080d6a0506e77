"""The best play of one roll at every score, as a letter for each play."""

from collections import Counter
from collections.abc import Mapping
from string import ascii_uppercase

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.plays import loss_of
from bgstudy.game.notation import play_text
from bgstudy.match.score import Score
from bgstudy.views.plays.why import TOSS_UP

_SHADES = 0.0, 2 / 3, -2 / 3, 1 / 3, -1 / 3, 1.0, -1.0
Looks = dict[Score, tuple[str, float]]


def play_looks(solved: Mapping[Score, Analysis]) -> tuple[Looks, tuple[tuple[float, str], ...]]:
    """Each cell's letter and shade, and their key. A commoner play keeps a cell where it is as good."""
    common = [
        play for play, _ in Counter(each.plays[0].play for each in solved.values()).most_common()
    ]
    chosen = {
        score: next(play for play in common if (loss_of(each.plays, play.board) or 0) <= TOSS_UP)
        for score, each in solved.items()
    }
    shown = [play for play in common if play in chosen.values()]
    looks = {
        play: (ascii_uppercase[at % 26], _SHADES[at % len(_SHADES)])
        for at, play in enumerate(shown)
    }
    boards = [each.position.board for each in solved.values()]
    key = tuple(
        (shade, f"{letter} {play_text(boards[0], play)}") for play, (letter, shade) in looks.items()
    )
    return {score: looks[play] for score, play in chosen.items()}, key

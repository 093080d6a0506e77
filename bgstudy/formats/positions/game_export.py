"""GNU Backgammon's export of a whole game or match, which has an id for every move."""

from contextlib import suppress
from itertools import groupby, pairwise

from bgstudy.errors import BgstudyError
from bgstudy.formats.positions.find import positions_of, searched
from bgstudy.formats.text import SIZE_LIMIT
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side

GAME_EXPORT = (
    "That is GNU Backgammon's export of a whole game, move by move, which bgstudy cannot review. "
    "Save the match there as .sgf, or export it as a Jellyfish match (.mat), and open that."
)
_MOVES_THAT_TELL = 3


def _follows(first: Position, second: Position) -> bool:
    if first.dice is None or first.top_on_roll == second.top_on_roll:
        return False
    moved = first.board.pips(Side.ME) - second.board.pips(Side.OPPONENT)
    return 0 <= moved <= 2 * sum(first.dice)


def is_game_export(text: str) -> bool:
    """Its words depend on the language, so it is told by positions that each follow from the last."""
    with suppress(BgstudyError):
        found = (each.position for each in positions_of(searched(text[:SIZE_LIMIT]).ids[:20]))
        # A turn has an id for a double and for its answer too, and the last of them has the roll.
        turns = [list(ids)[-1] for _, ids in groupby(found, lambda each: each.top_on_roll)]
        pairs = list(pairwise(turns[:_MOVES_THAT_TELL]))
        return len(turns) >= _MOVES_THAT_TELL and all(_follows(*pair) for pair in pairs)
    return False

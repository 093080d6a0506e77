"""How large a bear-off is, known before any work is done."""

from itertools import accumulate

from bgstudy.game.board import HOME, Board, Checkers

MOST_PAIRS = 16_000_000


def at_or_above(checkers: Checkers) -> list[int]:
    """How many checkers stand on each home point or higher, from the 6-point down."""
    return list(accumulate(reversed(checkers[:HOME])))


def count_reachable(checkers: Checkers) -> int:
    """No move raises any of those counts, and ones can bring about any fall in them."""
    ways = [1]
    for limit in at_or_above(checkers):
        ways = list(accumulate(ways + [0] * (limit + 1 - len(ways))))
    return sum(ways)


def pairs(board: Board) -> int:
    return count_reachable(board.mine) * count_reachable(board.theirs)


def why_not_exact(board: Board) -> str | None:
    if not board.bearoff:
        return "This is no bear-off, so it has no exact answer."
    if pairs(board) > MOST_PAIRS:
        return (
            f"This bear-off can reach {pairs(board):,} pairs of positions, and the exact solver "
            f"stops at {MOST_PAIRS:,}."
        )
    return None

"""Write resources/references.csv: for each kind, a money double at its doubling point and its last take.

The ids of users' cards name these boards, so run this again only to add a kind. It needs the engine
and GNU Backgammon. docs/methods.md describes the method.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from statistics import median, pstdev

from boards import by_gnubg, play, quick_player, row_of, same_chances, write

from bgstudy.analysis.choices import Role, margin
from bgstudy.analysis.evaluation import Action, Chances, Values
from bgstudy.engine import sage
from bgstudy.engine.sage_in_bulk import BulkEngine
from bgstudy.game.board import Board
from bgstudy.game.facts import Army
from bgstudy.game.kind import BoardKind, kind_of
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side

GAMES = 3000  # at a time, until every kind has its two
POINTS = {"doubling point": Role.DOUBLER, "last take": Role.TAKER}
# The equity by which the double or the take is right: at 1 ply, at 3, and for GNU Backgammon.
AT_A_GLANCE, NEAR, PEER_NEAR = 0.12, 0.03, 0.06
SHORTEST_RACE = 70  # pips
MONEY = Scoreboard(money=True)


def _is_at(values: Values | None, role: Role, near: float) -> bool:
    return bool(values and values.action is Action.TAKE and (margin(values, role) or 0) <= near)


def _candidates(batch: int) -> dict[tuple[BoardKind, str], list[tuple[Board, Chances]]]:
    player, quick, found = quick_player(), BulkEngine(), defaultdict(list)
    for game in range(batch * GAMES, (batch + 1) * GAMES):
        for turn in play(player, Random(f"reference/{game}")):
            long_enough = turn.board.contact or turn.board.pips(Side.ME) >= SHORTEST_RACE
            if 0.58 <= turn.wins <= 0.84 and long_enough and not turn.board.mine[-1]:
                look = next(quick.looks(Position(turn.board, MONEY)))
                for point, role in POINTS.items():
                    if look.chances and abs(margin(look.equities, role) or 0) <= AT_A_GLANCE:
                        found[kind_of(turn.board), point].append((turn.board, look.chances))
    return found


def _facts(board: Board, chances: Chances) -> Iterator[float]:
    yield from chances[:2]
    for army in (Army.of(board, side) for side in Side):
        yield from (army.pips, army.home_points, army.back, army.on(1, 2))


def _oddness(boards: list[tuple[Board, Chances]]) -> Callable[[tuple[Board, Chances]], float]:
    """How far a board is from the middle of its kind. Blots make it harder to remember."""
    columns = list(zip(*(_facts(*each) for each in boards), strict=True))
    usual = [(median(column), pstdev(column) or 1) for column in columns]

    def oddness(each: tuple[Board, Chances]) -> float:
        pairs = zip(_facts(*each), usual, strict=True)
        blots = sum(len(Army.of(each[0], side).blots) for side in Side)
        return blots + sum(abs(fact - middle) / spread for fact, (middle, spread) in pairs)

    return oddness


def _most_typical(boards: list[tuple[Board, Chances]], point: str) -> dict[str, str] | None:
    for board, _ in sorted(boards, key=_oddness(boards)):
        ours = sage.evaluate(Position(board, MONEY))
        if ours.chances and _is_at(ours.equities, POINTS[point], NEAR):
            ((chances, values),) = by_gnubg([ours.position], 3)
            if _is_at(values, POINTS[point], PEER_NEAR) and same_chances(ours.chances, chances):
                return row_of(ours.position, ours.chances, point=point)
    return None


def main() -> None:
    rows: dict[tuple[BoardKind, str], dict[str, str] | None]
    rows = {(kind, point): None for kind in BoardKind for point in POINTS}
    del rows[BoardKind.MUTUAL_HOLDING_GAME, "last take"]  # 9,000 games gave none
    for batch in count():
        for key, boards in _candidates(batch).items():
            if key in rows and not rows[key]:
                rows[key] = _most_typical(boards, key[1])
        if all(rows.values()):
            break
        print("Still to find:", *(key for key in rows if not rows[key]), flush=True)
    write("references.csv", filter(None, rows.values()))


if __name__ == "__main__":
    main()

"""Add boards to resources/bank.csv until it has enough of each kind.

No decision ever leaves the bank, because the ids of users' cards name them. Run this with the
project's Python after any change to the kinds or the features, which it finds again for every board.
It needs the engine and GNU Backgammon. docs/methods.md describes the method.
"""

import csv
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from math import ceil
from random import Random
from typing import NamedTuple

from boards import RESOURCES, Turn, by_gnubg, play, quick_player, row_of, same_chances, write

from bgstudy.analysis.evaluation import Action, Chances, Evaluation, Values
from bgstudy.engine import sage
from bgstudy.engine.sage_in_bulk import BulkEngine
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.board import Board
from bgstudy.game.kind import BoardKind, kind_of
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side

LENGTH, WORKERS = 7, 2
BOARDS = {  # with wins in the range that the drill asks for
    BoardKind.MIDDLE_GAME: 1650,
    BoardKind.ONE_BACK: 680,
    BoardKind.BLITZ: 520,
    BoardKind.HOLDING_GAME: 500,
    BoardKind.RACE: 260,
    BoardKind.DEEP_ANCHOR: 300,
    BoardKind.BACKGAME: 120,
    BoardKind.LATE_HIT: 80,
}
FEWEST_WINS, MOST_WINS = 0.55, 0.9
BAND = (
    0.22  # the largest share of a kind's boards within 5 points of wins, so that no guess is safe
)
# The largest share of a kind's boards that one action may have, and that redoubles may have.
SHARES = {Action.NO_DOUBLE: 0.33, Action.TAKE: 0.36, Action.PASS: 0.33, Action.TOO_GOOD: 0.14}
REDOUBLES = 0.3
SECOND_SCORE = 0.2  # the share of boards that are also tried at a score with another action
FAIR, CLOSE = 0.04, 0.2  # normalised equity: the cheapest wrong choice costs between these
PEER_FAIR = 0.02
SHORTEST_RACE = 20  # pips, below which only counting the rolls helps
OPENING_TURNS = 8  # after Crawford the cube is turned by then
_AWAYS = range(2, LENGTH + 1)
_SCORES = [Score(me, other) for me in _AWAYS for other in _AWAYS]
_POST_CRAWFORD = [Score(me, 1, post_crawford=True) for me in range(2, LENGTH)]


class Found(NamedTuple):
    position: Position
    chances: Chances
    values: Values


def _margin(values: Values) -> float:
    """What the cheaper of the two wrong choices costs. Too good and a take has no card, so is 0."""
    assert values.doubling is not None and values.double_take is not None
    if values.action is Action.TOO_GOOD and values.takes:
        return 0
    return min(abs(values.no_double - values.doubling), abs(values.double_take - 1))


class Draft:
    """Collects decisions until it has enough of each kind, spread over the actions and the scores."""

    def __init__(self, wanted: Counter[BoardKind], known: set[Board]) -> None:
        self._quick, self._wanted, self._boards = BulkEngine(), wanted, known
        self.found: list[Found] = []
        self._bands: Counter[tuple[BoardKind, int]] = Counter()
        self._kinds: Counter[BoardKind] = Counter()
        self._actions: Counter[tuple[BoardKind, Action]] = Counter()
        self._redoubles: Counter[BoardKind] = Counter()
        self._scores: Counter[tuple[Score, bool]] = Counter()

    @property
    def full(self) -> bool:
        return self._kinds == self._wanted

    def take_from(self, turns: list[Turn], random: Random) -> None:
        """Take one board at most from a game, of the kind that is furthest from its number."""
        random.shuffle(turns)
        kinds = {turn: kind_of(turn.board).broad for turn in turns}
        filled = {kind: self._kinds[kind] / boards for kind, boards in self._wanted.items()}
        for turn in sorted(turns, key=lambda turn: filled.get(kinds[turn], 1)):
            kind = kinds[turn]
            wanted = {
                action
                for action, share in SHARES.items()
                if self._actions[kind, action] < share * self._wanted[kind]
            }
            if self._has_room(turn, kind) and (action := self._add(turn, wanted, 3, random)):
                self._boards.add(turn.board)
                self._kinds[kind] += 1
                self._bands[kind, int(20 * turn.wins)] += 1
                self._actions[kind, action] += 1
                self._redoubles[kind] += turn.owns_cube
                if random.random() < SECOND_SCORE:
                    self._add(turn, set(Action) - {action}, len(_SCORES), random)
                return

    def _has_room(self, turn: Turn, kind: BoardKind) -> bool:
        # Nearly every late hit comes after a double, so all of those may be redoubles.
        wanted = self._wanted[kind]
        too_many = self._redoubles[kind] >= REDOUBLES * wanted and kind != BoardKind.LATE_HIT
        return (
            self._kinds[kind] < wanted
            and FEWEST_WINS <= turn.wins <= MOST_WINS
            and self._bands[kind, int(20 * turn.wins)] < BAND * wanted
            and not (turn.owns_cube and too_many)
            and min(map(turn.board.pips, Side)) > SHORTEST_RACE
            and turn.board not in self._boards
        )

    def _add(self, turn: Turn, wanted: set[Action], tries: int, random: Random) -> Action | None:
        """Try the board at the scores that have the fewest decisions so far."""
        scores = [score for score in _SCORES if score.leader_needs > 2 or not turn.owns_cube]
        if turn.number <= OPENING_TURNS and not turn.owns_cube:
            scores += _POST_CRAWFORD
        random.shuffle(scores)
        scores.sort(key=lambda score: self._scores[score, turn.owns_cube])
        for score in scores[:tries]:
            scoreboard = Scoreboard(LENGTH).at(score).with_cube(1 + turn.owns_cube, Side.ME)
            if found := self._close_decision(Position(turn.board, scoreboard), wanted):
                self.found.append(found)
                # After Crawford the boards are much alike, so fewer of them will do.
                self._scores[score, turn.owns_cube] += 4 if score.post_crawford else 1
                return found.values.action
        return None

    def _close_decision(self, position: Position, wanted: set[Action]) -> Found | None:
        def suiting(look: Evaluation) -> Found | None:
            chances, values = look.chances, look.equities
            assert chances is not None and values is not None
            close = values.action in wanted and FAIR <= _margin(values) <= CLOSE
            in_range = FEWEST_WINS <= chances.wins <= MOST_WINS
            return Found(position, chances, values) if close and in_range else None

        return suiting(next(self._quick.looks(position))) and suiting(sage.evaluate(position))


def _agrees(found: Found, chances: Chances, values: Values) -> bool:
    return (
        values.action is found.values.action
        and _margin(values) >= PEER_FAIR
        and same_chances(found.chances, chances)
    )


def _drafted(wanted: Counter[BoardKind], known: set[Board], worker: int) -> list[Found]:
    """New decisions that GNU Backgammon agrees with. The same bank always gives the same ones."""
    player, draft = quick_player(), Draft(wanted, known)
    for game in count():
        if draft.full:
            break
        random = Random(f"{len(known)}/{worker}/{game}")
        draft.take_from(list(play(player, random)), random)
    kept = draft.found
    for plies in (2, 3):
        peers = by_gnubg([found.position for found in kept], plies)
        kept = [found for found, peer in zip(kept, peers, strict=True) if _agrees(found, *peer)]
    print(f"GNU Backgammon agreed with {len(kept)} of {len(draft.found)} decisions.", flush=True)
    return kept


def _row(found: Found) -> dict[str, str]:
    waiting, taken = (f"{equity:.3f}" for equity in found.values[:2])
    return row_of(found.position, found.chances, no_double=waiting, double_take=taken)


def _in_the_bank() -> list[Found]:
    with (RESOURCES / "bank.csv").open(newline="", encoding="utf-8") as file:
        return [
            Found(
                parse_xgid(row["xgid"]),
                Chances(*(float(row[name]) for name in Chances._fields)),
                Values(float(row["no_double"]), float(row["double_take"]), 1),
            )
            for row in csv.DictReader(file)
        ]


def main() -> None:
    found = _in_the_bank()
    while True:
        wins = {each.position.board: each.chances.wins for each in found}
        in_range = (board for board in wins if FEWEST_WINS <= wins[board] <= MOST_WINS)
        if not (short := Counter(BOARDS) - Counter(kind_of(board).broad for board in in_range)):
            break
        share = Counter({kind: ceil(boards / WORKERS) for kind, boards in short.items()})
        with ProcessPoolExecutor(WORKERS) as pool:
            for draft in pool.map(partial(_drafted, share, set(wins)), range(WORKERS)):
                known = {each.position.board for each in found}  # two workers may meet one board
                found += [each for each in draft if each.position.board not in known]
    write("bank.csv", map(_row, found))


if __name__ == "__main__":
    main()

"""Write resources/plays.json: rolls whose right play differs between two of the four plain scores.

The ids of users' cards name these boards. It needs the engine and GNU Backgammon, and docs/methods.md
describes the method.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, count
from random import Random

from boards import RESOURCES, play, plays_by_gnubg, quick_player

from bgstudy.analysis.evaluation import Evaluation, RankedPlay
from bgstudy.analysis.plays import PlainScore, loss_of
from bgstudy.engine.ranking import Ranking
from bgstudy.formats.positions.evaluation_json import plays_to_json
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.game.board import Board
from bgstudy.game.plays import ROLLS
from bgstudy.game.position import Position

BOARDS, OF_ONE_PAIR = 230, 60  # before the check, and at most for any two scores
APART, RIGHT, PEER_RIGHT = 0.04, 0.02, 0.01  # losses
LISTED, WITHIN = 6, 0.1  # the plays that are kept besides the other score's best
Pair = tuple[Evaluation, Evaluation]


def _right(plays: Sequence[RankedPlay], within: float = RIGHT) -> set[Board]:
    return {each.play.board for each in plays if plays[0].equity - each.equity <= within}


def _differ(pair: Pair) -> bool:
    """Each score's best play is clearly wrong at the other, and no play is right at both."""
    one, other = (each.plays for each in pair)
    losses = loss_of(one, other[0].play.board), loss_of(other, one[0].play.board)
    return all(loss and loss >= APART for loss in losses) and not _right(one) & _right(other)


def _at_full_depth(quick: Pair) -> Pair:
    rankings = [Ranking(each.position).in_full() for each in quick]
    bests = [each.evaluation().plays[0].play.board for each in rankings]
    one, other = (each.in_full(bests).evaluation() for each in rankings)
    return one, other


def _found() -> Iterator[Pair]:
    """One board at most from each game, for whichever two scores have the fewest so far."""
    player, made = quick_player(), Counter(dict.fromkeys(combinations(PlainScore, 2), 0))
    for game in count():
        wanted = [
            scores for scores in sorted(made, key=made.__getitem__) if made[scores] < OF_ONE_PAIR
        ]
        if made.total() == BOARDS:
            return
        random = Random(f"plays/{game}")
        turns = [
            turn for turn in play(player, random) if turn.board.contact and 0.15 < turn.wins < 0.9
        ]
        rolled = [
            Position(turn.board, PlainScore.MONEY.scoreboard, random.choice(ROLLS))
            for turn in random.sample(turns, len(turns))
        ]
        quick = ({at: Ranking(at.of(each)).evaluation() for at in PlainScore} for each in rolled)
        likely = ((scores, (at[scores[0]], at[scores[1]])) for at in quick for scores in wanted)
        for scores, pair in likely:
            if _differ(pair) and _differ(deep := _at_full_depth(pair)):
                made[scores] += 1
                yield deep
                break


def _agrees(ours: Pair, peers: Pair) -> bool:
    """It must find the same best plays as far apart, and mark no play otherwise by much."""
    for own, peer, other in zip(ours, peers, reversed(ours), strict=True):
        best, others = own.plays[0].play.board, other.plays[0].play.board
        if best not in _right(peer.plays, PEER_RIGHT) or (loss_of(peer.plays, others) or 0) < APART:
            return False
        if not _right(peer.plays, PEER_RIGHT) <= _right(own.plays) <= _right(peer.plays, APART):
            return False
    return True


def _stored(own: Evaluation, other: Evaluation) -> dict[str, object]:
    near, others = _right(own.plays, WITHIN), other.plays[0].play.board
    kept = (
        each
        for at, each in enumerate(own.plays)
        if each.play.board in (_right(own.plays) | {others})
        or (at < LISTED and each.play.board in near)
    )
    return {"xgid": format_xgid(own.position).removeprefix("XGID="), "plays": plays_to_json(kept)}


def main() -> None:
    found = list(_found())
    peers = plays_by_gnubg([each.position for pair in found for each in pair])
    kept = [pair for pair in found if _agrees(pair, (next(peers), next(peers)))]
    print(f"GNU Backgammon agreed with {len(kept)} of {len(found)} boards.")
    lines = (
        json.dumps([_stored(*pair), _stored(*pair[::-1])], separators=(",", ":")) for pair in kept
    )
    (RESOURCES / "plays.json").write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8", newline="")


if __name__ == "__main__":
    main()

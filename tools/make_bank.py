"""Add boards to resources/bank.csv until it has enough of each kind.

No decision ever leaves the bank, because the ids of users' cards name them. Run this with the
project's Python. It needs the engine and GNU Backgammon, and takes about a minute for 100 boards.
docs/methods.md describes the method.
"""

import csv
import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, count
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple

from bgsage import BgBotAnalyzer

from bgstudy.analysis.evaluation import Action, Chances, Evaluation, Values
from bgstudy.engine import sage
from bgstudy.engine.sage_in_bulk import BulkEngine
from bgstudy.formats.positions.xgid import format_xgid, parse_xgid
from bgstudy.game.board import Board
from bgstudy.game.game import Game, Throw
from bgstudy.game.kind import BoardKind, kind_of
from bgstudy.game.plays import Play, legal_plays
from bgstudy.game.position import Position
from bgstudy.match.score import Score
from bgstudy.match.scoreboard import Scoreboard, Side

LENGTH, WORKERS = 7, 2
BANK = Path(__file__).resolve().parent.parent / "resources" / "bank.csv"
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
# A player misjudges each play's equity by one of these, which gives a PR of about 0, 6 or 12.
SLOPPINESS = (0, 0.05, 0.08)
# The largest share of a kind's boards that one action may have, and that redoubles may have.
SHARES = {Action.NO_DOUBLE: 0.33, Action.TAKE: 0.36, Action.PASS: 0.33, Action.TOO_GOOD: 0.14}
REDOUBLES = 0.3
SECOND_SCORE = 0.2  # the share of boards that are also tried at a score with another action
FAIR, CLOSE = 0.04, 0.2  # normalised equity: the cheapest wrong choice costs between these
PEER_FAIR, PEER_WINS, PEER_GAMMONS = 0.02, 0.02, 0.03
WOULD_DOUBLE = 0.68  # a player who has had these wins has turned the cube
SHORTEST_RACE = 20  # pips, below which only counting the rolls helps
OPENING_TURNS = 8  # after Crawford the cube is turned by then
_AWAYS = range(2, LENGTH + 1)
_SCORES = [Score(me, other) for me in _AWAYS for other in _AWAYS]
_POST_CRAWFORD = [Score(me, 1, post_crawford=True) for me in range(2, LENGTH)]
_PEER = re.compile(
    r"(\S+) (\S+) (\S+) - \S+ (\S+) (\S+)\nCubeful equities:\n((?:\d\. .*\n){3})", re.ASCII
)


class Turn(NamedTuple):
    board: Board
    number: int
    owns_cube: bool
    wins: float


class Found(NamedTuple):
    position: Position
    chances: Chances
    values: Values


def _play(player: BgBotAnalyzer, random: Random) -> Iterator[Turn]:
    """Play one game to its end, and give each turn but the first."""
    game, best_wins, wins = Game(Scoreboard(money=True)), dict.fromkeys(Side, 0.0), 0.5
    sloppiness = {side: random.choice(SLOPPINESS) for side in Side}
    for number in count():
        if mover := game.on_roll:
            best_wins[mover] = max(best_wins[mover], wins)
            yield Turn(game.position.board, number, best_wins[mover.other] >= WOULD_DOUBLE, wins)
        one, other = random.choices(range(1, 7), k=2) if number else random.sample(range(1, 7), 2)
        game = game.after(Throw((one, other)))
        board = game.position.board
        plays = {
            tuple(sage.engine_board(each.board)): each for each in legal_plays(board, (one, other))
        }
        ranked = player.checker_play(sage.engine_board(board), one, other).moves
        error = sloppiness[mover or Side.ME]
        made = max(ranked, key=lambda play: random.gauss(play.equity, error), default=None)
        game = game.after(plays[tuple(made.board)] if made else Play((), board))
        wins = 1 - (made.probs.win if made else wins)
        if game.result:
            return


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


def by_gnubg(positions: list[Position], plies: int) -> Iterator[tuple[Chances, Values]]:
    """GNU Backgammon counts plies from 0, so its 2 are the engine's 3."""
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if program is None:
        raise SystemExit("The bank is checked by GNU Backgammon, which is not installed.")
    commands = [f"set evaluation cubedecision evaluation plies {plies}", "set output mwc off"]
    for position in positions:
        commands += [f"set xgid {format_xgid(position).removeprefix('XGID=')}", "hint"]
    printed = subprocess.run(
        [program, "-t", "-q", "-r", "--lang=C"],
        input="\n".join([*commands, ""]),
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    for *chances, lines in _PEER.findall(printed):
        equities = dict(re.findall(r"(No|take)[ a-z]* ([-+][.0-9]+)", lines))
        yield (
            Chances(*map(float, chances)),
            Values(float(equities["No"]), float(equities["take"]), 1),
        )


def _agrees(found: Found, chances: Chances, values: Values) -> bool:
    ours = found.chances
    return (
        values.action is found.values.action
        and _margin(values) >= PEER_FAIR
        and abs(chances.wins - ours.wins) <= PEER_WINS
        and abs(chances.gammons - ours.gammons) <= PEER_GAMMONS
        and abs(chances.gammons_lost - ours.gammons_lost) <= PEER_GAMMONS
    )


def _drafted(wanted: Counter[BoardKind], known: set[Board], worker: int) -> list[Found]:
    """New decisions that GNU Backgammon agrees with. The same bank always gives the same ones."""
    player, draft = BgBotAnalyzer(eval_level="1ply", cubeful=False), Draft(wanted, known)
    for game in count():
        if draft.full:
            break
        random = Random(f"{len(known)}/{worker}/{game}")
        draft.take_from(list(_play(player, random)), random)
        if game % 500 == 499:
            print(game, len(draft.found), dict(draft._wanted - draft._kinds), flush=True)
    kept = draft.found
    for plies in (2, 3):
        peers = by_gnubg([found.position for found in kept], plies)
        kept = [found for found, peer in zip(kept, peers, strict=True) if _agrees(found, *peer)]
    print(f"GNU Backgammon agreed with {len(kept)} of {len(draft.found)} decisions.", flush=True)
    return kept


def main() -> None:
    while True:
        with BANK.open(newline="", encoding="utf-8") as file:
            wins = {
                parse_xgid(row["xgid"]).board: float(row["wins"]) for row in csv.DictReader(file)
            }
        have = Counter(
            kind_of(board).broad for board in wins if FEWEST_WINS <= wins[board] <= MOST_WINS
        )
        short = Counter(BOARDS) - have
        if not short:
            return
        each = Counter({kind: ceil(boards / WORKERS) for kind, boards in short.items()})
        with ProcessPoolExecutor(WORKERS) as pool:
            drafts = list(pool.map(partial(_drafted, each, set(wins)), range(WORKERS)))
        theirs = {found.position.board for found in drafts[0]}
        drafts[1] = [found for found in drafts[1] if found.position.board not in theirs]
        with BANK.open("a", newline="", encoding="utf-8") as file:
            for position, chances, values in chain(*drafts):
                figures = (f"{figure:.3f}" for figure in (*chances, *values[:2]))
                row = format_xgid(position).removeprefix("XGID="), *figures
                csv.writer(file, lineterminator="\n").writerow(row)


if __name__ == "__main__":
    main()

"""What the scripts that make the bank share: self-play, a second opinion, and writing the files."""

import csv
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from bgsage import BgBotAnalyzer

from bgstudy.analysis.evaluation import Chances, Evaluation, Values
from bgstudy.engine import sage
from bgstudy.formats.positions.analysis_text import parse_analysis
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.game.board import Board
from bgstudy.game.game import Game, Throw
from bgstudy.game.kind import kind_of
from bgstudy.game.plays import Play
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
# A player misjudges each play's equity by one of these, which gives a PR of about 0, 6 or 12.
SLOPPINESS = (0, 0.05, 0.08)
WOULD_DOUBLE = 0.68  # a player who has had these wins has turned the cube
PEER_WINS, PEER_GAMMONS = 0.02, 0.03
_PEER = re.compile(
    r"(\S+) (\S+) (\S+) - \S+ (\S+) (\S+)\nCubeful equities:\n((?:\d\. .*\n){3})", re.ASCII
)


class Turn(NamedTuple):
    board: Board
    number: int
    owns_cube: bool
    wins: float


def quick_player() -> BgBotAnalyzer:
    return BgBotAnalyzer(eval_level="1ply", cubeful=False)


def play(player: BgBotAnalyzer, random: Random) -> Iterator[Turn]:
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
        ranked = player.checker_play(sage.engine_board(board), one, other).moves
        error = sloppiness[mover or Side.ME]
        made = max(ranked, key=lambda play: random.gauss(play.equity, error), default=None)
        game = game.after(
            sage.play_leaving(board, (one, other), list(made.board)) if made else Play((), board)
        )
        wins = 1 - (made.probs.win if made else wins)
        if game.result:
            return


def hints(positions: Iterable[Position], *settings: str) -> str:
    """What GNU Backgammon says of each position. It counts plies from 0, so its 2 are the engine's 3."""
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if program is None:
        raise SystemExit("The bank is checked by GNU Backgammon, which is not installed.")
    commands = [*settings, "set output mwc off"]
    for position in positions:
        commands += [f"set xgid {format_xgid(position).removeprefix('XGID=')}", "hint 20"]
    return subprocess.run(
        [program, "-t", "-q", "-r", "--lang=C"],
        input="\n".join([*commands, ""]),
        capture_output=True,
        text=True,
        check=True,
    ).stdout


def plays_by_gnubg(positions: list[Position]) -> Iterator[Evaluation]:
    """At its 2 plies, with room there for many more plays than it would take by itself."""
    wide = "set evaluation movefilter 2 0 0 12 0.32"
    printed = hints(positions, "set evaluation chequerplay evaluation plies 2", wide)
    lists = re.split(r"(?m)^ +1\. (?=Cubeful)", printed)[1:]
    for position, text in zip(positions, lists, strict=True):
        _, evaluation = parse_analysis(f"{format_xgid(position)}\n1. {text.partition('GNU')[0]}")
        assert evaluation is not None
        yield evaluation


def by_gnubg(positions: list[Position], plies: int) -> Iterator[tuple[Chances, Values]]:
    printed = hints(positions, f"set evaluation cubedecision evaluation plies {plies}")
    for *chances, lines in _PEER.findall(printed):
        equities = dict(re.findall(r"(No|take)[ a-z]* ([-+][.0-9]+)", lines))
        yield (
            Chances(*map(float, chances)),
            Values(float(equities["No"]), float(equities["take"]), 1),
        )


def same_chances(ours: Chances, peers: Chances) -> bool:
    return (
        abs(peers.wins - ours.wins) <= PEER_WINS
        and abs(peers.gammons - ours.gammons) <= PEER_GAMMONS
        and abs(peers.gammons_lost - ours.gammons_lost) <= PEER_GAMMONS
    )


def row_of(position: Position, chances: Chances, **more: str) -> dict[str, str]:
    """The columns that every file has. Reading the kind and the weights is quicker than finding them."""
    weights = sage.weights(position.board)
    return {
        "xgid": format_xgid(position).removeprefix("XGID="),
        **{name: f"{share:.3f}" for name, share in chances._asdict().items()},
        **more,
        "kind": kind_of(position.board),
        "weights": " ".join(f"{key}={weight}" for key, weight in weights.items()),
    }


def write(name: str, rows: Iterable[dict[str, str]]) -> None:
    listed = list(rows)
    with (RESOURCES / name).open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(listed[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(listed)

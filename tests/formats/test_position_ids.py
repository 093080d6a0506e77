import os
import re
import subprocess
from dataclasses import replace
from random import Random

import pytest
from helpers import GNUBG, START, needs_gnubg, score

from bgstudy import BgstudyError
from bgstudy.formats.positions.analysis_text import parse_analysis
from bgstudy.formats.positions.gnubg_id import format_gnubg_id
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.game.board import OPENING, Board, checkers_on
from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Scoreboard, Side

FLIPPED = "---BBBBAAA---Ac-bbccbAA-A-:1:1:-1:63:4:3:0:5:8"


def read(text):
    return parse_analysis(text)[0]


def random_position(random):
    points = random.sample(range(1, 25), 14)
    mine = random.choices([*points[:7], 25], k=random.randint(1, 15))
    theirs = random.choices([*(25 - point for point in points[7:]), 25], k=random.randint(1, 15))
    length = random.randint(2, 25)
    scoreboard = Scoreboard(length, random.randrange(length), random.randrange(length))
    if (
        scoreboard.score.leader_needs == 1
        and min(scoreboard.mine, scoreboard.theirs)
        and random.random() < 0.5
    ):
        scoreboard = replace(scoreboard, post_crawford=True)
    if random.random() < 0.25:
        scoreboard = Scoreboard(money=True, jacoby=random.random() < 0.5)
    if not scoreboard.score or scoreboard.score.phase != "crawford":
        scoreboard = scoreboard.with_cube(2 ** random.randint(0, 4), random.choice(list(Side)))
    roll = random.choice([None, (random.randint(1, 6), random.randint(1, 6))])
    checkers = Board(checkers_on(*mine), checkers_on(*theirs))
    return Position(checkers, scoreboard, roll, top_on_roll=random.random() < 0.5)


def test_nothing_flips_when_top_is_on_roll():
    position = read(FLIPPED)
    scoreboard = position.scoreboard
    assert (position.board.pips(Side.ME), position.board.pips(Side.OPPONENT)) == (116, 140)
    assert (scoreboard.mine, scoreboard.theirs, scoreboard.cube, scoreboard.owner) == (
        3,
        4,
        2,
        Side.OPPONENT,
    )
    assert format_gnubg_id(position) == "bFuFACWwu80BAA:EQGvADAAIAAE"
    assert read(f"XGID={START}:0:0:-1:00:4:0:0:7:10").scoreboard.score == score("7a3a")


def test_the_crawford_flag():
    assert read("4HPwATDgc/ABMA:8AngACAAMAAE").scoreboard.score == score("1a5a")
    assert read("4HPwATDgc/ABMA:cAngACAAMAAE").scoreboard.score == score("1a5a pc")
    assert read("4HPwATDgc/ABMA:cAngACAAMAAE").board == OPENING
    assert read(f"{START}:0:0:1:00:6:0:0:7:10").scoreboard.score == score("1a7a pc")


def test_ids_survive_a_round_trip():
    random = Random(7)
    for _ in range(500):
        position = random_position(random)
        position = replace(position, doubled=not position.dice and random.random() < 0.3)
        assert read(format_xgid(position)) == read(format_gnubg_id(position)) == position


@pytest.mark.parametrize(
    "text",
    [
        f"What would you do? [b]XGID={START}:0:0:1:00:0:0:0:7:10[/b]. I passed!",
        f"xgid = {START.replace('-', '–')}:0:0:1:00:0:0:0:7",
        f"> > {START}:0:0:1:00:0:0:0:7:0",
        "Straightforward. Identifiant : 4HPwATDgc/ABMA\r\n  Identifikace zápasu: cAngAAAAAAAE",
        "GNUBGID 4HPwATDgc/ABMA:cAngAAAAAAAE and then XGID=bad",
    ],
)
def test_an_id_is_found_inside_other_text(text):
    position = read(text)
    assert (position.board, position.scoreboard.score) == (OPENING, score("7a7a"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("XGID=-P----------------------a-:0:0:1:00:0:0:0:7:10", "16 checkers"),
        ("XGID=-A-a:0:0:1:00:0:0:0:7:10", "26 characters"),
        (f"XGID={START}:0:0:1", "9 or 10 fields"),
        (f"XGID={START}:0:2:1:00:0:0:0:7:10", "cube owner"),
        (f"XGID={START}:99:0:1:00:0:0:0:7:10", "cube cannot"),
        (f"XGID={START}:0:0:1:70:0:0:0:7:10", "no roll"),
        (f"XGID={START}:0:0:1:00:7:0:0:7:10", "finished match"),
        (f"XGID={START}:1:1:1:00:6:2:1:7:10", "Crawford game"),
        ("XGID=-A------------------------:0:0:1:00:0:0:0:7:10", "game is over"),
        ("AQAAAAAAAgAAAA:cAngAAAAAAAE", "Both sides have checkers on the 24-point"),
        ("Position ID: 4HPwATDgc/ABMA", "no Match ID"),
        ("/////////////w:cAngAAAAAAAE", "malformed"),
        ("Nothing but an acknowledgment of correspondence.", "No position"),
        ("x" * (2**20 + 1), "over 1 MB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_id_is_refused_with_the_cause(text, cause):
    with pytest.raises(BgstudyError, match=cause):
        read(text)


@needs_gnubg
def test_we_read_the_ids_that_gnu_backgammon_writes_as_it_does(tmp_path):
    """It is given each position point by point, so that no id of ours has a part in the check."""
    random = Random(8)
    positions = [random_position(random) for _ in range(60)]
    positions = [each for each in positions if not (each.board.mine[-1] and each.board.theirs[-1])]
    lines = [
        "set player 0 human",
        "set confirm new off",
        "set automatic roll off",
        "set display off",
    ]
    for position in positions:
        board, state = position.board, position.scoreboard
        mover = 0 if position.top_on_roll else 1
        points = [board.mine[index] - board.theirs[23 - index] for index in range(24)]
        lines += ["set jacoby " + ("on" if state.jacoby else "off")]
        lines += ["new session" if state.money else f"new match {state.length}"]
        if not state.money:
            lines += [
                "set score {} {}".format(
                    *((state.theirs, state.mine) if mover else (state.mine, state.theirs))
                )
            ]
        lines += ["new game", f"set turn {mover}"]
        if state.score and state.score.leader_needs == 1:
            lines += [f"set crawford {'off' if state.post_crawford else 'on'}"]
        lines += [
            "set board simple " + " ".join(map(str, [board.mine[-1], *points, board.theirs[-1]]))
        ]
        if state.owner:
            lines += [
                f"set cube value {state.cube}",
                f"set cube owner {mover ^ (state.owner is Side.OPPONENT)}",
            ]
        lines += ["set dice {} {}".format(*position.dice)] if position.dice else []
        lines += ["show seed", "show board", "show seed"]
    printed = subprocess.run(
        [GNUBG, "-t", "-q", "-r"],
        input="\n".join(lines),
        env=os.environ | {"HOME": str(tmp_path), "LC_ALL": "C"},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    boards = re.split(r"(?m)^.*seed.*$", printed)[1::2]
    assert len(boards) == len(positions) > 30
    for position, diagram in zip(positions, boards, strict=True):
        found = read(diagram)
        assert (found.board, found.top_on_roll) == (position.board, position.top_on_roll)
        assert found.key[1:4] == position.key[1:4] or position.scoreboard.score.double_match_point
        assert sorted(found.dice or ()) == sorted(position.dice or ())

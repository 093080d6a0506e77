"""Short ways to write what the tests compare."""

import csv
import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from bgstudy import Gammons, Rates, parse_score

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT.parent / "shared" / "samples"
GNUBG = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public samples are absent")
needs_gnubg = pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
LONG = bool(os.environ.get("BGSTUDY_LONG"))
long_run = pytest.mark.skipif(not LONG, reason="BGSTUDY_LONG is not set")
TABLE_KEYS = {"jac100": "fish-100"}

score = parse_score


def some(cases, step):
    """Every `step`th case of a long sweep, or all of them in a long run."""
    return list(cases)[:: 1 if LONG else step]


def percent(figure, within=0.005):
    return pytest.approx(figure / 100, abs=within / 100 + 1e-9)


def gammons(mine, theirs):
    return Gammons(Rates(mine / 100), Rates(theirs / 100))


def reference_rows(name):
    with (ROOT / "tests" / "data" / name).open() as file:
        return list(csv.DictReader(file))


def real_cubes():
    return shared_rows("real-cubes.csv")


def shared_rows(name):
    with (SAMPLES.parent / "reference" / name).open() as file:
        return list(csv.DictReader(file))


needs_engine = pytest.mark.skipif(not find_spec("bgsage"), reason="bgsage has no wheel here")
START = "-b----E-C---eE---c-e----B-"
BLITZ = "XGID=--BaBCCBAA------acccc-a--A:0:0:1:00:0:2:0:7:10"
SLOW_BEAROFF = "XGID=------H------------h------:0:0:1:00:0:0:0:7:10"
SMALL_TABLE = "Club\n\t1\t2\t3\n1\t50\t68\t75\n2\t32\t50\t61\n3\t25\t39\t50\n"
UNEQUAL_TABLE = "Fish\n\t1\t2\t3\n1\t52\t70\t78\n2\t35\t53\t63\n3\t28\t44\t54\n"
# Made up, in the shape of eXtreme Gammon's text.
XG = f"""{BLITZ}

Player Winning Chances:   66.00% (G:40.00% B:2.00%)
Opponent Winning Chances: 34.00% (G:9.00% B:0.50%)

Cubeless Equities: No Double=+0.650, Double=+1.400

Cubeful Equities:
       No double:     +0.700 (-0.300)
       Double/Take:   +1.300 (+0.300)
       Double/Pass:   +1.000

eXtreme Gammon Version: 2.10, MET: Kazaross XG2
"""
LOOSE_HIT = "XGID=bA-aBBBBA-A-bB---bbdbA--A-:0:0:1:62:0:0:0:7:10"
OPENING = f"XGID={START}:0:0:1:31:0:0:0:7:10"
XG_PLAYS = f"""{OPENING}

    1. 4-ply       8/5 6/5                      eq:+0.167
      Player:   55.20% (G:17.10% B:0.80%)
      Opponent: 44.80% (G:11.70% B:0.50%)

    2. XG Roller++ 24/23 13/10                  eq:-0.010 (-0.177)
      Player:   49.80% (G:13.50% B:0.60%)
      Opponent: 50.20% (G:13.90% B:0.60%)

eXtreme Gammon Version: 2.10, MET: Kazaross XG2
"""


def right_answer(card):
    key = card.key
    if hasattr(key, "corrections"):
        return key.written(key.corrections)
    return key.right[0] if hasattr(key, "options") else key.shown

"""Short ways to write what the tests compare."""

import csv
import shutil
from pathlib import Path

import pytest

from bgstudy import Gammons, Rates, parse_score

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT.parent / "shared" / "samples"
GNUBG = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public samples are absent")
needs_gnubg = pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
TABLE_KEYS = {"jac100": "fish-100"}

score = parse_score


def percent(figure, within=0.005):
    return pytest.approx(figure / 100, abs=within / 100 + 1e-9)


def gammons(mine, theirs):
    return Gammons(Rates(mine / 100), Rates(theirs / 100))


def reference_rows(name):
    with (ROOT / "tests" / "data" / name).open() as file:
        return list(csv.DictReader(file))

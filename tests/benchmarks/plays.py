"""Listing the legal plays of the 3,000 real rolls."""

import csv
import sys
from pathlib import Path

from measure import report, seconds

from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.plays import legal_plays

PLAYS = Path(__file__).resolve().parents[3] / "shared" / "reference" / "real-plays.csv"
if not PLAYS.exists():
    print("The real plays are absent.")
    sys.exit()
with PLAYS.open(encoding="utf-8") as file:
    positions = [parse_xgid(row["xgid"]) for row in csv.DictReader(file)]
times = [seconds(lambda at=at: legal_plays(at.board, at.dice)) for at in positions]
slowest = f"the slowest takes {1000 * max(times):.0f} ms"
report(
    "Listing a roll's plays, on average", 1000 * sum(times) / len(times), "ms", 2, detail=slowest
)

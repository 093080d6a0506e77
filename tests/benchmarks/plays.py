"""The 3,000 real rolls: listing their plays, ranking them, and reviewing the plays that were made."""

import csv
import sys
from pathlib import Path
from time import process_time

from measure import report, seconds

from bgstudy.analysis.plays import loss_of
from bgstudy.engine.ranking import Ranking, reviewed
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.making import typed_play
from bgstudy.game.plays import legal_plays

PLAYS = Path(__file__).resolve().parents[3] / "shared" / "reference" / "real-plays.csv"
if not PLAYS.exists():
    print("The real plays are absent.")
    sys.exit()
with PLAYS.open(encoding="utf-8") as file:
    rows = list(csv.DictReader(file))
positions = [parse_xgid(row["xgid"]) for row in rows]
times = [seconds(lambda at=at: legal_plays(at.board, at.dice)) for at in positions]
slowest = f"the slowest takes {1000 * max(times):.0f} ms"
report(
    "Listing a roll's plays, on average", 1000 * sum(times) / len(times), "ms", 2, detail=slowest
)


def after(position, text):
    return typed_play(position.board, position.dice, text).board


started = process_time()
losses = []
for row, position in zip(rows, positions, strict=True):
    played = after(position, row["played"])
    losses.append((float(row["loss"]), loss_of(reviewed(position, played).plays, played)))
report("Reviewing a play", 1000 * (process_time() - started) / len(rows), "ms")
for name, least, target in (("errors of 0.040 or more", 0.04, 10), ("blunders", 0.08, 5)):
    missed = [ours < 0.02 for true, ours in losses if true >= least]
    report(
        f"Of the {len(missed)} {name}, those missed", 100 * sum(missed) / len(missed), "%", target
    )
false = [true < 0.005 for true, ours in losses if ours >= 0.02]
report(
    f"Of our {len(false)} errors, those that lose under 0.005",
    100 * sum(false) / len(false),
    "%",
    5,
)
true, ours = map(sum, zip(*losses, strict=True))
report("Our total loss against the true one", ours / true, "times", 1.12)

started, lost = process_time(), 0.0
for row, position in zip(rows, positions, strict=True):
    listed = (each.split(" = ") for each in row["candidates"].split("; "))
    equities = {after(position, text): float(equity) for text, equity in listed}
    best, worst = max(equities.values()), min(equities.values())
    chosen = Ranking(position).in_full().evaluation().plays[0].play.board
    lost += best - equities[chosen] if chosen in equities else max(best - worst, 0.02)
report("The full list's best play loses", 1000 * lost / len(rows), "/1000", 1)
report("Making the full list", (process_time() - started) / len(rows), "s", 2)

"""How many real cube errors a review finds, against GNU Backgammon at 4 plies."""

import csv
import sys
from pathlib import Path

from measure import report

from bgstudy import load_table
from bgstudy.analysis.evaluation import Chances, Evaluation, Values
from bgstudy.formats.positions.xgid import parse_xgid
from bgstudy.game.cube_choice import CubeChoice
from bgstudy.record.match import Turn
from bgstudy.record.transcript import Seat
from bgstudy.review.cause import misjudged
from bgstudy.review.decision import BLUNDER, ERROR, decisions_at, loss_by
from bgstudy.review.judge import judged

CUBES = Path(__file__).resolve().parents[3] / "shared" / "reference" / "real-cubes.csv"
if not CUBES.exists():
    print("The real cube decisions are absent.")
    sys.exit()
with CUBES.open() as file:
    rows = list(csv.DictReader(file))
losses, causes, table = [], [], load_table()
for row in rows:
    first, *reply = map(CubeChoice, row["played"].split("/"))
    turn = judged(
        Turn(1, Seat.LEFT, parse_xgid(row["xgid"]), first is CubeChoice.DOUBLE, *reply), table
    )
    chances = Chances(*(float(row[key]) for key in ("win", "win_g", "win_bg", "lose_g", "lose_bg")))
    theirs = Evaluation(
        turn.position,
        chances=chances,
        equities=Values(float(row["no_double"]), float(row["double_take"]), 1),
    )
    losses += [
        (loss_by(choice, theirs), loss_by(choice, turn.evaluation)) for choice in (first, *reply)
    ]
    for decision in (each for each in decisions_at(turn) if each.error):
        by_formula = decision._replace(turn=turn._replace(for_money=None))
        causes.append(misjudged(decision) == misjudged(by_formula))
for name, least in (("errors", ERROR), ("blunders", BLUNDER)):
    found = [ours >= ERROR for true, ours in losses if true >= least]
    report(f"Its {len(found)} {name} that are errors for us", sum(found), "")
report(
    f"Our errors that are none for it, in {len(losses):,} choices",
    sum(t < ERROR <= o for t, o in losses),
    "",
)
report(
    "Causes that the money figures give as the engine does", 100 * sum(causes) / len(causes), "%"
)

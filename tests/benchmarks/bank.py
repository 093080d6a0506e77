"""A sample of the bank against GNU Backgammon at 4 plies, which is deeper than any check that made it."""

import sys
from pathlib import Path
from random import Random

from measure import peer, report

from bgstudy.store.bank import bank

if not peer("gnubg"):
    print("The bank's benchmark needs GNU Backgammon.")
    sys.exit()
sys.path.insert(0, str(Path(__file__).resolve().parent.parent.parent / "tools"))
from boards import by_gnubg

problems = Random(1).sample(list(bank().by_xgid.values()), 150)
pairs = list(zip(problems, by_gnubg([each.position for each in problems], 4), strict=True))
same = sum(ours.equities.action is values.action for ours, (_, values) in pairs)
report(f"Of {len(pairs)} decisions, those with the same action", same, "")
for name in ("wins", "gammons"):
    gaps = [abs(getattr(ours.chances, name) - getattr(theirs, name)) for ours, (theirs, _) in pairs]
    report(
        f"The mean gap in {name}",
        100 * sum(gaps) / len(gaps),
        "points",
        detail=f"at most {100 * max(gaps):.1f}",
    )

"""`bgstudy review` on the public text matches, against GNU Backgammon's 2-ply cube analysis."""

import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path

from measure import BGSTUDY, peer, report, seconds

MATCHES = Path(__file__).resolve().parents[3] / "shared" / "samples" / "matches"
SETTINGS = """set threads 1
set confirm new off
set display off
set automatic game off
set analysis moves off
set analysis luck off
set analysis cube on
set analysis cubedecision type evaluation
set analysis cubedecision evaluation plies 2
set analysis cubedecision evaluation prune on
"""


def run(command, script=""):
    environment = os.environ | {"HOME": os.environ["BGSTUDY_HOME"]}
    subprocess.run(command, input=script.encode(), env=environment, capture_output=True, check=True)


def cpu_seconds(command, script=""):
    """The processor time of a command, with that of the workers that it starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command, script)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def ours(*paths):
    return cpu_seconds([BGSTUDY, "review", "--json", *paths])


def theirs(*paths):
    each = (f'import mat "{path}"\nanalyse match\nshow statistics match\n' for path in paths)
    return cpu_seconds([peer("gnubg"), "-t", "-q", "-r"], SETTINGS + "".join(each))


if not MATCHES.is_dir():
    print("The public matches are absent.")
    sys.exit()
analysed = [BGSTUDY, "review", MATCHES / "xg.xg"]
taken = statistics.median(seconds(lambda: run(analysed)) for _ in range(7))
report("An analysed .xg, whole process", taken, "s", 0.5)
if peer("gnubg"):
    texts = sorted(path for path in MATCHES.iterdir() if path.suffix in (".mat", ".txt"))
    runs = {
        "a process for each": [(ours(path), theirs(path)) for path in texts],
        "one process": [(ours(*texts), theirs(*texts))],
    }
    for how, pairs in runs.items():
        mine, peers = map(sum, zip(*pairs, strict=True))
        what = f"CPU time against GNU Backgammon, {how}"
        detail = f"{len(texts)} matches: {mine:.1f} s against {peers:.1f}"
        report(what, mine / peers, "times", 1, detail=detail)

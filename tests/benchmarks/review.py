"""`bgstudy review` on the public text matches, against GNU Backgammon's 2-ply analysis."""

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
MOVES = "set analysis moves on\nset analysis chequerplay evaluation plies 2\n"


def run(command, script=""):
    environment = os.environ | {"HOME": os.environ["BGSTUDY_HOME"]}
    subprocess.run(command, input=script.encode(), env=environment, capture_output=True, check=True)


def cpu_seconds(command, script=""):
    """The processor time of a command, with that of the workers that it starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command, script)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def ours(*words):
    return cpu_seconds([BGSTUDY, "review", "--json", *words])


def theirs(*paths, more=""):
    each = (f'import mat "{path}"\nanalyse match\nshow statistics match\n' for path in paths)
    return cpu_seconds([peer("gnubg"), "-t", "-q", "-r"], SETTINGS + more + "".join(each))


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
    six = texts[:6]
    mine, peers = (
        sum(ours(path, "--plays") for path in six),
        sum(theirs(p, more=MOVES) for p in six),
    )
    detail = f"6 matches, a process for each: {mine:.1f} s against {peers:.1f}"
    report("The same with the checker plays", mine / peers, "times", 0.5, detail=detail)

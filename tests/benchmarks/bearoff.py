"""The exact solver against GNU Backgammon's makebearoff, whole process against whole process."""

import json
import os
import statistics
import subprocess
import tempfile
import time

from measure import BGSTUDY, peer, report

SIX_EACH = "XGID=------F------------f------:0:0:1:00:0:0:0:7:10"
# The most memory is needed near the limit of 16 million pairs, in a long match with gammons.
LARGEST = {
    "15 each on the 4-point, 25a25a": "XGID=----O----------------o----:0:0:1:00:0:0:0:25:10",
    "15 on the 6-point against 4, 25a25a": "XGID=------O------------d------:0:0:1:00:0:0:0:25:10",
    "4 against 15 on the 6-point, 25a25a": "XGID=------D------------o------:0:0:1:00:0:0:0:25:10",
}


def run(*command):
    """Seconds, peak memory in MiB, and output."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024, output


runs = [run(BGSTUDY, "position", SIX_EACH, "--json") for _ in range(5)]
assert abs(json.loads(runs[0][2])["no_double"] - 0.530517) < 1e-6
ours = statistics.median(seconds for seconds, *_ in runs)
report("bgstudy position, six each on the 6-point", ours, "s", detail=f"{runs[0][1]:.0f} MiB")
if makebearoff := peer("makebearoff"):
    with tempfile.TemporaryDirectory() as folder:
        theirs = run(makebearoff, "-t", "6x6", "-f", f"{folder}/6x6.bd")[0]
    report("makebearoff -t 6x6 against that", theirs / ours, "times", 20, True, f"{theirs:.1f} s")
two_rolls = run(BGSTUDY, "position", "XGID=--A-A----------------a-a--:1:1:1:00:0:0:0:0:10")[0]
report("bgstudy position, two rolls from the end", two_rolls, "s")
for name, xgid in LARGEST.items():
    seconds, memory, _ = run(BGSTUDY, "position", xgid, "--json")
    report(f"Peak memory: {name}", memory, "MiB", 953, detail=f"{seconds:.1f} s")

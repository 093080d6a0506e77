"""From a paste to its verdict, and the score map, in the real window."""

import sys
from pathlib import Path

from measure import open_window, report, seconds, wait_until

from bgstudy.ui.shell.opening import take_text

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from helpers import BLITZ, XG

application, window = open_window(1366, 768)


def until_verdict(text, source):
    def paste():
        take_text(window.panels.desk, text)
        wait_until(lambda: source in window.panels.page("position").widget.verdict.source.text())
        application.processEvents()

    return seconds(paste)


report("First pasted analysis on view", until_verdict(XG, "Pasted"), "s", 0.1)
report("First verdict of the engine, loading it", until_verdict(BLITZ, "bgsage"), "s", 1)
report("Later pasted analysis", until_verdict(XG, "Pasted"), "s", 0.1)
score_map = window.panels.page("position").widget.details.views["map"]


def fill_map():
    window.model.set(detail="map")
    wait_until(lambda: score_map.solved and not score_map.order.busy)


report(
    "Score map to 9-away by the engine",
    seconds(fill_map),
    "s",
    10,
    detail=f"{len(score_map.solved)} scores",
)

"""From a paste to its verdict, and the score map, in the real window."""

import sys
from pathlib import Path
from statistics import median

from measure import longest_stall, open_window, painted, report, seconds, wait_until

from bgstudy.game.plays import ROLLS
from bgstudy.store.bank import bank
from bgstudy.ui.shell.incoming import take_text

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from helpers import BLITZ, XG

application, window = open_window(1366, 768)


def until_verdict(text, source):
    def paste():
        take_text(window.panels.desk, text)
        wait_until(lambda: source in window.panels.page("position").widget.verdict.source.text())
        application.processEvents()

    return seconds(paste)


def fill_map():
    details.tabs.setCurrentIndex(list(details.views).index("map"))
    wait_until(lambda: score_map.solved and not score_map.order.busy)


def watched(what, target, action):
    times = []
    stalls.append(longest_stall(lambda: times.append(action())))
    report(what, times[0], "s", target)


details, stalls = window.panels.page("position").widget.details, []
score_map = details.views["map"]
report("First pasted analysis on view", until_verdict(XG, "Pasted"), "s", 0.1)
watched("First verdict of the engine, loading it", 1, lambda: until_verdict(BLITZ, "bgsage"))
report("Later pasted analysis", until_verdict(XG, "Pasted"), "s", 0.1)
why, waits = details.views["why"].explanation, []
for problem in bank().shuffled[:40]:
    take_text(window.panels.desk, f"XGID={problem.xgid}")
    wait_until(lambda: window.model.study.analysis is not None)
    waits.append(seconds(lambda: wait_until(lambda: not why.order.busy)))
longest = f"at most {max(waits):.3f}"
report("From a verdict to its weighed reasons", median(waits), "s", 0.3, detail=longest)
until_verdict(XG, "Pasted")
firsts, finals, panel = [], [], window.panels.page("position").widget.plays
for number, problem in enumerate(bank().shuffled[:30]):
    dice = "{}{}".format(*ROLLS[number % 21])

    def ranked_at(plies):
        return wait_until(
            lambda: (found := window.model.study.ranked) and found.evaluation.plies >= plies
        )

    text = f"XGID={problem.xgid}".replace(":00:", f":{dice}:")
    firsts.append(
        painted(application, lambda text=text: (take_text(window.panels.desk, text), ranked_at(1)))
    )
    finals.append(firsts[-1] + seconds(lambda: wait_until(lambda: not panel.order.busy)))
report(
    "A first list of plays",
    median(firsts),
    "s",
    0.3,
    detail=f"the very first {firsts[0]:.2f}, at most {max(firsts):.2f}",
)
report("The full list, with the four other scores", sum(finals) / len(finals), "s", 2)
until_verdict(XG, "Pasted")
watched("Score map to 9-away by the engine", 10, lambda: seconds(fill_map))
assert len(score_map.solved) == 72
report("Longest stall of the window while the engine works", 1000 * max(stalls), "ms", 50)

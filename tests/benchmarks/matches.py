"""The Matches tab: opening a match, 2,000 stored matches, and memory while files are read."""

import resource
import sys
from datetime import date
from pathlib import Path

from measure import longest_stall, open_window, painted, report, seconds, wait_until

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from helpers import BLITZ
from played import MATCHES, many_xg, read

from bgstudy import load_table
from bgstudy.engine.ranking import reviewed
from bgstudy.review.judge import judged
from bgstudy.store.home import Home
from bgstudy.ui.matches.reviewer import reviewer_of
from bgstudy.ui.shell.incoming import take_text

if not MATCHES.is_dir():
    print("The public matches are absent.")
    sys.exit()


def mebibytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def page():
    return window.panels.page("matches").widget


def open_and_wait(paths, until):
    window.features.open_files(paths)
    wait_until(until)


application, window = open_window(1366, 768)
longest = [MATCHES / "studio-post-crawford.txt"]
taken = painted(
    application, lambda: open_and_wait(longest, lambda: "It went" in page().banner.lines.text())
)
report("A 13-point match's games on view, with loading the tab", taken, "s", 0.5)
reviewer = reviewer_of(window.panels.desk)
report("Its review, with the plays", seconds(lambda: wait_until(lambda: not reviewer.busy)), "s")
window.features.open_files([MATCHES])
wait_until(lambda: not reviewer.intake.busy)


def verdict():
    take_text(window.panels.desk, BLITZ)
    wait_until(lambda: window.model.study.analysis)


report("The engine's verdict while a folder is reviewed", seconds(verdict), "s", 1)
window.model.show_tab("matches")
stall = longest_stall(lambda: wait_until(lambda: not reviewer.busy))
report("Longest stall of the tab meanwhile", 1000 * stall, "ms", 50)

folder = window.home.data / "many"
for batch in range(3):
    (folder / str(batch)).mkdir(parents=True)
    for number in range(1000 * batch, 1000 * (batch + 1)):
        (folder / str(batch) / f"{number}.xg").write_bytes(
            many_xg(int(str(number)[::-1].ljust(12, "0")) + number)
        )
sizes = []
window.model.show_tab("table")
reviewer.why_no_engine = "This measures the reading alone."
for batch in range(3):
    reviewer.intake.open_paths([folder / str(batch)])
    wait_until(lambda: not reviewer.intake.busy)
    sizes.append(mebibytes())
report("Growth in memory from 1,000 files read to 3,000", sizes[2] - sizes[0], "MiB", 1)
window.close()

# Two reviewed 7-point matches, kept a thousand times each on other days.
(window.home.data / "matches.sqlite").unlink()
kept, table = Home().matches, load_table()
models = [
    read((MATCHES / name).read_bytes()) for name in ("galaxy-full-left-cell.txt", "xg-export.txt")
]
models = [
    match._replace(
        turns=tuple(judged(turn, table) for turn in match.turns),
        plays=tuple(
            p._replace(evaluation=reviewed(p.position, p.played.board)) for p in match.plays
        ),
    )
    for match in models
]
for match in models:
    kept.add(match._replace(players=("Me", "Opponent")), date.today())
# The rows are copied, because grading every play again would take minutes.
with kept.transaction(writing=True) as database:
    tables = "matches sides turns decisions transcripts play_games play_errors play_sides"
    for name in tables.split():
        key, *rest = (row[1] for row in database.execute(f"PRAGMA table_info({name})"))
        copy = (
            f"INSERT INTO {name} SELECT {key} + ?, {', '.join(rest)} FROM {name} WHERE {key} <= 2"
        )
        database.executemany(copy, [(shift,) for shift in range(2, 2000, 2)])
    database.execute("UPDATE matches SET day = date(day, -(id / 3) || ' days')")
kept.set_names({"Me": True})
application, window = open_window(1366, 768)
taken = painted(application, lambda: window.model.show_tab("matches"))
report("Opening the tab with 2,000 matches", taken, "s", 0.3, detail=page().banner.lines.text())
report("Choosing a match", 1000 * painted(application, lambda: page().list.selectRow(5)), "ms")
report("The next decision", 1000 * painted(application, page().decisions.next.click), "ms", 50)
report(
    "Opening the Drill tab with their errors",
    painted(application, lambda: window.model.show_tab("drill")),
    "s",
    0.3,
)
report("The store", (window.home.data / "matches.sqlite").stat().st_size / 1e6, "MB")
window.close()

"""The Drill tab with 100,000 past answers, over every card to 11-away; then with many pinned."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random

from measure import longest_stall, open_window, painted, report, report_times, wait_until
from PySide6.QtTest import QTest

from bgstudy.formats.positions.analysis_text import parse_analysis
from bgstudy.store.home import Home
from bgstudy.ui.drill.commands import write_history

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from helpers import XG

SEED = """
from random import Random
from bgstudy import load_table
from bgstudy.store.home import Home
from bgstudy.drill.card import Material
from bgstudy.drill.decks import DECKS
from bgstudy.store.bank import bank
Home().history.memories()
material = Material(load_table(), 11, Random(), bank=bank())
print(*(card for deck in DECKS.values() for card in deck.cards(material)))
"""
# In another process, so that this one still has to load the drill's code when the tab opens.
cards, random = subprocess.check_output([sys.executable, "-c", SEED], text=True).split(), Random(1)
with closing(sqlite3.connect(Home().data / "drill.sqlite")) as database, database:
    for number in range(100_000):
        day = str(date.today() - timedelta(365 - number * 365 // 100_000))
        card = random.choice(cards)
        answer = (
            f"{day}T20:00:00",
            day,
            card,
            "70 20" if "chances" in card else "50",
            random.random() < 0.8,
            0,
            6.0,
            3,
            "x",
        )
        database.execute("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", answer)
    for card in cards:
        due = str(date.today() + timedelta(random.randint(-2, 30)))
        database.execute(
            "INSERT INTO cards VALUES (?, 20, 5, '2020-01-01', '2020-01-01', ?)", (card, due)
        )

application, window = open_window(1366, 768)
window.home.preferences = window.home.preferences._replace(longest_match=11)
report(
    "Opening the Drill tab", painted(application, lambda: window.model.show_tab("drill")), "s", 0.3
)
page, marking, moving = window.panels.page("drill").widget, [], []
page.lobby.start.click()
while page.asking.round:
    marking.append(painted(application, page.asking.give_up.click))
    moving.append(painted(application, page.asking.submit.click))
report_times("Marking and storing an answer", marking, 50)
report_times("The next card", moving, 50)


def export():
    path = window.home.data / "history.csv"
    window.panels.desk.in_slices(write_history(window.panels.desk, path))
    wait_until(path.exists)


report("Longest stall while the history is exported", 1000 * longest_stall(export), "ms", 50)

report_of_blitz = parse_analysis(XG)[1]
keys = [window.home.positions.add(report_of_blitz, "").key for _ in range(2000)]
with closing(sqlite3.connect(window.home.data / "drill.sqlite")) as database, database:
    database.executemany("INSERT INTO pinned VALUES (?)", [(f"position:0:{key}",) for key in keys])
window.model.show_tab("table")
window.close()
application, window = open_window(1366, 768)
QTest.qWait(1000)  # the saved positions are read in spare time
taken = painted(application, lambda: window.model.show_tab("drill"))
report("Opening the Drill tab with 2,000 saved positions pinned", taken, "s", 0.3)
page = window.panels.page("drill").widget
report("Refreshing it", painted(application, page.refresh), "s", 0.3)
assert "2,000" in page.lobby.decks.pinned.text()
window.close()

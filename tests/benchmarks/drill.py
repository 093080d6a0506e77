"""The Drill tab with 100,000 past answers, over every card to 11-away."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from random import Random

from measure import open_window, painted, report, report_times

from bgstudy.store.home import Home

SEED = """
from random import Random
from bgstudy import load_table
from bgstudy.store.home import Home
from bgstudy.drill.card import Material
from bgstudy.drill.decks import DECKS
Home().history.memories()
print(*(card for deck in DECKS.values() for card in deck.cards(Material(load_table(), 11, Random()))))
"""
# In another process, so that this one still has to load the drill's code when the tab opens.
cards, random = subprocess.check_output([sys.executable, "-c", SEED], text=True).split(), Random(1)
with closing(sqlite3.connect(Home().data / "drill.sqlite")) as database, database:
    for number in range(100_000):
        day = str(date.today() - timedelta(365 - number * 365 // 100_000))
        answer = (
            f"{day}T20:00:00",
            day,
            random.choice(cards),
            "50",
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
window.home.preferences.longest_match = 11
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

"""Whether memory grows over 10,000 clicks and slider steps, once the caches are full."""

import gc
from pathlib import Path
from random import Random

from measure import open_window, painted, report
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

application, window = open_window(1366, 768)
table, random = window.grid.table, Random(1)
slider = window.cube.efficiency.slider


def click():
    box = table.visualRect(table.grid.index(random.randint(2, 11), random.randint(2, 11)))
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=box.center())


def memory_after(actions):
    for _ in range(actions // 2):
        painted(application, click)
        painted(application, lambda: slider.setValue(random.randint(0, 100)))
    gc.collect()
    return int(Path("/proc/self/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024


before = memory_after(1000)
growth = memory_after(10_000) - before
report(
    "Growth over 10,000 clicks and slider steps", growth, "MiB", 1, detail=f"from {before:.0f} MiB"
)

"""What the benchmarks share: timing, a window of their own, and one line for each result."""

import atexit
import os
import shutil
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

os.environ["BGSTUDY_HOME"] = tempfile.mkdtemp(prefix="bgstudy-benchmark-")
atexit.register(shutil.rmtree, os.environ["BGSTUDY_HOME"], ignore_errors=True)
BGSTUDY = str(Path(sys.executable).with_name("bgstudy"))


def peer(name):
    return shutil.which(name) or shutil.which(name, path="/usr/games")


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def report(what, value, unit, target=None, at_least=False, detail=""):
    verdict = ""
    if target is not None:
        met = value >= target if at_least else value <= target
        verdict = f"target {target:g}: {'met' if met else 'MISSED'}"
    print(f"{what:58}{value:9.2f} {unit:5} {verdict:20} {detail}".rstrip(), flush=True)


def report_times(what, times, target_ms):
    ordered = sorted(times)
    detail = f"95th percentile {1000 * ordered[int(0.95 * len(ordered))]:.1f} ms"
    report(what, 1000 * statistics.median(times), "ms", target_ms, detail=detail)


def open_window(width=1920, height=1080):
    """The real window, once it has finished loading."""
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from bgstudy.store.home import Home
    from bgstudy.ui.shell.application import make_application
    from bgstudy.ui.shell.window import MainWindow

    application = QApplication.instance() or make_application()
    home = Home()
    window = MainWindow(home, home.study)
    window.resize(width, height)
    window.show()
    wait_until(lambda: window.features)
    QTest.qWait(500)  # for the tabs that are made in spare time
    return application, window


def wait_until(condition):
    """In a real event loop: QTest.qWait holds Python's lock, which would starve a worker."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop, timer = QEventLoop(), QTimer(interval=5)
    timer.timeout.connect(lambda: condition() and loop.quit())
    if not condition():
        timer.start()
        loop.exec()


def longest_stall(action):
    """The longest time, during an action that waits, for which the window answered nothing."""
    from PySide6.QtCore import Qt, QTimer

    beats, timer = [], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    action()
    timer.stop()
    return max(after - before for before, after in pairwise(beats))


def painted(application, action):
    """The time from an action until the layouts and repaints that it causes are done."""

    def run():
        action()
        application.processEvents()
        application.processEvents()

    return seconds(run)

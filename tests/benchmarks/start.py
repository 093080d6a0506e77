"""From launch to a window, seen from outside through the X server; then memory, and the commands.

With BGSTUDY_EARLIER set to the `bgstudy` of an earlier release, the two are launched in turn.
"""

import compileall
import ctypes as c
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import BGSTUDY, peer, report, seconds

import bgstudy
from bgstudy.store.home import Home

RUNS = 15
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application, window = QApplication(), QWidget()
window.show()
application.exec()
"""
MAP_NOTIFY, SUBSTRUCTURE_NOTIFY, Z_PIXMAP = 19, 1 << 19, 2
# As X stores them: the fill of a +2 cell, and the plot's pass line.
TABLE, PLOT = bytes.fromhex("f0c88e"), bytes.fromhex("0a56b8")


class Image(c.Structure):
    _fields_ = (
        *((name, c.c_int) for name in ("width", "height", "xoffset", "format")),
        ("data", c.c_void_p),
    )


x11 = c.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = c.c_void_p
x11.XDefaultRootWindow.restype = c.c_ulong
x11.XGetImage.restype = c.POINTER(Image)
display = c.c_void_p(x11.XOpenDisplay(None))
root = c.c_ulong(x11.XDefaultRootWindow(display))
x11.XSelectInput(display, root, c.c_long(SUBSTRUCTURE_NOTIFY))


def wait_for_a_window():
    event = (c.c_long * 24)()
    while event[0] & 0xFF != MAP_NOTIFY:
        x11.XNextEvent(display, event)


def wait_for_colour(colour, left, top, width, height):
    """Until it is in this strip of the screen, which is kept thin so as not to slow the server."""
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        image = x11.XGetImage(display, root, left, top, width, height, c.c_ulong(-1), Z_PIXMAP)
        found = colour in c.string_at(image.contents.data, 4 * width * height)
        x11.XDestroyImage(image)
        if found:
            return
        time.sleep(0.002)
    raise TimeoutError("The window never showed what was awaited.")


def resident(process):
    return int(Path(f"/proc/{process}/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024


def launch(command, *waits, home=os.environ["BGSTUDY_HOME"]):
    """The time to each wait, and the memory in MiB once all is loaded, with any workers'."""
    x11.XSync(display, True)
    environment = os.environ | {"HOME": home, "BGSTUDY_HOME": home, "NO_AT_BRIDGE": "1"}
    start, times = time.perf_counter(), []
    with subprocess.Popen(
        command, env=environment, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    ) as process:
        try:
            for wait in waits:
                wait()
                times.append(time.perf_counter() - start)
            time.sleep(1)
            workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            memory = sum(map(resident, [process.pid, *workers]))
        finally:
            process.kill()
    time.sleep(0.2)
    return (*times, memory)


def medians(runs):
    return [
        statistics.median(column) for column in zip(*runs[1:], strict=True)
    ]  # the first warms caches


def table_painted():
    wait_for_a_window()
    wait_for_colour(TABLE, 0, 270, 500, 24)


def plot_painted():
    wait_for_colour(PLOT, 1000, 200, 2, 450)


def against(earlier):
    """Each has a home with no settings, since the earlier one could not read this one's."""
    runs = {BGSTUDY: [], earlier: []}
    for _ in range(2 * RUNS + 1):
        for program, found in runs.items():
            with tempfile.TemporaryDirectory() as empty:
                found.append(launch([program], table_painted, plot_painted, home=empty))
    names = "To the table", "To the cube plot", "Memory"
    for name, now, then in zip(names, *map(medians, runs.values()), strict=True):
        detail = f"{now:.3f} against {then:.3f}"
        report(f"{name}, against the earlier release", now / then, "times", 1, detail=detail)


compileall.compile_dir(Path(bgstudy.__file__).parent, quiet=1)  # as an install does
if earlier := os.environ.get("BGSTUDY_EARLIER"):
    against(earlier)
home = Home()
home.save(home.study)  # as on any launch but the first
ours, empty, theirs, gnubg = [], [], [], peer("gnubg")
for _ in range(RUNS + 1):
    ours.append(launch([BGSTUDY], table_painted, plot_painted))
    empty.append(launch([sys.executable, "-c", EMPTY_WINDOW], wait_for_a_window))
    if gnubg:
        theirs.append(launch([gnubg, "-q", "-r"], wait_for_a_window))
table, plot, memory = medians(ours)
report("Launch to the table painted", table, "s")
if gnubg:
    window = medians(theirs)[0]
    report(
        "That against GNU Backgammon's window",
        table / window,
        "times",
        2,
        detail=f"{window:.3f} s",
    )
    report("An empty PySide6 window against it", medians(empty)[0] / window, "times")
report("Launch to the cube plot", plot, "s", 1)
report("Memory with the first screen complete", memory, "MiB", 160)

commands = [[sys.executable, "-c", "pass"], [BGSTUDY, "equity", "3a5a"], [BGSTUDY, "cube", "5a4a"]]
bare, *others = medians(
    [
        [
            seconds(lambda c=each: subprocess.run(c, capture_output=True, check=True))
            for each in commands
        ]
        for _ in range(31)
    ]
)
for command, taken in zip(commands[1:], others, strict=True):
    report(
        f"bgstudy {command[1]} against a bare Python",
        taken / bare,
        "times",
        6,
        detail=f"{1000 * taken:.0f} ms",
    )

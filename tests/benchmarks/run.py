"""Runs the benchmarks named, or all of them, each in its own process on its own X server.

Needs Linux with Xvfb. The comparisons need GNU Backgammon, and are left out without it.
"""

import os
import subprocess
import sys
from pathlib import Path

ALL = (
    "rules",
    "reading",
    "briefings",
    "start",
    "interaction",
    "memory",
    "positions",
    "drill",
    "plan",
    "bank",
    "bearoff",
    "plays",
    "review",
    "errors",
    "matches",
    "practice",
)

reader, writer = os.pipe()
server = [
    "Xvfb",
    "-displayfd",
    str(writer),
    "-screen",
    "0",
    "1920x1080x24",
    "-nolisten",
    "tcp",
    "-noreset",
]
with subprocess.Popen(server, pass_fds=[writer], stderr=subprocess.DEVNULL) as xvfb:
    try:
        display = {"DISPLAY": f":{os.read(reader, 16).decode().strip()}", "QT_QPA_PLATFORM": "xcb"}
        for name in sys.argv[1:] or ALL:
            script = Path(__file__).with_name(f"{name}.py")
            subprocess.run([sys.executable, script], env=os.environ | display, check=True)
    finally:
        xvfb.terminate()

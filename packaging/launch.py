"""Run bgstudy from a checkout, installing what it needs the first time.

    python3 packaging/launch.py            open the window
    python3 packaging/launch.py test       run the tests; further arguments go to pytest
    python3 packaging/launch.py equity 3a5a    any other arguments go to bgstudy

This file uses the standard library alone, and parses on old Pythons so that it can refuse them.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
_IN_PARALLEL = ("-n", "auto", "--maxprocesses", "4", "--dist", "worksteal")

# Each library that Qt loads, with the Debian package that holds it.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libcups.so.2": "libcups2",
}
FOR_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
FONT = {"font(dejavusans)": "fonts-dejavu-core"}
WITHOUT_QT = {"equity", "cube", "grid", "position", "deck", "--version", "--help", "-h"}


def say(message: str) -> None:
    print(f"launch: {message}", file=sys.stderr, flush=True)


def run_aside(command: list[str]) -> bool:
    """Run a setup step, keeping its output out of whatever bgstudy prints."""
    environment = dict(os.environ, DEBIAN_FRONTEND="noninteractive")
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=2, env=environment) == 0


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_libraries(x11: bool) -> dict[str, str]:
    if not sys.platform.startswith("linux"):
        return {}
    wanted = {**ALWAYS, **(FOR_X11 if x11 else {})}
    missing = {library: package for library, package in wanted.items() if not loads(library)}
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing.update(FONT)
    return missing


def install_command(missing: dict[str, str]) -> str:
    if shutil.which("apt-get"):
        return f"sudo apt-get install {' '.join(missing.values())}"
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            names = (f"'{name}()(64bit)'" if ".so" in name else f"'{name}'" for name in missing)
            return f"sudo {manager} install {' '.join(names)}"
    return f"your package manager, for {' '.join(missing)}"


def install_system_packages(missing: dict[str, str]) -> bool:
    packages = list(missing.values())
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        say(f"installing system packages: {' '.join(packages)}")
        run_aside(["apt-get", "update", "-qq"])
        if run_aside(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]):
            return True
    say(f"some system packages are missing. Install them with: {install_command(missing)}")
    return False


def fingerprint(root: Path) -> str:
    """Changes with the dependencies, and when the checkout moves, as the install points at it."""
    return hashlib.sha256((root / "pyproject.toml").read_bytes() + os.fsencode(root)).hexdigest()


def prepare(root: Path) -> Path:
    """The Python of a virtual environment that has bgstudy in it."""
    venv = root / ".venv"
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = venv / "installed"
    finished_before = python.exists() and stamp.exists()
    if finished_before and stamp.read_text() == fingerprint(root):
        return python
    if finished_before:
        stamp.unlink()
    else:  # an install that was cut off may have left anything behind, so start again
        say(f"making a virtual environment in {venv}")
        make = [sys.executable, "-m", "venv", "--clear", str(venv)]
        if not run_aside(make) and not (
            install_system_packages({"python3-venv": "python3-venv"}) and run_aside(make)
        ):
            raise SystemExit("launch: the virtual environment could not be made.")
    say("installing bgstudy and its libraries; this takes a minute or two, once")
    install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f"{root}[test]"]
    if not run_aside([str(python), "-m", "pip", *install]):
        raise SystemExit(
            "launch: the install failed, for the reason above. Run this again to retry."
        )
    run_aside(
        [str(python), "-m", "compileall", "-q", str(root / "bgstudy")]
    )  # for a quick first start
    stamp.write_text(fingerprint(root))
    return python


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise SystemExit(
            f"launch: bgstudy needs Python 3.11 or later, not {sys.version.split()[0]}."
        )
    python = str(prepare(ROOT))
    x11 = bool(os.environ.get("DISPLAY"))
    missing = {} if WITHOUT_QT.intersection(arguments) else missing_libraries(x11)
    if missing:
        install_system_packages(missing)
    if arguments[:1] == ["test"]:
        return subprocess.call([python, "-m", "pytest", *_IN_PARALLEL, *arguments[1:]], cwd=ROOT)
    # -P: a folder called bgstudy where the user stands must not hide the package.
    command = [python, "-P", "-m", "bgstudy", *arguments]
    if os.name == "posix":
        os.execv(python, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

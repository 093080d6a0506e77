"""Build the stand-alone app in dist/, and then start what was built.

python3 packaging/bundle.py
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from importlib import metadata
from pathlib import Path

from launch import ROOT, install_system_packages, missing_libraries, say
from windows_libraries import missing_from

WORK, APP = ROOT / "build" / "bundle", ROOT / "dist" / "bgstudy"
BUILD_ONLY = {"pip", "setuptools", "altgraph", "pyinstaller-hooks-contrib", "macholib", "pefile"}
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:7:10"
EARLY_DOUBLE = "5 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5  Doubles => 2\n2) Drops\n"
TWO_ROLLS = "XGID=--A-A----------------a-a--:1:1:1:00:0:0:0:0:10"


def run(*command: str | Path, cwd: Path = WORK) -> str:
    return subprocess.run(
        command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def install() -> Path:
    """A fresh environment with bgstudy as a wheel, so that the bundle holds nothing else."""
    shutil.rmtree(ROOT / "build", ignore_errors=True)
    WORK.mkdir(parents=True)
    say("installing bgstudy and PyInstaller")
    run(sys.executable, "-m", "venv", WORK / "venv")
    python = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", f"{ROOT}[bundle]")
    return python


def draw_icon() -> Path:
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icon.svg")).render(painter)
    path = WORK / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
    image.save(str(path))
    return path


def copy_licences() -> None:
    folder = APP / "licences"
    shutil.copytree(ROOT / "packaging" / "licences", folder)  # Qt's wheels do not carry its licence
    shutil.copytree(ROOT / "resources" / "tables", folder / "tables")
    for package in metadata.distributions():
        for file in [] if package.name.lower() in BUILD_ONLY else package.files or []:
            named = any(word in str(file).upper() for word in ("LICEN", "COPYING", "NOTICE"))
            if named and ".dist-info" in file.parts[0]:
                target = folder.joinpath(package.name, *file.parts[1:])
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(file.locate()), target)
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (Path(home) / "LICENSE.txt").exists():
            shutil.copy(Path(home) / "LICENSE.txt", folder / "Python.txt")
    if shutil.which("dpkg"):
        copy_debian_licences(folder / "system")


def copy_debian_licences(folder: Path) -> None:
    """For the system's libraries that Qt and Python brought along."""
    sources = (WORK / "work" / "bgstudy" / "sources.txt").read_text(encoding="utf-8").splitlines()
    names = [
        f"*/{Path(source).name}" for source in sources if source.startswith(("/lib", "/usr/lib"))
    ]
    owners = subprocess.run(
        ["dpkg", "-S", *names], capture_output=True, text=True, check=False
    ).stdout
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    for package in {line.partition(":")[0] for line in owners.splitlines()}:
        if (notice := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copy(notice, folder / f"{package}.txt")


def copy_desktop_files() -> None:
    for source, target in (
        ("packaging/bgstudy.desktop", "applications/bgstudy.desktop"),
        ("packaging/app.bgstudy.bgstudy.metainfo.xml", "metainfo/app.bgstudy.bgstudy.metainfo.xml"),
        ("resources/icon.svg", "icons/hicolor/scalable/apps/bgstudy.svg"),
    ):
        (APP / "share" / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / source, APP / "share" / target)


def keep_only_the_app() -> None:
    """The licences go beside the .app, since anything added inside it would break its signature."""
    shutil.rmtree(APP)
    APP.mkdir()
    shutil.move(APP.with_suffix(".app"), APP)


def copy_c_runtime() -> None:
    """Windows has this library, but Wine's lacks functions that NumPy needs. A conda Python carries one."""
    if (runtime := Path(sys.base_prefix, "ucrtbase.dll")).exists():
        shutil.copy(runtime, APP)


def strip_python() -> None:
    """A Python built from source has 25 MB of debugging symbols. Wheels' libraries break if stripped."""
    inside = APP / "_internal"
    libraries = [*inside.glob("libpython*.so*"), *inside.glob("python3*/lib-dynload/*.so")]
    if libraries and shutil.which("strip"):
        run("strip", "--strip-unneeded", *libraries)


def expect(passed: bool, what: str) -> None:
    say(f"{'ok' if passed else 'FAILED'}: {what}")
    if not passed:
        raise SystemExit(1)


def check_window(program: Path, home: Path) -> None:
    """Left on the Drill tab, a window that has really opened makes the drill's database."""
    from bgstudy.store.home import Home

    saved = Home()
    saved.save(saved.study.on_tab("drill"))
    headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
    environment = os.environ | ({"QT_QPA_PLATFORM": "offscreen"} if headless else {})
    with subprocess.Popen([program], cwd=home.parent, env=environment) as window:
        deadline = time.monotonic() + 60
        while (
            not (home / "drill.sqlite").exists()
            and window.poll() is None
            and time.monotonic() < deadline
        ):
            time.sleep(0.1)
        time.sleep(3)  # the plots and the Position tab load after it
        running = window.poll() is None
        window.kill()
    opened = running and (home / "drill.sqlite").exists() and not (home / "errors.log").exists()
    expect(opened, f"the window opens{' (offscreen)' * headless}")


def check() -> None:
    with tempfile.TemporaryDirectory(prefix="bgstudy chéck ", ignore_cleanup_errors=True) as name:
        away = Path(name)
        os.environ["BGSTUDY_HOME"] = str(away / "home")
        app = shutil.copytree(APP, away / "app", symlinks=True)
        if sys.platform == "darwin":
            app = app / "bgstudy.app" / "Contents" / "MacOS"
        command = app / ("bgstudy-cli" if os.name == "nt" else "bgstudy")
        check_window(app / "bgstudy", away / "home")
        for output, start in (
            ("sheet.pdf", b"%PDF"),
            ("sheet.png", b"\x89PNG"),
            ("deck.apkg", b"PK"),
        ):
            run(command, Path(output).stem, "-o", output, cwd=away)
            expect((away / output).read_bytes().startswith(start), f"it writes {output}")
        (away / "position.txt").write_text(TWO_ROLLS, encoding="utf-16")
        exact = json.loads(run(command, "position", "position.txt", "--json", cwd=away))
        expect(
            abs(exact["efficiency"] - 5 / 7) < 1e-9,
            "it reads a bear-off from a file, and solves it",
        )
        if any(package.name == "bgsage" for package in metadata.distributions()):
            opening = json.loads(run(command, "position", OPENING, "--json", cwd=away))
            expect(0.5 < opening["wins"] < 0.56, "its engine evaluates the opening position")
            (away / "match.mat").write_text(EARLY_DOUBLE, encoding="utf-8")
            (match,) = json.loads(run(command, "review", "match.mat", "--json", cwd=away))[
                "matches"
            ]
            errors = [decision["error"] for decision in match["decisions"]]
            expect(errors == ["wrong double", "wrong pass"], "it reviews a match")


def build() -> None:
    say("building")
    os.environ["BGSTUDY_ICON"] = str(draw_icon())
    places = ("--distpath", APP.parent, "--workpath", WORK / "work")
    spec = ROOT / "packaging" / "bgstudy.spec"
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "ERROR", *places, spec)
    if sys.platform == "darwin":
        keep_only_the_app()
    copy_licences()
    if sys.platform == "win32":
        copy_c_runtime()
        lacking = missing_from(APP)
        expect(not lacking, "; ".join(lacking) or "it needs no library that a fresh Windows lacks")
    if sys.platform == "linux":
        copy_desktop_files()
        strip_python()
    check()
    size = sum(path.lstat().st_size for path in APP.rglob("*") if not path.is_dir())
    kind = "zip" if os.name == "nt" else "gztar"
    # A Mac's Python may be for both kinds of processor, but the bundle is for this one.
    system = f"macos-{platform.machine()}" if sys.platform == "darwin" else sysconfig.get_platform()
    archive = Path(shutil.make_archive(f"{APP}-{system}", kind, APP.parent, APP.name))
    say(
        f"{APP} is {size / 1e6:.0f} MB, and {archive.name} is {archive.stat().st_size / 1e6:.0f} MB"
    )


if __name__ == "__main__":
    if Path(sys.prefix) == WORK / "venv":
        build()
    else:
        # The bundle carries the X11 libraries, so they must be here even with no display.
        if (missing := missing_libraries(x11=True)) and not install_system_packages(missing):
            sys.exit(1)
        sys.exit(subprocess.call([install(), Path(__file__).resolve()]))

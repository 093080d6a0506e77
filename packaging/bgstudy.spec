# PyInstaller's recipe. packaging/bundle.py runs it, with bgstudy installed as a wheel.
import os
import re
import sys
from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from bgstudy.version import VERSION

# Qt's plugins bring their libraries with them, so leaving one out means naming both.
UNUSED = re.compile(
    r"translations|qml|Qt6?(Qml|Quick|Network|Pdf|VirtualKeyboard|EglF[sS]|Designer)"
    r"|plugins.(tls|networkinformation|generic|egldeviceintegrations)"
    r"|platforms.(lib)?q(eglfs|linuxfb|minimal|vnc|vkkhrdisplay|direct2d)"
    r"|imageformats.(lib)?q(?!svg|ico)|virtualkeyboard|libqgtk3|opengl32sw|pyqtgraph.(examples|colors.maps|icons.peegee)"
    r"|lib(gtk|gdk|atk|atspi|cairo|pango|pixman|epoxy|thai|datrie|fribidi|harfbuzz|graphite|jpeg|Xcomposite"
    r"|Xdamage|Xinerama|Xi\.|gio-|gmodule|gobject|mount|blkid|selinux|ssl|readline|tinfo)"
)
engine = find_spec("bgsage") is not None

analysis = Analysis(
    [os.path.join(SPECPATH, "entry.py")],
    datas=collect_data_files("bgstudy.resources") + (collect_data_files("bgsage") if engine else []),
    hiddenimports=["bgstudy.resources", *collect_submodules("bgstudy.cli"), *["bgbot_cpp"] * engine],
    excludes=["tkinter", "ssl", "_hashlib", "readline", "pydoc_data", "setuptools", "fsrs.optimizer", "PySide6.QtNetwork"],
    module_collection_mode={"frozendict": "py"},  # as source, which its licence lets the user replace
)
binaries, datas = (
    [entry for entry in entries if not UNUSED.search(entry[0])] for entries in (analysis.binaries, analysis.datas)
)
code, icon = PYZ(analysis.pure), os.environ["BGSTUDY_ICON"] if sys.platform != "linux" else None


def program(name, console):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# On Windows a program has a console always or never, so the commands get one of their own.
programs = [program("bgstudy", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("bgstudy-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="bgstudy")
if sys.platform == "darwin":
    # As an alternate, it appears under Open With, and takes no kind of file from another program.
    matches = {
        "CFBundleTypeName": "Backgammon match",
        "CFBundleTypeRole": "Viewer",
        "CFBundleTypeExtensions": ["mat", "sgf", "xg", "xgp", "bgf", "zip", "txt"],
        "LSHandlerRank": "Alternate",
    }
    plist = {"CFBundleDocumentTypes": [matches], "NSHighResolutionCapable": True}
    BUNDLE(folder, name="bgstudy.app", icon=icon, bundle_identifier="app.bgstudy.bgstudy", version=VERSION, info_plist=plist)

with open(os.path.join(workpath, "sources.txt"), "w", encoding="utf-8") as sources:
    sources.writelines(f"{source}\n" for _, source, kind in binaries if kind == "BINARY")

"""Finds the libraries that a Windows bundle imports, but that neither it nor Windows has.

Wine and a build machine both have more than a fresh Windows, so starting the bundle there proves nothing.
"""

from collections.abc import Iterator
from pathlib import Path

# Each of these is part of every Windows 10 since version 1809, which is the oldest that Qt runs on.
_WINDOWS_OWN = """
advapi32 authz bcrypt bcryptprimitives comctl32 comdlg32 crypt32 d2d1 d3d9 d3d11 d3d12 dwmapi dwrite dxgi
gdi32 icuuc imm32 iphlpapi kernel32 mpr mscms netapi32 ntdll ole32 oleaut32 opengl32 propsys rpcrt4
setupapi shcore shell32 shlwapi uiautomationcore user32 userenv uxtheme version winmm ws2_32 wtsapi32
"""
_API_SETS = "api-ms-win-"  # names that Windows itself maps to its libraries
# PySide6 adds this folder to the search for itself, and bgstudy adds it for the engine.
_ADDED = "shiboken6"


def _imports(binary: Path) -> Iterator[str]:
    import pefile  # PyInstaller brings it on Windows

    with pefile.PE(binary, fast_load=True) as program:
        program.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        for entry in getattr(program, "DIRECTORY_ENTRY_IMPORT", ()):
            yield entry.dll.decode().lower()


def missing_from(app: Path) -> list[str]:
    """A line for each import that has no file in any folder where Windows would look for it."""
    inside, own = (
        app / "_internal",
        {f"{name}.dll" for name in _WINDOWS_OWN.split()} | {"winspool.drv"},
    )
    lines = []
    for binary in sorted(
        each for each in app.rglob("*") if each.suffix in (".dll", ".pyd", ".exe")
    ):
        package = inside / binary.relative_to(inside).parts[0] if inside in binary.parents else app
        folders = [inside, binary.parent, package, package.with_name(f"{package.name}.libs")]
        if package.name == "PySide6" or binary.name.startswith("bgbot_cpp"):
            folders.append(inside / _ADDED)
        found = {each.name.lower() for folder in folders for each in folder.glob("*.dll")} | own
        lines += [
            f"{binary.relative_to(app)} needs {name}"
            for name in _imports(binary)
            if name not in found and not name.startswith(_API_SETS)
        ]
    return lines

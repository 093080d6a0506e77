"""Getting the engine ready to load, and saying why when it cannot be."""

import locale
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from bgstudy.errors import PositionError

NO_AVX2 = "The engine needs a processor with AVX2, which this one lacks."
INSTEAD = "Paste an analysis from another program instead."
# These are the engine's wheels, and so the marker in pyproject.toml.
NEWEST_PYTHON = (3, 14)
SYSTEMS = {("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")}
_WINDOWS_AVX2 = 40  # PF_AVX2_INSTRUCTIONS_AVAILABLE


def why_not_installed() -> str:
    missing, python = "The bgsage engine is not installed", sys.version_info[:2]
    if (sys.platform, platform.machine()) not in SYSTEMS:
        return (
            f"{missing}, because it has no build for {platform.system()} on {platform.machine()}."
        )
    if python > NEWEST_PYTHON:
        return (
            "{}, because Python {}.{} is too new for it. It runs on Python {}.{} or older.".format(
                missing, *python, *NEWEST_PYTHON
            )
        )
    return f"{missing}. Installing bgstudy again should bring it back."


def _why_not_loaded(error: ImportError) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name in ("bgsage", "bgbot_cpp"):
        return why_not_installed()
    if sys.platform == "win32":
        from ctypes import windll

        # Elsewhere an illegal instruction ends the process. Here it only makes the import fail.
        if not windll.kernel32.IsProcessorFeaturePresent(_WINDOWS_AVX2):
            return NO_AVX2
    return f"The bgsage engine is installed, but could not be loaded: {str(error).rstrip('.')}."


@contextmanager
def loading() -> Iterator[None]:
    """Import the engine inside this block."""
    if sys.platform == "win32":
        # It opens its weights by names in UTF-8, which an accent in a folder's name would break.
        locale.setlocale(locale.LC_CTYPE, ".UTF8")
        # It needs MSVCP140.dll, which a fresh Windows lacks. Qt's binding carries a copy.
        binding = find_spec("shiboken6")
        for folder in (binding and binding.submodule_search_locations) or ():
            os.add_dll_directory(folder)
    try:
        yield
    except ImportError as error:
        raise PositionError(f"{_why_not_loaded(error)} {INSTEAD}") from None

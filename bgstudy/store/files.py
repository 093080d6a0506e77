"""Reading and writing users' files without ever leaving one half written."""

import os
from contextlib import suppress
from pathlib import Path

from bgstudy.errors import BgstudyError, FileError
from bgstudy.formats.text import SIZE_LIMIT, decode

# What reading a stored JSON file raises when it is damaged, or is not what this version writes.
UNREADABLE = (
    BgstudyError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


def read_text(path: Path) -> str:
    """A table or an analysis. No more is read than it takes to see that a file is too big."""
    try:
        with path.open("rb") as file:
            return decode(file.read(SIZE_LIMIT + 1))
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror or error}.") from None


def write_file(path: Path, data: bytes, make_folder: bool = False) -> None:
    """Replace `path` in one step, so that a failure leaves what was there."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    draft = target.parent / f".bgstudy-{os.getpid()}.part"
    try:
        if make_folder:
            target.parent.mkdir(parents=True, exist_ok=True)
        existed = target.exists()
        if existed and not (target.is_file() and os.access(target, os.W_OK)):
            cause = "it is read-only" if target.is_file() else "it is not an ordinary file"
            raise FileError(f"Cannot write {path}: {cause}.")
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if existed:
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(f"Cannot write {path}: {error.strerror or error}.") from None


def remove_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"Cannot remove {path}: {error.strerror or error}.") from None

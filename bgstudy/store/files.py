"""Reading and writing users' files without ever leaving one half written."""

import json
import os
import re
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from bgstudy.errors import DamageError, FileError
from bgstudy.formats.stored import Json, checked
from bgstudy.formats.text import SIZE_LIMIT, check_size, decode

_DRAFT = re.compile(r"\.bgstudy-([0-9]{1,9})\.part")
_LONGEST_SAVE = 600  # seconds, after which a draft is surely abandoned


def left_alone(path: str, error: Exception) -> str:
    return f"{path} cannot be used ({str(error).rstrip('.')}), and is left as it is."


def _unreadable(path: Path, error: OSError) -> FileError:
    return FileError(f"Cannot read {path}: {error.strerror or error}.")


def read_bytes(path: Path, limit: int = SIZE_LIMIT) -> bytes:
    """No more is read than it takes to see that a file is too big."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise _unreadable(path, error) from None


def read_text(path: Path) -> str:
    """Read a table or an analysis, as any program may have saved it."""
    return decode(read_bytes(path))


def read_own_text(path: Path) -> str:
    check_size(len(data := read_bytes(path)))
    return data.decode("utf-8-sig", errors="replace")


def read_json(path: Path) -> Json | None:
    """Read one of our own JSON files, which need not exist."""
    try:
        with path.open("rb") as file:
            return checked(json.loads(file.read(SIZE_LIMIT)), dict, path.name)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise _unreadable(path, error) from None
    except (ValueError, RecursionError):
        raise DamageError("it is not JSON") from None


def write_json(path: Path, stored: Json) -> None:
    write_file(path, json.dumps(stored, indent=1).encode(), make_folder=True)


def set_aside(path: Path, keep_original: bool) -> str:
    """Keep a JSON file that is about to be written over, and return a sentence on where it is."""
    names = (path.with_name(f"{path.stem}.unreadable-{n}.json") for n in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    with suppress(OSError):
        if keep_original:
            aside.write_bytes(path.read_bytes())
        else:
            path.rename(aside)
        return f"The file as it was has been set aside as {aside}."
    return f"The file is {path}."


def files_in(folder: Path, suffix: str) -> list[os.DirEntry[str]]:
    """List one of our own folders, which need not exist."""
    try:
        with os.scandir(folder) as entries:
            return [entry for entry in entries if entry.name.endswith(suffix)]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise _unreadable(folder, error) from None


def _has_ended(process: int) -> bool:
    try:
        if os.name == "posix":  # on Windows this would end the process, not ask after it
            os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def remove_drafts(folder: Path) -> None:
    """Clear away what saves that were killed have left behind."""
    with suppress(FileError, OSError):
        for entry in files_in(folder, ".part"):
            if draft := _DRAFT.fullmatch(entry.name):
                age = time.time() - entry.stat().st_mtime
                if age > _LONGEST_SAVE or _has_ended(int(draft[1])):
                    os.unlink(entry)


def write_file(path: Path, data: bytes, make_folder: bool = False) -> None:
    """Replace `path` in one step, so that a failure leaves what was there."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    draft = target.parent / f".bgstudy-{os.getpid()}.part"
    try:
        if make_folder:
            target.parent.mkdir(parents=True, exist_ok=True)
        remove_drafts(target.parent)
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
        cause = error.strerror or str(error)
        # Windows denies the last step, the rename, while another program has the file open.
        if os.name == "nt" and isinstance(error, PermissionError) and error.filename2:
            cause = "it seems to be open in another program. Close it there, and try again"
        raise FileError(f"Cannot write {path}: {cause}.") from None


def remove_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"Cannot remove {path}: {error.strerror or error}.") from None

"""The user's match files and folders."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from bgstudy.errors import BgstudyError, FileError
from bgstudy.formats.matches.any import LARGEST_FILE, LIKELY_TABLES, is_match_file, read_matches
from bgstudy.formats.text import SIZE_LIMIT
from bgstudy.record.match import Match
from bgstudy.store.builtin import builtin
from bgstudy.store.files import read_bytes

MOST_FILES = 20_000


def _in_folder(folder: Path) -> list[Path]:
    """Its ordinary files and those of the folders in it, without the hidden ones."""
    found: list[Path] = []
    seen = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if (seen := seen + len(folders) + len(names)) > MOST_FILES:
            raise FileError(f"It holds over {MOST_FILES:,} files. Choose a smaller folder.")
        files = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        found += filter(os.path.isfile, files)
    if not found:
        raise FileError("This folder has no files in it that can be read.")
    return found


def files_at(paths: Iterable[Path]) -> tuple[list[Path], list[str]]:
    """The files among these paths and in these folders, and a line for each folder that is refused."""
    files, problems = [], []
    for path in paths:
        try:
            files += _in_folder(path) if os.path.isdir(path) else [path]
        except FileError as error:
            problems.append(f"{path}: {error}")
    return files, problems


def matches_in(source: Path | str) -> Iterator[Match | BgstudyError]:
    """Each match in a file or a text, or why it cannot be read."""
    try:
        content = read_bytes(source, LARGEST_FILE) if isinstance(source, Path) else source
    except FileError as error:
        yield error
        return
    yield from read_matches(content, [builtin(name) for name in LIKELY_TABLES])


def problem_line(source: Path | str, error: BgstudyError) -> str:
    """One line with the cause, which names the file once."""
    cause = " ".join(str(error).splitlines())
    return (
        cause if isinstance(source, str) or isinstance(error, FileError) else f"{source}: {cause}"
    )


def holds_matches(path: Path) -> bool:
    """Whether this is a folder, or a file that is meant for a match, even one that cannot be read."""
    return os.path.isdir(path) or is_match_file(read_bytes(path)[:SIZE_LIMIT])

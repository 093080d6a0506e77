"""The user's files and folders of matches, or of saved positions."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bgstudy.errors import BgstudyError, FileError
from bgstudy.formats.matches.any import (
    LARGEST_FILE,
    LIKELY_TABLES,
    Held,
    is_match_file,
    read_matches,
    saved_position,
)
from bgstudy.formats.positions.sets import (
    LONGEST_NAME,
    MOST_POSITIONS,
    Member,
    PositionSet,
    read_set,
)
from bgstudy.formats.text import SIZE_LIMIT, one_line
from bgstudy.match.table import Table
from bgstudy.store.builtin import builtin
from bgstudy.store.files import read_bytes, read_text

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


def _tables() -> list[Table]:
    return [builtin(name) for name in LIKELY_TABLES]


def matches_in(source: Path | str) -> Iterator[Held | FileError]:
    """Each match or saved position in a file or a text, or why it cannot be read."""
    try:
        content = read_bytes(source, LARGEST_FILE) if isinstance(source, Path) else source
    except FileError as error:
        yield error
        return
    yield from read_matches(content, _tables(), source.name if isinstance(source, Path) else "")


def position_in(content: bytes | str) -> Member | None:
    """The position, if this is all that an .xgp or an .sgf holds. A damaged one raises an error."""
    return saved_position(content, _tables()) if len(content) <= SIZE_LIMIT else None


def as_a_set(name: str, members: Sequence[Member], problems: Sequence[str] = ()) -> PositionSet:
    """The positions of a folder or an archive. The file's name is each one's note."""
    if len(members) > MOST_POSITIONS:
        full = f"A set can have {MOST_POSITIONS} positions, so those after that are left out."
        problems = [full, *problems]
    name = one_line(name)[:LONGEST_NAME]
    return PositionSet(name, tuple(members[:MOST_POSITIONS]), tuple(problems))


def problem_line(source: Path | str, error: BgstudyError) -> str:
    """One line with the cause, which names the file once."""
    cause = " ".join(str(error).splitlines())
    return (
        cause if isinstance(source, str) or isinstance(error, FileError) else f"{source}: {cause}"
    )


def holds_matches(path: Path) -> bool:
    """Whether this is a folder, or a file that is meant for a match, even one that cannot be read."""
    return os.path.isdir(path) or is_match_file(read_bytes(path)[:SIZE_LIMIT])


def set_at(path: Path) -> PositionSet:
    """The positions of a text, or the saved ones in a file, a folder or an archive."""
    if not holds_matches(path):
        return read_set(read_text(path))
    files, problems = files_at([path])
    members = []
    for file, found in ((one, each) for one in files for each in matches_in(one)):
        if isinstance(found, BgstudyError):
            problems.append(problem_line(file, found))
        elif isinstance(found, Member):
            members.append(found)
        if len(members) > MOST_POSITIONS:
            break
    if not members:
        raise FileError(problems[0] if problems else f"{path} holds no saved position.")
    return as_a_set(path.stem, members, problems)

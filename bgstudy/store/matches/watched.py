"""The folder that is watched for new matches. Nothing in it is ever changed."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bgstudy.formats.matches.any import LARGEST_FILE, SUFFIXES
from bgstudy.store.matches.kept import KeptMatches

_SETTLED = 1.0  # seconds since it was written, after which a download is taken to be whole


class Arrival(NamedTuple):
    """A file as it was when it was noticed. One that changes is read again."""

    path: Path
    size: int
    written: float

    @property
    def row(self) -> tuple[bytes, int, float]:
        return os.fsencode(self.path), self.size, self.written


def arrivals(kept: KeptMatches, folder: Path) -> list[Arrival]:
    """The files that have not been read, the oldest first. A folder that is out of reach has none.

    Only a file with the suffix of a match is opened, since a folder of downloads holds all sorts.
    """
    found = []
    with suppress(OSError, ValueError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                named = entry.name.lower().endswith(SUFFIXES) and not entry.name.startswith(".")
                if named and entry.is_file():
                    found.append(Arrival(Path(entry), entry.stat().st_size, entry.stat().st_mtime))
    with kept.transaction() as database:
        seen = set(database.execute("SELECT path, size, written FROM files_seen"))
    new = (each for each in found if each.row not in seen and each.size <= LARGEST_FILE)
    whole = (each for each in new if abs(time.time() - each.written) > _SETTLED)
    return sorted(whole, key=lambda each: each.written)


def mark_read(kept: KeptMatches, arrival: Arrival) -> None:
    """So a match that the user removes does not come back."""
    with kept.transaction(writing=True) as database:
        database.execute("INSERT OR REPLACE INTO files_seen VALUES (?, ?, ?)", arrival.row)

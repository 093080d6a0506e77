"""Saved positions, one JSON file each, so that two windows never overwrite each other's."""

import os
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from bgstudy.errors import BgstudyError, FileError
from bgstudy.formats.positions.note import check_note
from bgstudy.formats.positions.report_json import report_from_json, report_to_json
from bgstudy.formats.stored import Json, Stored, latest_version, migrated
from bgstudy.position.analysis import Source
from bgstudy.position.report import Report
from bgstudy.store.files import files_in, left_alone, read_json, remove_file, write_json
from bgstudy.study.saved import SavedPosition

MIGRATIONS: tuple[Callable[[Json], Json], ...] = ()
_AT_ONCE = 30  # files, which take about 5 ms
_Stamp = tuple[str, int, int]  # a file's name, the time when it was written, and its size


class SavedPositions:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[str] = []
        # Reading 2,000 files takes 0.3 s, so each is read again only if it changes.
        self._known: dict[_Stamp, SavedPosition] = {}

    def all(self) -> list[SavedPosition]:
        """List them, newest first. A file that cannot be read is left, and named in `problems`."""
        problems: list[str] = []
        self._known, self.problems = dict(self._each(problems)), problems
        return sorted(self._known.values(), key=lambda saved: saved.saved_at, reverse=True)

    def read_ahead(self) -> Iterator[None]:
        """Read the files with a pause after every few, so that `all` is quick when it is wanted."""
        for number, (stamp, saved) in enumerate(self._each([]), 1):
            self._known[stamp] = saved
            if number % _AT_ONCE == 0:
                yield

    def _each(self, problems: list[str]) -> Iterator[tuple[_Stamp, SavedPosition]]:
        try:
            entries = files_in(self.folder, ".json")
        except FileError as error:
            problems.append(str(error))
            return
        for entry in entries:
            try:
                status = entry.stat()
                stamp = entry.name, status.st_mtime_ns, status.st_size
                if saved := self._known.get(stamp) or _read(Path(entry)):
                    yield stamp, saved
            except (BgstudyError, OSError) as error:
                problems.append(left_alone(entry.path, error))

    def add(self, figures: Report, source: Source | None, note: str) -> SavedPosition:
        now = datetime.now(UTC).isoformat()
        return self._write(SavedPosition(os.urandom(6).hex(), note, now, figures, source))

    def keep(self, figures: Report, source: Source | None, note: str = "") -> SavedPosition:
        """Save a decision, unless it is saved already. Only another note makes it a second one."""
        same = [saved for saved in self.all() if saved.is_same(figures, source)]
        for saved in same:
            if note in ("", saved.note):
                return saved
        for saved in same:
            if not saved.note:
                return self._write(saved._replace(note=note))
        return self.add(figures, source, note)

    def _write(self, saved: SavedPosition) -> SavedPosition:
        check_note(saved.note)
        stored = {
            "version": latest_version(MIGRATIONS),
            "note": saved.note,
            "saved_at": saved.saved_at,
            "source": saved.source,
            "figures": report_to_json(saved.figures),
        }
        write_json(self.folder / f"{saved.key}.json", stored)
        return saved

    def remove(self, key: str) -> None:
        remove_file(self.folder / f"{key}.json")


def _read(path: Path) -> SavedPosition | None:
    found = read_json(path)
    if found is None:  # another window has just removed it
        return None
    version = Stored(found, path.name).get("version", int)
    stored = Stored(migrated(found, version, MIGRATIONS), path.name)
    return SavedPosition(
        path.stem,
        stored.get("note", str),
        stored.get("saved_at", str),
        report_from_json(stored.part("figures")),
        stored.one_of("source", [*Source, None]),
    )

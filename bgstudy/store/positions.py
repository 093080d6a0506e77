"""Saved positions, one JSON file each, so that two windows never overwrite each other's."""

import os
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from bgstudy.analysis.evaluation import Evaluation, Source
from bgstudy.errors import BgstudyError, FileError
from bgstudy.formats.positions.evaluation_json import evaluation_from_json, evaluation_to_json
from bgstudy.formats.positions.note import check_note
from bgstudy.formats.stored import Json, Stored, latest_version, migrated
from bgstudy.store.files import files_in, left_alone, read_json, remove_file, write_json
from bgstudy.study.saved import SavedPosition


def _with_true_source(old: Json) -> Json:
    """Version 1 had no source for a bare position, and called a review's figures pasted from "your match"."""
    figures, source = old.get("figures"), old.get("source") or "pasted"
    if isinstance(figures, dict) and str(figures.get("program")).startswith("your match, by "):
        by = figures["program"].removeprefix("your match, by ")
        source = {"bgsage": "engine", "bgstudy's": "exact"}.get(by.partition(" ")[0], "file")
        figures = figures | {"program": by}
    return old | {"figures": figures, "source": source}


MIGRATIONS: tuple[Callable[[Json], Json], ...] = (_with_true_source,)
_AT_ONCE = 30  # files, which take about 5 ms
_Stamp = tuple[str, int, int]  # a file's name, the time when it was written, and its size


class SavedPositions:
    """The folder of saved positions."""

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

    def add(self, evaluation: Evaluation, note: str) -> SavedPosition:
        now = datetime.now(UTC).isoformat()
        return self.write(SavedPosition(os.urandom(6).hex(), note, now, evaluation))

    def keep(self, evaluation: Evaluation, note: str = "") -> SavedPosition:
        """Save a decision, unless it is saved already. Only another note makes it a second one."""
        same = [saved for saved in self.all() if saved.is_same(evaluation)]
        for saved in same:
            if note in ("", saved.note):
                return saved
        for saved in same:
            if not saved.note:
                return self.write(saved._replace(note=note))
        return self.add(evaluation, note)

    def write(self, saved: SavedPosition) -> SavedPosition:
        check_note(saved.note)
        stored = {
            "version": latest_version(MIGRATIONS),
            "note": saved.note,
            "saved_at": saved.saved_at,
            "source": saved.evaluation.source,
            "figures": evaluation_to_json(saved.evaluation),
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
        evaluation_from_json(stored.part("figures"), stored.one_of("source", Source)),
    )

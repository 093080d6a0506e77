"""Named sets of saved positions, one JSON file each. A position can be in any number of sets."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from bgstudy.errors import BgstudyError, PositionError, quoted
from bgstudy.formats.positions.sets import LONGEST_NAME, MOST_POSITIONS, PositionSet
from bgstudy.formats.stored import Json, Stored, latest_version, migrated
from bgstudy.formats.text import one_line
from bgstudy.store.files import files_in, left_alone, read_json, remove_file, write_json
from bgstudy.store.positions import SavedPositions
from bgstudy.study.saved import SavedPosition

MIGRATIONS: tuple[Callable[[Json], Json], ...] = ()


class SavedSet(NamedTuple):
    """`positions` are the keys of saved positions, in the order in which they were put there."""

    key: str
    name: str
    positions: tuple[str, ...] = ()


class SavedSets:
    def __init__(self, folder: Path, positions: SavedPositions) -> None:
        self.folder, self._positions = folder, positions
        self.problems: list[str] = []

    def all(self) -> list[SavedSet]:
        """List them by name. A file that cannot be read is left, and named in `problems`."""
        found, self.problems = [], []
        for entry in files_in(self.folder, ".json"):
            try:
                found.append(_read(Path(entry)))
            except BgstudyError as error:
                self.problems.append(left_alone(entry.path, error))
        return sorted(filter(None, found), key=lambda each: each.name.casefold())

    def members(self, chosen: SavedSet) -> list[SavedPosition]:
        saved = {each.key: each for each in self._positions.all()}
        return [saved[key] for key in chosen.positions if key in saved]

    def named(self, name: str) -> SavedSet:
        """The set of this name, or a new one that is stored once something is put in it."""
        name = _checked_name(name)
        same = (each for each in self.all() if each.name.casefold() == name.casefold())
        return next(same, SavedSet(os.urandom(6).hex(), name))

    def put_in(self, chosen: SavedSet, keys: Iterable[str]) -> SavedSet:
        now = self._as_stored(chosen)
        positions = tuple(dict.fromkeys([*(each.key for each in self.members(now)), *keys]))
        _check_room(len(positions))
        return self._write(now._replace(positions=positions))

    def take_out(self, chosen: SavedSet, keys: Iterable[str]) -> SavedSet:
        now, leaving = self._as_stored(chosen), set(keys)
        return self._write(
            now._replace(positions=tuple(k for k in now.positions if k not in leaving))
        )

    def rename(self, chosen: SavedSet, name: str) -> SavedSet:
        if (other := self.named(name)).key != chosen.key and other in self.all():
            raise PositionError(f"There is already a set called {quoted(other.name)}.")
        return self._write(self._as_stored(chosen)._replace(name=_checked_name(name)))

    def remove(self, chosen: SavedSet) -> None:
        """Its positions stay saved."""
        remove_file(self.folder / f"{chosen.key}.json")

    def keep(self, given: PositionSet) -> SavedSet:
        """Save a set that was opened. Opening it a second time adds only what is new in it."""
        chosen = self.named(given.name)
        known = {(each.position.key, each.note): each.key for each in self._positions.all()}
        keys = [known.get((member.position.key, member.note)) for member in given.members]
        there = {each.key for each in self.members(chosen)}
        _check_room(len(there) + sum(key not in there for key in keys))
        keys = [
            key or self._positions.add(*member.as_kept).key
            for key, member in zip(keys, given.members, strict=True)
        ]
        return self.put_in(chosen, filter(None, keys))

    def _as_stored(self, chosen: SavedSet) -> SavedSet:
        """Another window may have changed it."""
        return _read(self.folder / f"{chosen.key}.json") or chosen

    def _write(self, chosen: SavedSet) -> SavedSet:
        stored = {"name": chosen.name, "positions": chosen.positions}
        version = {"version": latest_version(MIGRATIONS)}
        write_json(self.folder / f"{chosen.key}.json", version | stored)
        return chosen


def _checked_name(name: str) -> str:
    if not 0 < len(name := one_line(name)) <= LONGEST_NAME:
        raise PositionError(f"A set needs a name, of {LONGEST_NAME} characters at most.")
    return name


def _check_room(positions: int) -> None:
    if positions > MOST_POSITIONS:
        raise PositionError(f"A set can have {MOST_POSITIONS} positions at most.")


def _read(path: Path) -> SavedSet | None:
    found = read_json(path)
    if found is None:
        return None
    version = Stored(found, path.name).get("version", int)
    stored = Stored(migrated(found, version, MIGRATIONS), path.name)
    return SavedSet(path.stem, stored.get("name", str), stored.items("positions", str))

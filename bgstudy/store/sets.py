"""Named sets of saved positions, one JSON file each. A position can be in any number of sets."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from bgstudy.errors import BgstudyError, PositionError, quoted
from bgstudy.formats.positions.note import LONGEST_NOTE
from bgstudy.formats.positions.sets import LONGEST_NAME, MOST_POSITIONS, Member, PositionSet
from bgstudy.formats.stored import Json, Stored, latest_version, migrated
from bgstudy.formats.text import one_line
from bgstudy.store.files import files_in, left_alone, read_json, remove_file, write_json
from bgstudy.store.positions import SavedPositions
from bgstudy.study.saved import SavedPosition

MIGRATIONS: tuple[Callable[[Json], Json], ...] = ()
_EARLIER = " Earlier note: "


class SavedSet(NamedTuple):
    """A named set. `positions` are the keys of saved positions, in the order of their coming."""

    key: str
    name: str
    positions: tuple[str, ...] = ()


class SavedSets:
    """The folder of sets."""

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

    def holding(self, given: PositionSet) -> SavedSet | None:
        """The set that this one is a copy of, under any name, and perhaps with a few positions added."""
        wanted = {member.position.key for member in given.members}
        saved = {each.key: each.position.key for each in self._positions.all()}
        held = {each: {saved[key] for key in each.positions if key in saved} for each in self.all()}
        copies = [
            each for each in held if held[each] <= wanted and 2 * len(held[each]) > len(wanted)
        ]
        return max(
            copies, key=lambda each: (len(held[each]), each.name == given.name), default=None
        )

    def keep(self, given: PositionSet) -> SavedSet:
        """Save a set that was opened. Opening it a second time adds only what is new in it."""
        chosen = self.named(given.name)
        there, members = self.members(chosen), list(dict.fromkeys(given.members))
        paired = _paired(members, there, self._positions.all())
        keys = [each.key for each in there]
        _check_room(len(keys) + len(members) - sum(each in there for each in paired.values()))
        for member in members:
            old = paired.get(member)
            key = (self._updated(old, member) if old else self._positions.add(*member.as_kept)).key
            if old and old.key in keys:
                keys[keys.index(old.key)] = key
            else:
                keys.append(key)
        # Another window may have added to the set meanwhile.
        added = (key for key in self._as_stored(chosen).positions if key not in chosen.positions)
        return self._write(chosen._replace(positions=tuple(dict.fromkeys([*keys, *added]))))

    def _updated(self, old: SavedPosition, member: Member) -> SavedPosition:
        """Add a member's note and analysis to a saved position. What would be lost stays saved."""
        note = _both_notes(old.note, member.note)
        evaluation = member.evaluation or old.evaluation
        if len(note) > LONGEST_NOTE:
            return self._positions.add(evaluation, member.note)
        if not _analyses_agree(old, member):
            return self._positions.keep(evaluation, note)
        new = old._replace(
            note=note, evaluation=old.evaluation if _has_all(old, member) else evaluation
        )
        return old if new == old else self._positions.write(new)

    def _as_stored(self, chosen: SavedSet) -> SavedSet:
        """Another window may have changed it."""
        return _read(self.folder / f"{chosen.key}.json") or chosen

    def _write(self, chosen: SavedSet) -> SavedSet:
        stored = {"name": chosen.name, "positions": chosen.positions}
        version = {"version": latest_version(MIGRATIONS)}
        write_json(self.folder / f"{chosen.key}.json", version | stored)
        return chosen


def _has_all(saved: SavedPosition, member: Member) -> bool:
    """Whether the member's analysis, if it has one, adds nothing to the one that is saved."""
    if member.evaluation is None or saved.pasted is None:
        return member.evaluation is None
    return bool(saved.pasted.equities or (saved.pasted.chances and not member.evaluation.equities))


def _analyses_agree(saved: SavedPosition, member: Member) -> bool:
    ours, theirs = saved.pasted, member.evaluation
    if not (ours and theirs):
        return True
    pairs = (ours.equities, theirs.equities), (ours.chances, theirs.chances)
    return all(one == other for one, other in pairs if one and other)


def _both_notes(old: str, new: str) -> str:
    """The note that was saved may be the user's own, so a changed one goes before it."""
    if not new or f"{_EARLIER}{new} " in f"{_EARLIER}{one_line(old)} ":
        return old
    return new if f" {one_line(old)} " in f" {new} " or not old else f"{new}{_EARLIER}{old}"


def _paired(
    members: list[Member], there: list[SavedPosition], saved: list[SavedPosition]
) -> dict[Member, SavedPosition]:
    """The saved position that each member is another copy of, if any. The closest pairs come first.

    In the set itself the same position is enough. Elsewhere the notes and the analyses must agree too.
    """
    inside, by_position = {each.key for each in there}, defaultdict(list)
    for each in saved:
        by_position[each.position.key].append(each)
    pairs = []
    for member in members:
        for each in by_position[member.position.key]:
            same_note = one_line(each.note) == member.note
            agrees = (
                each.position.doubled == member.position.doubled,
                same_note or not (each.note and member.note),
                _analyses_agree(each, member),
            )
            if each.key in inside or all(agrees):
                pairs.append(((each.key in inside, *agrees, same_note), member, each))
    paired: dict[Member, SavedPosition] = {}
    for _, member, each in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if member not in paired and all(each.key != taken.key for taken in paired.values()):
            paired[member] = each
    return paired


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

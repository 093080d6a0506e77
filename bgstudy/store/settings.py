"""The window as it was left, in one JSON file that several windows may share."""

from pathlib import Path

from bgstudy.errors import BgstudyError, DamageError, FileError, TableError
from bgstudy.formats.stored import Json, Stored, latest_version, migrated
from bgstudy.store.builtin import DEFAULT, builtin
from bgstudy.store.files import read_json, set_aside, write_json
from bgstudy.store.preferences import Preferences
from bgstudy.store.sections import SECTIONS, Section, Settings
from bgstudy.store.settings_migrations import MIGRATIONS
from bgstudy.study.setting import FindTable
from bgstudy.study.state import Study


def _as_json(settings: Settings) -> dict[str, Json]:
    return {section.key: section.save(settings) for section in SECTIONS}


def _merged(section: Section, on_disk: object, before: Json | None, now: Json) -> Json:
    """The section as it is on disk, with what this window has changed since `before`."""
    if before is None or not isinstance(on_disk, dict) or (section.whole and now != before):
        return now
    return on_disk | {name: value for name, value in now.items() if value != before[name]}


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[str] = []
        self._last: dict[str, Json] = {}  # each section as this window last loaded or saved it

    def _read(self) -> Json:
        stored = read_json(self.path)
        if stored is None:
            return {}
        return migrated(stored, Stored(stored, "settings").get("version", int), MIGRATIONS)

    def load(self, find: FindTable) -> Settings:
        """Read what can be read. `problems` then says what could not."""
        settings, stored = Settings(Study.of(builtin(DEFAULT)), Preferences()), {}
        try:
            stored = self._read()
        except DamageError as error:
            where = set_aside(self.path, keep_original=False)
            self.problems.append(f"The settings could not be read: {error}. {where}")
        except FileError as error:
            self.problems.append(f"{error} The settings start afresh.")
        failed, damaged = [], []
        for section in (section for section in SECTIONS if section.key in stored):
            try:
                settings = section.load(settings, Stored(stored[section.key], section.key), find)
            except (TableError, FileError) as error:  # the section is sound, but its table is not
                failed.append(section.key)
                self.problems.append(f"The saved {section.what} could not come back. {error}")
            except BgstudyError:
                failed.append(section.key)
                damaged.append(section.what)
        if damaged:
            where = set_aside(self.path, keep_original=True)
            self.problems.append(f"The saved {', '.join(damaged)} could not be read. {where}")
        self._last = {key: part for key, part in _as_json(settings).items() if key not in failed}
        return settings

    def save(self, settings: Settings) -> None:
        """Write only what has changed in this window, so that another window's changes stand."""
        now = _as_json(settings)
        try:
            stored = self._read()
        except DamageError:
            set_aside(self.path, keep_original=False)
            stored = {}
        merged = {
            each.key: _merged(each, stored.get(each.key), self._last.get(each.key), now[each.key])
            for each in SECTIONS
        }
        write_json(self.path, {"version": latest_version(MIGRATIONS)} | merged)
        self._last = now

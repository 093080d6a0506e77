"""Everything that one user keeps, opened together."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from bgstudy.store.library import Library
from bgstudy.store.places import data_folder, settings_folder
from bgstudy.store.settings import Preferences, load_settings, save_settings
from bgstudy.study.state import Study

if TYPE_CHECKING:
    from bgstudy.store.history import History
    from bgstudy.store.positions import SavedPositions


@dataclass
class Home:
    """`study` is the one that was saved, and `problems` whatever could not be read."""

    settings: Path
    data: Path
    library: Library
    study: Study
    preferences: Preferences
    problems: list[str]

    @classmethod
    def open(cls) -> "Home":
        settings, data = settings_folder() / "settings.json", data_folder()
        library = Library(data / "tables")
        study, preferences, problem = load_settings(settings, library)
        problems = [*filter(None, [problem]), *library.problems]
        return cls(settings, data, library, study.with_chances_of_position(), preferences, problems)

    @property
    def positions(self) -> "SavedPositions":
        from bgstudy.store.positions import SavedPositions

        return SavedPositions(self.data / "positions")

    @cached_property
    def history(self) -> "History":
        from bgstudy.store.history import History  # loads SQLite and FSRS

        return History(self.data / "drill.sqlite")

    def save(self, study: Study) -> None:
        save_settings(self.settings, study, self.preferences)

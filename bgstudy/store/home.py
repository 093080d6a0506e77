"""Everything that one user keeps, opened together."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from bgstudy.store.files import remove_drafts
from bgstudy.store.library import Library
from bgstudy.store.sections import Settings
from bgstudy.store.settings import SettingsFile
from bgstudy.study.state import Study

if TYPE_CHECKING:
    from bgstudy.store.history import History
    from bgstudy.store.matches.kept import KeptMatches
    from bgstudy.store.positions import SavedPositions
    from bgstudy.store.sets import SavedSets


HOME_VARIABLE = "BGSTUDY_HOME"


def _chosen() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home) if home else None


def settings_folder() -> Path:
    return _chosen() or platformdirs.user_config_path("bgstudy", appauthor=False)


def data_folder() -> Path:
    return _chosen() or platformdirs.user_data_path("bgstudy", appauthor=False)


class Home:
    """One user's files. `study` is the saved one, and `problems` say what could not be read."""

    def __init__(self) -> None:
        self.data = data_folder()
        self.library = Library(self.data / "tables")
        self.practice_file = self.data / "practice.json"
        self._matches_file = self.data / "matches.sqlite"
        self._settings = SettingsFile(settings_folder() / "settings.json")
        self.study, self.preferences = self._settings.load(self.library.table)
        self.problems = [*self._settings.problems, *self.library.problems]

    @cached_property
    def positions(self) -> "SavedPositions":
        from bgstudy.store.positions import SavedPositions  # loads the evaluators

        return SavedPositions(self.data / "positions")

    @cached_property
    def sets(self) -> "SavedSets":
        from bgstudy.store.sets import SavedSets  # loads every reader of positions

        return SavedSets(self.data / "sets", self.positions)

    @cached_property
    def history(self) -> "History":
        from bgstudy.store.history import History  # loads fsrs

        return History(self.data / "drill.sqlite")

    @cached_property
    def matches(self) -> "KeptMatches":
        from bgstudy.store.matches.kept import KeptMatches  # loads the review

        return KeptMatches(self._matches_file)

    @property
    def has_matches(self) -> bool:
        """Whether a match may ever have been opened. Asking this loads nothing."""
        return os.path.exists(self._matches_file)

    def save(self, study: Study) -> None:
        self._settings.save(Settings(study, self.preferences))

    def tidy(self) -> None:
        folders = self.library.folder, self.positions.folder, self.sets.folder
        for folder in (self._settings.path.parent, self.data, *folders):
            remove_drafts(folder)

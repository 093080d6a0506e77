"""The folders where a user's things are kept."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "BGSTUDY_HOME"


def _chosen() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home) if home else None


def settings_folder() -> Path:
    return _chosen() or platformdirs.user_config_path("bgstudy", appauthor=False)


def data_folder() -> Path:
    return _chosen() or platformdirs.user_data_path("bgstudy", appauthor=False)

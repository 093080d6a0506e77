"""Opening matches, and what can be done with those that are kept."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from bgstudy.study.on_view import MATCHES_TAB
from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.shell.wishes import Wish
from bgstudy.ui.widgets.dialog import files_to_open, folder_to_open

if TYPE_CHECKING:
    from bgstudy.ui.matches.reviewer import Reviewer

SHOW_MATCH = Wish[[int]](MATCHES_TAB)
SHOW_PLAYER = Wish[[str]](MATCHES_TAB)


def _reviewer(desk: Desk) -> "Reviewer":
    from bgstudy.ui.matches.reviewer import reviewer_of  # loads the readers of matches

    return reviewer_of(desk)


def carry_on_review(desk: Desk) -> None:
    if (desk.home.has_matches or desk.home.preferences.watched_folder) and not _reviewer(
        desk
    ).paused:
        _reviewer(desk).resume()


def open_matches(desk: Desk, paths: Sequence[Path]) -> None:
    if paths:
        desk.model.show_tab(MATCHES_TAB)
        _reviewer(desk).intake.open_paths(paths)
        _reviewer(desk).resume()


def open_match_text(desk: Desk, text: str, _name: str | None) -> None:
    desk.model.show_tab(MATCHES_TAB)
    _reviewer(desk).intake.open_text(text)
    _reviewer(desk).resume()


def _choose_files(desk: Desk) -> None:
    open_matches(
        desk,
        files_to_open(desk.window, "Open matches", "Matches (*.mat *.txt *.sgf *.xg *.bgf *.zip)"),
    )


def _choose_folder(desk: Desk) -> None:
    if folder := folder_to_open(desk.window, "Open a folder of matches or positions"):
        open_matches(desk, [folder])


def _watch_or_stop(desk: Desk) -> None:
    preferences = desk.home.preferences
    if preferences.watched_folder:
        desk.prefer(preferences._replace(watched_folder=""))
        desk.model.told.emit(f"{preferences.watched_folder} is no longer watched.")
    elif folder := folder_to_open(desk.window, "Choose the folder that your downloads go to"):
        desk.prefer(preferences._replace(watched_folder=str(folder)))
        _reviewer(desk).resume()
        desk.model.told.emit(f"New matches in {folder} will be reviewed. Nothing there is changed.")


OPEN_MATCHES = Command("Open &Matches…", _choose_files, "Ctrl+Shift+O")
OPEN_FOLDER = Command("Open &Folder…", _choose_folder)
WATCH_FOLDER = Command(
    "&Watch a Folder for Matches…",
    _watch_or_stop,
    is_on=lambda desk: bool(desk.home.preferences.watched_folder),
)

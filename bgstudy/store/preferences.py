"""What is remembered besides the study itself."""

from datetime import date
from typing import NamedTuple

from bgstudy.play.options import PlayOptions
from bgstudy.views.sheet_options import SheetOptions

THEMES = ("system", "light", "dark")
LONGEST_MATCHES = range(3, 26)
ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200, 250)  # percent


class Bookmark(NamedTuple):
    """The place in the course, and the keys of the chapters that have been read to their end."""

    chapter: str = ""
    step: int = 0
    finished: tuple[str, ...] = ()


class Preferences(NamedTuple):
    theme: str = THEMES[0]
    geometry: str = ""
    sheet: SheetOptions = SheetOptions()
    decks_left_out: tuple[str, ...] = ()
    longest_match: int = 5
    match_day: date | None = None
    bookmark: Bookmark = Bookmark()
    zoom: int = 100
    reviews_plays: bool = True
    play: PlayOptions = PlayOptions()
    watched_folder: str = ""

"""What is remembered besides the study itself."""

from typing import NamedTuple

from bgstudy.views.sheet_options import SheetOptions

THEMES = ("system", "light", "dark")
LONGEST_MATCHES = range(3, 26)


class Preferences(NamedTuple):
    theme: str = THEMES[0]
    geometry: str = ""
    sheet: SheetOptions = SheetOptions()
    decks_left_out: tuple[str, ...] = ()
    longest_match: int = 5

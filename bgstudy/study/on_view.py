"""Which tab is on view."""

from collections.abc import Hashable
from typing import NamedTuple, Self

from bgstudy.formats.stored import Json, Stored

TABLE_TAB, POSITION_TAB, DRILL_TAB, MATCHES_TAB = "table", "position", "drill", "matches"
PLAY_TAB = "play"
WHY_DETAIL, RACE_DETAIL, MAP_DETAIL = "why", "race", "map"
ROLLS_DETAIL, GAMMONS_DETAIL = "rolls", "gammons"


class OnView(NamedTuple):
    """The keys of the tab, and of the view beside the verdict on the Position tab.

    While it `hides_verdicts`, only the position whose key is `revealed` shows one. Neither is stored.
    Gammons are shown as shares of all games, unless the user has chosen `gammons_of_wins`.
    """

    tab: str = TABLE_TAB
    detail: str = WHY_DETAIL
    hides_verdicts: bool = False
    revealed: Hashable = None
    gammons_of_wins: bool = False

    def to_json(self) -> Json:
        return {"tab": self.tab, "detail": self.detail, "gammons_of_wins": self.gammons_of_wins}

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        return cls(
            stored.get("tab", str),
            stored.get("detail", str),
            gammons_of_wins=stored.get("gammons_of_wins", bool),
        )

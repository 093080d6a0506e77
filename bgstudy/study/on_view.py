"""Which tab is on view."""

from collections.abc import Hashable
from typing import NamedTuple, Self

from bgstudy.formats.stored import Json, Stored

TABLE_TAB, POSITION_TAB, DRILL_TAB, MATCHES_TAB = "table", "position", "drill", "matches"
WHY_DETAIL, RACE_DETAIL, MAP_DETAIL = "why", "race", "map"


class OnView(NamedTuple):
    """The keys of the tab, and of the view beside the verdict on the Position tab.

    While it `hides_verdicts`, only the position whose key is `revealed` shows one. Neither is stored.
    """

    tab: str = TABLE_TAB
    detail: str = WHY_DETAIL
    hides_verdicts: bool = False
    revealed: Hashable = None

    def to_json(self) -> Json:
        return {"tab": self.tab, "detail": self.detail}

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        return cls(stored.get("tab", str), stored.get("detail", str))

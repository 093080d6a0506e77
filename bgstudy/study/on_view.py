"""Which tab is on view."""

from typing import NamedTuple, Self

from bgstudy.formats.stored import Json, Stored

TABLE_TAB, POSITION_TAB, MATCHES_TAB = "table", "position", "matches"
WHY_DETAIL, RACE_DETAIL = "why", "race"


class OnView(NamedTuple):
    """The keys of the tab, and of the view beside the verdict on the Position tab."""

    tab: str = TABLE_TAB
    detail: str = WHY_DETAIL

    def to_json(self) -> Json:
        return self._asdict()

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        return cls(stored.get("tab", str), stored.get("detail", str))

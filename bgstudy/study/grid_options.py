"""What the grid on the Table tab shows."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from bgstudy.cube.race_rule import LONGEST_RACE, SHORTEST_RACE, USUAL_RACE
from bgstudy.errors import CubeError, TableError
from bgstudy.formats.stored import Json, Stored
from bgstudy.match.table import Table
from bgstudy.recall.formulas import METHODS, NEIL, Method
from bgstudy.study.setting import FindTable, table_id_from_json

DEFAULT_SIZE = 11
SMALLEST_SIZE = 2
DECIMALS = (0, 1, 2)


@dataclass(frozen=True)
class GridOptions:
    """`key` names a grid and `overlay` a way to colour it. `compared` is a table to subtract.

    `pips` is the length of a race, for the grid of last takes.
    """

    key: str = "equity"
    overlay: str = "corrections"
    size: int = DEFAULT_SIZE
    decimals: int = 1
    both_halves: bool = False
    method: Method = NEIL
    compared: Table | None = None
    pips: int = USUAL_RACE

    def __post_init__(self) -> None:
        if not SHORTEST_RACE <= self.pips <= LONGEST_RACE:
            raise CubeError(
                f"The race rule is for {SHORTEST_RACE} to {LONGEST_RACE} pips, not {self.pips}. A shorter "
                "race needs the exact solver."
            )

    def to_json(self) -> Json:
        return {
            "key": self.key,
            "overlay": self.overlay,
            "size": self.size,
            "decimals": self.decimals,
            "both_halves": self.both_halves,
            "method": self.method.key,
            "compared": self.compared.id._asdict() if self.compared else None,
            "pips": self.pips,
        }

    @classmethod
    def from_json(cls, stored: Stored, find: FindTable) -> Self:
        compared = None
        if stored.has("compared"):
            with suppress(TableError):  # it has been removed, and the legend asks for another
                compared = find(table_id_from_json(stored.part("compared")))
        return cls(
            stored.get("key", str),
            stored.get("overlay", str),
            stored.get("size", int),
            stored.one_of("decimals", DECIMALS),
            stored.get("both_halves", bool),
            METHODS[stored.one_of("method", METHODS)],
            compared,
            stored.get("pips", int),
        )

"""A match equity table."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from bgstudy.errors import TableError
from bgstudy.figures import brief
from bgstudy.match.score import Score

LARGEST_TABLE = 64

Row = tuple[float, ...]


class Origin(StrEnum):
    BUILT_IN = "built-in"
    IMPORTED = "imported"
    FILE = "file"
    NOWHERE = "nowhere"  # worked out from another table, or read and not yet kept


class TableId(NamedTuple):
    """Says where a table can be found again. The `key` of a file is its absolute path."""

    origin: Origin
    key: str


UNKEPT = TableId(Origin.NOWHERE, "")


@dataclass(frozen=True, repr=False)
class Table:
    """Match-winning chances at every score, for the player in the rows.

    `rows` is the square, whose first row and column are the Crawford game. `trailing` holds the
    post-Crawford trailer's chances from 1-away: first when I trail, then when my opponent does.
    A table that was `made_from` one for equal players gives me an edge of `elo`.
    """

    name: str
    rows: tuple[Row, ...]
    trailing: tuple[Row, Row]
    source: str = ""
    notice: str = ""
    notes: tuple[str, ...] = ()
    id: TableId = UNKEPT
    elo: float = 0
    made_from: "Table | None" = field(default=None, compare=False)

    def __hash__(self) -> int:
        return hash((self.name, self.elo))  # hashing every cell is slow

    def __repr__(self) -> str:
        return f"<Table {self.name} to {self.size}-away>"

    @property
    def size(self) -> int:
        return len(self.rows)

    def check_covers(self, score: Score) -> None:
        if score.trailer_needs > self.size:
            raise TableError(f"{score} is beyond {self.name}, which stops at {self.size}-away.")

    def equity(self, score: Score) -> float:
        """My chance of winning the match from the start of a game at `score`."""
        self.check_covers(score)
        if not score.post_crawford or score.double_match_point:
            return self.rows[score.me - 1][score.opponent - 1]
        figures = self.trailing[score.lead > 0]
        if score.trailer_needs > len(figures):
            raise TableError(
                f"{self.name} has no post-Crawford figure for {score.trailer_needs}-away."
            )
        trailer = figures[score.trailer_needs - 1]
        return 1 - trailer if score.lead > 0 else trailer

    @cached_property
    def edge(self) -> float:
        """How far above 50% the row player stands at level scores, on average."""
        return sum(row[index] - 0.5 for index, row in enumerate(self.rows)) / self.size

    @property
    def unequal(self) -> bool:
        """Whether the table is made for players of different strength."""
        return self.elo != 0 or abs(self.edge) > 0.002

    @property
    def without_edge(self) -> "Table":
        return self.made_from or self

    @property
    def _symmetric(self) -> bool:
        return self.trailing[0] == self.trailing[1] and all(
            abs(cell + self.rows[column][row] - 1) < 1e-12
            for row, cells in enumerate(self.rows)
            for column, cell in enumerate(cells[: row + 1])
        )

    @cached_property
    def flipped(self) -> "Table":
        """The same match from the opponent's seat: 1 − my chances, never the transposed cell."""
        if self._symmetric:
            return self
        rows = tuple(tuple(1 - cell for cell in column) for column in zip(*self.rows, strict=True))
        other = replace(self, rows=rows, trailing=(self.trailing[1], self.trailing[0]))
        if self.made_from:
            other = replace(other, elo=-self.elo, made_from=self.made_from.flipped)
        other.__dict__["flipped"] = self  # flipping twice is exact, and shares every cache
        return other

    @property
    def title(self) -> str:
        """The name, and who is the stronger where that matters."""
        if not self.unequal:
            return self.name
        who = "you are" if (self.elo or self.edge) > 0 else "your opponent is"
        return f"{self.name} ({who} {f'{brief(abs(self.elo), 1)} Elo' if self.elo else 'the'} stronger)"

    @property
    def credit(self) -> str:
        """The copyright line of the notice, or else the source."""
        for line in self.notice.splitlines():
            if "copyright" in line.lower() or "©" in line:
                return line.strip()
        return self.source

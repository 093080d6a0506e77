"""The table and the scoreboard, which every figure depends on."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Self

from bgstudy.formats.stored import Json, Stored
from bgstudy.match.scoreboard import Scoreboard, Side
from bgstudy.match.strength import with_edge
from bgstudy.match.table import Origin, Table, TableId

FindTable = Callable[[TableId], Table]


def table_id_from_json(stored: Stored) -> TableId:
    return TableId(stored.one_of("origin", Origin), stored.get("key", str))


@dataclass(frozen=True)
class TableChoice:
    """A table as its author wrote it, and who is the stronger.

    A table for unequal players has a `stronger`. One for equal players can be given your edge in
    `elo`, which is shown as PR if `in_pr`.
    """

    written: Table
    stronger: Side | None
    elo: float = 0
    in_pr: bool = False

    def __post_init__(self) -> None:
        self.table  # noqa: B018 (refuses an edge that cannot be, now and not at first use)

    @classmethod
    def of(cls, written: Table, stronger: Side | None = None) -> Self:
        """Unless `stronger` says otherwise, you are the player in the table's rows."""
        if not written.unequal:
            return cls(written, None)
        return cls(written, stronger or (Side.ME if written.edge > 0 else Side.OPPONENT))

    def changed_to(self, written: Table) -> Self:
        """Another table for the same two players. One that is for unequal players ends the edge."""
        choice = self.of(written, self.stronger if written.id == self.written.id else None)
        return replace(choice, elo=0 if written.unequal else self.elo, in_pr=self.in_pr)

    @cached_property
    def table(self) -> Table:
        """The table from your seat."""
        if self.stronger is None or (self.written.edge > 0) == (self.stronger is Side.ME):
            return with_edge(self.written, self.elo)
        return with_edge(self.written.flipped, self.elo)

    def flipped(self) -> Self:
        return replace(self, stronger=self.stronger and self.stronger.other, elo=0 - self.elo)

    def to_json(self) -> Json:
        return self.written.id._asdict() | {
            "stronger": self.stronger,
            "elo": self.elo,
            "in_pr": self.in_pr,
        }

    @classmethod
    def from_json(cls, stored: Stored, find: FindTable) -> Self:
        stronger = stored.one_of("stronger", [*Side, None])
        choice = cls.of(find(table_id_from_json(stored)), stronger)
        return replace(choice, elo=stored.get("elo", float), in_pr=stored.get("in_pr", bool))


def scoreboard_to_json(scoreboard: Scoreboard) -> Json:
    return asdict(scoreboard)


def scoreboard_from_json(stored: Stored) -> Scoreboard:
    return Scoreboard(
        stored.get("length", int),
        stored.get("mine", int),
        stored.get("theirs", int),
        stored.get("post_crawford", bool),
        stored.get("cube", int),
        stored.one_of("owner", [*Side, None]),
        stored.get("money", bool),
        stored.get("jacoby", bool),
    )


@dataclass(frozen=True)
class Setting:
    """A scoreboard, and a table that reaches its score."""

    choice: TableChoice
    scoreboard: Scoreboard

    def __post_init__(self) -> None:
        if score := self.scoreboard.score:
            self.choice.table.equity(score)

    @classmethod
    def opening(cls, choice: TableChoice) -> Self:
        """The score of a first launch, or the start of the longest match that the table holds."""
        size = choice.table.size
        return cls(choice, Scoreboard(5, 0, 1) if size >= 5 else Scoreboard(size))

    def flipped(self) -> "Setting":
        return Setting(self.choice.flipped(), self.scoreboard.flipped())

"""A list with columns, such as that of a match's decisions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from bgstudy.display.plot import Ink


class Field(NamedTuple):
    """`under` is a second, smaller line."""

    text: str
    ink: Ink = Ink.TEXT
    bold: bool = False
    under: str = ""


Row = Sequence[Field]  # one with a single field, in a list of several columns, is a heading
Item = TypeVar("Item")


class Column(NamedTuple):
    """A column of `figures` is set to the right. The one that `gives_way` takes whatever room is left.

    `spare` columns are hidden, from the right, where there is too little room.
    """

    name: str
    figures: bool = False
    gives_way: bool = False
    tip: str = ""
    spare: bool = False


@dataclass(frozen=True)
class RowsOnDemand(Generic[Item]):
    """A long list in which a row is made only when it is drawn."""

    items: Sequence[Item]
    make: Callable[[Item], Row] = field(compare=False)

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: int) -> Row:
        return self.make(self.items[index])


class Rows(NamedTuple):
    columns: tuple[Column, ...] = ()
    rows: Sequence[Row] | RowsOnDemand[Any] = ()

    def first(self, most: int) -> list[Row]:
        return [self.rows[index] for index in range(min(most, len(self.rows)))]

    def lines(self, most: int) -> list[str]:
        """The first rows as plain text."""
        texts = ((f"{each.text} {each.under}".strip() for each in row) for row in self.first(most))
        return [", ".join(filter(None, row)) for row in texts]

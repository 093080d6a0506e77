"""A list with columns, such as that of a match's decisions."""

from collections.abc import Sequence
from typing import NamedTuple

from bgstudy.display.plot import Ink


class Field(NamedTuple):
    """`under` is a second, smaller line."""

    text: str
    ink: Ink = Ink.TEXT
    bold: bool = False
    under: str = ""


class Column(NamedTuple):
    """A column of `figures` is set to the right. The one that `gives_way` takes whatever room is left.

    `spare` columns are hidden, from the right, where there is too little room.
    """

    name: str
    figures: bool = False
    gives_way: bool = False
    tip: str = ""
    spare: bool = False


class Rows(NamedTuple):
    columns: tuple[Column, ...] = ()
    rows: Sequence[Sequence[Field]] = ()

    def lines(self, most: int) -> list[str]:
        """The first rows as plain text."""
        texts = (
            (f"{field.text} {field.under}".strip() for field in row) for row in self.rows[:most]
        )
        return [", ".join(filter(None, row)) for row in texts]

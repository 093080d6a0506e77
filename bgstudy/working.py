"""The steps behind a figure, as data, so that every view shows the same ones."""

from typing import NamedTuple

# The places on a board that a line speaks of, by the points of the player on roll. That player's bar
# is 25, the opponent's is 0, and `PIPS` stands for the two pip counts with the checkers off.
Marks = frozenset[int]
PIPS = -1


class Step(NamedTuple):
    """One line of a working. A `trivial` step is a plain subtraction, which needs no hint."""

    label: str
    sum: str
    result: str = ""
    trivial: bool = False
    marks: Marks = frozenset()

    @property
    def columns(self) -> tuple[str, str, str]:
        return self.label, self.sum, self.result

    def __str__(self) -> str:
        return f"{self.label}: {' = '.join(part for part in (self.sum, self.result) if part)}"


class Working(NamedTuple):
    """`headings` stand over the sums and the results, where both are columns of figures.

    `marks` are the note's.
    """

    title: str
    steps: tuple[Step, ...] = ()
    note: str = ""
    headings: tuple[str, str] | None = None
    marks: Marks = frozenset()

    @property
    def rows(self) -> tuple[Step, ...]:
        return (Step("", *self.headings), *self.steps) if self.headings else self.steps

    def lines(self) -> list[str]:
        """The working as aligned plain text."""
        labels = max((len(step.label) for step in self.rows), default=0)
        sums = max((len(step.sum) for step in self.rows), default=0)
        rows = [f"  {s.label:{labels}}  {s.sum:{sums}}  {s.result:>7}".rstrip() for s in self.rows]
        return [self.title, *rows, *([f"  {self.note}"] if self.note else [])]

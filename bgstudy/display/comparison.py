"""A small table of figures, each marked against a standard one."""

from typing import NamedTuple

_ARROWS = {-1: "▼", 0: " ", 1: "▲"}


class Marked(NamedTuple):
    """`against` is 1 for a figure clearly above the standard, −1 for one below, and else 0."""

    text: str
    against: int = 0


class Row(NamedTuple):
    label: str
    cells: tuple[Marked, ...]


class Comparison(NamedTuple):
    """Each of `groups` is a heading, with the names of the columns under it."""

    groups: tuple[tuple[str, tuple[str, ...]], ...]
    rows: tuple[Row, ...]

    @property
    def columns(self) -> list[str]:
        return [name for _, names in self.groups for name in names]

    def lines(self) -> list[str]:
        """The table as aligned plain text."""
        side, width = max(len(row.label) for row in self.rows), 9
        groups = "".join(f"{name:>{width * len(under) - 1}} " for name, under in self.groups)
        lines = [
            " " * side + groups,
            " " * side + "".join(f"{n:>{width - 1}} " for n in self.columns),
        ]
        for label, cells in self.rows:
            figures = (f"{cell.text + _ARROWS[cell.against]:>{width}}" for cell in cells)
            lines.append(f"{label:{side}}{''.join(figures)}")
        return [line.rstrip() for line in lines]

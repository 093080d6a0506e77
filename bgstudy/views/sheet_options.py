"""The choices that shape a printed sheet."""

from dataclasses import asdict, dataclass
from typing import Self

from bgstudy.errors import SheetError, quoted
from bgstudy.formats.stored import Json, Stored
from bgstudy.match.table import LARGEST_TABLE
from bgstudy.study.grid_options import SMALLEST_SIZE

PAPERS = {"a4": "A4", "letter": "Letter"}
BLANKS = {"half": "All of the leader's half", "corrected": "Only the corrected cells"}
BOARDS_ON_A_PAGE = (4, 6)
LONGEST_TITLE = 120


@dataclass(frozen=True)
class SheetOptions:
    """The user's choices for a sheet.

    A size of 0 is 11-away, or the largest that fits. No paper means the locale's.
    """

    layout: str = "reference"
    size: int = 0
    decimals: int = 1
    paper: str = ""
    grey: bool = False
    title: str = ""
    blanks: str = "half"
    boards: int = 6

    def __post_init__(self) -> None:
        chosen = ((self.paper or "a4", PAPERS), (self.blanks, BLANKS))
        for value, choices in chosen:
            if value not in choices:
                raise SheetError(f"{quoted(value)} is not one of {', '.join(choices)}.")
        if self.decimals not in (0, 1, 2):
            raise SheetError(f"A sheet has 0, 1 or 2 decimals, not {self.decimals}.")
        if self.boards not in BOARDS_ON_A_PAGE:
            raise SheetError(f"A page has 4 or 6 boards, not {self.boards}.")
        if len(self.title) > LONGEST_TITLE:
            raise SheetError(f"A title can be {LONGEST_TITLE} characters long at most.")

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Stored) -> Self:
        return cls(
            stored.get("layout", str),
            stored.one_of("size", [0, *range(SMALLEST_SIZE, LARGEST_TABLE + 1)]),
            stored.get("decimals", int),
            stored.get("paper", str),
            stored.get("grey", bool),
            stored.get("title", str),
            stored.get("blanks", str),
            stored.get("boards", int),
        )

"""The choices that shape a printed sheet."""

from dataclasses import dataclass

from bgstudy.errors import SheetError, quoted

LAYOUTS = {
    "reference": "Reference: the table and how to recall it",
    "cube": "Cube: take points and gammon values",
    "wallet": "Wallet cards, to print on both sides",
    "worksheet": "Worksheet, with answers",
    "view": "What the window shows",
}
PAPERS = {"a4": "A4", "letter": "Letter"}
BLANKS = {"half": "All of the leader's half", "corrected": "Only the corrected cells"}
LONGEST_TITLE = 120


@dataclass(frozen=True)
class SheetOptions:
    """A size of 0 is 11-away, or the largest that fits. No paper means the locale's."""

    layout: str = "reference"
    size: int = 0
    decimals: int = 1
    paper: str = ""
    grey: bool = False
    title: str = ""
    blanks: str = "half"

    def __post_init__(self) -> None:
        chosen = ((self.layout, LAYOUTS), (self.paper or "a4", PAPERS), (self.blanks, BLANKS))
        for value, choices in chosen:
            if value not in choices:
                raise SheetError(f"{quoted(value)} is not one of {', '.join(choices)}.")
        if self.decimals not in (0, 1, 2):
            raise SheetError(f"A sheet has 0, 1 or 2 decimals, not {self.decimals}.")
        if len(self.title) > LONGEST_TITLE:
            raise SheetError(f"A title can be {LONGEST_TITLE} characters long at most.")

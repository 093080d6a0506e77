"""What a sheet's layout is made of."""

from collections.abc import Callable
from typing import NamedTuple

from bgstudy.sheets.page import Page
from bgstudy.study.state import Study
from bgstudy.views.sheet_options import SheetOptions


class Layout(NamedTuple):
    """`draw` is given a first page, and returns all its pages. It raises `NoRoom` rather than shrink.

    A layout that `may_turn` goes sideways for a large table. One that is `as_on_screen` keeps the
    window's size of grid, and a position's chances. The rest print the user's own figures. One that
    is `of_positions` prints the quiz in the study's findings, and no table. One that is `of_a_match`
    lists the scores of a short match, or in the window those of the match that the drill plans for.
    """

    key: str
    name: str
    draw: Callable[[Page, Study, SheetOptions], list[Page]]
    may_turn: bool = True
    as_on_screen: bool = False
    two_sided: bool = False
    has_blanks: bool = False
    of_positions: bool = False
    of_a_match: bool = False
    remark: str = ""  # for the print dialog

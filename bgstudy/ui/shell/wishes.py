"""How one part of the window asks for what another provides, without knowing that part."""

from typing import Generic, ParamSpec

from bgstudy.game.position import Position
from bgstudy.match.scoreboard import Side
from bgstudy.study.on_view import PLAY_TAB

P = ParamSpec("P")


class Wish(Generic[P]):
    """Something to `Desk.ask` for, with the arguments `P`. Its provider calls `Desk.grant`.

    If a `tab` provides it, that tab is shown first. A tab defines its wishes beside its commands.
    """

    def __init__(self, tab: str | None = None) -> None:
        self.tab = tab


# These are the shell's own.
COURSE = Wish[[]]()
EDGE = Wish[[]]()
ENTRY = Wish[[]]()
PREVIEW = Wish[[]]()
PASTE = Wish[[]]()
COPY = Wish[[]]()  # whatever the tab on view copies
PIN = Wish[[]]()  # the card of the tab on view

# The Play tab builds on the tabs that ask for this, so it cannot be defined there.
PLAY_ON = Wish[[Position, Side]](PLAY_TAB)  # a position, and whether its mover is the user
PLAY_ON_TIP = "Play the rest of this match for practice, as the player at the bottom."

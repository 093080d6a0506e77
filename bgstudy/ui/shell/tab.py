"""What a tab is made of."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from bgstudy.ui.shell.desk import Desk

if TYPE_CHECKING:
    from bgstudy.drill.card import CardId


class TabPage(NamedTuple):
    """A tab once it has been made.

    `controls` join the bar while the tab is on view, and a `banner` takes the scoreboard's place.
    `copy` answers Ctrl+C, and `card` gives what Ctrl+D sends to the drill.
    """

    widget: QWidget
    controls: QWidget | None = None
    banner: QWidget | None = None
    copy: Callable[[], object] | None = None
    card: Callable[[], "CardId"] | None = None


class Tab(NamedTuple):
    """A tab. `make` runs when the tab is first shown, or after start-up if it is `early`."""

    key: str
    name: str
    make: Callable[[Desk], TabPage]
    early: Callable[[Desk], bool] = lambda _: False
    ends_course: bool = False

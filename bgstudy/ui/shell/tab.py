"""What a tab is made of."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from bgstudy.ui.shell.desk import Desk

if TYPE_CHECKING:
    from bgstudy.drill.card import CardId


class TabPage(NamedTuple):
    """A tab once it has been made.

    `controls` join the bar while the tab is on view, and it may have a `scoreboard` of its own.
    `copy` answers Ctrl+C, and `card` gives what Ctrl+D sends to the drill.
    """

    widget: QWidget
    controls: QWidget | None = None
    scoreboard: QWidget | None = None
    copy: Callable[[], object] | None = None
    card: Callable[[], "CardId"] | None = None


class Tab(NamedTuple):
    """A tab. `make` runs when the tab is first shown, or after start-up if it is `early`.

    Only a tab that `follows_score` has the scoreboard, the choice of table and the edge above it.
    """

    key: str
    name: str
    make: Callable[[Desk], TabPage]
    early: Callable[[Desk], bool] = lambda _: False
    follows_score: bool = False

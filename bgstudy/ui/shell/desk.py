"""What every tab and every command is given to work with."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from bgstudy.store.home import Home
from bgstudy.store.preferences import Preferences
from bgstudy.ui.shell.model import Model
from bgstudy.ui.shell.wishes import P, Wish

if TYPE_CHECKING:
    from bgstudy.store.sets import SavedSet
    from bgstudy.ui.shell.analyses import Analyses

_DONE = object()


class Desk(QObject):
    """The model, the user's files and the services, as a tab or a command is given them.

    Its signals tell of what has happened. To have something done, `ask` for a `Wish`.
    """

    preferences_changed = Signal()
    tables_changed = Signal()
    history_changed = Signal()
    closing = Signal()
    matches_changed = Signal()  # as often as results come in
    matches_edited = Signal()  # the user has changed their names, or removed a match

    analyses: "Analyses"  # there from the last stage of loading, before any page can need it

    def __init__(self, window: QWidget, model: Model, home: Home) -> None:
        super().__init__(window)
        self.window, self.model, self.home = window, model, home
        self.set_on_view: SavedSet | None = None  # where the list of saved positions was left
        self._chores: list[Iterator[None]] = []
        self._granted: dict[object, Callable[..., object]] = {}

    @property
    def front(self) -> QWidget:
        """The window or dialog that a new dialog should stand on."""
        return QApplication.activeModalWidget() or self.window

    def prefer(self, preferences: Preferences) -> None:
        self.home.preferences = preferences
        self.preferences_changed.emit()

    def run(self, command: "Command") -> None:
        with self.model.reporting():
            command.run(self)

    def grant(self, wish: Wish[P], action: Callable[P, object]) -> None:
        self._granted[wish] = action

    def ask(self, wish: Wish[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Have a wish carried out. Nothing happens if its provider has not loaded yet."""
        if wish.tab:
            self.model.show_tab(wish.tab)
        if action := self._granted.get(wish):
            with self.model.reporting():
                action(*args, **kwargs)

    def in_slices(self, chore: Iterator[None]) -> None:
        """Do a long job a slice at a time, and let the window answer in between."""
        self._chores.append(chore)
        self._carry_on(chore)

    def _carry_on(self, chore: Iterator[None]) -> None:
        with self.model.reporting():
            if next(chore, _DONE) is not _DONE:
                QTimer.singleShot(0, self, lambda: self._carry_on(chore))
                return
        self._chores.remove(chore)

    def finish_chores(self) -> None:
        """The user asked for them, so closing the window does not cut them short."""
        for chore in self._chores:
            with self.model.reporting():
                for _ in chore:
                    pass


class Command(NamedTuple):
    """Something that a menu item or a button does. A `BgstudyError` from it becomes a message.

    A menu item has a tick while its command `is_on`.
    """

    text: str
    run: Callable[[Desk], object]
    keys: str = ""
    is_on: Callable[[Desk], bool] | None = None

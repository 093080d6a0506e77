"""The menu bar. Each feature's commands are defined beside it, and only listed here."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from bgstudy.store.preferences import THEMES
from bgstudy.study.trail import Trail
from bgstudy.ui.course import commands as course
from bgstudy.ui.drill import commands as drill
from bgstudy.ui.library import commands as library
from bgstudy.ui.matches import commands as matches
from bgstudy.ui.position import commands as position
from bgstudy.ui.printing import commands as printing
from bgstudy.ui.shell import incoming, presenting, wishes
from bgstudy.ui.shell.desk import Command, Desk
from bgstudy.ui.shell.tab import Tab
from bgstudy.ui.shell.tabs import TABS
from bgstudy.ui.widgets.controls import add_action
from bgstudy.ui.widgets.theme import apply_theme

_QUIT = Command("&Quit", lambda desk: desk.window.close(), "Ctrl+Q")
_UNDO = Command("&Undo Change to Board", lambda desk: desk.model.step(Trail.undo), "Ctrl+Z")
# On macOS, a file dialog gets its Copy and Paste keys only from items with exactly those names.
_COPY = Command("&Copy", lambda desk: desk.ask(wishes.COPY), "Ctrl+C")
_GO_TO = Command("&Go to Score", lambda desk: desk.ask(wishes.ENTRY), "Ctrl+L")
_SWAP = Command("&Swap Sides", lambda desk: desk.model.step(Trail.swap), "Ctrl+R")
_EDGE = Command("&Opponent's Strength", lambda desk: desk.ask(wishes.EDGE), "Ctrl+Shift+E")
_BACK = Command("&Back", lambda desk: desk.model.step(Trail.back), "Alt+Left")
_FORWARD = Command("&Forward", lambda desk: desk.model.step(Trail.forward), "Alt+Right")


def _show(number: int, tab: Tab) -> Command:
    return Command(f"&{tab.name}", lambda desk: desk.model.show_tab(tab.key), f"Ctrl+{number}")


# Each menu is groups of commands, with a line between the groups.
_FILE = (
    (library.MANAGE, library.IMPORT, library.EXPORT, drill.EXPORT_ANKI, drill.ANKI_WITH_ERRORS),
    (incoming.OPEN, position.SAVED, position.BANK),
    (matches.OPEN_MATCHES, matches.OPEN_FOLDER, matches.WATCH_FOLDER),
    (printing.PREVIEW, printing.PRINT, printing.EXPORT_PDF),
    (_QUIT,),
)
_EDIT = (
    (_UNDO,),
    (_COPY, position.COPY_PICTURE, incoming.PASTE),
    (_GO_TO, _SWAP, _EDGE, drill.SEND_TO_DRILL),
)
_VIEW = (
    [_show(number, tab) for number, tab in enumerate(TABS.values(), 1)],
    (_BACK, _FORWARD),
    (presenting.ZOOM_IN, presenting.ZOOM_OUT, presenting.ACTUAL_SIZE, presenting.FULL_SCREEN),
    (position.HIDE_VERDICTS, position.REVEAL, position.NEXT_OF_THE_SET),
)
_HELP = ((course.START_HERE, course.GLOSSARY, course.ABOUT),)


def _tick(action: QAction, is_on: Callable[[Desk], bool], desk: Desk) -> None:
    action.setChecked(is_on(desk))


def _fill(menu: QMenu, groups: Sequence[Sequence[Command]], desk: Desk) -> None:
    for index, group in enumerate(groups):
        if index:
            menu.addSeparator()
        for command in group:
            action = add_action(menu, command.text, partial(desk.run, command), command.keys)
            if command.is_on:
                action.setCheckable(True)
                menu.aboutToShow.connect(partial(_tick, action, command.is_on, desk))


def _set_theme(desk: Desk, theme: str) -> None:
    desk.prefer(desk.home.preferences._replace(theme=theme))
    apply_theme(theme)


def fill_menus(menus: Sequence[QMenu], desk: Desk) -> None:
    file, edit, view, help_menu = menus
    for menu, groups in ((file, _FILE), (edit, _EDIT), (view, _VIEW), (help_menu, _HELP)):
        _fill(menu, groups, desk)
    view.addSeparator()
    themes = QActionGroup(view)
    for theme in THEMES:
        action = add_action(view, f"{theme.title()} Theme", partial(_set_theme, desk, theme))
        action.setCheckable(True)
        action.setChecked(theme == desk.home.preferences.theme)
        themes.addAction(action)

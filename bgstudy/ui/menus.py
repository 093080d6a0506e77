"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from bgstudy.store.settings import THEMES
from bgstudy.study.state import TABS, Study
from bgstudy.ui.commands import Commands
from bgstudy.ui.model import Model


def _add(menu: QMenu, text: str, run: Callable[[], object], keys: str = "") -> QAction:
    action = menu.addAction(text)
    if keys:
        action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: run())
    return action


def add_menus(bar: QMenuBar, model: Model, commands: Commands, current_theme: str) -> None:
    file = bar.addMenu("&File")
    _add(file, "&Tables…", commands.manage_tables, "Ctrl+T")
    _add(file, "&Import Table…", commands.import_table, "Ctrl+I")
    _add(file, "Export Table as &CSV…", commands.export_table)
    file.addSeparator()
    _add(file, "Print Pre&view…", commands.preview_sheet, "Ctrl+P")
    _add(file, "&Print…", commands.print_sheet, "Ctrl+Shift+P")
    _add(file, "&Export PDF…", commands.export_pdf, "Ctrl+E")
    file.addSeparator()
    _add(file, "&Quit", bar.window().close, "Ctrl+Q")

    edit = bar.addMenu("&Edit")
    _add(edit, "&Copy Grid", commands.copy_grid, "Ctrl+C")
    _add(edit, "&Paste Position, Score or Table", commands.paste, "Ctrl+V")
    edit.addSeparator()
    _add(edit, "&Go to Score", commands.entry_wanted.emit, "Ctrl+L")
    _add(edit, "&Swap Sides", lambda: model.apply(Study.swapped), "Ctrl+R")

    view = bar.addMenu("&View")
    for number, (tab, name) in enumerate(TABS.items(), 1):
        _add(view, f"&{name}", partial(model.set, tab=tab), f"Ctrl+{number}")
    view.addSeparator()
    _add(view, "&Back", lambda: model.retrace(back=True), "Alt+Left")
    _add(view, "&Forward", lambda: model.retrace(back=False), "Alt+Right")
    view.addSeparator()
    themes = QActionGroup(view)
    for theme in THEMES:
        action = _add(view, f"{theme.title()} Theme", partial(commands.set_theme, theme))
        action.setCheckable(True)
        action.setChecked(theme == current_theme)
        themes.addAction(action)

    help_menu = bar.addMenu("&Help")
    _add(help_menu, "&Start Here", commands.tour_wanted.emit, "F1")
    _add(help_menu, "&Glossary", commands.show_glossary)
    _add(help_menu, "&About and Credits", commands.show_about)

"""The menu bar."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from bgstudy.store.settings import THEMES
from bgstudy.study.state import TABS, Study
from bgstudy.ui.shell.commands import Commands
from bgstudy.ui.shell.model import Model
from bgstudy.ui.widgets.controls import add_action


def fill_menus(
    menus: Sequence[QMenu], model: Model, commands: Commands, current_theme: str
) -> None:
    file, edit, view, help_menu = menus
    add_action(file, "&Tables…", commands.manage_tables, "Ctrl+T")
    add_action(file, "&Import Table…", commands.import_table, "Ctrl+I")
    add_action(file, "Export Table as &CSV…", commands.export_table)
    add_action(file, "Export &Anki Deck…", commands.export_anki)
    file.addSeparator()
    add_action(file, "&Open Position…", commands.open_position, "Ctrl+O")
    add_action(file, "&Saved Positions…", commands.saved_positions, "Ctrl+S")
    file.addSeparator()
    add_action(file, "Print Pre&view…", commands.preview_sheet, "Ctrl+P")
    add_action(file, "&Print…", commands.print_sheet, "Ctrl+Shift+P")
    add_action(file, "&Export PDF…", commands.export_pdf, "Ctrl+E")
    file.addSeparator()
    add_action(file, "&Quit", commands.quit, "Ctrl+Q")

    add_action(edit, "&Undo Change to Board", model.undo_board, "Ctrl+Z")
    edit.addSeparator()
    add_action(edit, "&Copy Grid or Position", commands.copy, "Ctrl+C")
    add_action(edit, "&Paste Position, Score or Table", commands.paste, "Ctrl+V")
    edit.addSeparator()
    add_action(edit, "&Go to Score", commands.entry_wanted.emit, "Ctrl+L")
    add_action(edit, "&Swap Sides", lambda: model.apply(Study.swapped), "Ctrl+R")

    add_action(edit, "Send to &Drill", commands.send_to_drill, "Ctrl+D")

    for number, (tab, name) in enumerate(TABS.items(), 1):
        add_action(view, f"&{name}", partial(model.set, tab=tab), f"Ctrl+{number}")
    view.addSeparator()
    add_action(view, "&Back", lambda: model.retrace(back=True), "Alt+Left")
    add_action(view, "&Forward", lambda: model.retrace(back=False), "Alt+Right")
    view.addSeparator()
    themes = QActionGroup(view)
    for theme in THEMES:
        action = add_action(view, f"{theme.title()} Theme", partial(commands.set_theme, theme))
        action.setCheckable(True)
        action.setChecked(theme == current_theme)
        themes.addAction(action)

    add_action(help_menu, "&Start Here", commands.tour_wanted.emit, "F1")
    add_action(help_menu, "&Glossary", commands.show_glossary)
    add_action(help_menu, "&About and Credits", commands.show_about)

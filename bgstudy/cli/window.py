import gc
from argparse import Namespace

from bgstudy.cli.common import chosen_table
from bgstudy.cli.qt import explain_fatal_errors, require_display, require_qt
from bgstudy.store.home import Home
from bgstudy.study.setting import TableChoice


def run(arguments: Namespace) -> int:
    gc.disable()  # starting up makes many objects and no garbage; the window turns it back on
    try:
        return _open(arguments)
    finally:
        gc.enable()


def _open(arguments: Namespace) -> int:
    home = Home()
    study = home.study
    if arguments.table is not None:
        study = study.moved_to(TableChoice.of(chosen_table(arguments)))
    if arguments.at is not None:
        from bgstudy.study.entry import opened_at  # the readers would delay every launch

        study = opened_at(study, arguments.at)
    require_display()
    require_qt()  # explains a Qt that cannot be loaded, so it comes before the import
    explain_fatal_errors()
    from bgstudy.ui.shell.application import run_window

    return run_window(home, study)

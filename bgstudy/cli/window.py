from argparse import Namespace

from bgstudy.cli.common import chosen_table
from bgstudy.cli.qt import explain_fatal_errors, require_display, require_qt
from bgstudy.store.home import Home


def run(arguments: Namespace) -> int:
    table = None if arguments.table is None else chosen_table(arguments)
    home = Home.open()
    study = home.study if table is None else home.study.moved_to(table)
    if arguments.at is not None:
        from bgstudy.study.entry import opened_at

        study = opened_at(study, arguments.at)
    require_display()
    require_qt()
    explain_fatal_errors()
    from bgstudy.ui.application import run_window

    return run_window(home, study)

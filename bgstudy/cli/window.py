from argparse import Namespace

from bgstudy.cli.common import chosen_table
from bgstudy.cli.qt import explain_fatal_errors, require_display, require_qt
from bgstudy.store.home import Home
from bgstudy.study.entry import opened_at


def run(arguments: Namespace) -> int:
    table = None if arguments.table is None else chosen_table(arguments)
    home = Home.open()
    study = opened_at(home.study, table, arguments.at)
    require_display()
    require_qt()
    explain_fatal_errors()
    from bgstudy.ui.application import run_window

    return run_window(home, study)

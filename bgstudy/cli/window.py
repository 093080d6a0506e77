"""Opens the window. Nothing is imported before it is needed, since all of it delays the grid."""

import gc
from argparse import Namespace

from bgstudy.cli.qt import explain_fatal_errors, require_display, require_qt


def run(arguments: Namespace) -> int:
    gc.disable()  # starting up makes many objects and no garbage; the window collects it later
    try:
        return _open(arguments)
    finally:
        gc.enable()


def _open(arguments: Namespace) -> int:
    from bgstudy.store.home import Home

    home = Home()
    study = home.study
    if (arguments.table, arguments.at, arguments.edge) != (None, None, None):
        from bgstudy.cli.launch_options import as_asked

        study = as_asked(study, arguments)
    require_display()
    require_qt()
    explain_fatal_errors()
    from bgstudy.ui.shell.application import run_window

    return run_window(home, study, arguments.files)

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from bgstudy.cli.common import chosen_gammons, chosen_table
from bgstudy.cli.qt import require_qt
from bgstudy.formats.scores import parse_stakes
from bgstudy.store.files import write_file
from bgstudy.study.state import Study
from bgstudy.views.sheet_options import SheetOptions


def run(arguments: Namespace) -> None:
    study = Study.of(chosen_table(arguments))
    study = study.with_efficiency(arguments.efficiency).with_gammons(chosen_gammons(arguments))
    if arguments.at is not None:
        score = parse_stakes(arguments.at)
        study = study.at(score) if score else study.showing(replace(study.scoreboard, money=True))
    if arguments.size is not None:
        study = study.with_size(arguments.size)
    options = SheetOptions(
        layout=arguments.layout,
        size=arguments.size or 0,
        decimals=arguments.decimals,
        paper=arguments.paper or "",
        grey=arguments.grey,
        title=arguments.title,
        blanks=arguments.blanks,
    )
    require_qt()  # explains a Qt that cannot be loaded, so it comes before these imports
    from PySide6.QtGui import QGuiApplication

    from bgstudy.sheets.compose import compose
    from bgstudy.sheets.output import sheet_files

    # Text needs an application, but no display. Windows and macOS always have their own fonts.
    platform = (
        ["-platform", "offscreen"] if os.name == "posix" and os.uname().sysname != "Darwin" else []
    )
    _application = QGuiApplication.instance() or QGuiApplication(["bgstudy", *platform])
    for path, data in sheet_files(compose(study, options), Path(arguments.output)).items():
        write_file(path, data)
        print(f"Wrote {path}")

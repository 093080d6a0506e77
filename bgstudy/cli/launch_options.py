"""The options that open the window at a table, a score or a position."""

from argparse import Namespace

from bgstudy.cli.common import table_as_written
from bgstudy.study.entry import opened_at
from bgstudy.study.state import Study


def as_asked(study: Study, arguments: Namespace) -> Study:
    if arguments.table is not None:
        study = study.moved_to(study.setting.choice.changed_to(table_as_written(arguments)))
    if arguments.edge is not None:
        study = study.with_edge(arguments.edge)
    return study if arguments.at is None else opened_at(study, arguments.at)

"""The options that open the window at a table, a score or a position."""

from argparse import Namespace

from bgstudy.cli.common import chosen_table
from bgstudy.study.entry import opened_at
from bgstudy.study.setting import TableChoice
from bgstudy.study.state import Study


def as_asked(study: Study, arguments: Namespace) -> Study:
    if arguments.table is not None:
        study = study.moved_to(TableChoice.of(chosen_table(arguments)))
    return study if arguments.at is None else opened_at(study, arguments.at)

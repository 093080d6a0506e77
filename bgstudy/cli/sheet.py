import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bgstudy.cli.common import chosen_gammons, chosen_table, tell
from bgstudy.cli.qt import require_qt
from bgstudy.engine.queue import WorkQueue, weighed
from bgstudy.errors import SheetError
from bgstudy.formats.scores import parse_stakes
from bgstudy.store.files import write_file
from bgstudy.store.match_files import set_at
from bgstudy.study.state import Study
from bgstudy.views.position.quiz import Candidate, QuizDraft
from bgstudy.views.sheet_options import SheetOptions


def _with_quiz(study: Study, file: str | None) -> Study:
    if file is None:
        raise SheetError("A quiz needs its positions: add --positions FILE.")
    if study.table.elo:
        raise SheetError("A quiz is for equal players, and does not take --edge.")
    found = set_at(Path(file))
    candidates = (Candidate(*member.as_kept) for member in found.members)
    draft = QuizDraft(found.name, candidates, study.table)
    for remark in filter(None, (*found.problems, draft.remark)):
        tell(remark)
    with closing(WorkQueue()) as queue:
        answers = dict(zip(draft.requests, queue.run(draft.requests), strict=True))
        weights = weighed(queue, draft.weighings)
    return draft.in_study(study, answers, weights)


def run(arguments: Namespace) -> None:
    study = Study.of(chosen_table(arguments)).with_gammons_of_wins()  # the unit of --gammons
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
        boards=arguments.boards,
    )
    require_qt()  # explains a Qt that cannot be loaded, so it comes before these imports
    from PySide6.QtGui import QGuiApplication

    from bgstudy.sheets.compose import compose
    from bgstudy.sheets.layouts import LAYOUTS
    from bgstudy.sheets.output import sheet_files

    if options.layout in LAYOUTS and LAYOUTS[options.layout].of_positions:
        study = _with_quiz(study, arguments.positions)
    elif arguments.positions is not None:
        raise SheetError("--positions is for a quiz: add --layout quiz.")
    # Text needs an application, but no display. Windows and macOS always have their own fonts.
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    _application = QGuiApplication.instance() or QGuiApplication(["bgstudy", *platform])
    for path, data in sheet_files(compose(study, options), Path(arguments.output)).items():
        write_file(path, data)
        print(f"Wrote {path}")

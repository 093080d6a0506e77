"""The reference sheet: the coloured table, and everything needed to recall it."""

from bgstudy.figures import signed
from bgstudy.match.score import Score
from bgstudy.recall.estimate import why_no_estimate
from bgstudy.recall.formulas import NEIL_RULE
from bgstudy.recall.ladder import LADDER_RULE
from bgstudy.recall.working import recall_working
from bgstudy.sheets.blocks import (
    AXES,
    Block,
    above,
    columns,
    head_and_foot,
    heading,
    prose,
    steps,
    strip,
)
from bgstudy.sheets.grid import draw_grid, draw_legend
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import Page
from bgstudy.study.grid_options import DEFAULT_SIZE
from bgstudy.study.state import Study
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table import facts


def _neil(study: Study) -> list[Block]:
    return [
        heading("Neil's numbers"),
        prose("The leader has 50 + lead × the number for the trailer's points away."),
        strip("Neil", facts.neils_numbers(study.size)),
        prose(NEIL_RULE),
    ]


def _corrections(study: Study) -> list[Block]:
    reach = min(study.size, DEFAULT_SIZE)
    lines = [
        f"{signed(fix)} at {', '.join(map(str, scores))}"
        for fix, scores in facts.corrected_scores(study.table, reach).items()
    ]
    return [heading(f"Corrections to {reach}-away"), *map(prose, lines or ["None is needed."])]


def _ladder(study: Study) -> list[Block]:
    return [
        heading("The Crawford ladder"),
        strip("trailer", facts.crawford_ladder(study.size)),
        prose(LADDER_RULE),
    ]


def _post_crawford(study: Study) -> list[Block]:
    figures = facts.post_crawford_figures(study.table, study.size, study.decimals)
    return [
        heading("Post-Crawford"),
        *([strip("trailer", figures)] if figures else []),
        prose("The trailer doubles at once. Against an even number, the leader has a free drop."),
    ]


def _example(study: Study) -> list[Block]:
    corrected = facts.corrected_scores(study.table, min(study.size, DEFAULT_SIZE))
    score = next(iter(corrected.values()))[0] if corrected else Score(2, min(3, study.size))
    working = recall_working(score, study.table, decimals=study.decimals)
    return [heading(f"Example: {score.in_words}"), steps(working)]


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    title = options.title or f"Match equities: {study.table.title}"
    room = head_and_foot(page, study, title, f"Your chances in percent. {AXES}")
    turned = page.width > page.height
    if reason := why_no_estimate(Score(2, 3), study.table):
        stacks = [[heading("No rules of thumb"), prose(reason)], _post_crawford(study)]
    elif turned:
        stacks = [_neil(study), _ladder(study), _post_crawford(study)]
        stacks.append(_corrections(study) + _example(study))
    else:
        stacks = [
            _neil(study) + _example(study),
            _corrections(study) + _ladder(study) + _post_crawford(study),
        ]
    size = 7 if turned else 8.5
    view = facts.corrected_table(study)
    bottom = draw_grid(page, above(page, room, stacks, size).adjusted(0, 0, 0, -2.4 * size), view)
    bottom = draw_legend(page, room.left(), bottom + 0.7 * size, room.width(), view.legend, size)
    columns(page, room, stacks, size, bottom)
    return [page]


REFERENCE = Layout("reference", "Reference: the table and how to recall it", _draw)

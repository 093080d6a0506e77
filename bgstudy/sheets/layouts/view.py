"""What the window shows: the Table tab's grid and cube, or the Position tab's board and verdict."""

from contextlib import suppress

from PySide6.QtCore import QRectF

from bgstudy.display.grid import place_of
from bgstudy.display.plot import Plot
from bgstudy.errors import BgstudyError, SheetError, TableError
from bgstudy.figures import percent
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.game.position import Position
from bgstudy.sheets.blocks import (
    AXES,
    Block,
    above,
    columns,
    head_and_foot,
    heading,
    prose,
    section,
)
from bgstudy.sheets.grid import draw_grid, draw_legend
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import Page
from bgstudy.sheets.plot import draw_plot
from bgstudy.study.on_view import MAP_DETAIL, POSITION_TAB, RACE_DETAIL
from bgstudy.study.state import Study
from bgstudy.views.briefing.advice import all_advice
from bgstudy.views.briefing.figures import briefing
from bgstudy.views.cube.answer import (
    cube_answer,
    cube_verdict,
    cube_working,
    plot_of,
    why_no_plot,
    wins_on_view,
)
from bgstudy.views.meaning import described
from bgstudy.views.plays.listing import best_at_working, plays_working
from bgstudy.views.plays.why import why_play
from bgstudy.views.position.race import race_workings
from bgstudy.views.position.score_map import map_key
from bgstudy.views.position.verdict import (
    question_for,
    seat_names,
    source_of,
    verdict_from_your_seat,
    without_figures,
)
from bgstudy.views.position.why import QUESTIONS, explain, first_to_explain, reading_of, voices_for
from bgstudy.views.sheet_options import SheetOptions
from bgstudy.views.table.shown import grid_view, inspect

_PLAYS = 8
_TEXT = 8


def _plot(plot: Plot, height: float) -> Block:
    def draw(page: Page, x: float, top: float, width: float, _: float) -> float:
        draw_plot(page, QRectF(x, top + 4, width, height), plot)
        return top + height + 6

    return draw


def _score(study: Study) -> list[Block]:
    inspection = inspect(study)
    blocks = [heading(f"{inspection.heading}: {inspection.figure}"), prose(inspection.words)]
    blocks += [block for working in inspection.sections[:2] for block in section(working)]
    if not study.scoreboard.finished:
        with suppress(TableError):
            blocks += [
                heading("Before the game"),
                prose(" ".join(all_advice(briefing(study.stakes())))),
            ]
    return blocks


def _cube(study: Study, plot_height: float) -> tuple[list[Block], list[Block]]:
    """The answer with its plot, and the working."""
    answer = cube_answer(study)
    if reason := why_no_plot(study):
        return [heading(f"{answer.heading}: {answer.figure.lower()}"), prose(reason)], []
    whose, wins = wins_on_view(study)
    return [
        heading(f"{answer.heading}: {answer.figure}"),
        prose(f"{answer.assumes}. {answer.beneath}."),
        _plot(plot_of(study).draw(study), plot_height),
        prose(f"{whose} {percent(wins)}. {cube_verdict(study).text}"),
    ], section(cube_working(study)[0])


def _score_map(study: Study) -> list[Block]:
    key, view = study.findings.score_map or (None, None)
    if view is None or key != map_key(study):
        raise SheetError("The score map is not finished. It will show here as soon as it is.")
    selected = place_of(study.score) if study.score else None

    def draw(page: Page, x: float, top: float, width: float, size: float) -> float:
        bottom = draw_grid(page, QRectF(x, top, width, 0.8 * width), view, selected=selected)
        return draw_legend(page, x, bottom + size, width, view.legend, size)

    return [heading("Score map"), prose(view.title), draw]


def _position_tab(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    study = study.following_position()
    position, analysis, on_roll = study.position, study.analysis, study.setup.on_roll
    where = study.score.in_words if study.score else "money play"
    subtitle = f"{described(study.scoreboard.in_play())} {_id(position)}"
    assumes = f"Table: {study.table.title}"
    room = head_and_foot(page, study, options.title or f"A position at {where}", subtitle, assumes)
    stacks: list[list[Block]] = [
        [heading(without_figures(position)), prose(position.why_no_cube or "")]
    ]
    if ranked := study.ranked:
        told = [*why_play(ranked, study.findings.chosen)]
        told += [best_at_working(study.across)] if study.across else []
        listed = section(plays_working(ranked, _PLAYS))
        stacks = [[heading(without_figures(position)), prose(f"{source_of(ranked)}."), *listed]]
        stacks.append([block for working in told for block in section(working)])
    elif analysis:
        shown = verdict_from_your_seat(study, analysis)
        figures = [block for working in shown.sections for block in section(working)]
        stacks = [[heading(shown.answer), prose(f"{shown.source}."), *figures]]
        role, what_if = first_to_explain(analysis, study.setup.role), study.switch.efficiency
        if why := explain(analysis, role, what_if, study.exchanges, study.decimals):
            sums = [block for working in why.workings for block in section(working)]
            chart = _plot(why.plot._replace(handle=None), 130)
            read = reading_of(analysis, voices_for(on_roll), study.weights).text
            title = heading(f"Why: {QUESTIONS[role].lower()}")
            stacks.append([title, prose(read), prose(why.summary), chart, *sums])
    if study.verdict_hidden:
        stacks = [[heading(question_for(position))]]
    elif study.view.detail == MAP_DETAIL:
        stacks[1:] = [_score_map(study)]
    elif study.race and study.view.detail == RACE_DETAIL:
        workings = race_workings(study.race, position, seat_names(study))
        stacks[1:] = [[block for working in workings for block in section(working)]]
    board = above(page, room, stacks, _TEXT)
    board.setHeight(min(board.height(), 0.66 * board.width()))
    page.board(board, position, on_roll)
    columns(page, room, stacks, _TEXT, board.bottom())
    return [page]


def _id(position: Position) -> str:
    with suppress(BgstudyError):
        position.check_playable()
        return format_xgid(position)
    return ""


def _table_tab(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    grid = grid_view(study)
    room = head_and_foot(
        page,
        study,
        options.title or grid.full_title,
        f"{grid.full_title}. {AXES}" if options.title else AXES,
    )
    turned = page.width > page.height
    answer, working = _cube(study, 130 if turned else 170)
    stacks = [_score(study), answer, working] if turned else [_score(study) + working, answer]
    size = 6.8 if turned else 8
    selected = place_of(study.score) if study.score else None
    grid_room = above(page, room, stacks, size).adjusted(0, 0, 0, -4 * size)
    bottom = draw_grid(page, grid_room, grid, selected=selected)
    bottom = draw_legend(page, room.left(), bottom + 0.7 * size, room.width(), grid.legend, size)
    columns(page, room, stacks, size, bottom)
    return [page]


_TABS = {POSITION_TAB: _position_tab}  # a tab with nothing of its own to print gives the table


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    return _TABS.get(study.tab, _table_tab)(page, study, options)


VIEW = Layout("view", "What the window shows", _draw, as_on_screen=True)

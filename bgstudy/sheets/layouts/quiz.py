"""Boards to answer on paper, and then their answers with the reasons."""

from PySide6.QtCore import QRectF

from bgstudy.analysis.analysis import Analysis
from bgstudy.analysis.choices import DOING, Role, costs
from bgstudy.analysis.evaluation import Action
from bgstudy.analysis.plays import loss_of
from bgstudy.errors import SheetError
from bgstudy.figures import number
from bgstudy.formats.positions.xgid import format_xgid
from bgstudy.formats.text import one_line
from bgstudy.game.notation import play_text
from bgstudy.game.position import Position
from bgstudy.sheets.blocks import Block, head_and_foot, heading, prose, section, stacked
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import LEADING, SMALLEST_TEXT, NoRoom, Page, text_width
from bgstudy.study.quiz import Question
from bgstudy.study.state import Study
from bgstudy.views.plays.why import compared_with, why_play
from bgstudy.views.position.diagram import COLOURS, score_line
from bgstudy.views.position.verdict import source_of, verdict
from bgstudy.views.position.why import explain, first_to_explain, reading_of
from bgstudy.views.sheet_options import SheetOptions

_TEXT, _GUTTER = 8.5, 14
_LINE = _TEXT * LEADING
_BOARD_SHAPE = 0.88  # its height over its width
_TASK = "White plays from the bottom, and is on roll. Tick the right cube action."
_TASK_WITH_PLAYS = (
    "White is at the bottom. With dice, write the best play. Otherwise tick the cube action."
)
_ANSWERS = "White is on roll. Equities are normalised, so a pass is +1."


def _tick_boxes(page: Page, x: float, middle: float, width: float) -> None:
    size = min(_TEXT, width / sum(text_width(action, 1) + 2.2 for action in Action))
    for action in Action:
        page.rect(QRectF(x, middle - size / 2, size, size), stroke=page.colours.text, width=0.6)
        x = page.text(x + 1.35 * size, middle, action, size) + 0.85 * size


def _draw_question(page: Page, room: QRectF, label: int, position: Position) -> None:
    scoreboard, x = position.scoreboard, room.left()
    width = min(room.width(), (room.height() - 2.6 * _LINE) / _BOARD_SHAPE)
    if width < room.width() / 2:
        raise NoRoom
    title = f"{label}. {score_line(scoreboard)}"  # the board shows the cube
    size = min(_TEXT + 0.5, room.width() / text_width(title, 1, bold=True))
    page.text(x, room.top() + _LINE / 2, title, size, bold=True)
    top = room.top() + _LINE
    board = QRectF(x, top, width, width * _BOARD_SHAPE)
    page.board(board, position, names=COLOURS)
    under = board.bottom() + 0.7 * _LINE
    if position.dice:
        page.text(x, under, "Play {}-{}: {}".format(*position.dice, "_" * 28), _TEXT)
    else:
        _tick_boxes(page, x, under, room.width())


def _costs(analysis: Analysis) -> str:
    unit = analysis.stakes.unit(analysis.position.scoreboard.cube)
    lost = costs(analysis.values).items() if unit > 0 else ()
    return " ".join(f"{DOING[choice]} costs {number(loss / unit, 3)}." for choice, loss in lost)


def _small(text: str) -> Block:
    return lambda page, x, top, width, _: page.paragraph(
        x, top + 1, width, text, SMALLEST_TEXT + 0.5, colour=page.colours.muted
    )


def _of_a_play(question: Question) -> tuple[str, str, list[str]]:
    ranked, played = question.analysis, question.played
    board, other = ranked.position.board, (compared_with(ranked, played) or ranked.plays[1]).play
    cost = f"{play_text(board, other)} costs {number(loss_of(ranked.plays, other.board) or 0, 3)}."
    told = [each.note for each in why_play(ranked, played) if each.note]
    return play_text(board, ranked.plays[0].play), cost, told[:2]


def _of_the_cube(question: Question) -> tuple[str, str, list[str]]:
    """One sentence is on the checkers, and one on the decision that is closer."""
    analysis = question.analysis
    race, *features = reading_of(analysis, COLOURS, question.weights).reasons()
    board = features[0] if features and analysis.position.board.contact else race
    role = first_to_explain(analysis, Role.TAKER if analysis.position.doubled else None)
    why = explain(analysis, role)
    return verdict(analysis).answer, _costs(analysis), [board.note, why.chief_reason if why else ""]


def _answer(label: int, question: Question) -> list[Block]:
    analysis = question.analysis
    action, cost, reasons = (
        _of_a_play(question) if analysis.position.dice else _of_the_cube(question)
    )
    return [
        heading(f"{label}. {action}"),
        prose(cost),
        prose(" ".join(reasons).strip()),
        prose(one_line(question.note)),
        _small(f"{source_of(analysis)}."),
        _small(format_xgid(analysis.position)),
    ]


def _draw(page: Page, study: Study, options: SheetOptions) -> list[Page]:
    name, questions, totals = study.findings.quiz
    if not questions:
        raise SheetError("There is no position with a decision to print.")
    plays = any(question.analysis.position.dice for question in questions)
    title, pages = options.title or name or ("Quiz" if plays else "Cube quiz"), list[Page]()
    table = study.table.without_edge
    assumes = f"Table: {table.title}"
    if study.table.unequal:
        assumes += " · The engine's verdicts are for equal players"

    def two_columns(title: str, subtitle: str) -> list[QRectF]:
        pages.append(page.blank())
        room = head_and_foot(pages[-1], study, title, subtitle, assumes)
        left = room.adjusted(0, 0, -(room.width() + _GUTTER) / 2, 0)
        return [left, left.translated(left.width() + _GUTTER, 0)]

    for first in range(0, len(questions), options.boards):
        rooms = two_columns(title, _TASK_WITH_PLAYS if plays else _TASK)
        for place, question in enumerate(questions[first : first + options.boards]):
            room = QRectF(rooms[place % 2])
            room.setHeight(2 * room.height() / options.boards)
            room.translate(0, place // 2 * room.height())
            _draw_question(pages[-1], room, first + place + 1, question.analysis.position)

    width = rooms[0].width()
    answers = [_answer(label, question) for label, question in enumerate(questions, 1)]
    for name, subtitle, parts in (
        ("answers", _ANSWERS, answers),
        ("totals", "", map(section, totals)),
    ):
        rooms = []
        for part in map(stacked, parts):
            if rooms and part(page.blank(), 0, 0, width, _TEXT) > rooms[0].height():
                rooms.pop(0)
            rooms = rooms or two_columns(f"{title} ({name})", subtitle)
            rooms[0].setTop(part(pages[-1], rooms[0].left(), rooms[0].top(), width, _TEXT))
    return pages


QUIZ = Layout("quiz", "Quiz of positions", _draw, may_turn=False, of_positions=True)

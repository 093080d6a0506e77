"""The sheet to take to a tournament: the rules and each score's exceptions, or every figure in full."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from bgstudy.cube.head import HEAD_METHOD
from bgstudy.cube.race_rule import USUAL_RACE, RaceRule
from bgstudy.cube.race_working import ANY, LADDER, MONEY_RULE, NEVER
from bgstudy.display.grid import NOW, abridged
from bgstudy.figures import DASH, number, signed
from bgstudy.sheets.blocks import Block, columns, head_and_foot, heading, numbered, prose
from bgstudy.sheets.layout import Layout
from bgstudy.sheets.page import CENTRE, LEADING, SMALLEST_TEXT, Page, text_width
from bgstudy.study.state import Study
from bgstudy.views.briefing.figures import CLEAR
from bgstudy.views.briefing.listing import Line, ScoreBrief, entries
from bgstudy.views.briefing.rules import CLEAR_FOR_A_REDOUBLE, rules
from bgstudy.views.edge import who_is_stronger
from bgstudy.views.sheet_options import SheetOptions

_SIZES = (9, 8.5, 8, 7.5, 7, 6.5, SMALLEST_TEXT)  # of type: the largest that saves a page is used
_FOR_A_LONG_MATCH = 7
_RACES = (
    f"{MONEY_RULE} Then add the score's race pips, which are for a race of {USUAL_RACE}. “Cash” means "
    "double only to cash, and “any” take any race that you can still win."
)
_KEY = (
    "A star marks an automatic recube, whose figures are for the cube after it. “Now” means double at "
    "once. C is the Crawford game, and PC is after it. Gammon values come in pairs, with "
    "the doubler's first. A holding game uses the advice for a race."
)


def _race_pips(rule: RaceRule) -> str:
    later, further = rule.from_money
    doubling = NOW if later is None else signed(later)
    if rule.never_doubles:
        doubling = NEVER
    elif rule.at(USUAL_RACE).only_to_cash:
        doubling = "cash"
    return f"{doubling} · {ANY if rule.takes_any else signed(further)}"


def _in_full(line: Line, half: int) -> tuple[str, ...]:
    figures, rule, turned_to = line.doubles[half], line.races[half], 2 * (half + 1)
    if figures is None or rule is None:
        return ()
    doubled, undoubled = (
        " · ".join(number(value, 1) for value in values)
        for values in (figures.doubled, figures.undoubled)
    )
    start = f"{figures.start}{'' if figures.cube == turned_to else '*'}"
    gap = NOW if figures.gap is None else str(figures.gap)
    return (
        start,
        doubled,
        f"{figures.share}%" if figures.share else DASH,
        gap,
        undoubled,
        _race_pips(rule),
    )


def _methods(_study: Study) -> list[list[Block]]:
    return [
        [heading("In your head"), numbered(HEAD_METHOD[:3])],
        [heading(" "), numbered(HEAD_METHOD[3:], first=4)],
        [heading("Races"), prose(_RACES)],
        [
            heading("The race's ladder"),
            prose(f"A step is 8 pips in a race of {USUAL_RACE}. {LADDER}"),
        ],
        [heading("Reading the table"), prose(_KEY)],
    ]


def _rules(study: Study) -> list[list[Block]]:
    key = (
        f"A grey blank is less than {CLEAR} points from money's figure, or {CLEAR_FOR_A_REDOUBLE} for a "
        "redouble, and in a white one nobody doubles. The doubler needs these wins to double, and the "
        "other player to take. “Now” means at once. C is the Crawford game, and PC is after it."
    )
    told = numbered(list(rules(study.table, study.size)))
    return [[heading("The rules"), told, heading("Where a score differs from money"), prose(key)]]


class _Form(NamedTuple):
    """What stands above the table, and its columns: two lines of heading, and a share of the width.

    In the short form only a score with a 1-away player has a line of advice.
    """

    above: Callable[[Study], list[list[Block]]]
    headings: tuple[tuple[str, str, float], ...]
    cells: Callable[[Line, int], tuple[str, ...]]
    short: bool


_SHORT = _Form(
    _rules,
    (
        ("Race", "double", 0.19),
        ("Race", "take", 0.19),
        ("Middle", "double", 0.19),
        ("Middle", "take", 0.19),
        ("Doubler's", "gammon", 0.24),
    ),
    lambda line, half: line.unlike_money[half],
    short=True,
)
_FULL = _Form(
    _methods,
    (
        ("Last", "roll", 0.09),
        ("Gammon", "values", 0.2),
        ("Recube", "share", 0.15),
        ("Gap", "", 0.1),
        ("Values for", "step 5", 0.21),
        (f"Race of {USUAL_RACE}", "double · take", 0.25),
    ),
    _in_full,
    short=False,
)


class _Columns:
    """The score, the doubler, and then the figures for a double to 2 and for one to 4."""

    def __init__(self, room: QRectF, size: float, form: _Form) -> None:
        self.form = form
        self.room, self.size, self.line = room, size, size * LEADING
        self.doubler = room.left() + text_width("00a00a PC", size, bold=True) + 2
        self.figures = self.doubler + text_width("Opponent", size) + 4
        self.half = (room.right() - self.figures) / 2

    def middles(self, half: int) -> list[float]:
        left, width = self.figures + half * self.half, self.half - 8
        shares = [share for *_, share in self.form.headings]
        return [left + width * (sum(shares[:n]) + share / 2) for n, share in enumerate(shares)]

    def draw_headings(self, page: Page, top: float) -> float:
        small, muted = max(SMALLEST_TEXT, 0.85 * self.size), page.colours.muted
        step = small * LEADING
        bottom = top + self.line + 2 * step
        for half, title in enumerate(("A double to 2", "A redouble to 4")):
            middle = self.figures + (half + 0.5) * self.half
            page.text(
                middle, top + self.line / 2, title, self.size, CENTRE, True, page.colours.accent
            )
            for x, words in zip(self.middles(half), self.form.headings, strict=True):
                for down, word in enumerate(words[:2]):
                    page.text(x, bottom - (1.5 - down) * step, word, small, CENTRE, colour=muted)
        page.text(self.room.left() + 2, bottom - step / 2, "Score", small, colour=muted)
        page.text(self.doubler, bottom - step / 2, "Doubler", small, colour=muted)
        return bottom + 1

    def draw_entry(self, page: Page, entry: ScoreBrief, top: float) -> float:
        room, size = self.room, self.size
        page.line(room.left(), top, room.right(), top)
        top += 1.5
        lines, advice, short = entry.lines, entry.advice, self.form.short
        if short:
            lines, advice = ((), advice) if entry.score.leader_needs == 1 else (lines, "")
        if lines and not short:
            box = QRectF(
                self.doubler - 2,
                top - 1.3,
                room.right() - self.doubler + 2,
                len(lines) * self.line + 1.3,
            )
            page.rect(box, page.colours.wash)
        page.text(room.left() + 2, top + self.line / 2, abridged(str(entry.score)), size, bold=True)
        for line in lines:
            middle = top + self.line / 2
            page.text(self.doubler, middle, line.doubler, size, colour=page.colours.muted)
            for half in range(len(line.doubles)):
                cells = self.form.cells(line, half)
                if short and cells:  # so that a blank in it can be told from no double at all
                    left = self.figures + half * self.half
                    page.rect(QRectF(left, top, self.half - 8, self.line), page.colours.wash)
                for place, (x, text) in enumerate(zip(self.middles(half), cells, strict=False)):
                    page.text(x, middle, text, size, CENTRE, bold=short or not place)
            top += self.line
        width = room.right() - self.doubler
        return 1.5 + page.paragraph(self.doubler, top, width, advice, size)


def _pages(
    first: Page, study: Study, title: str, listed: list[ScoreBrief], form: _Form, size: float
) -> list[Page]:
    assumes = f"Table: {study.table.title} · real-games efficiency"
    subtitle = "Scores are points away. Find the score, and then the player who doubles."
    if study.table.elo:
        subtitle += f" {who_is_stronger(study)}."
    above, pages = form.above(study), list[Page]()
    waiting = listed[::-1]
    while waiting:
        pages.append(page := first.blank())
        room = head_and_foot(page, study, title, subtitle, assumes)
        if len(pages) == 1:
            room.setTop(
                4
                + columns(
                    page, room, above, size if form.short else min(size, 7), room.top() - size
                )
            )
        table = _Columns(room, size, form)
        top = table.draw_headings(page, room.top())
        while waiting and table.draw_entry(page.blank(), waiting[-1], top) <= room.bottom():
            top = table.draw_entry(page, waiting.pop(), top)
    return pages


def _draw(form: _Form, page: Page, study: Study, options: SheetOptions) -> list[Page]:
    title = options.title or f"Every score of a {study.size}-point match"
    at_size = partial(_pages, page, study, title, list(entries(study.table, study.size)), form)
    sizes = _SIZES[:-1] if form.short else _SIZES[2:]
    if len(smallest := at_size(sizes[-1])) > 2:
        return at_size(_FOR_A_LONG_MATCH)
    return next(pages for pages in map(at_size, sizes) if len(pages) == len(smallest))


SCORES, IN_FULL = (
    Layout(key, name, partial(_draw, form), may_turn=False, of_a_match=True)
    for key, name, form in (
        ("scores", "Scores: the rules, and where each differs", _SHORT),
        ("scores-full", "Scores in full, for the head method", _FULL),
    )
)
